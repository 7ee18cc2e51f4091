#include "ui/charts/series_chart.h"

#include "ui/common/strings.h"
#include "ui/common/theme.h"

#include <QPen>
#include <QSharedPointer>
#include <QToolTip>
#include <QVector>

#include <numeric>
#include <ranges>

namespace cloudloom {
namespace {

/// Names as many VMs as there is room for.
class VmTicker final : public QCPAxisTicker {
public:
    VmTicker(const ChartData& data, const QCPAxis* axis) : m_problem(data.problem), m_vms(data.vms), m_axis(axis) {}

protected:
    double getTickStep(const QCPRange& range) override
    {
        int label = 0;
        for (auto bar = std::ssize(m_vms) - 1; bar >= 0; bar -= std::ssize(m_vms) / 50 + 1)
            label = std::max(label, QFontMetrics(m_axis->tickLabelFont()).horizontalAdvance(nameOf(bar)) + 6);
        return std::ceil(range.size() * label / std::max(m_axis->parentPlot()->viewport().width() - 90, 1));
    }
    int getSubTickCount(double) override { return 0; }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override { return nameOf(qRound(tick)); }

private:
    QString nameOf(std::ptrdiff_t bar) const
    {
        const QString id =
            bar >= 0 && bar < std::ssize(m_vms) ? qs(m_problem->vm(m_vms[bar]).id()).simplified() : QString();
        return QFontMetrics(m_axis->tickLabelFont()).elidedText(id, Qt::ElideMiddle, 110);
    }

