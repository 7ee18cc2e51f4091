#include "ui/hosts/host_chart.h"

#include "ui/charts/painting.h"
#include "ui/gantt/gantt_legend.h"
#include "ui/gantt/gantt_marks.h"
#include "ui/hosts/host_style.h"

namespace cloudloom {
namespace {

ReportTable tableOfSpans(const HostTimeline& timeline)
{
    ReportTable table{.header = {"host", "from", "to", "utilisation", "overloaded", "watts"}};
    // The lanes' own figures are only as exact as a colour needs.
    forEachHostHistory(timeline.problem(), timeline.schedule(), {}, [&](int host, std::span<const HostSpan> spans) {
        const HostInfo& info = timeline.host(host);
        for (const HostSpan& span : spans) {
            if (span.on)
                table.rows.push_back({info.id(), span.from, span.to, span.utilisation, span.overloaded() ? "yes" : "no",
                                      span.watts(*info.spec)});
        }
    });
    return table;
}

} // namespace

HostChart::HostChart(QWidget* parent) : LaneChart(parent)
{
    setObjectName("hostChart");
    setAccessibleName(tr("Load of the hosts over time"));
    addPainting("background", false, [this](QPainter& painter, const HostView& view) {
        paintHeading(painter, view.rect, m_tier.heading, m_headerWidth);
        paintHostNames(painter, view, m_headerWidth);
    });
    addPainting("main", true, [this](QPainter& painter, const HostView& view) {
        paintLoads(painter, view);
        for (const Migration* move : view.migrations())
            paintMigrationArrow(painter, {view.pointOf(move->from, move->start), view.pointOf(move->to, move->end)});
        if (m_followedVm != kNone)
            paintTrail(painter, trailOf(view, m_followedVm));
    });
    // This layer has its own buffer, so playback leaves the lanes alone.
    addPainting("overlay", true, [this](QPainter& painter, const HostView& view) { paintMarks(painter, view); });
    // Migrations come into sight with the zoom.
    connect(xAxis, qOverload<const QCPRange&>(&QCPAxis::rangeChanged), this, &HostChart::explainMarks);
    HostChart::restyle();
}

void HostChart::addPainting(const QString& layer, bool clipped, std::function<void(QPainter&, const HostView&)> paint)
{
    new Painting(this, layer, clipped, [this, paint = std::move(paint)](QPainter& painter) {
        painter.setFont(font());
        if (const auto shown = view())
            paint(painter, *shown);
    });
}

void HostChart::paintMarks(QPainter& painter, const HostView& view) const
{
    if (cursorTime())
        paintCursor(painter, view.rect, view.x(*cursorTime()));
    painter.setPen(QPen(colours().text, 1));
    if (const HostLane* lane = m_timeline->laneOf(m_selectedHost))
        painter.drawRect(view.laneRect(*lane).adjusted(1, -1, -1, 0));
    const int host = m_followedVm != kNone && cursorTime() ? m_timeline->hostOf(m_followedVm, *cursorTime()) : kNone;
    if (host == kNone)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colours().surface, 1.5));
    painter.setBrush(colours().text);
    painter.drawEllipse(view.pointOf(host, *cursorTime()), 5, 5);
}

std::optional<HostView> HostChart::view() const
{
    if (!m_timeline)
        return std::nullopt;
    const QCPRange time = xAxis->range();
    const QRect rect(axisRect()->topLeft(), axisRect()->size().expandedTo({1, 1}));
    const QCPRange lanes = yAxis->range();
    // A few overloads must catch the eye, but many wide marks would overstate them. Charts in a stack must agree.
    const QSizeF mark(m_tier.count == 1 && m_timeline->overloadCount() <= 100 ? 3 : 1, 3);
    return HostView{*m_timeline, rect, time.lower, time.upper, lanes.lower, lanes.upper, mark};
}

void HostChart::setTimeline(std::shared_ptr<const HostTimeline> timeline)
{
    const bool equallyLong = m_timeline && timeline && m_timeline->duration() == timeline->duration();
    m_timeline = std::move(timeline);
    m_followedVm = m_selectedHost = kNone;
    const QCPRange time = xAxis->range();
    fit();
    if (equallyLong)
        showTime(time);
    explain();
}

void HostChart::setTier(const Tier& tier)
{
    m_tier = tier;
    explain();
}

void HostChart::setFollowedVm(int vm)
{
    m_followedVm = vm;
    explain();
}

