#include "ui/gantt/gantt_marks.h"

#include "ui/common/strings.h"
#include "ui/gantt/speck_raster.h"

#include <QPainter>

namespace cloudloom {
namespace {

void outlineTask(QPainter& painter, const GanttView& view, int task, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    for (const Bar& bar : view.layout.barsOf(task))
        painter.drawRect(view.barRect(view.layout.laneOf(view.layout.schedule().tasks[task].vm), bar));
}

void paintStrips(QPainter& painter, const GanttView& view)
{
    SpeckRaster strips(view.rect, painter.device()->devicePixelRatioF());
    const QRgb ink = transferColour().rgb();
    for (const Lane& lane : view.lanes()) {
        const QRectF outer = view.laneRect(lane);
        const double thickness = std::min(0.15 * outer.height(), 3.0);
        const double top = std::min(view.innerRect(lane).bottom() + 1, outer.bottom() - thickness);
        double painted = view.from;
        for (const Bar& bar : lane.transfers.during(view.from, view.to)) {
            if (bar.finish > painted)
                strips.add(view.x(std::max(bar.start, painted)), top, view.x(bar.finish), top + thickness, ink);
            painted = std::max(painted, bar.finish);
        }
    }
    strips.paint(painter);
}

} // namespace

bool transfersAreArrows(const GanttView& view)
{
    std::size_t inView = 0;
    for (const Lane& lane : view.layout.lanes())
        inView += lane.transfers.during(view.from, view.to).size();
    return inView <= 60;
}

QLineF transferLine(const GanttView& view, const Transfer& transfer)
{
    const auto heightOf = [&](int task, int vm) {
        if (task != kNone && view.layout.schedule().tasks[task].vm == vm)
            return view.taskRect(task).center().y();
        return view.layout.hasLane(vm) ? view.laneRect(view.layout.laneOf(vm)).center().y() : view.rect.top();
    };
    return {view.x(transfer.start),
            heightOf(transfer.kind == TransferKind::Edge ? transfer.source : kNone, transfer.from),
            view.x(transfer.end), heightOf(transfer.task, transfer.to)};
}

QColor transferColour()
{
    return mixed(colours().text, colours().surface, 0.3);
}

void paintArrow(QPainter& painter, const QLineF& line, const QPen& pen)
{
    painter.setPen(pen);
    painter.drawLine(line);
    if (line.length() < 6)
        return;
    const QPointF back = (line.p1() - line.p2()) / line.length() * (5 + 1.5 * pen.widthF());
    const QPointF side = QPointF(-back.y(), back.x()) * 0.4;
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({line.p2(), line.p2() + back + side, line.p2() + back - side}));
}

void paintTransfers(QPainter& painter, const GanttView& view)
{
    if (!transfersAreArrows(view))
        return paintStrips(painter, view);
    painter.setRenderHint(QPainter::Antialiasing);
    QColor ink = transferColour();
    ink.setAlphaF(0.75F);
    for (const Lane& lane : view.layout.lanes()) {
        for (const Bar& bar : lane.transfers.during(view.from, view.to))
            paintArrow(painter, transferLine(view, view.layout.schedule().transfers[bar.item]), QPen(ink, 1));
    }
}

QPen boundPen()
{
    return {colours().text, 1, Qt::DashLine};
}

void paintBound(QPainter& painter, const GanttView& view, double makespanBound)
{
    const double x = std::round(view.x(makespanBound));
    for (const QPen& pen : {QPen(colours().surface), boundPen()}) {
        painter.setPen(pen);
        painter.drawLine(QLineF(x, view.rect.top(), x, view.rect.bottom()));
    }
}

