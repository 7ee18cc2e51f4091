#include "ui/gantt/lease_painter.h"

#include "ui/common/strings.h"
#include "ui/gantt/bar_painter.h"
#include "ui/gantt/speck_raster.h"

#include <QPainter>
#include <QPen>

namespace cloudloom {
namespace {

/// In pixels. Lower bands, and more than so many, go into a raster.
constexpr double kLeastBandHeight = 5;
constexpr int kMostWholeBands = 400;
constexpr int kMostShapesOfBands = 4000;
/// Closer marks would be a hatching.
constexpr double kLeastPeriodWidth = 5;
constexpr int kMostPeriodMarks = 3000;

QColor leaseInk(LeasePart part)
{
    if (part == LeasePart::PeriodEnd)
        return mixed(colours().text, colours().surface, 0.25);
    return part == LeasePart::Leased ? mixed(colours().surface, colours().accent, 0.2)
                                     : mixed(colours().surface, colours().warning, 0.13);
}

double paidEnd(const LeaseBill& bill)
{
    return std::max(bill.from + bill.paidSeconds, bill.to);
}

/// The paid time of one lease may reach into the next, which is paid anew.
std::span<const LeaseBill> billsInView(const GanttView& view, const Lane& lane)
{
    const auto first = std::ranges::lower_bound(lane.bills, view.from, {}, paidEnd);
    return {first, std::ranges::upper_bound(first, lane.bills.end(), view.to, {}, &LeaseBill::from)};
}

/// Calls visit(rect, part) for the bands of the lane, and visitBoot(rect) for its boots.
void forEachBand(const GanttView& view, const Lane& lane, auto visit, auto visitBoot)
{
    const QRectF outer = view.laneRect(lane);
    const double gap = outer.height() < kLeastBandHeight ? 0 : std::min(0.05 * outer.height() / lane.height, 3.0);
    const auto span = [&](const QRectF& rows, double from, double to) {
        return QRectF(QPointF(std::max(view.x(from), view.rect.left() - 2), rows.top()),
                      QPointF(std::min(view.x(to), view.rect.right() + 2), rows.bottom()));
    };
    const QRectF band = outer.adjusted(0, gap, 0, -gap);
    for (const LeaseBill& bill : billsInView(view, lane)) {
        visit(span(band, bill.to, paidEnd(bill)), LeasePart::Unused);
        visit(span(band, bill.from, bill.to), LeasePart::Leased);
    }
    for (const VmPlacement& placed : lane.placements) {
        if (placed.up > placed.from && placed.up >= view.from && placed.from <= view.to)
            visitBoot(span(view.innerRect(lane), placed.from, std::min(placed.up, placed.until)));
    }
}

void paintPeriodEnds(QPainter& painter, const GanttView& view)
{
    std::vector<QRectF> marks;
    for (const Lane& lane : view.lanes()) {
        const double period = view.layout.problem().vm(lane.vm).spec->billingPeriod;
        if (period / (view.to - view.from) * view.rect.width() < kLeastPeriodWidth)
            continue;
        const QRectF outer = view.laneRect(lane);
        const double gap = std::min(0.05 * outer.height() / lane.height, 3.0);
        for (const LeaseBill& bill : billsInView(view, lane)) {
            const double first = std::max(std::ceil((view.from - bill.from) / period), 1.0);
            const double last =
                std::min(std::round(bill.paidSeconds / period), std::floor((view.to - bill.from) / period));
            for (int count = 0; count <= last - first; ++count)
                marks.emplace_back(view.x(bill.from + (first + count) * period), outer.top() + gap, 0,
                                   outer.height() - 2 * gap);
        }
    }
    // The few that a figure has room for would mislead.
    if (Theme::instance().onPaper() && std::ssize(marks) > kMostPeriodMarks / view.panels)
        return;
    for (const QRectF& mark : marks)
        paintLeasePart(painter, mark, LeasePart::PeriodEnd);
}

} // namespace

void paintLeasePart(QPainter& painter, const QRectF& rect, LeasePart part)
{
    if (part == LeasePart::PeriodEnd) {
        const double width = Theme::instance().onPaper() ? 0.8 : 1;
        painter.fillRect(QRectF(rect.right() - width, rect.top(), width, rect.height()), leaseInk(part));
        return;
    }
    if (rect.width() <= 0)
        return;
    painter.fillRect(rect, leaseInk(part));
    if (part == LeasePart::Unused) {
        // Tells the two apart in grey, too.
        painter.setPen(QPen(mixed(colours().surface, colours().warning, 0.7), 1, Qt::DashLine));
        painter.drawLine(QLineF(rect.left(), rect.center().y(), rect.right() - 1, rect.center().y()));
    }
}

void paintLeases(QPainter& painter, const GanttView& view)
{
    if (!view.layout.spending())
        return;
    const bool low = view.y(view.layout.lowestLane()) - view.y(0) < kLeastBandHeight;
    std::ptrdiff_t bands = 0;
    for (const Lane& lane : low ? std::span<const Lane>() : view.lanes())
        bands += std::ssize(billsInView(view, lane));
    if (!low && bands <= kMostWholeBands / view.panels) {
        for (const Lane& lane : view.lanes()) {
            forEachBand(
                view, lane, [&](const QRectF& rect, LeasePart part) { paintLeasePart(painter, rect, part); },
                [&](const QRectF& rect) { paintBarPart(painter, rect, BarPart::Boot, {}); });
        }
    } else {
        const std::array inks{leaseInk(LeasePart::Leased).rgb(), leaseInk(LeasePart::Unused).rgb()};
        const QRgb bootInk = mixed(colours().grid, colours().muted, 0.25).rgb();
        SpeckRaster::paint(painter, view.rect, kMostShapesOfBands / view.panels, [&](SpeckRaster& specks) {
            const auto add = [&](const QRectF& rect, QRgb ink) {
                specks.add(rect.left(), rect.top(), rect.right(), rect.bottom(), ink);
            };
            for (const Lane& lane : view.lanes()) {
                forEachBand(
                    view, lane, [&](const QRectF& rect, LeasePart part) { add(rect, inks[static_cast<int>(part)]); },
                    [&](const QRectF& rect) { add(rect, bootInk); });
            }
        });
    }
    if (!low)
        paintPeriodEnds(painter, view);
}

void hideFutureLanes(QPainter& painter, const GanttView& view, double time)
{
    const auto future = [time](const Lane& lane) { return lane.appears() > time; };
    const std::span<const Lane> lanes = view.lanes();
    for (auto first = std::ranges::find_if(lanes, future); first != lanes.end();) {
        const auto end = std::find_if_not(first, lanes.end(), future);
        painter.fillRect(view.laneRect(*first).united(view.laneRect(*(end - 1))).intersected(view.rect),
                         colours().surface);
        first = std::find_if(end, lanes.end(), future);
    }
}

void paintCostSoFar(QPainter& painter, const GanttView& view, double time)
{
    const Spending* spending = view.layout.spending();
    if (!spending || spending->total() == 0)
        return;
    const QString text = qs(Text::tr("Cost so far: %1")).arg(quantityText(spending->until(time), Unit::Money, 4));
    const double x = std::round(view.x(time));
    QRectF flag(x, view.rect.top(), painter.fontMetrics().horizontalAdvance(text) + 14,
                painter.fontMetrics().height() + 4);
    if (flag.right() > view.rect.right())
        flag.moveRight(std::min(x, view.rect.right()));
    painter.fillRect(flag, colours().accent);
    painter.setPen(colours().onAccent);
    painter.drawText(flag, Qt::AlignCenter, text);
}

} // namespace cloudloom
