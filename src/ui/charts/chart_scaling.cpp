// The scales and ranges that a figure gives to a Chart's axes.

#include "ui/charts/chart.h"
#include "ui/charts/scaled_ticker.h"

namespace cloudloom {
namespace {

/// Of what is plotted along the axis above 0, with a margin. Bars start from a power of ten below the shortest.
std::optional<QCPRange> positiveRange(const QCPAxis& axis)
{
    std::optional<QCPRange> all;
    bool bars = false;
    for (QCPAbstractPlottable* series : axis.plottables()) {
        const bool keys = series->keyAxis() == &axis;
        bool found = false;
        QCPRange range =
            keys ? series->getKeyRange(found, QCP::sdPositive) : series->getValueRange(found, QCP::sdPositive);
        // QCustomPlot counts the foot of a bar, which is 0.
        if (const auto* columns = qobject_cast<QCPBars*>(series); columns && !keys) {
            range = columns->data()->valueRange(found, QCP::sdPositive);
            bars = true;
        }
        if (found && range.lower > 0)
            all = all ? all->expanded(range) : range;
    }
    if (!all)
        return std::nullopt;
    const double top = std::max(all->upper, axis.range().upper);
    const double margin = std::max(std::pow(top / all->lower, 0.04), 1.001);
    return QCPRange(bars ? std::pow(10.0, std::floor(std::log10(all->lower / 1.2))) : all->lower / margin,
                    std::max(all->upper * margin, top));
}

} // namespace

bool Chart::takesRange(const QCPAxis* axis)
{
    return axis->visible() && axis->ticker().dynamicCast<ScaledTicker>();
}

bool Chart::takesLogarithm(const QCPAxis* axis)
{
    return takesRange(axis) && positiveRange(*axis);
}

QCPRange Chart::scaledRange(const AxisScale& scale, const QCPAxis* axis, const Captions& captions) const
{
    // Not made anew from its ends, which would put them in order.
    QCPRange range = scale.logarithmic ? positiveRange(*axis).value_or(axis->range()) : axis->range();
    const double unit = unitOf(axis, captions).seconds;
    range.lower = scale.from ? *scale.from * unit : range.lower;
    range.upper = scale.to ? *scale.to * unit : range.upper;
    return range;
}

QString Chart::objectionTo(const AxisScale& scale, const QCPAxis* axis, const Captions& captions) const
{
    if (!scale.logarithmic && !scale.from && !scale.to)
        return {};
    if (!takesRange(axis))
        return tr("This axis does not show numbers, so it has no scale or range to set.");
    if (scale.logarithmic && !takesLogarithm(axis))
        return tr("This axis cannot be logarithmic. That needs lines, points or bars with values above 0.");
    const QCPRange range = scaledRange(scale, axis, captions);
    const QCPRange own = axis->range();
    if (range.lower < range.upper && QCPRange::validRange(range) && range.lower < own.upper && range.upper > own.lower)
        return {};
    const TimeUnit unit = unitOf(axis, captions);
    return tr("Nothing would show in this range. The axis runs from %1 to %2.")
        .arg(numberText(own.lower / unit.seconds, 3),
             (numberText(own.upper / unit.seconds, 3) + ' ' + unit.symbol).trimmed());
}

std::function<void()> Chart::rescale(QCPAxis* axis, const AxisScale& scale, const Captions& captions)
{
    const QCPRange range = scaledRange(scale, axis, captions);
    if (!takesRange(axis) || range.lower >= range.upper)
        return [] {};
    const auto set = [axis](const QCPRange& shown, bool logarithmic) {
        axis->setScaleType(logarithmic ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
        axis->ticker().staticCast<ScaledTicker>()->setLogarithmic(logarithmic);
        axis->setRange(shown);
    };
    const QCPRange own = axis->range();
    set(range, scale.logarithmic && takesLogarithm(axis));
    return [set, own] { set(own, false); };
}

} // namespace cloudloom
