#include "ui/gantt/gantt_marks.h"

#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/gantt/speck_raster.h"

#include <QPainter>

namespace cloudloom {
namespace {

constexpr double kArrowHead = 6;
/// For all the panels of a figure.
constexpr int kMostShapesOfStrips = 3000;

void outlineTask(QPainter& painter, const GanttView& view, int task, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    for (const Bar& bar : view.layout.barsOf(task))
        painter.drawRect(view.barRect(view.layout.laneOf(view.layout.schedule().tasks[task].vm), bar));
}

void addStrips(SpeckRaster& strips, const GanttView& view, const Lane& lane)
{
    const QRgb ink = transferColour().rgb();
    const QRectF outer = view.laneRect(lane);
    const double thickness = std::min(0.15 * outer.height(), 3.0);
    const double top = std::min(view.paddedRect(lane).bottom() + 1, outer.bottom() - thickness);
    const std::span<const Bar> bars = lane.transfers.during(view.from, view.to);
    const bool sparse = 10 * std::ssize(bars) <= strips.width() && outer.height() >= 4;
    double painted = view.from;
    for (const Bar& bar : bars) {
        const double left = view.x(std::max(bar.start, painted));
        const double right = view.x(bar.finish);
        if (bar.finish > painted && !strips.add(left, top, right, top + thickness, ink) && sparse)
            strips.hint(left, top, right, top + thickness, ink);
        painted = std::max(painted, bar.finish);
    }
}

/// The bar of the task's first attempt on that VM that had not ended before this time, or else that of its last.
std::optional<QRectF> barOn(const GanttView& view, int task, int vm, double time)
{
    const GanttLayout& layout = view.layout;
    for (const Bar& bar : layout.schedule().cancelled.empty() ? std::span<const Bar>()
                                                              : layout.laneOf(vm).tasks.during(time, kInfinity)) {
        if (bar.item == task)
            break;
        if (layout.taskOf(bar.item) == task && bar.finish >= time)
            return view.barRect(layout.laneOf(vm), bar);
    }
    if (layout.shows(task) && layout.schedule().tasks[task].vm == vm)
        return view.taskRect(task);
    return std::nullopt;
}

/// The dark theme's light inks are as bright as some bars, so there a dark edge goes under each line and head.
void paintCasing(QPainter& painter, const QLineF& line, double width, const QPolygonF& head = {})
{
    if (!Theme::instance().dark())
        return;
    painter.setPen(QPen(colours().surface, width + 2.4, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line);
    painter.setPen(QPen(colours().surface, 2, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.setBrush(colours().surface);
    painter.drawPolygon(head);
}

QPolygonF headOf(const TransferPath& path)
{
    const QPointF side(0.45 * kArrowHead, 0);
    return QPolygonF({path.tip, path.neck + side, path.neck - side});
}

void paintTransferArrow(QPainter& painter, const TransferPath& path, const QColor& ink)
{
    painter.setPen(QPen(ink, 1, Qt::DotLine));
    for (const QLineF& wait : {QLineF(path.tail, path.moving.p1()), QLineF(path.moving.p2(), path.neck)}) {
        if (wait.length() >= 1)
            painter.drawLine(wait);
    }
    painter.setPen(QPen(ink, 1));
    painter.drawLine(path.moving);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    painter.drawEllipse(path.tail, 1.8, 1.8);
    painter.drawPolygon(headOf(path));
}

} // namespace

bool transfersAreArrows(const GanttView& view)
{
    // An arrow needs the room between the lanes, which panels above each other lack.
    if (view.panels > 1 || view.y(1) - view.y(0) < GanttView::kLeastHeightForArrows)
        return false;
    std::size_t inView = 0;
    for (const Lane& lane : view.layout.lanes())
        inView += lane.transfers.during(view.from, view.to).size();
    return inView <= GanttView::kMostArrows;
}

TransferPath transferPath(const GanttView& view, const Transfer& transfer)
{
    const GanttLayout& layout = view.layout;
    const QRectF from = layout.hasLane(transfer.from) ? view.innerRect(layout.laneOf(transfer.from))
                                                      : QRectF(view.rect.topLeft(), QSizeF());
    const QRectF to = view.innerRect(layout.laneOf(transfer.to));
    const bool down = from.top() < to.top();
    const double ahead = down ? 1 : -1;
    const double start = view.x(transfer.start);
    const double end = view.x(transfer.end);
    // A little way in from a bar's ends, so that its neighbour in the lane cannot be meant.
    const auto within = [](const QRectF& bar, double x) {
        const double inset = std::min(bar.width() / 2, 4.0);
        return std::max(bar.left() + inset, std::min(x, bar.right() - inset));
    };
    const auto source = transfer.kind == TransferKind::Edge && layout.hasLane(transfer.from)
                            ? barOn(view, transfer.source, transfer.from, kInfinity)
                            : std::nullopt;
    const QRectF sender = source.value_or(QRectF(start, from.top(), 0, from.height()));
    const QRectF receiver =
        barOn(view, transfer.task, transfer.to, transfer.end).value_or(QRectF(end, to.top(), 0, to.height()));
    const QPointF tail(within(sender, start), down ? sender.bottom() : sender.top());
    // What the room beside the lane cannot hold of the head lies on the receiver's own bar.
    const double edge = down ? receiver.top() : receiver.bottom();
    const bool outermost = std::abs(edge - (down ? to.top() : to.bottom())) < 1;
    const double room = outermost ? to.top() - view.laneRect(layout.laneOf(transfer.to)).top() : 0;
    const QPointF tip(within(receiver, end),
                      edge + std::min(std::max(kArrowHead - room, 0.5), receiver.height()) * ahead);
    const QPointF neck(tip.x(), tip.y() - kArrowHead * ahead);
    const QPointF leaving = start > sender.right() + 1 ? QPointF(start, tail.y() + 2 * ahead) : tail;
    return {tail, {leaving, end < receiver.left() - 1 ? QPointF(end, neck.y()) : neck}, neck, tip};
}

QColor transferColour()
{
    return mixed(colours().text, colours().surface, 0.3);
}

void paintArrow(QPainter& painter, const QLineF& line, const QPen& pen)
{
    QPolygonF head;
    if (line.length() >= 6) {
        const QPointF back = (line.p1() - line.p2()) / line.length() * (5 + 1.5 * pen.widthF());
        const QPointF side = QPointF(-back.y(), back.x()) * 0.4;
        head = QPolygonF({line.p2(), line.p2() + back + side, line.p2() + back - side});
    }
    paintCasing(painter, line, pen.widthF(), head);
    painter.setPen(pen);
    painter.drawLine(line);
    if (head.isEmpty())
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(head);
}

void paintTransfers(QPainter& painter, const GanttView& view)
{
    if (!transfersAreArrows(view)) {
        return SpeckRaster::paint(painter, view.rect, kMostShapesOfStrips / view.panels, [&](SpeckRaster& strips) {
            for (const Lane& lane : view.lanes())
                addStrips(strips, view, lane);
        });
    }
    painter.setRenderHint(QPainter::Antialiasing);
    QColor ink = transferColour();
    ink.setAlphaF(Theme::instance().dark() ? 1 : 0.85F);
    std::vector<TransferPath> paths;
    for (const Lane& lane : view.layout.lanes()) {
        for (const Bar& bar : lane.transfers.during(view.from, view.to))
            paths.push_back(transferPath(view, view.layout.schedule().transfers[bar.item]));
    }
    // All the edges first, so that none cuts another arrow.
    for (const TransferPath& path : paths)
        paintCasing(painter, path.moving, 1, headOf(path));
    for (const TransferPath& path : paths)
        paintTransferArrow(painter, path, ink);
}

QPen boundPen()
{
    return {colours().text, 1, Qt::DashLine};
}

QPen deadlinePen()
{
    return {colours().error, 1.5};
}

void paintTimeLine(QPainter& painter, const GanttView& view, double time, const QPen& pen)
{
    const double x = std::round(view.x(time));
    for (const QPen& each : {QPen(colours().surface, pen.widthF()), pen}) {
        painter.setPen(each);
        painter.drawLine(QLineF(x, view.rect.top(), x, std::min(view.rect.bottom(), view.y(view.layout.height()))));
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

void paintCursor(QPainter& painter, const QRectF& plot, double pixel)
{
    const double x = std::round(pixel);
    QColor veil = colours().surface;
    veil.setAlphaF(0.68F);
    painter.fillRect(QRectF(QPointF(std::min(x, plot.right()), plot.top()), plot.bottomRight()), veil);
    painter.fillRect(QRectF(x - 1, plot.top(), 2, plot.height()), colours().accent);
}

} // namespace cloudloom
