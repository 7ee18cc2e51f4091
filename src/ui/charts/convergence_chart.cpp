#include "ui/charts/convergence_chart.h"

#include "ui/charts/value_axis.h"
#include "ui/common/theme.h"
#include "ui/runs/run_text.h"

#include <QPen>

namespace cloudloom {

ConvergenceChart::ConvergenceChart(QWidget* parent)
    : Chart(parent), m_bound(addGraph()), m_mean(addGraph()), m_best(addGraph())
{
    setObjectName("convergence");
    showLegendOnTop();
    m_best->setLineStyle(QCPGraph::lsStepLeft);
    for (QCPGraph* graph : {m_best, m_mean, m_bound})
        graph->addToLegend();
    ConvergenceChart::restyle();
    setResult(nullptr);
}

void ConvergenceChart::restyle()
{
    Chart::restyle();
    setAccessibleName(tr("Convergence plot"));
    makeNumberAxis(xAxis, tr("Evaluations"), 1);
    m_best->setName(tr("Best"));
    m_mean->setName(tr("Mean"));
    m_bound->setName(boundTitle(m_bounded));
    nameValueAxis(yAxis, m_objective);
    m_best->setPen(QPen(colours().accent, 2));
    m_mean->setPen(QPen(categoryColour(1), 0));
    m_bound->setPen(QPen(colours().text, 1, Qt::DashLine));
}

void ConvergenceChart::setResult(const Result* result)
{
    for (QCPGraph* graph : {m_best, m_mean, m_bound})
        graph->data()->clear();
    refresh();
    if (!result || result->convergence.empty()) {
        setPlaceholder(tr("When you run a search, this chart shows how its plans improve."));
        return;
    }
    setPlaceholder({});
    m_bounded = {.settings = {.objective = result->settings.objective},
                 .lowerBound = result->lowerBound,
                 .makespanBound = result->makespanBound,
                 .optimal = result->optimal};
    m_bound->setName(boundTitle(m_bounded));
    std::int64_t before = 0;
    std::int64_t coveredBefore = 0;
    for (const auto& [evaluations, best, mean] : result->convergence) {
        m_best->addData(static_cast<double>(evaluations), best);
        const auto covered = evaluations - std::exchange(before, evaluations);
        // The few plans of a last, unfinished step give a mean that would only be a spike. So do the single plans that
        // a long search starts from, and theirs would hide in the axis.
        const bool unfinished = 2 * covered < std::exchange(coveredBefore, covered);
        const bool start = covered == 1 && 100 * evaluations < result->convergence.back().evaluations;
        if (!unfinished && !start)
            m_mean->addData(static_cast<double>(evaluations), mean);
    }
    // A lone point would draw no line.
    m_best->setScatterStyle(result->convergence.size() == 1 ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone);
    const double end = 1.015 * static_cast<double>(std::max<std::int64_t>(result->convergence.back().evaluations, 4));
    if (std::isfinite(result->lowerBound)) {
        m_bound->setData({0, end}, {result->lowerBound, result->lowerBound});
        m_bound->addToLegend();
    } else {
        m_bound->removeFromLegend();
    }
    xAxis->setRange(0, end);
    m_objective = result->settings.objective;
    fitValueAxis(yAxis, m_objective);
}

} // namespace cloudloom
