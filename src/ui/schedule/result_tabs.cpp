#include "ui/schedule/result_tabs.h"

#include "engine/run/registry.h"
#include "ui/charts/convergence_chart.h"
#include "ui/charts/front_chart.h"
#include "ui/charts/series_chart.h"
#include "ui/common/elided_label.h"
#include "ui/common/strings.h"
#include "ui/runs/algorithm_chooser.h"
#include "ui/schedule/cost_curve_panel.h"
#include "ui/schedule/execution_table.h"
#include "ui/schedule/lease_table.h"
#include "ui/schedule/replications_panel.h"

#include <QListWidget>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

enum Tab { ConvergenceTab, FrontTab, WhyTab, TasksTab, LeasesTab, CostCurveTab, ReplicationsTab, ChartsTab };

bool searches(const Result& result)
{
    const Algorithm* algorithm = knownAlgorithm(result.settings.algorithm);
    return !result.convergence.empty() ||
           (algorithm && algorithm->with(result.settings.arguments).kind == AlgorithmKind::Search);
}

/// Whoever is on a tab that goes comes to the first.
void offerTab(QTabWidget& tabs, Tab tab, bool offered)
{
    if (tabs.isTabVisible(tab) == offered)
        return;
    const int current = tabs.currentIndex();
    tabs.setTabVisible(tab, offered);
    tabs.setCurrentIndex(current == tab && !offered ? ConvergenceTab : current);
}

} // namespace

ResultTabs::ResultTabs(ShownRun& run, Playback& playback, QWidget* why, CostCurvePanel* costCurve, QWidget* parent)
    : QTabWidget(parent),
      m_run(run),
      m_progressPages(new QStackedWidget),
      m_convergence(new ConvergenceChart),
      m_noSearch(new ElidedLabel("muted")),
      m_finished(new SeriesChart),
      m_front(new FrontChart),
      m_chartList(new QListWidget),
      m_chosen(new SeriesChart)
{
    setObjectName("resultTabs");
    addTab(convergencePage(), tr("Convergence"));
    addTab(m_front, tr("Pareto front"));
    addTab(why, tr("Why"));
    addTab(new ExecutionTable(run), tr("Tasks"));
    addTab(new LeaseTable(run), tr("Leases"));
    addTab(costCurve, tr("Cost against deadline"));
    addTab(new ReplicationsPanel(run), tr("Replications"));
    addTab(chartsPage(), tr("More charts"));
    setTabVisible(CostCurveTab, costCurve->applies());
    connect(costCurve, &CostCurvePanel::appliesChanged, this,
            [this, costCurve] { offerTab(*this, CostCurveTab, costCurve->applies()); });

    connect(&run, &ShownRun::runChanged, this, &ResultTabs::showRun);
    connect(&run, &ShownRun::progressed, this, &ResultTabs::showProgress);
    connect(&run, &ShownRun::solutionChanged, this, [this] {
        showProgress();
        showLeasing();
        if (!m_run.live() || !m_charting.busy())
            showSeries();
    });
    connect(&run, &ShownRun::drawsAdded, this, &ResultTabs::turnToReplications);
    connect(this, &QTabWidget::currentChanged, this, &ResultTabs::showSeries);
    connect(m_chartList, &QListWidget::currentRowChanged, this, &ResultTabs::showSeries);
    connect(m_front, &FrontChart::pointChosen, &run, &ShownRun::chooseSolution);
    connect(&playback, &Playback::changed, this, [this, &playback] {
        m_finished->setCursorTime(playback.time());
        m_chosen->setCursorTime(playback.time());
    });
    showRun();
    showProgress();
    showLeasing();
}

void ResultTabs::explainTask()
{
    if (currentIndex() == ConvergenceTab)
        setCurrentIndex(WhyTab);
}

QWidget* ResultTabs::convergencePage()
{
    auto* plain = new QWidget;
    plain->setProperty("role", "surface");
    m_noSearch->setObjectName("noSearch");
    m_noSearch->setContentsMargins(12, 5, 12, 0);
    m_finished->setObjectName("finished");
    auto* column = new QVBoxLayout(plain);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_noSearch);
    column->addWidget(m_finished, 1);
    m_progressPages->addWidget(m_convergence);
    m_progressPages->addWidget(plain);
    return m_progressPages;
}