void paintSelection(QPainter& painter, const GanttView& view, int task)
{
    constexpr std::size_t mostEdges = 1000;
    painter.setRenderHint(QPainter::Antialiasing);
    const TaskGraph& graph = view.layout.problem().graph();
    for (const std::span<const Dependency> edges : {graph.incoming(task), graph.outgoing(task)}) {
        const double width = edges.size() > 12 ? 0.8 : 1.8;
        for (const Dependency& edge : edges.first(std::min(edges.size(), mostEdges))) {
            if (!view.layout.shows(edge.child))
                continue;
            const QRectF parent = view.taskRect(edge.parent);
            const QRectF child = view.taskRect(edge.child);
            const QLineF line(parent.right(), parent.center().y(), child.left(), child.center().y());
            outlineTask(painter, view, edge.parent == task ? edge.child : edge.parent, QPen(colours().text, width / 2));
            paintArrow(painter, line, QPen(colours().error, width));
        }
    }
    outlineTask(painter, view, task, QPen(colours().surface, 5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    outlineTask(painter, view, task, QPen(colours().text, 2.5, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
}

void paintChain(QPainter& painter, const GanttView& view, std::span<const int> chain)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t at = 0; at < chain.size() && chain.size() <= 300; ++at) {
        outlineTask(painter, view, chain[at], QPen(colours().text, 1));
        if (at == 0)
            continue;
        const QRectF cause = view.taskRect(chain[at - 1]);
        const QRectF effect = view.taskRect(chain[at]);
        paintArrow(painter,
                   {std::min(cause.right(), effect.left()), cause.center().y(), effect.left(), effect.center().y()},
                   QPen(colours().text, 1.8));
    }
}

void paintGhostBar(QPainter& painter, const QRectF& rect, Ghost::Kind kind, bool real)
{
    const std::array inks{colours().muted, colours().text, colours().error};
    QColor wash = kind == Ghost::Reserved ? mixed(colours().surface, colours().error, 0.2) : colours().surface;
    wash.setAlphaF(real ? 0.0F : 0.7F);
    painter.setBrush(wash);
    painter.setPen(QPen(inks[kind], kind == Ghost::Weighed ? 1.3 : 2.4, real ? Qt::SolidLine : Qt::DashLine,
                        Qt::FlatCap, Qt::MiterJoin));
    painter.drawRect(rect);
}

void paintGhosts(QPainter& painter, const GanttView& view, std::span<const Ghost> ghosts)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const Problem& problem = view.layout.problem();
    for (const Ghost& ghost : ghosts) {
        if (!view.layout.hasLane(ghost.vm))
            continue;
        const Lane& lane = view.layout.laneOf(ghost.vm);
        const float share =
            std::min(static_cast<float>(problem.task(ghost.task).cores) / static_cast<float>(lane.cores), 1.0F);
        QRectF rect = view.barRect(lane, {ghost.start, ghost.finish, 1 - share, 1, ghost.task});
        const bool real = view.layout.shows(ghost.task) && view.layout.schedule().tasks[ghost.task].vm == ghost.vm &&
                          nearlyEqual(view.layout.schedule().tasks[ghost.task].start, ghost.start);
        if (real)
            rect =
                QRectF(rect.left(), view.taskRect(ghost.task).top(), rect.width(), view.taskRect(ghost.task).height());
        paintGhostBar(painter, rect, ghost.kind, real);
        const QString name = qs(problem.taskId(ghost.task));
        const QRectF seen = rect.intersected(view.rect);
        if (!real && seen.height() >= painter.fontMetrics().height() &&
            seen.width() > painter.fontMetrics().horizontalAdvance(name) + 4)
            painter.drawText(seen, Qt::AlignCenter, name);
    }
}

void paintCursor(QPainter& painter, const GanttView& view, double time)
{
    const double x = std::round(view.x(time));
    QColor veil = colours().surface;
    veil.setAlphaF(0.68F);
    painter.fillRect(QRectF(QPointF(std::min(x, view.rect.right()), view.rect.top()), view.rect.bottomRight()), veil);
    painter.fillRect(QRectF(x - 1, view.rect.top(), 2, view.rect.height()), colours().accent);
}

} // namespace cloudloom
