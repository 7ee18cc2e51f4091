#include "ui/charts/histogram_chart.h"

#include "ui/common/strings.h"
#include "ui/common/theme.h"

#include <QSharedPointer>

namespace cloudloom {

void Histogram::add(double value, int count)
{
    const auto bin = static_cast<std::size_t>(value > 1 ? std::ceil(std::log2(std::min(value, limits::kLargest))) : 0);
    counts.resize(std::max(counts.size(), bin + 1));
    counts[bin] += count;
}

WorkloadProfile profileOf(const Scenario& scenario)
{
    WorkloadProfile profile{.tasks = expandedCount(scenario.tasks)};
    for (const Task& task : scenario.tasks) {
        const PerVm& runtimes = task.details->runtimes;
        double seconds = runtimes.empty() ? task.length / scenario.referenceMips : 0;
        for (const auto& [vm, runtime] : runtimes)
            seconds += runtime / static_cast<double>(runtimes.size());
        profile.cores.add(task.cores, memberCount(task));
        profile.runSeconds.add(seconds, memberCount(task));
    }
    if (!scenario.tasks.empty()) {
        const auto [first, last] = std::ranges::minmax_element(scenario.tasks, {}, &Task::arrival);
        profile.spanSeconds = last->arrival - first->arrival;
    }
    return profile;
}

HistogramChart::HistogramChart(Kind kind, QWidget* parent)
    : Chart(parent), m_kind(kind), m_bars(new QCPBars(xAxis, yAxis))
{

    xAxis->grid()->setVisible(false);

    m_bars->setWidth(0.82);
    m_bars->setPen(Qt::NoPen);
    HistogramChart::restyle();
}

void HistogramChart::setProfile(const WorkloadProfile& profile)
{
    const std::vector<double>& counts = (m_kind == Cores ? profile.cores : profile.runSeconds).counts;
    m_bins = std::max(static_cast<int>(counts.size()), 4);
    restyle();
    m_bars->data()->clear();
    double most = 4;
    for (int bin = 0; bin < std::ssize(counts); ++bin) {
        m_bars->addData(bin, counts[bin]);
        most = std::max(most, counts[bin]);
    }
    xAxis->setRange(-0.7, m_bins - 0.3);
    yAxis->setRange(0, most * 1.05);
    refresh();
}

void HistogramChart::restyle()
{
    Chart::restyle();
    xAxis->setLabel(m_kind == Cores ? tr("Cores per task (up to)") : tr("Run time (s, up to)"));
    makeNumberAxis(yAxis, tr("Tasks"), 1);
    setAccessibleName(xAxis->label());
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    for (int bin = 0; bin < m_bins; bin += (m_bins + 3) / 4)
        ticker->addTick(bin, numberText(std::exp2(bin)));
    xAxis->setTicker(ticker);
    m_bars->setBrush(categoryColour(m_kind == Cores ? 0 : 2));
}

} // namespace cloudloom
