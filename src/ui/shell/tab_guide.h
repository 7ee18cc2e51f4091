#pragma once

#include <QEvent>
#include <QPointer>
#include <QWidget>

namespace cloudloom {

/// Keeps the Tab key's focus in sight: it passes over docks that lie behind others, and rings the charts, canvases
/// and lists that have no mark of their own.
class TabGuide : public QObject {
    Q_OBJECT

public:
    explicit TabGuide(QWidget& window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void follow(QWidget& focused, Qt::FocusReason reason);

    QPointer<QWidget> m_ring;
};

} // namespace cloudloom