void HostChart::setSelectedHost(int host)
{
    m_selectedHost = host;
    if (const HostLane* lane = m_timeline ? m_timeline->laneOf(host) : nullptr) {
        if (const double middle = lane->top + lane->height / 2; !yAxis->range().contains(middle))
            showHeight(yAxis->range() + (middle - yAxis->range().center()));
    }
    refresh();
}

void HostChart::restyle()
{
    Chart::restyle();
    // It would hide the hosts that are on only at the start.
    yAxis->setBasePen(Qt::NoPen);
    explain();
}

void HostChart::explain()
{
    m_headerWidth = m_timeline ? hostNamesWidth(*m_timeline, fontMetrics()) : 0;
    setFrame(m_headerWidth, m_tier.heading, m_tier.last);
    QString title;
    if (m_timeline && m_tier.count == 1) {
        const auto shown = std::ssize(m_timeline->lanes());
        title = shown == m_timeline->hostCount()
                    ? tr("Hosts")
                    : tr("Hosts (%1 of %2 used)").arg(countText(shown), countText(m_timeline->hostCount()));
    }
    yAxis->setLabel(title);
    explainMarks();
    refresh();
}

void HostChart::explainMarks()
{
    GanttLegend& entries = laneLegend();
    entries.explain(nullptr, {});
    if (!m_timeline || !m_tier.last || (printing() && !printing()->legend))
        return;
    explainLoad(entries, tr("Overloaded, even briefly"));
    entries.add(tr("Off"), [](QPainter& painter, const QRectF& rect) {
        painter.setPen(colours().border);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(rect.adjusted(0, 0, -1, -1));
    });
    const auto middleOf = [](const QRectF& rect) {
        return QLineF(rect.left(), rect.center().y(), rect.right(), rect.center().y());
    };
    if (m_tier.count > 1 || !view()->migrations().empty())
        entries.add(tr("Migration"),
                    [=](QPainter& painter, const QRectF& rect) { paintMigrationArrow(painter, middleOf(rect)); });
    if (m_followedVm != kNone) {
        const QString id = qs(m_timeline->problem().vm(m_followedVm).id()).simplified();
        entries.add(fontMetrics().elidedText(id, Qt::ElideMiddle, 90), [=](QPainter& painter, const QRectF& rect) {
            paintTrail(painter, QPolygonF({middleOf(rect).p1(), middleOf(rect).p2()}));
        });
    }
    if (printing())
        entries.rename(printing()->names);
}

std::function<ReportTable()> HostChart::tableLater() const
{
    return [timeline = m_timeline] { return timeline ? tableOfSpans(*timeline) : ReportTable(); };
}

std::pair<const HostLane*, double> HostChart::pointedAt(const QPointF& point) const
{
    const HostView shown = *view();
    if (point.y() < shown.rect.top() || point.y() > shown.rect.bottom())
        return {nullptr, 0};
    if (const auto overload = overloadAt(shown, point); overload.first)
        return overload;
    // Beside the plot, a host's name stands for the host at the cursor.
    const auto time = point.x() < shown.rect.left() ? cursorTime() : xAxis->pixelToCoord(point.x());
    return {m_timeline->laneAt(yAxis->pixelToCoord(point.y())), m_timeline->within(time)};
}

QString HostChart::tipFor(const QPoint& point) const
{
    const auto [lane, time] = pointedAt(point);
    return lane ? hostTip(*m_timeline, lane->host, time) : QString();
}

void HostChart::chooseAt(const QPointF& point)
{
    const auto [lane, time] = pointedAt(point);
    if (lane && point.x() >= axisRect()->left())
        emit cursorMoved(time);
    choose(lane ? lane->host : kNone);
}

void HostChart::chooseNeighbour(int along, int across)
{
    const Problem& problem = m_timeline->problem();
    if (along != 0) {
        const double now = cursorTime().value_or(along > 0 ? -problem.timeOfStep(1) : m_timeline->duration());
        const int step = loadStepAt(problem, now);
        emit cursorMoved(problem.timeOfStep(along < 0 && problem.timeOfStep(step) < now ? step : step + along));
        return;
    }
    const std::vector<HostLane>& lanes = m_timeline->lanes();
    const HostLane* lane = m_timeline->laneOf(m_selectedHost);
    choose(lanes[lane ? std::clamp<std::ptrdiff_t>(lane - lanes.data() + across, 0, std::ssize(lanes) - 1) : 0].host);
}

void HostChart::chooseNothing()
{
    choose(kNone);
    emit dismissed();
}

void HostChart::choose(int host)
{
    setSelectedHost(host);
    emit hostChosen(host);
}

} // namespace cloudloom
