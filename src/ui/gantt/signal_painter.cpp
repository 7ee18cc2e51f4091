#include "ui/gantt/signal_painter.h"

#include "engine/analysis/power.h"
#include "ui/common/strings.h"

#include <QPainter>
#include <QPen>

namespace cloudloom {
namespace {

QColor signalShade(double share)
{
    return mixed(colours().surface, colours().warning, 0.03 + 0.25 * share);
}

QPen signalPen()
{
    return {mixed(colours().surface, colours().warning, 0.8), 1};
}

void paintSignal(QPainter& painter, const GanttView& view, const QRectF& band, const Signal& signal,
                 const ShownSignals& shown)
{
    // Steps that are too narrow to see are joined, and show their mean.
    const double mostColumns = std::min(view.rect.width() / 2, 600.0);
    const double width = signal.step * std::max(std::ceil((view.to - view.from) / signal.step / mostColumns), 1.0);
    const double first = std::floor(std::max(view.from, 0.0) / width);
    const SignalReader reader(signal);
    const double margin = std::min(3.0, band.height() / 4);
    QPolygonF line;
    for (int column = 0; column <= mostColumns + 1 && (first + column) * width < view.to; ++column) {
        const double from = (first + column) * width;
        const double mean = reader.sumOver(from, from + width) / width;
        const double share =
            shown.most > shown.least ? std::clamp((mean - shown.least) / (shown.most - shown.least), 0.0, 1.0) : 0.5;
        const double left = std::max(view.x(from), band.left());
        const double right = std::min(view.x(from + width), band.right());
        // It reaches under the next, or a seam would show between them.
        painter.fillRect(QRectF(QPointF(left, band.top()), QPointF(std::min(right + 1, band.right()), band.bottom())),
                         signalShade(share));
        const double y = std::lerp(band.bottom() - margin, band.top() + margin, share);
        line << QPointF(left, y) << QPointF(right, y);
    }
    painter.setPen(signalPen());
    painter.drawPolyline(line);
}

} // namespace

std::optional<ShownSignals> ShownSignals::of(const Problem& problem)
{
    if (!problem.uses(Feature::Carbon) && !problem.uses(Feature::PowerPrices))
        return std::nullopt;
    ShownSignals shown{problem.uses(Feature::Carbon) ? &Datacenter::carbon : &Datacenter::pricePerKwh, kInfinity,
                       -kInfinity};
    for (const Datacenter& site : problem.scenario().datacenters) {
        for (const double value : (site.*shown.member).values) {
            shown.least = std::min(shown.least, value);
            shown.most = std::max(shown.most, value);
        }
    }
    return shown;
}

QString ShownSignals::legend() const
{
    const Text text = member == &Datacenter::carbon ? Text::tr("Carbon intensity, from %1 to %2 g/kWh")
                                                    : Text::tr("Price of power, from %1 to %2 per kWh");
    return qs(text).arg(numberText(least, 3), numberText(most, 3));
}

QString intensityText(double gramsPerKwh)
{
    return qs(Text::tr("%1 g/kWh")).arg(numberText(gramsPerKwh, 4));
}

QString powerPriceText(double pricePerKwh)
{
    return qs(Text::tr("%1 per kWh")).arg(numberText(pricePerKwh, 4));
}

void paintSignals(QPainter& painter, const GanttView& view)
{
    const Problem& problem = view.layout.problem();
    const std::optional<ShownSignals> shown = ShownSignals::of(problem);
    const std::span<const Lane> lanes = view.lanes();
    for (auto first = lanes.begin(); shown && first != lanes.end();) {
        const int site = first->datacenter;
        const auto end = std::ranges::upper_bound(first, lanes.end(), site, {}, &Lane::datacenter);
        const QRectF band = view.laneRect(*first).united(view.laneRect(*(end - 1))).intersected(view.rect);
        first = end;
        if (site == kNone || band.height() < view.leastDetail(4))
            continue;
        if (const Signal& signal = problem.scenario().datacenters[site].*shown->member; !signal.empty())
            paintSignal(painter, view, band, signal, *shown);
    }
}

void paintSignalSample(QPainter& painter, const QRectF& rect)
{
    constexpr int steps = 3;
    QPolygonF line;
    for (int step = 0; step < steps; ++step) {
        const double share = step / (steps - 1.0);
        const QRectF column(rect.left() + step * rect.width() / steps, rect.top(), rect.width() / steps, rect.height());
        painter.fillRect(column, signalShade(share));
        const double y = std::lerp(rect.bottom() - 1, rect.top() + 1, share);
        line << QPointF(column.left(), y) << QPointF(column.right(), y);
    }
    painter.setPen(signalPen());
    painter.drawPolyline(line);
}

} // namespace cloudloom
