#include "ui/gantt/downtime_painter.h"

#include "ui/gantt/speck_raster.h"

#include <QBrush>
#include <QPainter>

namespace cloudloom {

namespace {

/// More than so many, and those of lower lanes, go into a raster.
constexpr int kMostWholeDowntimes = 150;
constexpr double kLeastDowntimeHeight = 5;
constexpr int kMostShapesOfDowntimes = 3000;

QRectF downtimeRect(const GanttView& view, const Lane& lane, const Downtime& down)
{
    const QRectF outer = view.laneRect(lane);
    const double gap = outer.height() < kLeastDowntimeHeight ? 0 : 1;
    return {QPointF(view.x(std::max(down.from, view.from)), outer.top() + gap),
            QPointF(view.x(std::min(down.to, view.to)), outer.bottom() - gap)};
}

void addDowntimes(SpeckRaster& specks, const GanttView& view, const Lane& lane, QRgb ink)
{
    const std::span<const Downtime> all = downtimesDuring(lane, view.from, view.to);
    const bool sparse = 10 * std::ssize(all) <= specks.width();
    for (auto down = all.begin(); down != all.end();) {
        const QRectF rect = downtimeRect(view, lane, *down);
        if (!specks.add(rect.left(), rect.top(), rect.right(), rect.bottom(), ink) && sparse)
            specks.hint(rect.left(), rect.top(), rect.right(), rect.bottom(), ink);
        // Those that change no pixel are passed over.
        down = std::ranges::lower_bound(down + 1, all.end(), view.timeAt(specks.nextChange(rect.right())), {},
                                        &Downtime::to);
    }
}

} // namespace

std::span<const Downtime> downtimesDuring(const Lane& lane, double from, double to)
{
    const auto first = std::ranges::lower_bound(lane.downtimes, from, {}, &Downtime::to);
    return {first, std::ranges::upper_bound(first, lane.downtimes.end(), to, {}, &Downtime::from)};
}

void paintDowntime(QPainter& painter, const QRectF& rect)
{
    painter.fillRect(rect, mixed(colours().surface, colours().error, 0.13));
    painter.fillRect(rect, QBrush(mixed(colours().surface, colours().error, 0.5), Qt::FDiagPattern));
    // A failure with no repair time is this line alone.
    painter.fillRect(QRectF(rect.topLeft(), QSizeF(1.5, rect.height())), colours().error);
}

void paintDowntimes(QPainter& painter, const GanttView& view)
{
    if (!view.layout.contents().downtimes)
        return;
    std::ptrdiff_t count = 0;
    for (const Lane& lane : view.lanes())
        count += std::ssize(downtimesDuring(lane, view.from, view.to));
    if (count > kMostWholeDowntimes / view.panels ||
        view.y(view.layout.lowestLane()) - view.y(0) < kLeastDowntimeHeight) {
        const QRgb ink = mixed(colours().surface, colours().error, 0.25).rgb();
        return SpeckRaster::paint(painter, view.rect, kMostShapesOfDowntimes / view.panels, [&](SpeckRaster& specks) {
            for (const Lane& lane : view.lanes())
                addDowntimes(specks, view, lane, ink);
        });
    }
    for (const Lane& lane : view.lanes()) {
        for (const Downtime& down : downtimesDuring(lane, view.from, view.to))
            paintDowntime(painter, downtimeRect(view, lane, down));
    }
}

} // namespace cloudloom
