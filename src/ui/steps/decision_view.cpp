#include "ui/steps/decision_view.h"

#include "ui/common/report_view.h"
#include "ui/common/split.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/steps/step_bar.h"
#include "ui/steps/step_graph.h"

#include <QVBoxLayout>

#include <iterator>
#include <ranges>

namespace cloudloom {
namespace {

/// Cuts the leases that follow from their tasks down to the tasks that `part` has, and drops those without any.
void trimLeases(const Problem& problem, const Schedule& whole, Schedule& part)
{
    std::vector<Lease> used(whole.leases.size(), Lease{.from = kInfinity});
    forEachAttempt(part, [&](const Attempt& ran) {
        if (ran.vm != kNone) {
            Lease& lease = used[whole.leaseOf(ran)];
            lease = {ran.vm, std::min(lease.from, ran.start), std::max(lease.to, ran.finish)};
        }
    });
    part.leases.clear();
    for (std::size_t index = 0; index < used.size(); ++index) {
        if (whole.leases[index].requested || used[index].vm != kNone)
            part.leases.push_back(whole.leases[index].requested ? whole.leases[index] : used[index]);
    }
    if (problem.onDemand() == OnDemand::ByDispatcher)
        return;
    // A plan's VM boots just in time.
    std::erase_if(part.placements, [&](const VmPlacement& placed) { return problem.vm(placed.vm).onDemand(); });
    for (const Lease& lease : part.leases) {
        if (const VmInfo& vm = problem.vm(lease.vm); vm.onDemand())
            part.placements.push_back({lease.vm, whole.placementOf(lease.vm, lease.from).host,
                                       std::max(lease.from - vm.spec->bootTime, 0.0), lease.from, lease.to});
    }
    std::ranges::stable_sort(part.placements, {}, &VmPlacement::vm);
}

/// Drops the boots and leases that a dispatcher asks for after the last of these decisions.
void dropLaterLeases(const Problem& problem, std::span<const Decision> decisions, Schedule& part)
{
    const double now = *decisions.back().time;
    std::set<int> touchedNow;
    for (const Decision& decision : decisions) {
        if (decision.time == now)
            touchedNow.insert(decision.vm);
    }
    const auto later = [&](const auto& record) {
        return problem.vm(record.vm).onDemand() &&
               (record.from > now || (record.from == now && !touchedNow.contains(record.vm)));
    };
    std::erase_if(part.leases, later);
    std::erase_if(part.placements, later);
}

/// What became of the tasks that the decisions up to this one placed.
Schedule scheduleAfter(const Replay& replay, int step)
{
    const Schedule& whole = *replay.result.answer()->schedule;
    const auto decisions = std::span(replay.journal.decisions()).first(step + 1);
    Schedule part{.tasks = std::vector<Attempt>(whole.tasks.size()),
                  .leases = whole.leases,
                  .placements = whole.placements,
                  .pool = whole.pool};
    // A task may start on one VM several times. Each decision brings the next of those attempts.
    struct Starts {
        int count = 0;
        /// The end of the last that is shown, unless that is the last of all.
        double until = kInfinity;
    };
    std::map<std::pair<int, int>, Starts> started;
    for (const Decision& decision : decisions) {
        if (decision.task != kNone)
            ++started[{decision.task, decision.vm}].count;
    }
    for (int number = static_cast<int>(whole.tasks.size()); number < whole.attemptCount(); ++number) {
        const Attempt& ran = whole.attempt(number);
        const auto starts = started.find({ran.task, ran.vm});
        if (starts == started.end() || starts->second.count == 0)
            continue;
        starts->second = {starts->second.count - 1,
                          whole.lossOf(number).cause == Loss::Beaten ? kInfinity : ran.finish};
        part.cancelled.push_back(ran);
        if (!whole.losses.empty())
            part.losses.push_back(whole.lossOf(number));
    }
    for (auto& [where, starts] : started) {
        if (starts.count > 0 && whole.tasks[where.first].vm == where.second) {
            part.tasks[where.first] = whole.tasks[where.first];
            starts.until = kInfinity;
        }
    }
    const auto shown = [&](int task, int vm, double time) {
        const auto starts = started.find({task, vm});
        return starts != started.end() && time < starts->second.until;
    };
    std::ranges::copy_if(whole.checkpoints, std::back_inserter(part.checkpoints),
                         [&](const Checkpoint& pause) { return shown(pause.task, pause.vm, pause.start); });
    std::ranges::copy_if(whole.downtimes, std::back_inserter(part.downtimes),
                         [&](const Downtime& down) { return down.from <= decisions.back().time.value_or(0); });
    std::ranges::copy_if(whole.transfers, std::back_inserter(part.transfers), [&](const Transfer& transfer) {
        return shown(transfer.task, transfer.to == kClient ? transfer.from : transfer.to, transfer.start);
    });
    if (const Problem& problem = *replay.result.problem; problem.leases()) {
        trimLeases(problem, whole, part);
        if (decisions.back().time)
            dropLaterLeases(problem, decisions, part);
    }
    return part;
}

/// In letters, as a measure of the width that a table needs. It is the same at every step.
int headerLength(const ReportTable& table)
{
    constexpr qsizetype leastColumn = 7;
    qsizetype letters = 0;
    for (const std::string& title : table.header)
        letters += std::max(qs(title).size(), leastColumn) + 2;
    return static_cast<int>(letters);
}

/// One span of time for each 25 steps, with room for the ghosts that are not far out.
double horizonOf(const Replay& replay, int step)
{
    double ran = 0;
    double weighed = 0;
    for (const Decision& decision : replay.journal.decisions() | std::views::take((step / 25 + 1) * 25)) {
        if (decision.task != kNone)
            ran = std::max(ran, replay.result.answer()->schedule->tasks[decision.task].finish);
        ran = std::max(ran, decision.time.value_or(0));
        for (const Ghost& ghost : decision.ghosts)
            weighed = std::max(weighed, ghost.finish);
    }
    return std::clamp(weighed, ran, 1.4 * ran);
}

} // namespace

DecisionView::DecisionView(QWidget* parent)
    : QWidget(parent),
      m_bar(new StepBar(this)),
      m_reason(plainLabel({}, "note", true)),
      m_rankSum(plainLabel({}, "note", true)),
      m_chart(new GanttChart),
      m_graph(new StepGraph)
{
    m_reason->setObjectName("reason");
    m_rankSum->setObjectName("rankSum");
    m_chart->setObjectName("stepGantt");
    auto* tables = new QWidget;
    m_tableRow = new QHBoxLayout(tables);
    m_tableRow->setContentsMargins({});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_bar);
    column->addWidget(m_reason);
    column->addWidget(m_rankSum);
    QSplitter* pictures = split("decisionPictures", Qt::Horizontal, m_chart, m_graph, {5500, 4500});
    column->addWidget(split("decisions", Qt::Vertical, pictures, tables, {5500, 4500}), 1);
    connect(&Theme::instance(), &Theme::changed, this, [this] {
        if (m_replay && m_step < std::ssize(m_replay->journal.decisions()) && !m_graph->isHidden())
            m_graph->showStep(*m_replay, m_step);
    });
    connect(m_bar, &StepBar::stepChanged, this, &DecisionView::showStep);
    connect(m_chart, &GanttChart::taskChosen, this, &DecisionView::goToTask);
}

