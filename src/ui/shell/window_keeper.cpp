#include "ui/shell/window_keeper.h"

#include "ui/common/language_choice.h"
#include "ui/shell/assembly.h"

#include "ui/schedule/running.h"
#include <QApplication>

namespace cloudloom {

WindowKeeper::WindowKeeper()
{
    open();
}

void WindowKeeper::open()
{
    speakAsChosen();
    m_workbench.playback.nameActions();
    m_window = std::make_unique<MainWindow>(m_workbench);
    assembleWindow(*m_window);
    // Queued, since the menu that asks for it goes with the window.
    connect(m_window.get(), &MainWindow::languageChosen, this, &WindowKeeper::reopen, Qt::QueuedConnection);
    m_window->show();
}

void WindowKeeper::reopen()
{
    ShownRun& shown = m_workbench.shownRun;
    const std::optional<Result> result =
        shown.result() && !shown.live() ? std::optional(*shown.result()) : std::nullopt;
    const QString workspace = m_window->workspace()->objectName();

    QApplication::setQuitOnLastWindowClosed(false);
    const auto restore = qScopeGuard([] { QApplication::setQuitOnLastWindowClosed(true); });
    if (!m_window->closeKeepingDocument())
        return;
    m_window.reset();
    for (QObject* source : std::initializer_list<QObject*>{&m_workbench.document, &shown, &m_workbench.playback})
        source->blockSignals(false);
    shown.clear();

    open();
    m_workbench.document.announceAnew();
    if (result) {
        shown.show(*result);
        m_window->findChild<Running*>()->showSettings(result->settings);
    }
    m_window->showWorkspace(m_window->workspaceNamed(workspace));
}

} // namespace cloudloom
