#include "ui/compare/curves_chart.h"

#include "ui/charts/series_style.h"
#include "ui/charts/value_axis.h"
#include "ui/common/theme.h"
#include "ui/runs/run_text.h"

namespace cloudloom {

CurvesChart::CurvesChart(const RunField& field, QWidget* parent) : Chart(parent), m_field(field)
{
    setObjectName("curves");
    showLegendOnTop();
    plot();
}

void CurvesChart::restyle()
{
    Chart::restyle();
    plot();
}

void CurvesChart::plot()
{
    const std::vector<const Result*> runs = m_field.results();
    const QStringList titles = m_field.titles();
    setAccessibleName(tr("Convergence curves"));
    makeNumberAxis(xAxis, tr("Evaluations"), 1);
    clearPlottables();
    refresh();
    double end = 0;
    for (const Result* run : runs)
        end = std::max(end, run->convergence.empty() ? 0 : static_cast<double>(run->convergence.back().evaluations));
    const auto differs = [&](const Result* run) { return run->settings.objective != runs.front()->settings.objective; };
    if (end == 0 || std::ranges::any_of(runs, differs))
        return setPlaceholder(end == 0 ? tr("The searches' curves show here.")
                                       : tr("These runs have different objectives."));
    setPlaceholder({});

    Names ids;
    for (const Result* run : runs)
        ids.push_back(run->settings.algorithm);
    const std::vector<SeriesStyle> styles = algorithmStyles(ids);
    double least = kInfinity;
    QString bound = tr("Lower bound");
    for (int index = 0; index < std::ssize(runs); ++index) {
        const Result& run = *runs[index];
        const QString name =
            run.answer() && !run.feasible() ? tr("%1 (not feasible)").arg(titles[index]) : titles[index];
        addMarkedLine(*this, name, styles[index], index, m_field.size());
        for (const ConvergencePoint& point : run.convergence)
            graph()->addData(static_cast<double>(point.evaluations), point.best);
        if (run.convergence.size() < 2 && run.answer())
            graph()->setData({0, end}, {run.answer()->value, run.answer()->value});
        if (graph()->dataCount() > 0 && run.lowerBound < least) {
            least = run.lowerBound;
            bound = boundTitle(run);
        }
    }
    if (std::isfinite(least)) {
        addGraph()->setName(bound);
        graph()->setPen(QPen(colours().muted, 1, Qt::DashLine));
        graph()->setData({0, end}, {least, least});
        graph()->addToLegend();
    }
    xAxis->setRange(0, 1.015 * end);
    fitValueAxis(yAxis, runs.front()->settings.objective);
}

} // namespace cloudloom
