#include "ui/editors/canvas/diagram.h"

#include <QLineF>

namespace cloudloom {
namespace {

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

bool passesNear(const QPainterPath& path, QPointF point, double reach)
{
    if (!path.controlPointRect().adjusted(-reach, -reach, reach, reach).contains(point))
        return false;
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    return stroker.createStroke(path).contains(point);
}

/// Of a path that is one curve, by the curve's parameter.
QPointF pointOn(const QPainterPath& path, double t)
{
    const auto point = [&](int index) { return QPointF(path.elementAt(std::min(index, path.elementCount() - 1))); };
    const double s = 1 - t;
    return s * s * s * point(0) + 3 * s * s * t * point(1) + 3 * s * t * t * point(2) + t * t * t * point(3);
}

/// Slides each label along its connector, from the middle out, to where it hides least.
void placeLabels(Diagram& diagram)
{
    // Closer together than a label is high.
    std::vector<QPolygonF> traces;
    std::vector<QRectF> areas;
    for (const Connector& connector : diagram.connectors) {
        areas.push_back(connector.path.controlPointRect().adjusted(-1, -1, 1, 1));
        const int steps = static_cast<int>(std::clamp((areas.back().width() + areas.back().height()) / 5, 8.0, 400.0));
        traces.emplace_back();
        for (int step = 0; step <= steps; ++step)
            traces.back() << pointOn(connector.path, static_cast<double>(step) / steps);
    }
    std::vector<QRectF> taken;
    for (const Shape& shape : diagram.shapes) {
        if (shape.form == Shape::Card)
            taken.push_back(shape.rect.adjusted(diagram.directed ? -6 : 0, 0, 0, 0));
    }
    for (std::size_t index = 0; index < diagram.connectors.size(); ++index) {
        Connector& connector = diagram.connectors[index];
        const auto crossings = [&](const QRectF& rect) {
            int count = 0;
            for (std::size_t other = 0; other < traces.size(); ++other) {
                count += other != index && areas[other].intersects(rect) &&
                         std::ranges::any_of(traces[other], [&](QPointF point) { return rect.contains(point); });
            }
            return count;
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
            if (const int cost = 100 * static_cast<int>(covered) + crossings(rect); cost < best.first)
                best = {cost, connector.middle};
        }
        connector.middle = best.second;
        connector.labelCrossed = crossings(connector.labelRect()) > 0;
        taken.push_back(connector.labelRect());
    }
}

auto& positionsFor(auto& layout, ObjectKind kind)
{
    if (kind == ObjectKind::Task)
        return layout.tasks;
    return kind == ObjectKind::Dataset ? layout.datasets : layout.platform;
}

} // namespace

QPainterPath arrowPath(QPointF from, QPointF to)
{
    const double pull = std::max(std::abs(to.x() - from.x()) / 2, 30.0);
    return curve(from, {pull, 0}, {-pull, 0}, to);
}

QRectF Connector::labelRect() const
{
    const double width = label.isEmpty() ? 0 : 10 + 5.8 * static_cast<double>(label.size());
    return {middle.x() - width / 2, middle.y() - 8, width, 16};
}

void Diagram::route()
{
    for (Connector& connector : connectors) {
        const QRectF& to = shapes[connector.to].rect;
        connector.path = directed ? arrowPath(shapes[connector.from].port(), {to.left() - 7, to.center().y()})
                                  : linkPath(shapes[connector.from], shapes[connector.to]);
        connector.middle = pointOn(connector.path, 0.5);
    }
    if (connectors.size() <= kMostLabelledConnectors)
        placeLabels(*this);
}

QRectF Diagram::bounds() const
{
    QRectF all;
    for (const Shape& shape : shapes)
        all |= shape.rect;
    return all;
}

int Diagram::shapeOf(ObjectRef object) const
{
    const auto found = std::ranges::find(shapes, object, &Shape::object);
    return found == shapes.end() ? kNone : static_cast<int>(found - shapes.begin());
}

std::optional<QRectF> Diagram::areaOf(ObjectRef object) const
{
    if (const int shape = shapeOf(object); shape != kNone)
        return shapes[shape].rect;
    const auto found = std::ranges::find(connectors, std::optional(object), &Connector::object);
    return found == connectors.end() ? std::nullopt : std::optional(found->labelRect());
}

int Diagram::shapeAt(QPointF point, const std::vector<bool>& skipped) const
{
    for (int index = static_cast<int>(shapes.size()) - 1; index >= 0; --index) {
        if (shapes[index].rect.contains(point) && (skipped.empty() || !skipped[index]))
            return index;
    }
    return kNone;
}

int Diagram::portAt(QPointF point, double reach) const
{
    for (int index = static_cast<int>(shapes.size()) - 1; index >= 0; --index) {
        if (shapes[index].hasPort && QLineF(shapes[index].port(), point).length() <= reach)
            return index;
    }
    return kNone;
}

std::optional<ObjectRef> Diagram::objectAt(QPointF point, double reach) const
{
    const int shape = shapeAt(point);
    const bool onCard = shape != kNone && shapes[shape].form == Shape::Card;
    for (const Connector& connector : connectors) {
        if (connector.object && !onCard &&
            (connector.labelRect().contains(point) || passesNear(connector.path, point, reach)))
            return connector.object;
    }
    return shape == kNone ? std::nullopt : std::optional(shapes[shape].object);
}

std::optional<QPointF> storedPosition(const Scenario& scenario, ObjectRef object)
{
    const Positions& positions = positionsFor(scenario.layout, object.kind);
    std::optional<Position> at = scenario.layout.client;
    if (object.kind != ObjectKind::Client) {
        const auto found = positions.find(idOf(scenario, object));
        at = found == positions.end() ? std::nullopt : std::optional(found->second);
    }
    // A file may give any number, and a painter cannot take them all.
    constexpr double farthest = 1e7;
    if (!at || std::abs(at->x) > farthest || std::abs(at->y) > farthest)
        return std::nullopt;
    return QPointF(at->x, at->y);
}

void storePosition(Scenario& scenario, ObjectRef object, QPointF corner)
{
    storePosition(scenario.layout, object.kind, idOf(scenario, object), corner);
}

void storePosition(Layout& layout, ObjectKind kind, const std::string& id, QPointF corner)
{
    const Position at{std::round(corner.x()), std::round(corner.y())};
    if (kind == ObjectKind::Client)
        layout.client = at;
    else
        positionsFor(layout, kind)[id] = at;
}

} // namespace cloudloom
