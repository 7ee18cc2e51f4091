#include "ui/editors/infrastructure/nested_layout.h"

#include "ui/editors/infrastructure/platform_diagram.h"

namespace cloudloom {
namespace {

constexpr double kPadding = 12;

/// Puts the shapes in rows of `columns`, from `corner` on, and returns the area that they take.
QRectF flow(std::vector<Shape>& shapes, const std::vector<int>& members, QPointF corner, double columns, QSizeF gap)
{
    QRectF area(corner, QSizeF(0, 0));
    QPointF next = corner;
    int column = 0;
    for (const int member : members) {
        if (column++ >= columns) {
            next = {corner.x(), area.bottom() + gap.height()};
            column = 1;
        }
        shapes[member].rect.moveTopLeft(next);
        area |= shapes[member].rect;
        next.rx() += shapes[member].rect.width() + gap.width();
    }
    return area;
}

/// Contents get positions relative to their container.
void sizeContainers(std::vector<Shape>& shapes)
{
    std::vector<std::vector<int>> contents(shapes.size());
    for (int index = 0; index < std::ssize(shapes); ++index) {
        shapes[index].rect.setSize(shapes[index].object.kind == ObjectKind::VmType ? kTypeCardSize : kPlatformCardSize);
        if (shapes[index].parent != kNone)
            contents[shapes[index].parent].push_back(index);
    }
    for (int index = static_cast<int>(shapes.size()) - 1; index >= 0; --index) {
        if (shapes[index].form == Shape::Card)
            continue;
        const bool tray = shapes[index].form == Shape::Tray;
        const QPointF corner(kPadding, tray ? 62 : 36);
        const double columns = std::ceil(std::sqrt(static_cast<double>(contents[index].size()) / (tray ? 4 : 0.8)));
        const QRectF used = flow(shapes, contents[index], corner, columns, {kPadding + 4, kPadding}) |
                            QRectF(corner, kPlatformCardSize);
        shapes[index].rect.setSize({used.right() + kPadding, used.bottom() + kPadding});
    }
}

void makeWayForFrames(std::vector<Shape>& shapes, std::vector<int> outermost)
{
    std::ranges::stable_sort(outermost, {}, [&](int index) {
        return std::pair(shapes[index].form != Shape::Frame, shapes[index].rect.left());
    });
    std::vector<QRectF> taken;
    std::ptrdiff_t frames = 0;
    for (const int index : outermost) {
        QRectF& rect = shapes[index].rect;
        const bool frame = shapes[index].form == Shape::Frame;
        const auto collides = [&](const QRectF& other) { return other.intersects(rect); };
        // Cards that the user laid on each other stay so. One that has to move looks for a free place.
        auto other = std::find_if(taken.begin(), taken.begin() + frames, collides);
        for (other = other == taken.begin() + frames ? taken.end() : other; other != taken.end();
             other = std::ranges::find_if(taken, collides)) {
            if (other->right() - rect.left() < other->bottom() - rect.top())
                rect.moveLeft(other->right() + (frame ? 5 : 1) * kGridStep);
            else
                rect.moveTop(other->bottom() + (frame ? 3 : 1) * kGridStep);
        }
        taken.push_back(rect);
        frames += frame;
    }
}

} // namespace

void layOutNested(const Scenario& scenario, Diagram& diagram)
{
    std::vector<Shape>& shapes = diagram.shapes;
    sizeContainers(shapes);
    std::vector<int> outermost;
    std::map<ObjectKind, std::vector<int>> unplaced;
    QRectF taken;
    for (int index = 0; index < std::ssize(shapes); ++index) {
        if (shapes[index].parent != kNone)
            continue;
        outermost.push_back(index);
        if (const auto corner = storedPosition(scenario, shapes[index].object)) {
            shapes[index].rect.moveTopLeft(*corner);
            taken |= shapes[index].rect;
        } else {
            unplaced[shapes[index].object.kind].push_back(index);
        }
    }
    for (const auto& [kind, members] : unplaced) {
        const bool frames = kind == ObjectKind::Datacenter;
        const double columns = std::max(std::ceil(std::sqrt(static_cast<double>(members.size()) * (frames ? 1 : 0.5))),
                                        frames || kind == ObjectKind::VmType ? 2.0 : 3.0);
        const QPointF corner = taken.isEmpty() ? QPointF() : taken.bottomLeft() + QPointF(0, 54);
        taken |= flow(shapes, members, corner, columns,
                      frames ? QSizeF(144, 80) : QSizeF(scenario.links.empty() ? 32 : 92, 34));
    }
    makeWayForFrames(shapes, outermost);
    for (Shape& shape : shapes) {
        if (shape.parent != kNone)
            shape.rect.translate(shapes[shape.parent].rect.topLeft());
    }
}

} // namespace cloudloom