void DecisionView::setReplay(std::shared_ptr<const Replay> replay)
{
    m_replay = std::move(replay);
    m_chart->setSchedule(nullptr, 0);
    m_graph->setVisible(m_replay->result.problem->graph().hasEdges());
    m_chart->setDeadline(m_replay->result.settings.deadline);
    std::set<Ghost::Kind> kinds;
    for (const Decision& decision : m_replay->journal.decisions())
        std::ranges::transform(decision.ghosts, std::inserter(kinds, kinds.end()), &Ghost::kind);
    m_chart->explainGhosts(std::move(kinds));
    m_bar->setCount(static_cast<int>(m_replay->journal.decisions().size()));
}

void DecisionView::showStep(int step)
{
    const Decision& decision = m_replay->journal.decisions()[step];
    m_bar->setCaption((m_replay->journal.full() ? tr("Decision %1 of the first %2") : tr("Decision %1 of %2"))
                          .arg(countText(step + 1), countText(std::ssize(m_replay->journal.decisions()))));
    m_reason->setText(decision.time
                          ? tr("At %1: %2").arg(quantityText(*decision.time, Unit::Seconds), qs(decision.reason))
                          : qs(decision.reason));
    if (m_replay->asStated)
        m_reason->setText(m_reason->text() + ' ' +
                          tr("(This is the plan, with the stated times. Schedule shows what really happened.)"));
    m_rankSum->setText(qs(decision.rankSum));
    m_rankSum->setVisible(!decision.rankSum.empty());
    if (!m_graph->isHidden())
        m_graph->showStep(*m_replay, step);
    m_step = step;
    showTables(decision.tables);
    m_layingOut.startUnless(
        m_replay->result.problem->taskCount() <= 10'000,
        [replay = m_replay, step](Progress&) {
            LaneOptions lanes;
            std::ranges::transform(replay->journal.decisions()[step].ghosts, std::back_inserter(lanes.offered),
                                   &Ghost::vm);
            return std::make_shared<const GanttLayout>(
                replay->result.problem, std::make_shared<const Schedule>(scheduleAfter(*replay, step)), lanes);
        },
        [this, ghosts = decision.ghosts, time = decision.time,
         horizon = horizonOf(*m_replay, step)](std::shared_ptr<const GanttLayout> layout) {
            m_chart->setSchedule(std::move(layout), 0);
            m_chart->setTier({.makespan = horizon});
            m_chart->setCursorTime(time);
            m_chart->setGhosts(ghosts);
        });
}

void DecisionView::showTables(const std::vector<ReportTable>& tables)
{
    while (m_tables.size() < std::ssize(tables)) {
        m_tables << new ReportView(QString("weighed%1").arg(m_tables.size() + 1));
        m_tableRow->addWidget(m_tables.back());
    }
    for (int index = 0; index < m_tables.size(); ++index) {
        m_tables[index]->setVisible(index < std::ssize(tables));
        if (index < std::ssize(tables)) {
            m_tables[index]->setTable(tables[index]);
            m_tableRow->setStretch(index, headerLength(tables[index]));
        }
    }
}

void DecisionView::goToTask(int task)
{
    const std::vector<Decision>& decisions = m_replay->journal.decisions();
    // Of a task's several decisions, each click goes one further back.
    for (int step = m_step - 1; step >= 0 && task != kNone; --step) {
        if (decisions[step].task == task)
            return m_bar->setStep(step);
    }
}

} // namespace cloudloom
