#include "ui/charts/value_axis.h"

#include "engine/comparison/standings.h"
#include "ui/charts/chart.h"
#include "ui/common/strings.h"
#include "ui/runs/run_text.h"

namespace cloudloom {

void nameValueAxis(QCPAxis* axis, const std::string& objective)
{
    const RunSettings settings{.objective = objective};
    const QString symbol = unitSymbol(objectiveUnit(settings));
    const QString title = objectiveIsSum(settings) ? Chart::tr("Weighted sum") : objectiveTitle(settings);
    Chart::makeNumberAxis(axis, symbol.isEmpty() ? title : Chart::tr("%1 (%2)").arg(title, symbol));
}

void makeValueAxis(QCPAxis* axis, const std::string& objective, double least, double most)
{
    nameValueAxis(axis, objective);
    const double margin =
        0.07 * (clearlyLess(least + 1e-6 * std::abs(least), most) ? most - least : (most != 0 ? std::abs(most) : 1));
    axis->setRange(least - margin, most + margin);
}

void fitValueAxis(QCPAxis* axis, const std::string& objective)
{
    double least = kInfinity;
    double most = -kInfinity;
    for (const QCPGraph* graph : axis->graphs()) {
        for (const QCPGraphData& point : *graph->data()) {
            least = std::isfinite(point.value) ? std::min(least, point.value) : least;
            most = std::isfinite(point.value) ? std::max(most, point.value) : most;
        }
    }
    makeValueAxis(axis, objective, least <= most ? least : 0, least <= most ? most : 0);
}

QCPGraph::LineStyle staircaseAlong(const std::string& objective)
{
    return maximises({.objective = objective}) ? QCPGraph::lsStepRight : QCPGraph::lsStepLeft;
}

} // namespace cloudloom
