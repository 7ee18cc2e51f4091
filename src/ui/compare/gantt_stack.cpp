#include "ui/compare/gantt_stack.h"

#include "ui/gantt/gantt_chart.h"
#include "ui/runs/run_text.h"

namespace cloudloom {

GanttStack::GanttStack(RunField& field, QWidget* parent) : ChartStack(parent), m_field(field)
{
    setObjectName("ganttStack");
    setAccessibleName(tr("Gantt charts, side by side"));
    connect(&field, &RunField::replaced, this, &GanttStack::arrange);
    connect(&field, &RunField::progressed, this, &GanttStack::follow);
}

void GanttStack::addTier()
{
    ShownRun& run = m_field.run(static_cast<int>(m_tiers.size()));
    auto* chart = new GanttChart(this);
    chart->setObjectName("tier");
    chart->setMinimumHeight(0);
    m_tiers.push_back({chart, std::make_unique<Job>()});
    connect(chart, &GanttChart::taskChosen, &run, &ShownRun::selectTask);
    connect(&run, &ShownRun::selectedTaskChanged, chart, [chart, &run] { chart->setSelectedTask(run.selectedTask()); });
    connect(chart, &GanttChart::timeShown, this, [this](const QCPRange& range) {
        for (const Tier& tier : m_tiers) {
            const QSignalBlocker quiet(tier.chart);
            tier.chart->showTime(range);
        }
    });
}

void GanttStack::arrange()
{
    while (std::ssize(m_tiers) < m_field.size())
        addTier();
    QList<Chart*> shown;
    for (Tier& tier : m_tiers) {
        tier.job->cancel();
        tier.source = {};
        tier.moved.reset();
        tier.chart->setSchedule(nullptr, 0);
        if (shown.size() < m_field.size())
            shown << tier.chart;
    }
    setCharts(shown);
    follow();
}

void GanttStack::setHighlight(std::optional<Move> move)
{
    m_highlight = move;
    for (Tier& tier : m_tiers)
        tier.source = {};
    follow();
}

void GanttStack::fit()
{
    for (const Tier& tier : m_tiers)
        tier.chart->fit();
}

void GanttStack::follow()
{
    for (int index = 0; index < std::min<int>(m_field.size(), static_cast<int>(m_tiers.size())); ++index)
        layOut(index);
    align();
}

void GanttStack::layOut(int index)
{
    Tier& tier = m_tiers[index];
    const ShownRun& run = m_field.run(index);
    const bool against = m_highlight && index > 0 && m_field.run(0).solution();
    const std::pair source(run.schedule(), against ? m_field.run(0).schedule() : nullptr);
    if (!run.solution())
        tier.chart->setPlaceholder(
            (run.live() ? tr("%1 is working…") : tr("%1 gave no schedule.")).arg(m_field.titles()[index]));
    if (!run.solution() || source == tier.source || (m_field.running() && tier.job->busy()))
        return;
    tier.source = source;
    const auto work = [mine = *run.result(), first = against ? *m_field.run(0).result() : Result(),
                       move = m_highlight](Progress&) {
        return std::pair(std::make_shared<const GanttLayout>(mine.problem, mine.answer()->schedule),
                         first.answer() ? movedTasks(mine, first, *move) : std::vector<char>());
    };
    tier.job->startUnless(run.slight(), work, [this, index, bound = run.result()->makespanBound](auto made) {
        Tier& done = m_tiers[index];
        done.moved = made.second.empty() ? std::nullopt : std::optional(std::ranges::count(made.second, 1));
        done.chart->setPlaceholder({});
        done.chart->setSchedule(std::move(made.first), bound);
        done.chart->setHighlighted(std::move(made.second));
        align();
    });
}

void GanttStack::align()
{
    GanttChart::Tier common;
    for (const Tier& tier : m_tiers) {
        if (const auto view = tier.chart->view()) {
            common.makespan = std::max(common.makespan, view->layout.makespan());
            common.layouts.push_back(tier.chart->sharedLayout());
        }
    }
    for (int index = 0; index < charts().size(); ++index) {
        const ShownRun& run = m_field.run(index);
        const Tier& tier = m_tiers[index];
        common.title = m_field.titles().value(index);
        common.remark = run.solution() ? tr("%1 %2").arg(objectiveTitle(run.result()->settings),
                                                         valueText(run.result()->settings, run.solution()->value))
                                       : QString();
        if (tier.moved)
            common.remark = tr("Tasks moved: %1 · %2").arg(countText(*tier.moved), common.remark);
        common.last = index + 1 == charts().size();
        tier.chart->setAccessibleName(tr("Gantt chart of %1").arg(common.title));
        tier.chart->setTier(common);
    }
}

} // namespace cloudloom
