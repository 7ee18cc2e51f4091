#include "ui/charts/replication_chart.h"

#include "engine/base/summary.h"
#include "engine/comparison/replicated.h"
#include "ui/charts/value_axis.h"
#include "ui/common/theme.h"

#include <QPen>

#include <numeric>

namespace cloudloom {
namespace {

/// A round width, which changes seldom while the draws come in.
double binWidthFor(std::span<const double> sorted)
{
    const double span = sorted.back() - sorted.front();
    const double bins = std::clamp(2 * std::sqrt(static_cast<double>(sorted.size())), 8.0, 70.0);
    const double least = span > 1e-6 * sorted.back() ? span / bins : (sorted.back() > 0 ? sorted.back() / 100 : 1);
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    constexpr std::array steps{1.0, 2.0, 2.5, 5.0};
    const auto step = std::ranges::lower_bound(steps, least / power);
    return power * (step == steps.end() ? 10 : *step);
}

} // namespace

ReplicationChart::ReplicationChart(QWidget* parent) : Chart(parent)
{
    setObjectName("replicationChart");
    showLegendOnTop();
    xAxis->grid()->setVisible(false);
    ReplicationChart::restyle();
}

void ReplicationChart::setDraws(std::span<const DrawFigures> draws, const RunSettings& settings, Figure figure)
{
    m_draws.assign(draws.begin(), draws.end());
    m_settings = {.deadline = settings.deadline, .budget = settings.budget};
    m_figure = figure;
    m_counts.clear();
    if (!draws.empty()) {
        std::vector<double> values(draws.size());
        std::ranges::transform(draws, values.begin(), figure == Makespan ? &DrawFigures::makespan : &DrawFigures::cost);
        std::ranges::sort(values);
        const auto count = static_cast<double>(values.size());
        m_mean = std::reduce(values.begin(), values.end()) / count;
        m_p95 = quantileOf(values, 0.95);
        m_kept = figure == Makespan ? deadlineKept(draws, limit()) : limitsKept(draws, {.budget = limit()});
        m_width = binWidthFor(values);
        // So that no bar is partly within the limit.
        const bool cut = values.front() <= limit() + m_width && limit() <= values.back() + m_width;
        const double edge = cut ? limit() : 0;
        const auto binOf = [&](double value) {
            return std::ceil(((cut && limitExcess(value, edge) == 0 ? std::min(value, edge) : value) - edge) /
                             m_width) -
                   1;
        };
        const double first = binOf(values.front());
        m_start = edge + first * m_width;
        m_counts.resize(static_cast<std::size_t>(binOf(values.back()) - first) + 1);
        for (const double value : values)
            ++m_counts[static_cast<std::size_t>(binOf(value) - first)];
    }
    restyle();
    refresh();
}

void ReplicationChart::restyle()
{
    Chart::restyle();
    const bool time = m_figure == Makespan;
    setAccessibleName(time ? tr("Histogram of the makespan") : tr("Histogram of the cost"));
    clearPlottables();
    setPlaceholder(m_counts.empty() ? tr("The histogram fills as the replications run.") : QString());
    if (m_counts.empty())
        return;
    nameValueAxis(xAxis, time ? "makespan" : "cost");
    makeNumberAxis(yAxis, tr("Replications"), 1);
    QCPRange span(m_start, m_start + m_width * static_cast<double>(m_counts.size()));
    span.expand(QCPRange(span.center() - 4 * m_width, span.center() + 4 * m_width));
    // A limit far away would squeeze the bars into a line. The legend still tells of it.
    if (std::abs(limit() - span.center()) < 3 * span.size())
        span.expand(limit());
    xAxis->setRange(span.lower - 0.03 * span.size(), span.upper + 0.03 * span.size());
    yAxis->setRange(0, 1.08 * std::max(std::ranges::max(m_counts), 4.0));

    addBars(colours().accent.lighter(135), false);
    addBars(colours().error, true);
    const Unit unit = time ? Unit::Seconds : Unit::Money;
    addLine(tr("Mean %1").arg(quantityText(m_mean, unit, 4)), QPen(colours().text, 1.2), m_mean);
    addLine(tr("95th percentile %1").arg(quantityText(m_p95, unit, 4)), QPen(colours().text, 1.2, Qt::DotLine), m_p95);
    if (limit() != kAbsent) {
        addLine((time ? tr("Deadline %1, met in %2") : tr("Budget %1, met in %2"))
                    .arg(quantityText(limit(), unit, 4), qs(keptText(m_kept))),
                QPen(colours().error, 1.6, Qt::DashLine), limit());
    }
}

void ReplicationChart::addBars(const QColor& colour, bool missed)
{
    auto* bars = new QCPBars(xAxis, yAxis);
    bars->setWidth(0.9 * m_width);
    bars->setPen(Qt::NoPen);
    bars->setBrush(colour);
    for (std::size_t bin = 0; bin < m_counts.size(); ++bin) {
        const double middle = m_start + (static_cast<double>(bin) + 0.5) * m_width;
        if (m_counts[bin] > 0 && (middle > limit()) == missed)
            bars->addData(middle, m_counts[bin]);
    }
}

void ReplicationChart::addLine(const QString& name, const QPen& pen, double at)
{
    QCPGraph* line = addGraph();
    line->setName(name);
    line->setPen(pen);
    line->setLineStyle(QCPGraph::lsImpulse);
    line->addData(at, yAxis->range().upper);
    line->addToLegend();
}

ReportTable ReplicationChart::table() const
{
    return drawTable(m_draws, m_settings);
}

} // namespace cloudloom
