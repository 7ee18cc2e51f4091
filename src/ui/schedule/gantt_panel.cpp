#include "ui/schedule/gantt_panel.h"

#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/gantt/planned_schedule.h"
#include "ui/runs/playback_bar.h"
#include "ui/runs/run_text.h"
#include "ui/scripts/consent.h"

#include <QComboBox>
#include <QListView>
#include <QStandardItemModel>
#include <QToolBar>
#include <QVBoxLayout>

namespace cloudloom {

GanttPanel::GanttPanel(ShownRun& run, Playback& playback, QWidget* parent)
    : QWidget(parent), m_run(run), m_chart(new GanttChart), m_solutions(new QComboBox), m_colouring(new QComboBox)
{
    auto* bar = new PlaybackBar(playback);
    addViewControls(bar);
    bar->addZoomControls(*m_chart);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_chart, 1);

    connect(&run, &ShownRun::runChanged, this, &GanttPanel::listSolutions);
    connect(&run, &ShownRun::runChanged, this, &GanttPanel::offerPlan);
    connect(&m_planning, &Job::busyChanged, this,
            [this](bool busy) { m_showPlan->setText(busy ? tr("Planning…") : tr("Plan")); });
    connect(&m_planning, &Job::failed, this, [this](const QString& cause) {
        m_showPlan->setChecked(false);
        showError(this, tr("The plan cannot be shown"), cause);
    });
    connect(&run, &ShownRun::runChanged, bar, [this, bar] { bar->setEnabled(m_run.result() != nullptr); });
    connect(&run, &ShownRun::solutionChanged, this, &GanttPanel::layOut);
    connect(&run, &ShownRun::selectedTaskChanged, this, [this] { m_chart->setSelectedTask(m_run.selectedTask()); });
    connect(&playback, &Playback::changed, this, [this, &playback] { m_chart->setCursorTime(playback.time()); });
    connect(m_chart, &GanttChart::cursorMoved, &playback, &Playback::seek);
    connect(m_chart, &GanttChart::taskChosen, this, [this](int task) {
        m_run.selectTask(task);
        if (task != kNone && !m_run.live())
            emit taskClicked();
    });
    bar->setEnabled(false);
    listSolutions();
    offerPlan();
    layOut();
    m_chart->setCursorTime(playback.time());
}

void GanttPanel::addViewControls(QToolBar* bar)
{
    m_solutions->setObjectName("solutions");
    m_solutions->setAccessibleName(tr("Schedule shown"));
    m_solutions->setToolTip(tr("This run gave several schedules."));
    m_solutions->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_solutions->setMinimumContentsLength(20);
    m_solutionsAction = bar->addWidget(m_solutions);
    connect(m_solutions, &QComboBox::activated, &m_run, &ShownRun::chooseSolution);

    m_showPlan = new QAction(icon("plan"), tr("Plan"), this);
    m_showPlan->setObjectName("showPlan");
    m_showPlan->setCheckable(true);
    m_planButton = bar->addWidget(toolButton(m_showPlan, Qt::ToolButtonTextBesideIcon));
    connect(m_showPlan, &QAction::triggered, this, [this](bool wanted) {
        if (wanted && !m_asStated && m_run.result() && !askToStart(window(), m_run.result()->settings))
            m_showPlan->setChecked(false);
        showPlan();
    });

    m_colouring->setObjectName("colouring");
    m_colouring->setAccessibleName(tr("Colours"));
    m_colouring->addItems({tr("Colour by type"), tr("Colour by user"), tr("Colour by VM"), tr("Colour by task"),
                           tr("Colour by workflow")});
    markAsDetail(bar->addWidget(m_colouring));
    connect(m_colouring, &QComboBox::activated, this,
            [this](int index) { m_chart->setColourBy(static_cast<ColourBy>(index)); });

    auto* transfers = new QAction(icon("transfers"), tr("Show transfers"), this);
    transfers->setObjectName("transfers");
    transfers->setCheckable(true);
    transfers->setChecked(true);
    connect(transfers, &QAction::triggered, m_chart, &GanttChart::setTransfersShown);
    markAsDetail(bar->addWidget(toolButton(transfers)));
}

void GanttPanel::listSolutions()
{
    m_solutions->clear();
    if (const Result* result = m_run.result()) {
        for (const Solution& solution : result->solutions) {
            const QString miss = missText(missesOf(result->settings, solution.metrics));
            m_solutions->addItem(miss.isEmpty() ? qs(solution.label) : tr("%1 (%2)").arg(qs(solution.label), miss));
        }
    }
    m_solutions->view()->setMinimumWidth(m_solutions->view()->sizeHintForColumn(0) + 24);
    m_solutionsAction->setVisible(m_solutions->count() > 1);
}

