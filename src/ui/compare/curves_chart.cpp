#include "ui/compare/curves_chart.h"

#include "ui/charts/value_axis.h"
#include "ui/common/theme.h"

namespace cloudloom {

CurvesChart::CurvesChart(QWidget* parent) : Chart(parent)
{
    setObjectName("curves");
    setAccessibleName(tr("Convergence curves"));
    showLegendOnTop();
    makeNumberAxis(xAxis, tr("Evaluations"), 1);
    setRuns({}, {});
}

void CurvesChart::restyle()
{
    Chart::restyle();
    if (m_bound)
        m_bound->setPen(QPen(colours().muted, 1, Qt::DashLine));
}

void CurvesChart::setRuns(const std::vector<const Result*>& runs, const QStringList& titles)
{
    clearPlottables();
    m_bound = nullptr;
    refresh();
    double end = 0;
    for (const Result* run : runs)
        end = std::max(end, run->convergence.empty() ? 0 : static_cast<double>(run->convergence.back().evaluations));
    const auto differs = [&](const Result* run) { return run->settings.objective != runs.front()->settings.objective; };
    if (end == 0 || std::ranges::any_of(runs, differs))
        return setPlaceholder(end == 0 ? tr("The searches' curves show here.")
                                       : tr("These runs have different objectives."));
    setPlaceholder({});

    double least = kInfinity;
    double most = 0;
    for (int index = 0; index < std::ssize(runs); ++index) {
        const Result& run = *runs[index];
        addGraph()->setName(titles[index]);
        graph()->setLineStyle(QCPGraph::lsStepLeft);
        graph()->setPen(QPen(categoryColour(index), run.convergence.empty() ? 1.2 : 2));
        graph()->addToLegend();
        for (const ConvergencePoint& point : run.convergence)
            graph()->addData(static_cast<double>(point.evaluations), point.best);
        if (run.convergence.size() < 2 && run.answer())
            graph()->setData({0, end}, {run.answer()->value, run.answer()->value});
        for (const QCPGraphData& point : *graph()->data())
            most = std::max(most, point.value);
        least = std::min(least, graph()->dataCount() > 0 ? run.lowerBound : kInfinity);
    }
    m_bound = addGraph();
    m_bound->setName(tr("Lower bound"));
    m_bound->setData({0, end}, {least, least});
    m_bound->addToLegend();
    restyle();
    xAxis->setRange(0, 1.015 * end);
    makeValueAxis(yAxis, runs.front()->settings.objective, least, most);
}

} // namespace cloudloom
