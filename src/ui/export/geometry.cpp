#include "ui/export/geometry.h"

#include <QImage>
#include <QTransform>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace cloudloom {
namespace {

/// After Liang and Barsky.
std::optional<QLineF> segmentWithin(const QLineF& line, const QRectF& rect)
{
    double enter = 0;
    double leave = 1;
    for (const auto& [toward, room] : {std::pair(-line.dx(), line.x1() - rect.left()),
                                       {line.dx(), rect.right() - line.x1()},
                                       {-line.dy(), line.y1() - rect.top()},
                                       {line.dy(), rect.bottom() - line.y1()}}) {
        if (toward == 0 && room < 0)
            return std::nullopt;
        if (toward < 0)
            enter = std::max(enter, room / toward);
        else if (toward > 0)
            leave = std::min(leave, room / toward);
    }
    return enter < leave ? std::optional(QLineF(line.pointAt(enter), line.pointAt(leave))) : std::nullopt;
}

} // namespace

QPainterPath outlineWithin(const QPainterPath& path, const QRectF& rect)
{
    const QRectF bounds = path.controlPointRect();
    if (rect.contains(bounds.topLeft()) && rect.contains(bounds.bottomRight()))
        return path;
    QPainterPath kept;
    for (const QPolygonF& points : path.toSubpathPolygons()) {
        for (qsizetype index = 1; index < points.size(); ++index) {
            const auto part = segmentWithin({points[index - 1], points[index]}, rect);
            if (part && (kept.isEmpty() || kept.currentPosition() != part->p1()))
                kept.moveTo(part->p1());
            if (part)
                kept.lineTo(part->p2());
        }
    }
    return kept;
}

QPainterPath hatchOf(const QPainterPath& shape, double degrees, double spacing)
{
    const QTransform turn = QTransform().rotate(degrees);
    const QList<QPolygonF> outlines = shape.toSubpathPolygons(turn);
    const QRectF bounds = turn.map(shape).controlPointRect();
    QPainterPath lines;
    for (int row = qCeil(bounds.top() / spacing); row * spacing < bounds.bottom(); ++row) {
        const double y = row * spacing;
        std::vector<double> crossings;
        for (const QPolygonF& points : outlines) {
            for (qsizetype index = 0; index < points.size(); ++index) {
                const QLineF edge(points[index], points[(index + 1) % points.size()]);
                if ((edge.y1() <= y) != (edge.y2() <= y))
                    crossings.push_back(edge.x1() + (y - edge.y1()) / edge.dy() * edge.dx());
            }
        }
        std::ranges::sort(crossings);
        for (std::size_t index = 0; index + 1 < crossings.size(); index += 2) {
            lines.moveTo(crossings[index], y);
            lines.lineTo(crossings[index + 1], y);
        }
    }
    return turn.inverted().map(lines);
}

std::map<QRgb, QPainterPath> tilesOf(const QImage& image)
{
    QImage left = image.convertToFormat(QImage::Format_ARGB32);
    auto* pixels = reinterpret_cast<QRgb*>(left.bits());
    const auto at = [&](int x, int y) { return pixels + static_cast<std::ptrdiff_t>(y) * left.width() + x; };
    std::map<QRgb, QPainterPath> tiles;
    for (int y = 0; y < left.height(); ++y) {
        for (int x = 0; x < left.width(); ++x) {
            const QRgb colour = *at(x, y);
            if (qAlpha(colour) == 0)
                continue;
            const auto width = static_cast<int>(
                std::find_if(at(x, y), at(left.width(), y), [&](QRgb pixel) { return pixel != colour; }) - at(x, y));
            int below = y;
            for (; below < left.height() && std::count(at(x, below), at(x + width, below), colour) == width; ++below)
                std::fill_n(at(x, below), width, 0);
            tiles[colour].addRect(x, y, width, below - y);
        }
    }
    return tiles;
}

} // namespace cloudloom
