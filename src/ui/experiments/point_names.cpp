#include "ui/experiments/point_names.h"

#include "ui/common/theme.h"

#include <ranges>

namespace cloudloom {
namespace {

constexpr double kMarkerReach = 5;

QPointF nearestIn(const QRectF& box, QPointF point)
{
    return {std::clamp(point.x(), box.left(), box.right()), std::clamp(point.y(), box.top(), box.bottom())};
}

QList<QPointF> pixelsOf(const Chart& chart, const NamedPoints& group)
{
    QList<QPointF> pixels;
    for (const QPointF& point : group.points)
        pixels << QPointF(chart.xAxis->coordToPixel(point.x()), chart.yAxis->coordToPixel(point.y()));
    std::ranges::stable_sort(pixels, {}, &QPointF::x);
    return pixels;
}

bool crossesBox(const QLineF& line, const QRectF& box)
{
    const int steps = qCeil(line.length() / 2) + 1;
    return std::ranges::any_of(std::views::iota(0, steps + 1),
                               [&](int step) { return box.contains(line.pointAt(static_cast<double>(step) / steps)); });
}

/// Finds places for names, one after another.
class NamePlacer {
public:
    struct Place {
        QRectF box;
        /// From one of its points.
        QLineF leader;
    };

    explicit NamePlacer(const QRectF& room) : m_room(room) {}

    void avoid(QPointF marker)
    {
        m_taken.emplace_back(marker - QPointF(kMarkerReach, kMarkerReach), 2 * QSizeF(kMarkerReach, kMarkerReach));
    }
    void avoid(const QLineF& line) { m_lines.push_back(line); }

    Place place(const QList<QPointF>& points, const QSizeF& size)
    {
        Place best{{points.front(), size}, {points.front(), points.front()}};
        double least = kInfinity;
        for (int gap = 1; kMarkerReach + gap < std::min(least, 140.0); gap += 7) {
            const double distance = kMarkerReach + gap;
            for (const QPointF& point : points) {
                for (int degrees = 0; degrees < 360; degrees += 20) {
                    const Place tried = placeAt(point, QLineF::fromPolar(1, degrees).p2(), distance, size);
                    if (const double cost = distance + faultsOf(tried); cost < least) {
                        least = cost;
                        best = tried;
                    }
                }
            }
        }
        m_taken.push_back(best.box.adjusted(-2, 0, 2, 0));
        m_lines.push_back(best.leader);
        return best;
    }

private:
    static Place placeAt(QPointF point, QPointF direction, double distance, const QSizeF& size)
    {
        QRectF box({}, size);
        const auto side = [](double share) { return std::clamp(2 * share, -1.0, 1.0) / 2; };
        box.moveCenter(point + distance * direction +
                       QPointF(side(direction.x()) * size.width(), side(direction.y()) * size.height()));
        return {box, {point, nearestIn(box, point)}};
    }

    /// In pixels of distance that it is worth going to avoid them.
    double faultsOf(const Place& place) const
    {
        double faults = m_room.contains(place.box) ? 0 : 1000;
        for (const QRectF& taken : m_taken) {
            faults += taken.intersects(place.box) ? 200 : 0;
            // Beside another group's point, it would seem to name that.
            if (!taken.contains(place.leader.p1()))
                faults += (crossesBox(place.leader, taken) ? 30 : 0) +
                          (taken.adjusted(-3, -3, 3, 3).intersects(place.box) ? 8 : 0);
        }
        for (const QLineF& line : m_lines)
            faults += crossesBox(line, place.box) ? 60 : 0;
        return faults;
    }

    QRectF m_room;
    std::vector<QRectF> m_taken;
    std::vector<QLineF> m_lines;
};

void paintPointNames(QPainter& painter, const Chart& chart, const std::vector<NamedPoints>& groups)
{
    const QRectF room = chart.axisRect()->rect();
    NamePlacer placer(room);
    for (const NamedPoints& group : groups) {
        const QList<QPointF> pixels = pixelsOf(chart, group);
        painter.setPen(QPen(group.colour, 0.7));
        for (int index = 0; index < pixels.size(); ++index) {
            placer.avoid(pixels[index]);
            if (index > 0) {
                painter.drawLine(pixels[index - 1], pixels[index]);
                placer.avoid(QLineF(pixels[index - 1], pixels[index]));
            }
        }
    }
    painter.setFont(smallerFont(chart));
    const QFontMetricsF metrics(painter.font());
    for (const NamedPoints& group : groups) {
        // A figure may show only a part of an axis.
        QList<QPointF> pixels = pixelsOf(chart, group);
        pixels.removeIf([&](const QPointF& pixel) { return !room.contains(pixel); });
        if (pixels.isEmpty())
            continue;
        const auto [box, leader] = placer.place(pixels, {metrics.horizontalAdvance(group.name), metrics.height()});
        const QColor ink = mixed(group.colour, colours().text, 0.45);
        painter.setPen(QPen(ink, 0.5));
        if (leader.length() > 2 * kMarkerReach)
            painter.drawLine(leader);
        painter.drawText(box.topLeft() + QPointF(0, metrics.ascent()), group.name);
    }
}

} // namespace

void namePoints(Plot& plot, const std::vector<NamedPoints>& groups)
{
    // Under the markers.
    plot.paint("grid", true,
               [&chart = plot.chart, groups](QPainter& painter) { paintPointNames(painter, chart, groups); });
}

} // namespace cloudloom
