#include "ui/gantt/gantt_chart.h"

#include "ui/charts/painting.h"
#include "ui/gantt/bar_painter.h"
#include "ui/gantt/gantt_legend.h"
#include "ui/gantt/gantt_marks.h"
#include "ui/gantt/lease_painter.h"
#include "ui/gantt/planned_schedule.h"

#include <QMenu>

namespace cloudloom {
namespace {

bool aPeriodEndsBy(const GanttLayout& layout, double time)
{
    return std::ranges::any_of(layout.lanes(), [&](const Lane& lane) {
        const double period = layout.problem().vm(lane.vm).spec->billingPeriod;
        return period > 0 && !lane.bills.empty() && lane.bills.front().from + period <= time;
    });
}

ReportTable tableOfBars(const GanttLayout& layout)
{
    ReportTable table{.header = {"task", "type", "user", "vm", "cores", "arrival", "start", "computeStart",
                                 "computeEnd", "finish", "cancelled"}};
    const bool losses = layout.contents().killed || layout.contents().failed;
    if (losses)
        table.header.insert(table.header.end(), {"cause", "savedSeconds"});
    const Problem& problem = layout.problem();
    for (int item = 0; item < layout.schedule().attemptCount(); ++item) {
        const int task = layout.taskOf(item);
        const Attempt& ran = layout.attemptOf(item);
        if (ran.vm == kNone)
            continue;
        table.rows.push_back({problem.taskId(task), problem.spec(task).type.str(), problem.spec(task).user.str(),
                              problem.vm(ran.vm).id(), static_cast<double>(problem.task(task).cores),
                              problem.task(task).arrival, ran.start, ran.computeStart, ran.computeEnd, ran.finish,
                              layout.isCancelled(item) ? "yes" : "no"});
        if (losses) {
            constexpr std::array causes{"beaten", "killed", "failed"};
            const Loss loss = layout.isCancelled(item) ? layout.schedule().lossOf(item) : Loss();
            table.rows.back().emplace_back(layout.isCancelled(item) ? causes[loss.cause] : "");
            table.rows.back().emplace_back(loss.savedSeconds);
        }
    }
    return table;
}

} // namespace

GanttChart::GanttChart(QWidget* parent) : LaneChart(parent)
{
    setObjectName("gantt");
    setAccessibleName(tr("Gantt chart"));

    addPainting("background", false, [this](QPainter& painter, const GanttView& view) {
        paintLanes(painter, view, m_headerWidth);
        if (!view.layout.spending() || printing())
            paintVmNames(painter, view, m_headerWidth);
        paintHeading(painter, view.rect, m_tier.heading, m_headerWidth);
    });
    addPainting("main", true, [this](QPainter& painter, const GanttView& view) {
        paintBars(painter, view, WithLabels::Yes);
        if (view.plan)
            paintPlan(painter, view);
        paintLimits(painter, view);
        if (m_transfersShown)
            paintTransfers(painter, view);
    });
    // This layer has its own buffer, so playback and selection leave the bars alone.
    addPainting("overlay", true, [this](QPainter& painter, const GanttView& view) {
        const bool leasing = cursorTime() && view.layout.spending();
        if (leasing)
            hideFutureLanes(painter, view, *cursorTime());
        if (cursorTime())
            paintCursor(painter, view.rect, view.x(*cursorTime()));
        if (leasing)
            paintLimits(painter, view);
        paintChain(painter, view, m_chain);
        paintGhosts(painter, view, m_ghosts);
        if (view.layout.shows(m_selectedTask))
            paintSelection(painter, view, m_selectedTask);
        if (view.plan && view.layout.shows(m_selectedTask))
            outlinePlannedTask(painter, view, m_selectedTask);
        if (leasing)
            paintCostSoFar(painter, view, *cursorTime());
    });
    // Leased VMs and their rents come with the time. A figure has no cursor, and leaves this layer out.
    addPainting("overlay", false, [this](QPainter& painter, const GanttView& view) {
        if (view.layout.spending())
            paintVmNames(painter, view, m_headerWidth, cursorTime().value_or(kInfinity));
    });
}

void GanttChart::addPainting(const QString& layer, bool clipped, std::function<void(QPainter&, const GanttView&)> paint)
{
    new Painting(this, layer, clipped, [this, paint = std::move(paint)](QPainter& painter) {
        painter.setFont(font());
        if (const auto shown = view())
            paint(painter, *shown);
    });
}

void GanttChart::paintLimits(QPainter& painter, const GanttView& view) const
{
    if (m_makespanBound > 0)
        paintTimeLine(painter, view, m_makespanBound, boundPen());
    if (m_deadline != kAbsent)
        paintTimeLine(painter, view, m_deadline, deadlinePen());
}

std::optional<GanttView> GanttChart::view() const
{
    if (!m_layout)
        return std::nullopt;
    return GanttView{*m_layout,
                     QRect(axisRect()->topLeft(), axisRect()->size().expandedTo({1, 1})),
                     xAxis->range().lower,
                     xAxis->range().upper,
                     yAxis->range().lower,
                     yAxis->range().upper,
                     m_colourBy && offersColouring(*m_layout, *m_colourBy) ? *m_colourBy : usualColouring(*m_layout),
                     m_highlighted,
                     m_tier.count,
                     m_plan.get()};
}

void GanttChart::setSchedule(std::shared_ptr<const GanttLayout> layout, double makespanBound)
{
    const bool sameProblem = m_layout && layout && differOnlyInPool(m_layout->problem(), layout->problem());
    m_layout = std::move(layout);
    m_highlighted.clear();
    m_chain.clear();
    m_ghosts.clear();
    m_plan.reset();
    m_makespanBound = makespanBound;
    if (m_layout) {
        // While a search shortens the schedule, a steady axis lets that be seen.
        const double share = wholeTime().size() / xAxis->range().size();
        if (!sameProblem)
            fit();
        else if (timeFitted() && (share > 1 || share < 0.6))
            showTime(wholeTime());
        // Lanes may have gone.
        if (!heightFitted())
            showHeight(yAxis->range());
    }
    explain();
}

void GanttChart::restyle()
{
    Chart::restyle();
    explain();
}

std::function<ReportTable()> GanttChart::tableLater() const
{
    return [layout = m_layout] { return layout ? tableOfBars(*layout) : ReportTable(); };
}

void GanttChart::explain()
{
    m_headerWidth = m_layout ? laneHeaderWidth(*m_layout, fontMetrics()) : 0;
    GanttLayout::Contents contents = m_layout ? m_layout->contents() : GanttLayout::Contents();
    contents.periods = contents.periods && aPeriodEndsBy(*m_layout, wholeTime().upper);
    for (const auto& other : m_tier.layouts) {
        m_headerWidth = std::max(m_headerWidth, laneHeaderWidth(*other, fontMetrics()));
        contents = contents | other->contents();
    }
    setFrame(m_headerWidth, m_tier.heading, m_tier.last);
    const auto shown = !m_tier.last || (printing() && !printing()->legend) ? std::nullopt : view();
    laneLegend().explain(shown ? &*shown : nullptr,
                         {contents, m_transfersShown, m_makespanBound > 0, m_deadline <= wholeTime().upper,
                          contents.leases ? m_deadline : kAbsent});
    if (printing())
        laneLegend().rename(printing()->names);
    else if (shown)
        laneLegend().addGhosts(m_ghostKinds);
    refresh();
}

void GanttChart::setDeadline(double deadline)
{
    if (std::exchange(m_deadline, deadline) == deadline)
        return;
    keepFitted();
    explain();
}

void GanttChart::setTier(const Tier& tier)
{
    m_tier = tier;
    keepFitted();
    explain();
}

void GanttChart::setHighlighted(std::vector<char> tasks)
{
    m_highlighted = std::move(tasks);
    refresh();
}

void GanttChart::setChain(std::vector<int> chain)
{
    std::vector<char> flags(chain.empty() ? 0 : m_layout->problem().taskCount());
    for (const int task : chain)
        flags[task] = 1;
    m_chain = std::move(chain);
    setHighlighted(std::move(flags));
}

void GanttChart::setGhosts(std::vector<Ghost> ghosts)
{
    m_ghosts = std::move(ghosts);
    refresh();
}

void GanttChart::setPlan(std::shared_ptr<const PlannedSchedule> plan)
{
    if (plan == m_plan)
        return;
    m_plan = std::move(plan);
    keepFitted();
    explain();
}

void GanttChart::explainGhosts(std::set<Ghost::Kind> kinds)
{
    m_ghostKinds = std::move(kinds);
    explain();
}

void GanttChart::setColourBy(std::optional<ColourBy> colourBy)
{
    m_colourBy = colourBy;
    explain();
}

void GanttChart::setTransfersShown(bool shown)
{
    m_transfersShown = shown;
    explain();
}

void GanttChart::setSelectedTask(int task)
{
    m_selectedTask = task;
    if (const auto shown = view(); shown && m_layout->shows(task)) {
        const Attempt& ran = m_layout->schedule().tasks[task];
        if (ran.finish < shown->from || ran.start > shown->to)
            showTime(xAxis->range() + (ran.start - xAxis->range().center()));
        if (const double height = shown->heightAt(shown->taskRect(task).center().y()); !yAxis->range().contains(height))
            showHeight(yAxis->range() + (height - yAxis->range().center()));
    }
    refresh();
}

QCPRange GanttChart::wholeTime() const
{
    const double makespan =
        std::max({m_layout ? m_layout->makespan() : 0, m_plan ? m_plan->layout().makespan() : 0, m_tier.makespan});
    // Leasing is about the deadline, so there it may take more room.
    double end = m_deadline <= (m_layout && m_layout->spending() ? 2.5 : 1.25) * makespan
                     ? std::max(makespan, m_deadline)
                     : makespan;
    double paid = m_layout ? m_layout->paidUntil() : 0;
    for (const auto& other : m_tier.layouts)
        paid = std::max(paid, other->paidUntil());
    // An hour that is paid for must not squeeze a minute of work.
    end = std::max(end, paid <= 1.6 * makespan ? paid : 1.08 * makespan);
    return {0, end > 0 ? end * 1.015 : 1};
}

double GanttChart::leastHeight() const
{
    const Lane& widest = *std::ranges::max_element(m_layout->lanes(), {}, &Lane::cores);
    return 4 * widest.height / static_cast<double>(widest.cores);
}

} // namespace cloudloom