QWidget* ResultTabs::chartsPage()
{
    m_chartList->setObjectName("chartList");
    m_chartList->setAccessibleName(tr("Charts"));
    for (const ResultChart& chart : resultCharts()) {
        m_chartList->addItem(qs(chart.title));
        m_chartList->setRowHidden(m_chartList->count() - 1, !covers(chart.scope, false));
    }
    m_chartList->setCurrentRow(0);
    followType(m_chartList, [this] { m_chartList->setFixedWidth(m_chartList->sizeHintForColumn(0) + 34); });
    m_chosen->setObjectName("chosenChart");
    m_chosen->setAccessibleName(m_chartList->currentItem()->text());
    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setContentsMargins({});
    row->setSpacing(1);
    row->addWidget(m_chartList);
    row->addWidget(m_chosen, 1);
    return page;
}

void ResultTabs::showRun()
{
    const Result* result = m_run.result();
    const bool plain = result && !searches(*result);
    m_charting.cancel();
    if (m_run.live() && !plain && currentIndex() == WhyTab)
        setCurrentIndex(ConvergenceTab);
    const bool replicates =
        result && (m_run.live() ? result->settings.replications > 1 : result->replications != nullptr);
    offerTab(*this, ReplicationsTab, replicates);
    // A search first shows how it converges.
    if (m_run.live() && !plain && currentIndex() == ReplicationsTab)
        setCurrentIndex(ConvergenceTab);
    m_turnedToReplications = false;
    if (replicates && (plain || !m_run.live()))
        turnToReplications();
    m_progressPages->setCurrentIndex(plain ? 1 : 0);
    m_noSearch->setText(
        plain ? tr("%1 does not search, so there is no convergence to plot.").arg(algorithmTitle(result->settings))
              : QString());
    m_finished->setData({});
    m_chosen->setData({});
}

void ResultTabs::turnToReplications()
{
    if (!std::exchange(m_turnedToReplications, true) && currentIndex() == ConvergenceTab)
        setCurrentIndex(ReplicationsTab);
}

void ResultTabs::showProgress()
{
    m_convergence->setResult(m_run.result());
    const bool hasFront = !m_run.front().points.empty();
    m_front->setFront(m_run.front(), hasFront && !m_run.live() ? m_run.solutionIndex() : kNone);
    if (hasFront == isTabVisible(FrontTab))
        return;
    const int current = currentIndex();
    setTabVisible(FrontTab, hasFront);
    if (current == ConvergenceTab || current == FrontTab)
        setCurrentIndex(hasFront ? FrontTab : ConvergenceTab);
}

void ResultTabs::showLeasing()
{
    // They stay while the next run works, so that the user keeps the page.
    if (m_run.live() && !m_run.solution())
        return;
    const bool leases = m_run.solution() && m_run.problem()->leases();
    offerTab(*this, LeasesTab, leases);
    const auto models = [this](Unit unit) { return m_run.solution() && modelsUnit(*m_run.problem(), unit); };
    for (const auto& [id, applies] : {std::pair("leased", leases), std::pair("cost", models(Unit::Money)),
                                      std::pair("power", models(Unit::Joules))}) {
        const int row = static_cast<int>(&findResultChart(id) - resultCharts().data());
        m_chartList->setRowHidden(row, !applies);
        if (!applies && m_chartList->currentRow() == row)
            m_chartList->setCurrentRow(0);
    }
}

void ResultTabs::showSeries()
{
    const bool finished = currentIndex() == ConvergenceTab && m_progressPages->currentIndex() == 1;
    if (!m_run.solution() || (!finished && currentIndex() != ChartsTab))
        return;
    const ResultChart* chart = finished ? &findResultChart("finished") : &resultCharts()[m_chartList->currentRow()];
    if (m_run.problem()->hasServices() || !covers(chart->scope, false))
        return;
    m_charting.startUnless(
        m_run.isSmall(),
        [chart, problem = m_run.problem(), schedule = m_run.schedule()](Progress&) {
            return ChartData(*chart, problem, *schedule);
        },
        [view = finished ? m_finished : m_chosen](ChartData data) { view->setData(std::move(data)); });
}

} // namespace cloudloom
