#include "ui/shell/window_keeper.h"

#include "ui/common/language_choice.h"
#include "ui/common/widgets.h"
#include "ui/shell/assembly.h"
#include "ui/shell/handover.h"
#include "ui/start/examples.h"

#include <QtWidgets>

#include <typeindex>

namespace cloudloom {
namespace {

constexpr const char* kLanguageWaits = "languageWaits";

std::map<std::type_index, Handover*> handoversIn(const MainWindow& window)
{
    std::map<std::type_index, Handover*> parts;
    for (QObject* part : window.findChildren<QObject*>()) {
        if (auto* handover = dynamic_cast<Handover*>(part))
            parts[typeid(*part)] = handover;
    }
    return parts;
}

} // namespace

WindowKeeper::WindowKeeper()
{
    m_waiting.setInterval(200);
    connect(&m_waiting, &QTimer::timeout, this, &WindowKeeper::reopenWhenIdle);
    open();
}

void WindowKeeper::open()
{
    speakAsChosen();
    m_workbench.playback.nameActions();
    m_window = std::make_unique<MainWindow>(m_workbench);
    assembleWindow(*m_window);
    // Queued, since the menu that asks for it goes with the window.
    connect(m_window.get(), &MainWindow::languageChosen, this, &WindowKeeper::reopenWhenIdle, Qt::QueuedConnection);
    m_window->show();
}

void WindowKeeper::reopenWhenIdle()
{
    // Nor may the window go from under a dialog, a menu or a drag, or from code that waits in a loop of its own.
    const bool inUse = QApplication::activeModalWidget() || QApplication::activePopupWidget() ||
                       QApplication::mouseButtons() != Qt::NoButton || QThread::currentThread()->loopLevel() > 1;
    if (!Job::anyBusy() && !inUse) {
        m_waiting.stop();
        return reopen();
    }
    // Work that is over in a moment is not worth a word.
    if (m_waiting.isActive() && !m_window->findChild<QLabel*>(kLanguageWaits)) {
        // In the language that was asked for, since the user may not read this one.
        const Speaking speaking(windowLanguage());
        QLabel* notice = plainLabel(
            MainWindow::tr("The language changes as soon as the experiment or other work in progress has ended."),
            "warning");
        notice->setObjectName(kLanguageWaits);
        m_window->statusBar()->addWidget(notice, 1);
    }
    m_waiting.start();
}

void WindowKeeper::reopen()
{
    // What is typed but not yet entered counts.
    if (QWidget* typing = QApplication::focusWidget())
        typing->clearFocus();
    const QString workspace = m_window->workspace()->objectName();
    QApplication::setQuitOnLastWindowClosed(false);
    const auto restore = qScopeGuard([] { QApplication::setQuitOnLastWindowClosed(true); });
    if (!m_window->closeKeepingDocument())
        return;
    std::map<std::type_index, std::any> states;
    for (const auto& [type, part] : handoversIn(*m_window))
        states[type] = part->handOver();
    m_window.reset();
    m_workbench.blockSignals(false);

    open();
    Document& document = m_workbench.document;
    // The texts of a file are its author's, even where they began as an example's.
    document.announceAnew(document.origin().path.isEmpty() ? Rewording(inSpokenLanguage) : Rewording());
    m_workbench.shownRun.announceAnew();
    const auto pass = [&](void (Handover::*step)(const std::any&)) {
        for (const auto& [type, part] : handoversIn(*m_window)) {
            if (states.contains(type))
                (part->*step)(states.at(type));
        }
    };
    pass(&Handover::takeOver);
    m_window->showWorkspace(m_window->workspaceNamed(workspace));
    pass(&Handover::afterShowing);
}

} // namespace cloudloom
