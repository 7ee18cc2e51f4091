#include "ui/gantt/gantt_chart.h"

#include "ui/charts/painting.h"
#include "ui/gantt/bar_painter.h"
#include "ui/gantt/gantt_legend.h"
#include "ui/gantt/gantt_marks.h"
#include "ui/gantt/lease_painter.h"

namespace cloudloom {
namespace {

/// The range, moved and cut to lie within the whole, and no narrower than `least`.
QCPRange confined(const QCPRange& range, const QCPRange& whole, double least)
{
    const double size = std::min(std::max(range.size(), least), whole.size());
    const double lower = std::max(std::min(range.center() - size / 2, whole.upper - size), whole.lower);
    return {lower, lower + size};
}

bool covers(const QCPRange& range, const QCPRange& whole)
{
    return range.size() >= whole.size() * (1 - 1e-9);
}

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
    const Problem& problem = layout.problem();
    for (int item = 0; item < layout.schedule().attemptCount(); ++item) {
        const int task = layout.taskOf(item);
        const Attempt& ran = layout.attemptOf(item);
        if (ran.vm == kNone)
            continue;
        table.rows.push_back({problem.taskId(task), problem.spec(task).type.str(), problem.spec(task).user.str(),
                              problem.vm(ran.vm).id(), static_cast<double>(problem.task(task).cores),
                              problem.task(task).arrival, ran.start, ran.computeStart, ran.computeEnd, ran.finish,
                              layout.isCopy(item) ? "yes" : "no"});
    }
    return table;
}

} // namespace

