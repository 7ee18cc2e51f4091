#include "ui/lessons/presentation.h"

#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/runs/run_controller.h"

#include <QtWidgets>

namespace cloudloom {

Presentation::Presentation(MainWindow& window, QDockWidget& lesson)
    : QObject(&window),
      m_window(window),
      m_lesson(lesson),
      m_toggle(window.viewMenu()->addAction(tr("&Presentation mode"), Qt::Key_F11)),
      m_leave(new QAction(icon("leave"), tr("Leave the presentation mode (Esc or F11)"), this))
{
    m_toggle->setObjectName("present");
    m_toggle->setCheckable(true);
    m_leave->setShortcut(Qt::Key_Escape);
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
    // During a drag, Esc cancels that.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        QApplication::mouseButtons() != Qt::NoButton) {
        event->accept();
        return true;
    }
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
    m_leave->setVisible(true);
    m_window.setBare(true);
    Theme::instance().setLarge(true);
    m_window.workbench().controller->setPresenting(true);
    m_window.setWindowState(m_window.windowState() | Qt::WindowFullScreen);
    hideDocks();
    m_returned.clear();
}

void Presentation::leave()
{
    Theme::instance().setLarge(false);
    m_window.workbench().controller->setPresenting(false);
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
    m_lesson.raise();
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
    if (m_toggle->isChecked())
        m_window.resizeDocks({&m_lesson}, {QFontMetrics(QApplication::font()).horizontalAdvance('0') * 31},
                             Qt::Horizontal);
}

} // namespace cloudloom
