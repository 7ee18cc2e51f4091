#include "ui/lessons/presentation.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"

#include <QtWidgets>

namespace cloudloom {

Presentation::Presentation(MainWindow& window, QDockWidget& lesson)
    : QObject(&window),
      m_window(window),
      m_lesson(lesson),
      m_toggle(window.viewMenu()->addAction(tr("&Presentation mode"), Qt::Key_F11)),
      m_leave(new QAction(icon("leave"), tr("Leave the presentation mode (F11)"), this))
{
    m_toggle->setObjectName("present");
    m_toggle->setCheckable(true);
    m_leave->setVisible(false);
    window.addSideAction(m_leave);
    window.installEventFilter(this);
    connect(m_toggle, &QAction::toggled, this, [this](bool on) { on ? enter() : leave(); });
    connect(m_leave, &QAction::triggered, m_toggle, &QAction::toggle);
    // Workspaces and examples bring their own docks along.
    connect(&window, &MainWindow::workspaceChanged, this, &Presentation::hideDocks, Qt::QueuedConnection);
}

bool Presentation::eventFilter(QObject* watched, QEvent* event)
{
    // The layout that is remembered is the usual one.
    if (event->type() == QEvent::Close)
        m_toggle->setChecked(false);
    return QObject::eventFilter(watched, event);
}

void Presentation::enter()
{
    m_docks = m_window.usualState();
    for (QObject* part : m_window.findChildren<QObject*>()) {
        if (isDetail(part)) {
            part->setProperty("visible", false);
            m_hidden << part;
        }
    }
    // A lesson behind another tab is not being followed.
    if (m_lesson.visibleRegion().isEmpty())
        m_lesson.hide();
    hideDocks();
    m_returned.clear();
    m_leave->setVisible(true);
    m_window.setBare(true);
    Theme::instance().setLarge(true);
    m_window.setWindowState(m_window.windowState() | Qt::WindowFullScreen);
    m_window.resizeDocks({&m_lesson}, {m_lesson.fontMetrics().horizontalAdvance('0') * 36}, Qt::Horizontal);
}

void Presentation::leave()
{
    Theme::instance().setLarge(false);
    m_window.setBare(false);
    m_leave->setVisible(false);
    for (QObject* part : std::exchange(m_hidden, {})) {
        if (part)
            part->setProperty("visible", true);
    }
    m_window.setWindowState(m_window.windowState() & ~Qt::WindowFullScreen);
    m_window.restoreState(m_docks);
    std::ranges::for_each(m_returned, &QWidget::show);
    m_lesson.setVisible(m_window.document().scenario()->lesson.has_value());
    m_window.announceWorkspace();
}

void Presentation::hideDocks()
{
    for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
        if (m_toggle->isChecked() && dock != &m_lesson && !dock->isHidden()) {
            dock->hide();
            m_returned << dock;
        }
    }
}

} // namespace cloudloom