void GanttPanel::layOut()
{
    m_solutions->setCurrentIndex(m_run.solutionIndex());
    m_layingOutPlan.cancel();
    // The chart never keeps a schedule of other tasks, since its task numbers would mislead.
    if (const auto view = m_chart->view();
        !view || !m_run.problem() || !differOnlyInPool(view->layout.problem(), *m_run.problem())) {
        m_chart->setSchedule(nullptr, 0);
        m_chart->setPlaceholder(placeholderOf(m_run));
    }
    if (!m_run.solution() || m_run.problem()->hasServices())
        return m_layingOut.cancel();
    const auto work = [problem = m_run.problem(), schedule = m_run.schedule()](Progress&) {
        return std::make_shared<const GanttLayout>(problem, schedule);
    };
    // A layout that is under way is better finished than restarted by each improvement of a search.
    if (m_run.live() && m_layingOut.busy())
        return;
    m_layingOut.startUnless(m_run.isSmall(), work, [this](std::shared_ptr<const GanttLayout> layout) {
        m_chart->setPlaceholder({});
        m_chart->setDeadline(m_run.result()->settings.deadline);
        m_chart->setSchedule(std::move(layout), m_run.result()->makespanBound);
        if (!m_run.live())
            m_chart->keepFitted();
        m_chart->setChain(m_chain);
        showColouring();
        showPlan();
    });
}

void GanttPanel::offerPlan()
{
    m_planning.cancel();
    m_asStated.reset();
    const Algorithm* algorithm = m_run.result() ? knownAlgorithm(m_run.result()->settings.algorithm) : nullptr;
    const bool usersCode = algorithm && algorithm->usersCode;
    if (usersCode)
        m_showPlan->setChecked(false);
    const QString tip =
        tr("Shows under each VM the planned schedule: with the stated times, and without failures or checkpoints.");
    m_showPlan->setToolTip(
        plainTip(usersCode ? tip + ' ' + tr("For that, this run's script or command runs again.") : tip));
    m_showPlan->setEnabled(!m_run.live());
    // While a run is live, the bar stays as it is.
    if (!m_run.live())
        m_planButton->setVisible(algorithm && m_run.solution() && m_run.problem()->uses(Feature::Uncertainty));
}

void GanttPanel::showPlan()
{
    const std::shared_ptr<const GanttLayout> real = m_chart->sharedLayout();
    if (!m_showPlan->isChecked() || !m_planButton->isVisible() || m_run.live() || !real ||
        &real->schedule() != m_run.schedule().get()) {
        m_planning.cancel();
        m_layingOutPlan.cancel();
        return m_chart->setPlan(nullptr);
    }
    if (m_asStated) {
        const auto index = std::min<std::size_t>(m_run.solutionIndex(), m_asStated->solutions.size() - 1);
        return m_layingOutPlan.startUnless(
            m_run.isSmall(),
            [stated = m_asStated, index, real](Progress&) {
                return std::make_shared<const PlannedSchedule>(stated->problem, stated->solutions[index].schedule,
                                                               *real);
            },
            [this](std::shared_ptr<const PlannedSchedule> plan) { m_chart->setPlan(std::move(plan)); });
    }
    if (m_planning.busy())
        return;
    RunRequest request = repeatOf(*m_run.result());
    request.asStated = true;
    request.settings.replications = 1;
    request.commandAllowed = commandAllowed(request.settings);
    m_planning.start(
        [request](Progress& progress) {
            RunMonitor monitor(progress);
            auto stated = std::make_shared<const Result>(execute(request, monitor));
            if (!stated->answer())
                throw InputError(stated->error);
            return stated;
        },
        [this](std::shared_ptr<const Result> stated) {
            m_asStated = std::move(stated);
            showPlan();
        });
}

void GanttPanel::setChain(const std::vector<int>& chain)
{
    m_chain = chain;
    if (const auto view = m_chart->view();
        view && (chain.empty() || &view->layout.schedule() == m_run.schedule().get()))
        m_chart->setChain(chain);
}

void GanttPanel::showColouring()
{
    const auto view = m_chart->view();
    const auto* choices = static_cast<QStandardItemModel*>(m_colouring->model());
    for (int row = 0; row < choices->rowCount(); ++row)
        choices->item(row)->setEnabled(offersColouring(view->layout, static_cast<ColourBy>(row)));
    static_cast<QListView*>(m_colouring->view())
        ->setRowHidden(static_cast<int>(ColourBy::Workflow), !offersColouring(view->layout, ColourBy::Workflow));
    m_colouring->setCurrentIndex(static_cast<int>(view->colourBy));
}

} // namespace cloudloom