GanttChart::GanttChart(QWidget* parent) : Chart(parent), m_legend(new GanttLegend(this))
{
    setObjectName("gantt");
    setAccessibleName(tr("Gantt chart"));
    setFocusPolicy(Qt::StrongFocus);
    plotLayout()->addElement(1, 0, m_legend);
    plotLayout()->setRowSpacing(0);
    makeTimeAxis(xAxis, tr("Time (%1)"));
    yAxis->setRangeReversed(true);
    yAxis->setTicks(false);
    yAxis->grid()->setVisible(false);

    addPainting("background", false, [this](QPainter& painter, const GanttView& view) {
        paintLanes(painter, view, m_headerWidth);
        if (!view.layout.spending() || printing())
            paintVmNames(painter, view, m_headerWidth);
        paintHeading(painter, view, m_tier.heading, m_headerWidth);
    });
    addPainting("main", true, [this](QPainter& painter, const GanttView& view) {
        paintBars(painter, view, WithLabels::Yes);
        paintLimits(painter, view);
        if (m_transfersShown)
            paintTransfers(painter, view);
    });
    // This layer has its own buffer, so playback and selection leave the bars alone.
    addPainting("overlay", true, [this](QPainter& painter, const GanttView& view) {
        const bool leasing = m_cursorTime && view.layout.spending();
        if (leasing)
            hideFutureLanes(painter, view, *m_cursorTime);
        if (m_cursorTime)
            paintCursor(painter, view, *m_cursorTime);
        if (leasing)
            paintLimits(painter, view);
        paintChain(painter, view, m_chain);
        paintGhosts(painter, view, m_ghosts);
        if (view.layout.shows(m_selectedTask))
            paintSelection(painter, view, m_selectedTask);
        if (leasing)
            paintCostSoFar(painter, view, *m_cursorTime);
    });
    // Leased VMs and their rents come with the time. A figure has no cursor, and leaves this layer out.
    addPainting("overlay", false, [this](QPainter& painter, const GanttView& view) {
        if (view.layout.spending())
            paintVmNames(painter, view, m_headerWidth, m_cursorTime.value_or(kInfinity));
    });
    connect(this, &QCustomPlot::afterLayout, this, [this] {
        if (m_layout && m_heightFitted)
            yAxis->setRange(wholeHeight());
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
                     m_tier.count};
}

void GanttChart::setSchedule(std::shared_ptr<const GanttLayout> layout, double makespanBound)
{
    const bool sameProblem = m_layout && layout && differOnlyInPool(m_layout->problem(), layout->problem());
    m_layout = std::move(layout);
    m_highlighted.clear();
    m_chain.clear();
    m_ghosts.clear();
    m_makespanBound = makespanBound;
    if (m_layout) {
        // While a search shortens the schedule, a steady axis lets that be seen.
        const double share = wholeTime().size() / xAxis->range().size();
        if (!sameProblem)
            fit();
        else if (m_timeFitted && (share > 1 || share < 0.6))
            showTime(wholeTime());
        // Lanes may have gone.
        if (!m_heightFitted)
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

QStringList GanttChart::legendNames() const
{
    return m_legend->labels();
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
    // Panels that are not the last end with their lanes, so that all have the same height.
    axisRect()->setMinimumMargins(
        {m_headerWidth, m_tier.heading.title.isEmpty() ? 6 : fontMetrics().height() + 4, 14, 0});
    axisRect()->setAutoMargins(m_tier.last ? QCP::msAll : QCP::msLeft | QCP::msTop | QCP::msRight);
    if (!m_tier.last)
        axisRect()->setMargins(axisRect()->minimumMargins());
    makeTimeAxis(xAxis, m_tier.last ? tr("Time (%1)") : QString());
    xAxis->setTickLabels(m_tier.last);
    yAxis->setLabelPadding(m_headerWidth);
    const auto shown = !m_tier.last || (printing() && !printing()->legend) ? std::nullopt : view();
    m_legend->explain(shown ? &*shown : nullptr,
                      {contents, m_transfersShown, m_makespanBound > 0, m_deadline <= wholeTime().upper,
                       contents.leases ? m_deadline : kAbsent});
    if (printing())
        m_legend->rename(printing()->names);
    else if (shown)
        m_legend->addGhosts(m_ghostKinds);
    refresh();
}

void GanttChart::setDeadline(double deadline)
{
    if (std::exchange(m_deadline, deadline) == deadline)
        return;
    keepFitted();
    explain();
}

int GanttChart::footerHeight()
{
    for (const auto phase : {QCPLayoutElement::upPreparation, QCPLayoutElement::upMargins})
        plotLayout()->update(phase);
    return axisRect()->margins().bottom() + m_legend->minimumOuterSizeHint().height();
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

void GanttChart::setCursorTime(std::optional<double> time)
{
    if (std::exchange(m_cursorTime, time) == time)
        return;
    if (time && m_layout && m_gesture == Gesture::None && !xAxis->range().contains(*time))
        showTime(xAxis->range() + (*time - xAxis->range().lower - xAxis->range().size() / 20));
    else if (isVisible())
        layer("overlay")->replot();
}

QCPRange GanttChart::wholeTime() const
{
    const double makespan = std::max(m_layout ? m_layout->makespan() : 0, m_tier.makespan);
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

QCPRange GanttChart::wholeHeight() const
{
    // A few lanes stay lanes, and do not become blocks.
    const double tallest = printing() ? kInfinity : 4.5 * fontMetrics().height();
    return {0, std::max(m_layout->height(), axisRect()->height() / tallest)};
}

void GanttChart::showTime(const QCPRange& range)
{
    xAxis->setRange(confined(range, wholeTime(), wholeTime().size() * 1e-9));
    m_timeFitted = covers(xAxis->range(), wholeTime());
    refresh();
    if (m_layout)
        emit timeShown(xAxis->range());
}

void GanttChart::showHeight(const QCPRange& range)
{
    const Lane& widest = *std::ranges::max_element(m_layout->lanes(), {}, &Lane::cores);
    yAxis->setRange(confined(range, wholeHeight(), 4 * widest.height / static_cast<double>(widest.cores)));
    m_heightFitted = covers(yAxis->range(), wholeHeight());
    refresh();
}

void GanttChart::fit()
{
    if (m_layout) {
        showTime(wholeTime());
        showHeight(wholeHeight());
    }
}

void GanttChart::keepFitted()
{
    if (m_timeFitted) {
        xAxis->setRange(wholeTime());
        refresh();
    }
}

void GanttChart::zoomTime(double factor)
{
    if (!m_layout)
        return;
    double centre = xAxis->range().center();
    if (m_layout->shows(m_selectedTask) && xAxis->range().contains(m_layout->schedule().tasks[m_selectedTask].start))
        centre = m_layout->schedule().tasks[m_selectedTask].start;
    showTime((xAxis->range() - centre) * factor + centre);
}

} // namespace cloudloom
