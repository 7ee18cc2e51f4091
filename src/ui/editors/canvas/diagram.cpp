#include "ui/editors/canvas/diagram.h"

#include "ui/common/theme.h"

#include <QLineF>

namespace cloudloom {
namespace {

bool passesNear(const QPainterPath& path, QPointF point, double reach)
{
    if (!path.controlPointRect().adjusted(-reach, -reach, reach, reach).contains(point))
        return false;
    QPainterPathStroker stroker;
    stroker.setWidth(2 * reach);
    return stroker.createStroke(path).contains(point);
}

auto& positionsFor(auto& layout, ObjectKind kind)
{
    if (kind == ObjectKind::Task)
        return layout.tasks;
    return kind == ObjectKind::Dataset ? layout.datasets : layout.platform;
}

} // namespace

double diagramTextScale()
{
    return Theme::instance().large() ? 1.3 : 1;
}

QRectF Connector::labelRect() const
{
    const double width = label.isEmpty() ? 0 : 10 + 5.8 * diagramTextScale() * static_cast<double>(label.size());
    return {middle.x() - width / 2, middle.y() - 8, width, 16};
}

QRectF Diagram::bounds() const
{
    QRectF all;
    for (const Shape& shape : shapes)
        all |= shape.rect;
    return all;
}

QRectF Diagram::extent() const
{
    QRectF all = bounds();
    for (const Connector& connector : connectors)
        all |= connector.path.boundingRect() | connector.labelRect();
    // The sheets of a group stick out.
    return all.adjusted(-8, -8, 8, 8);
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
