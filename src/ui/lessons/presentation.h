#pragma once

#include "ui/shell/main_window.h"

#include <QPointer>

namespace cloudloom {

/// For a projector: the whole screen, large type, and no menus, details or docks but the lesson.
class Presentation : public QObject {
    Q_OBJECT

public:
    Presentation(MainWindow& window, QDockWidget& lesson);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enter();
    void leave();
    void hideDocks();

    MainWindow& m_window;
    QDockWidget& m_lesson;
    QAction* m_toggle;
    QAction* m_leave;
    QByteArray m_docks;
    QList<QPointer<QObject>> m_hidden;
    /// Those that a workspace had put aside, and gave back in the meantime.
    QList<QDockWidget*> m_returned;
};

} // namespace cloudloom
