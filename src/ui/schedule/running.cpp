#include "ui/schedule/running.h"

#include "engine/run/registry.h"
#include "ui/common/widgets.h"
#include "ui/compare/compare_page.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/history/history_panel.h"
#include "ui/runs/run_bar.h"
#include "ui/runs/run_mark.h"
#include "ui/schedule/cost_curve_panel.h"
#include "ui/schedule/failure_menu.h"
#include "ui/schedule/schedule_page.h"
#include "ui/scripts/script_page.h"

#include <QDockWidget>
#include <QMenu>
#include <QScrollArea>

namespace cloudloom {

Running::Running(MainWindow& window)
    : QObject(&window),
      m_window(window),
      m_setup(new RunSetup(window.document())),
      m_controller(window.workbench().controller.get()),
      m_history(new HistoryPanel(window.shownRun())),
      m_costCurve(new CostCurvePanel(window.document(), *m_setup, window.shownRun())),
      m_page(makeSchedulePage(window.document(), window.shownRun(), window.playback(), m_costCurve))
{
    auto* bar = new RunBar(window.document(), *m_setup, *m_controller, window.playback());
    window.addToolBar(bar);
    window.addWorkspace(m_page, "schedule", tr("Schedule"), 30);
    new FailureMenu(*m_page->findChild<GanttChart*>("gantt"), window.document(), window.shownRun(), window.playback(),
                    *m_controller);
    window.runMenu()->addActions(bar->runActions());
    window.runMenu()->addSeparator();
    const Playback& playback = window.playback();
    window.runMenu()->addActions({playback.playAction(), playback.stepAction(), playback.rewindAction()});

    QScrollArea* scrolling = scrollingColumn(m_setup);
    scrolling->setMinimumWidth(window.fontMetrics().horizontalAdvance('0') * 40);
    QDockWidget* setupDock = window.addDock(scrolling, "algorithmDock", tr("Algorithm"));
    window.addDock(m_history, "historyDock", tr("History"));

    auto* comparing = new ComparePage(window, *m_setup);
    m_scripts = new ScriptPage(window, *m_setup, *m_controller);

    connect(&comparing->field(), &RunField::stored, m_history, &HistoryPanel::refresh);
    connect(m_history, &HistoryPanel::comparisonWanted, comparing,
            [&window, comparing](const auto& results, const QStringList& titles) {
                comparing->field().show(results, titles);
                window.showWorkspace(comparing);
            });
    connect(m_setup, &RunSetup::wanted, setupDock, &QWidget::raise);
    connect(bar, &RunBar::started, this, [this] {
        // Whoever writes a script wants its errors and its output first.
        if (m_window.workspace() != m_scripts || !m_setup->algorithmBox()->algorithm().usersCode)
            showSchedule();
    });
    connect(m_scripts, &ScriptPage::scheduleWanted, this, &Running::showSchedule);
    connect(m_history, &HistoryPanel::hasRuns, this, &Running::historyInUse);
    connect(m_history, &HistoryPanel::opened, this, &Running::openStored);
    connect(this, &Running::historyGrew, m_history, &HistoryPanel::refresh);
    connect(m_controller, &RunController::stored, m_history, &HistoryPanel::refresh);
    connect(m_controller, &RunController::refused, this,
            [this](const QString& message) { showError(&m_window, tr("The run cannot start"), message); });
    const auto offer = [this](const std::shared_ptr<UnstoredRun>& run) { offerToStoreElsewhere(&m_window, run); };
    connect(m_controller, &RunController::notStored, this, offer);
    connect(&comparing->field(), &RunField::notStored, this, offer);
    connect(m_costCurve, &CostCurvePanel::notStored, this, offer);
    connect(m_costCurve, &CostCurvePanel::stored, m_history, &HistoryPanel::refresh);
    QTimer::singleShot(0, this, [this] {
        tellOfRescuedRuns(&m_window);
        if (const QStringList cut = RunMark::takeAbandoned(); !cut.isEmpty()) {
            showError(&m_window, tr("The run was not stored"),
                      tr("Cloudloom was closed unexpectedly during these runs, so they are lost. The rest of the "
                         "history is not damaged.\n\n%1")
                          .arg(cut.join('\n')));
        }
    });
}

void Running::start(const RunSettings& settings)
{
    showSettings(settings);
    m_controller->start(settings);
}

void Running::showSettings(const RunSettings& settings)
{
    if (std::ranges::find(algorithms(), settings.algorithm, &Algorithm::id) != algorithms().end())
        m_setup->setSettings(settings);
}

void Running::showSchedule()
{
    m_window.showWorkspace(m_page);
}

void Running::showOpened()
{
    m_setup->suit(*m_window.document().scenario());
    showSchedule();
}

void Running::openDatabase(const QString& path)
{
    emit historyInUse();
    m_history->openDatabase(path);
    m_history->parentWidget()->show();
    m_history->parentWidget()->raise();
}

void Running::openScript(const QString& path)
{
    m_scripts->openFile(path);
}

void Running::openExample(const Example& example)
{
    if (!m_window.mayDiscard())
        return;
    m_window.document().replace(example.scenario);
    m_setup->setSettings(example.settings);
    emit m_setup->wanted();
    showSchedule();
}

void Running::openStored(const Result& result)
{
    if (result.isCapacityRun()) {
        emit capacityRunOpened(result);
        return;
    }
    const std::shared_ptr<const Scenario>& scenario = result.problem->sharedScenario();
    if (!sameModel(*scenario, *m_window.document().scenario())) {
        if (!m_window.mayDiscard())
            return;
        m_window.document().replace(scenario);
    }
    m_window.shownRun().show(result);
    showSettings(result.settings);
    showSchedule();
}

} // namespace cloudloom
