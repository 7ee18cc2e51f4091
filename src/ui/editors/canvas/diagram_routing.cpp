// The paths of a diagram's connectors, and the places of their labels.

#include "ui/editors/canvas/diagram.h"

#include <ranges>

namespace cloudloom {
namespace {

/// With more, the search for clear ways would slow down a drag.
constexpr std::size_t kMostSteeredConnectors = 400;

QPainterPath curve(QPointF from, QPointF leaving, QPointF arriving, QPointF to)
{
    QPainterPath path(from);
    path.cubicTo(from + leaving, to + arriving, to);
    return path;
}

/// Between the facing sides. Shapes that stand too close for that, or cards in one column, get a bow round the outside.
QPainterPath linkPath(const Shape& first, const Shape& second)
{
    constexpr double bow = 90;
    const auto [a, b] =
        std::minmax(first.rect, second.rect, [](const QRectF& p, const QRectF& q) { return p.left() < q.left(); });
    const auto [upper, lower] = std::minmax(a, b, [](const QRectF& p, const QRectF& q) { return p.top() < q.top(); });
    const QPointF port(a.right(), a.center().y());
    if (a == b)
        return curve(port - QPointF(0, 14), {bow, -20}, {bow, 20}, port + QPointF(0, 14));
    if (b.left() - a.right() >= 3 * kGridStep)
        return arrowPath(port, {b.left(), b.center().y()});
    if (lower.top() < upper.bottom())
        return curve({a.center().x(), a.bottom()}, {0, bow / 2}, {0, bow / 2}, {b.center().x(), b.bottom()});
    if (first.form == Shape::Card)
        return curve(port, {bow + std::max(b.right() - a.right(), 0.0), 0}, {bow, 0}, {b.right(), b.center().y()});
    const double pull = (lower.top() - upper.bottom()) / 2;
    return curve({upper.center().x(), upper.bottom()}, {0, pull}, {0, -pull}, {lower.center().x(), lower.top()});
}

/// Of a path of cubic curves, each of which has an equal share of `along`, from 0 to 1.
QPointF pointOn(const QPainterPath& path, double along)
{
    const int curves = std::max(path.elementCount() / 3, 1);
    const int first = std::min(static_cast<int>(along * curves), curves - 1);
    const auto point = [&](int index) {
        return QPointF(path.elementAt(std::min(3 * first + index, path.elementCount() - 1)));
    };
    const double t = along * curves - first;
    const double s = 1 - t;
    return s * s * s * point(0) + 3 * s * s * t * point(1) + 3 * s * t * t * point(2) + t * t * t * point(3);
}

/// Points along it, closer together than a label is high.
QPolygonF traceOf(const QPainterPath& path)
{
    const QRectF area = path.controlPointRect();
    const int steps = static_cast<int>(std::clamp((area.width() + area.height()) / 5, 8.0, 400.0));
    QPolygonF points;
    for (int step = 0; step <= steps; ++step)
        points << pointOn(path, static_cast<double>(step) / steps);
    return points;
}

/// Leads arrows round the cards in their way. One that passed behind a card would seem to start or end there.
class Steering {
public:
    explicit Steering(const std::vector<Shape>& shapes) : m_shapes(shapes) {}

    QPainterPath path(QPointF from, QPointF to)
    {
        QPainterPath whole(from);
        for (int turns = 0; turns < 30; ++turns) {
            const auto [card, height] = firstInTheWay(whole.currentPosition(), to);
            if (card == kNone)
                break;
            const QRectF& rect = m_shapes[card].rect;
            const bool above = height < rect.center().y();
            // Those that take the same way run side by side.
            const double gap = 8 + 5 * (m_passing[{card, above}]++ % 4);
            const double y = above ? rect.top() - gap : rect.bottom() + gap;
            append(whole, {rect.left(), y});
            append(whole, {rect.right(), y});
        }
        append(whole, to);
        return whole;
    }

private:
    static void append(QPainterPath& path, QPointF to)
    {
        const QPainterPath next = arrowPath(path.currentPosition(), to);
        if (next.elementCount() == 4)
            path.cubicTo(next.elementAt(1), next.elementAt(2), next.elementAt(3));
    }

