#include "ui/compare/gantt_stack.h"

#include "engine/comparison/replicated.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/runs/run_text.h"

namespace cloudloom {

GanttStack::GanttStack(RunField& field, QWidget* parent) : ChartStack(parent), m_field(field)
{
    setObjectName("ganttStack");
    setAccessibleName(tr("Gantt charts, side by side"));
    connect(&field, &RunField::replaced, this, &GanttStack::arrange);
    connect(&field, &RunField::progressed, this, &GanttStack::follow);
    arrange();
}

int GanttStack::wantedHeight(int lineHeight) const
{
    // Beyond so many lanes, no page could name them all.
    constexpr double mostLanes = 40;
    double lanes = 4;
    for (const Tier& tier : m_tiers) {
        const auto& layout = tier.chart->sharedLayout();
        const double own = layout ? layout->height() / layout->lowestLane() : 0;
        lanes = std::max(lanes, own <= mostLanes ? own : mostLanes / 4);
    }
    return qCeil((static_cast<double>(charts().size()) * (0.9 * lanes + 1.3) + 6) * lineHeight);
}

int GanttStack::footerHeight() const
{
    return m_tiers[charts().size() - 1].chart->footerHeight() + 1;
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
        if (shown.size() < m_field.size() && !m_field.ofServices())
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
    for (int index = 0; index < std::min<int>(m_field.size(), static_cast<int>(charts().size())); ++index)
        layOut(index);
    align();
    placeCharts();
}

void GanttStack::layOut(int index)
{
    Tier& tier = m_tiers[index];
    const ShownRun& run = m_field.run(index);
    const auto ofTasks = [](const ShownRun& each) { return !each.result()->problem->hasServices(); };
    if (run.solution() && !ofTasks(run))
        return tier.chart->setPlaceholder(
            tr("%1 is a run on services, and has no tasks.").arg(m_field.titles()[index]));
    const bool against = m_highlight && index > 0 && m_field.run(0).solution() && ofTasks(m_field.run(0));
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
    tier.job->startUnless(
        run.isSmall(), work,
        [this, index, bound = run.result()->makespanBound, deadline = run.result()->settings.deadline](auto made) {
            Tier& done = m_tiers[index];
            done.moved = made.second.empty() ? std::nullopt : std::optional(std::ranges::count(made.second, 1));
            done.chart->setPlaceholder({});
            done.chart->setDeadline(deadline);
            done.chart->setSchedule(std::move(made.first), bound);
            done.chart->setHighlighted(std::move(made.second));
            align();
            placeCharts();
        });
}

void GanttStack::align()
{
    GanttChart::Tier common{.count = static_cast<int>(charts().size())};
    for (const Tier& tier : m_tiers) {
        if (const auto view = tier.chart->view()) {
            common.makespan = std::max(common.makespan, view->layout.makespan());
            common.layouts.push_back(tier.chart->sharedLayout());
        }
    }
    for (int index = 0; index < charts().size(); ++index) {
        common.heading = headingOf(index);
        common.last = index + 1 == charts().size();
        m_tiers[index].chart->setAccessibleName(tr("Gantt chart of %1").arg(common.heading.title));
        m_tiers[index].chart->setTier(common);
    }
}

Heading GanttStack::headingOf(int index) const
{
    const ShownRun& run = m_field.run(index);
    Heading heading{m_field.titles().value(index)};
    if (!run.solution())
        return heading;
    const RunSettings& settings = run.result()->settings;
    QStringList parts;
    if (const auto moved = m_tiers[index].moved)
        parts << tr("Tasks moved: %1").arg(countText(*moved));
    const Standings& standings = m_field.standings();
    const Spread* spread = standings.replicated ? spreadOf(*run.result(), "value") : nullptr;
    parts << tr("%1 %2").arg(objectiveIsSum(settings) ? tr("Weighted sum") : objectiveTitle(settings),
                             quantityText(run.solution()->value, objectiveUnit(settings), 4));
    if (spread)
        parts << tr("mean %1").arg(quantityText(spread->mean, objectiveUnit(settings), 4));
    // Over replications, a miss in the first one says little.
    if (const Misses misses = missesOf(settings, run.solution()->metrics);
        misses.any() && !(spread && standings.keepsLimits(index))) {
        parts << missText(misses);
        heading.tone = Heading::Bad;
    } else if (standings.wins(index)) {
        parts << tr("best");
        heading.tone = Heading::Good;
    }
    heading.remark = parts.join(" · ");
    return heading;
}

} // namespace cloudloom
