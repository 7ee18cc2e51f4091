#pragma once

#include "ui/shell/main_window.h"

namespace cloudloom {

/// Keeps the docks as wide as the user left them, and offers the way back to the first layout.
class LayoutKeeper : public QObject {
    Q_OBJECT

public:
    explicit LayoutKeeper(MainWindow& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QDockWidget* dockInFront() const;
    void noteDockWidth();
    void applyDockWidth();
    void reset();

    MainWindow& m_window;
};

} // namespace cloudloom