    std::shared_ptr<const Problem> m_problem;
    std::vector<int> m_vms;
    const QCPAxis* m_axis;
};

/// The mean over each of so many equal spans of time. The last value stays as it is.
Series averaged(const Series& steps, int spans)
{
    const double span = steps.times.back() / spans;
    Series means{steps.name, {}, std::vector<double>(spans), steps.id};
    for (std::size_t step = 0; step + 1 < steps.times.size(); ++step) {
        const double from = steps.times[step] / span;
        const double to = std::min<double>(steps.times[step + 1] / span, spans);
        for (int index = static_cast<int>(from); index < to; ++index)
            means.values[index] += steps.values[step] * (std::min(to, index + 1.0) - std::max<double>(from, index));
    }
    for (int index = 0; index <= spans; ++index)
        means.times.push_back(index * span);
    means.values.push_back(steps.values.back());
    return means;
}

/// Gives all the series the same times. Those for which there is no colour left become one.
void prepareForStacking(std::vector<std::pair<int, Series>>& all)
{
    std::vector<double> times;
    for (const auto& [place, series] : all)
        times.insert(times.end(), series.times.begin(), series.times.end());
    std::ranges::sort(times);
    times.erase(std::ranges::unique(times).begin(), times.end());
    std::vector<std::pair<int, Series>> stack;
    for (const auto& [place, series] : all) {
        if (std::ssize(stack) < kCategoryColours) {
            stack.emplace_back(static_cast<int>(stack.size()),
                               Series{series.name, times, std::vector<double>(times.size()), series.id});
        } else {
            stack.back().second.name = Text::tr("Others");
            stack.back().second.id.clear();
        }
        // The steps alone, which are summed below. There may be thousands of series.
        double before = 0;
        for (std::size_t step = 0; step < series.times.size(); ++step) {
            const auto at = std::ranges::lower_bound(times, series.times[step]) - times.begin();
            stack.back().second.values[at] += series.values[step] - before;
            before = series.values[step];
        }
    }
    for (auto& [place, series] : stack)
        std::partial_sum(series.values.begin(), series.values.end(), series.values.begin());
    all = std::move(stack);
}

/// The greatest value after the first fiftieth of the time.
double peakAfterStart(const ChartData& data)
{
    double peak = 0;
    for (const auto& [place, series] : data.series) {
        const auto first = std::ranges::upper_bound(series.times, series.times.back() / 50) - series.times.begin() - 1;
        peak = std::max(peak, std::ranges::max(std::span(series.values).subspan(first)));
    }
    return peak;
}

} // namespace

ChartData::ChartData(const ResultChart& chart, std::shared_ptr<const Problem> problem, const Schedule& schedule)
    : chart(&chart), problem(std::move(problem))
{
    for (int vm = 0; vm < this->problem->vmCount() && chart.kind == ResultChart::PerVm; ++vm) {
        if (this->problem->vm(vm).type == kNone || !schedule.leasesOf(vm).empty())
            vms.push_back(vm);
    }
    int place = 0;
    for (Series& each : chart.series(*this->problem, schedule)) {
        if (chart.kind == ResultChart::PerVm) {
            std::ranges::transform(vms, each.values.begin(), [&](int vm) { return each.values[vm]; });
            each.values.resize(vms.size());
        }
        if (std::ranges::max(each.values) > 0)
            series.emplace_back(place, std::move(each));
        ++place;
    }
    if (chart.stacked)
        prepareForStacking(series);
    // Thousands of steps would be a block of ink.
    constexpr int spans = 250;
    if (std::ranges::none_of(series, [](const auto& each) { return std::ssize(each.second.times) > 8 * spans; }))
        return;
    for (auto& [unused, each] : series)
        each = averaged(each, spans);
    averagedSeconds = series.front().second.times[1];
}

SeriesChart::SeriesChart(QWidget* parent) : Chart(parent), m_cursor(new QCPItemStraightLine(this))
{
    m_cursor->setLayer("overlay");
    m_cursor->setVisible(false);
    showLegendOnTop();
    SeriesChart::restyle();
}

void SeriesChart::restyle()
{
    Chart::restyle();
    m_cursor->setPen(QPen(colours().accent, 1.5));
    plot();
}

void SeriesChart::setData(std::optional<ChartData> data)
{
    m_data = std::move(data);
    plot();
    refresh();
}

void SeriesChart::plot()
{
    clearPlottables();
    if (!m_data || m_data->series.empty()) {
        setPlaceholder(m_data ? qs(m_data->chart->whenEmpty) : tr("There is no schedule yet."));
        return;
    }
    setPlaceholder({});
    setAccessibleName(qs(m_data->chart->title));
    const auto isWhole = [](double value) { return value == std::round(value); };
    const bool counts = std::ranges::all_of(
        m_data->series, [&](const auto& each) { return std::ranges::all_of(each.second.values, isWhole); });
    makeNumberAxis(yAxis, qs(m_data->chart->valueLabel), counts ? 1 : 0);
    const bool overTime = m_data->chart->kind == ResultChart::OverTime;
    xAxis->grid()->setVisible(overTime);
    if (m_data->chart->stacked) {
        yAxis->setRange(0, 1.06 * plotStack());
        return;
    }
    yAxis->setRange(0, 1.06 * (overTime ? plotSteps() : plotBars()));
    const bool several = m_data->series.back().first > 0 || m_data->chart->kind == ResultChart::PerVm;
    for (int index = 0; index < plottableCount() && several; ++index)
        plottable(index)->addToLegend();
}

void SeriesChart::makeStepAxis(const QString& remark)
{
    QStringList parts{tr("Time (%1)")};
    if (m_data->averagedSeconds > 0)
        parts << tr("means over %1").arg(durationText(m_data->averagedSeconds));
    makeTimeAxis(xAxis, parts.join(partSeparator()) + (remark.isEmpty() ? QString() : '\n' + remark));
    const double end = m_data->series.back().second.times.back();
    xAxis->setRange(0, end > 0 ? end * 1.015 : 1);
}

double SeriesChart::plotStack()
{
    makeStepAxis();
    const std::vector<double>& times = m_data->series.front().second.times;
    QVector<double> totals(std::ssize(times));
    for (const auto& [place, series] : m_data->series)
        std::ranges::transform(totals, series.values, totals.begin(), std::plus());
    const double most = std::ranges::max(totals);
    // From the top down: each area covers the lower part of the one before.
    for (const auto& [place, series] : m_data->series | std::views::reverse) {
        QCPGraph* graph = addGraph();
        graph->setName(qs(series.label()));
        graph->setLineStyle(QCPGraph::lsStepLeft);
        graph->setData({times.begin(), times.end()}, totals, true);
        graph->setPen(Qt::NoPen);
        graph->setBrush(categoryColour(place));
        graph->setAntialiasedFill(false);
        std::ranges::transform(totals, series.values, totals.begin(), std::minus());
    }
    for (int index = graphCount() - 1; index >= 0; --index)
        graph(index)->addToLegend();
    return most;
}

double SeriesChart::plotSteps()
{
    makeStepAxis();
    double most = 0;
    for (const auto& [place, series] : m_data->series) {
        QCPGraph* graph = addGraph();
        graph->setName(qs(series.label()));
        graph->setLineStyle(QCPGraph::lsStepLeft);
        graph->setData({series.times.begin(), series.times.end()}, {series.values.begin(), series.values.end()}, true);
        // Qt takes seconds to draw a long, jagged line that is wider than a pixel or smoothed.
        const bool few = series.times.size() < 600;
        QColor colour = categoryColour(place);
        graph->setPen(QPen(colour, few ? 1.6 : 0));
        graph->setAntialiased(few);
        graph->setAntialiasedFill(false);
        colour.setAlphaF(0.16F);
        graph->setBrush(colour);
        most = std::max(most, std::ranges::max(series.values));
    }
    // Services are first placed at full size, on many times the hosts that the rest of the run needs.
    const bool mayCut = m_data->problem->hasServices() && !(printing() && printing()->yScale.to);
    if (const double later = peakAfterStart(*m_data); mayCut && later > 0 && most > 2 * later) {
        makeStepAxis(tr("The peak of %1 at the start is cut off.").arg(numberText(most, 3)));
        return 1.3 * later;
    }
    return most;
}

double SeriesChart::plotBars()
{
    const auto vms = static_cast<int>(m_data->vms.size());
    QVector<double> keys(vms);
    std::iota(keys.begin(), keys.end(), 0);
    std::vector<double> totals(vms);
    QCPBars* below = nullptr;
    for (const auto& [place, series] : m_data->series) {
        auto* bars = new QCPBars(xAxis, yAxis);
        bars->setName(qs(series.label()));
        bars->setData(keys, {series.values.begin(), series.values.end()}, true);
        bars->setWidth(vms > 200 ? 1 : std::min(0.75, 0.14 * vms));
        bars->setPen(vms > 200 ? QPen(categoryColour(place), 0) : QPen(Qt::NoPen));
        bars->setBrush(categoryColour(place));
        bars->setAntialiased(false);
        bars->setStackingGap(0);
        bars->moveAbove(std::exchange(below, bars));
        std::ranges::transform(totals, series.values, totals.begin(), std::plus());
    }
    xAxis->setTicker(QSharedPointer<VmTicker>::create(*m_data, xAxis));
    xAxis->setRange(-0.6, vms - 0.4);
    xAxis->setLabel(tr("VM"));
    return std::ranges::max(totals);
}

void SeriesChart::setCursorTime(std::optional<double> time)
{
    const bool shown = time && m_data && m_data->chart->kind == ResultChart::OverTime && !m_data->series.empty();
    if (!shown && !m_cursor->visible())
        return;
    m_cursor->setVisible(shown);
    m_cursor->point1->setCoords(time.value_or(0), 0);
    m_cursor->point2->setCoords(time.value_or(0), 1);
    if (isVisible())
        layer("overlay")->replot();
}

ReportTable SeriesChart::table() const
{
    // The points of a stack are sums, and so not its series' own values.
    const bool stacked = m_data && m_data->chart->stacked && !m_data->series.empty();
    if (!m_data || (m_data->chart->kind == ResultChart::OverTime && !stacked))
        return Chart::table();
    ReportTable table{.caption = m_data->chart->valueLabel,
                      .header = {stacked ? labelInSeconds(xAxis).toStdString() : Text::tr("VM").str()}};
    if (stacked) {
        for (const double time : m_data->series.front().second.times)
            table.rows.push_back({time});
    } else {
        for (const int vm : m_data->vms)
            table.rows.push_back({m_data->problem->vm(vm).id()});
    }
    for (const auto& [place, series] : m_data->series) {
        table.header.push_back(series.label());
        for (std::size_t row = 0; row < table.rows.size(); ++row)
            table.rows[row].emplace_back(series.values[row]);
    }
    return table;
}

bool SeriesChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return Chart::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const bool inside = m_data && !m_data->series.empty() && axisRect()->rect().contains(help->pos());
    QToolTip::showText(help->globalPos(), inside ? plainTip(tipAt(xAxis->pixelToCoord(help->pos().x()))) : QString(),
                       this);
    return true;
}

QString SeriesChart::tipAt(double key) const
{
    const bool overTime = m_data->chart->kind == ResultChart::OverTime;
    const int bar = overTime ? 0 : std::clamp(qRound(key), 0, static_cast<int>(m_data->vms.size()) - 1);
    QStringList lines{overTime ? quantityText(key, Unit::Seconds) : qs(m_data->problem->vm(m_data->vms[bar]).id())};
    // It names the unit.
    lines << qs(m_data->chart->valueLabel);
    for (const auto& [place, series] : m_data->series) {
        const auto step = std::ranges::upper_bound(series.times, std::max(key, 0.0)) - series.times.begin() - 1;
        lines << tr("%1: %2").arg(qs(series.label()), numberText(series.values[overTime ? step : bar]));
    }
    return lines.join('\n');
}

} // namespace cloudloom