    /// The card, and the height at which the arrow would cross it.
    std::pair<int, double> firstInTheWay(QPointF from, QPointF to) const
    {
        const QRectF area = QRectF(from, to).normalized().adjusted(0, -4, 0, 4);
        std::pair<int, double> first{kNone, 0};
        QPolygonF trace;
        for (int card = 0; card < std::ssize(m_shapes); ++card) {
            const QRectF rect = m_shapes[card].rect.adjusted(0, -4, 0, 4);
            if (rect.left() < from.x() + kGridStep || rect.right() > to.x() - kGridStep || !area.intersects(rect) ||
                (first.first != kNone && rect.left() >= m_shapes[first.first].rect.left()))
                continue;
            if (trace.isEmpty())
                trace = traceOf(arrowPath(from, to));
            const auto inside = [&](QPointF point) { return rect.contains(point); };
            if (const auto enters = std::ranges::find_if(trace, inside); enters != trace.end())
                first = {card, (enters->y() + std::ranges::find_if(trace | std::views::reverse, inside)->y()) / 2};
        }
        return first;
    }

    const std::vector<Shape>& m_shapes;
    std::map<std::pair<int, bool>, int> m_passing;
};

/// Slides each label along its connector, from the middle out, to where it hides least.
void placeLabels(Diagram& diagram)
{
    std::vector<QPolygonF> traces;
    std::vector<QRectF> areas;
    for (const Connector& connector : diagram.connectors) {
        areas.push_back(connector.path.controlPointRect().adjusted(-1, -1, 1, 1));
        traces.push_back(traceOf(connector.path));
    }
    std::vector<QRectF> taken;
    for (const Shape& shape : diagram.shapes) {
        if (shape.form == Shape::Card)
            taken.push_back(shape.rect.adjusted(diagram.directed ? -6 : 0, 0, 0, 0));
    }
    for (std::size_t index = 0; index < diagram.connectors.size(); ++index) {
        Connector& connector = diagram.connectors[index];
        const auto crossings = [&](const QRectF& rect) {
            std::ptrdiff_t count = 0;
            for (std::size_t other = 0; other < traces.size(); ++other) {
                if (other != index && areas[other].intersects(rect))
                    count += std::ranges::count_if(traces[other], [&](QPointF point) { return rect.contains(point); });
            }
            return static_cast<int>(count);
        };
        if (connector.label.isEmpty())
            continue;
        std::pair<int, QPointF> best{std::numeric_limits<int>::max(), {}};
        for (int attempt = 0; attempt < 21 && best.first > 0; ++attempt) {
            const int away = attempt % 2 == 0 ? attempt / 2 : -(attempt + 1) / 2;
            connector.middle = pointOn(connector.path, 0.5 + 0.04 * away);
            const QRectF rect = connector.labelRect().adjusted(-1, -1, 1, 1);
            const auto covered =
                std::ranges::count_if(taken, [&](const QRectF& other) { return other.intersects(rect); });
            if (const int cost = 1000 * static_cast<int>(covered) + crossings(rect); cost < best.first)
                best = {cost, connector.middle};
        }
        connector.middle = best.second;
        connector.labelCrossed = crossings(connector.labelRect()) > 0;
        taken.push_back(connector.labelRect());
    }
}

} // namespace

QPainterPath arrowPath(QPointF from, QPointF to)
{
    const double pull = std::max(std::abs(to.x() - from.x()) / 2, 30.0);
    return curve(from, {pull, 0}, {-pull, 0}, to);
}

void Diagram::route()
{
    Steering steering(shapes);
    for (Connector& connector : connectors) {
        const QRectF& target = shapes[connector.to].rect;
        const QPointF from = shapes[connector.from].port();
        const QPointF to(target.left() - 7, target.center().y());
        if (!directed)
            connector.path = linkPath(shapes[connector.from], shapes[connector.to]);
        else
            connector.path =
                connectors.size() <= kMostSteeredConnectors ? steering.path(from, to) : arrowPath(from, to);
        connector.middle = pointOn(connector.path, 0.5);
    }
    if (connectors.size() <= kMostLabelledConnectors)
        placeLabels(*this);
}

} // namespace cloudloom
