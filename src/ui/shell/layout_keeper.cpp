#include "ui/shell/layout_keeper.h"

#include "ui/common/split.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

constexpr const char* kDockWidthKey = "dockWidth";

} // namespace

LayoutKeeper::LayoutKeeper(MainWindow& window) : QObject(&window), m_window(window)
{
    // Else the widest workspace, even while hidden, could push the window past the edge of a small screen.
    window.centralWidget()->setMinimumSize(560, 380);
    window.viewMenu()->addAction(tr("&Reset the layout"), this, &LayoutKeeper::reset)->setObjectName("resetLayout");
    window.installEventFilter(this);
    // The window may have got its size while a workspace had put all docks aside.
    connect(&window, &MainWindow::workspaceChanged, this, &LayoutKeeper::applyDockWidth, Qt::QueuedConnection);
}

bool LayoutKeeper::eventFilter(QObject* watched, QEvent* event)
{
    // Qt restores the docks before it maximises the window, and so cuts their width. Their edge is the window's own.
    if (event->type() == QEvent::Resize)
        QTimer::singleShot(0, this, &LayoutKeeper::applyDockWidth);
    else if (event->type() == QEvent::MouseButtonRelease)
        QTimer::singleShot(0, this, &LayoutKeeper::noteDockWidth);
    return QObject::eventFilter(watched, event);
}

/// Nothing while presenting, which has a width of its own.
QDockWidget* LayoutKeeper::dockInFront() const
{
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
        if (!m_window.isFullScreen() && dock->isVisible() && dock->geometry().intersects(m_window.rect()))
            return dock;
    }
    return nullptr;
}

void LayoutKeeper::noteDockWidth()
{
    if (const QDockWidget* dock = dockInFront())
        QSettings().setValue(kDockWidthKey, dock->width());
}

void LayoutKeeper::applyDockWidth()
{
    const int width = QSettings().value(kDockWidthKey, m_window.fontMetrics().horizontalAdvance('0') * 44).toInt();
    if (QDockWidget* dock = dockInFront(); dock && width > 0 && width != dock->width())
        m_window.resizeDocks({dock}, {width}, Qt::Horizontal);
}

void LayoutKeeper::reset()
{
    resetSplits(m_window);
    QSettings().remove(kDockWidthKey);
    for (const char* name : {"historyDock", "algorithmDock"}) {
        auto* dock = m_window.findChild<QDockWidget*>(name);
        dock->show();
        dock->raise();
    }
    m_window.announceWorkspace();
    QTimer::singleShot(0, this, &LayoutKeeper::applyDockWidth);
}

} // namespace cloudloom
