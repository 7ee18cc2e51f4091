#include "engine/run/front.h"

#include "engine/analysis/objective.h"

namespace cloudloom {

LiveFront frontOf(const Result& result)
{
    const RunSettings& settings = result.settings;
    if (settings.algorithm != "nsga2" && settings.algorithm != "moheft")
        return {};
    const Arguments againstCost{{"second", std::string("cost")}, {"third", std::string("none")}};
    LiveFront front{
        frontObjectives(settings.objective, settings.algorithm == "nsga2" ? settings.arguments : againstCost)};
    for (const Solution& solution : result.solutions) {
        std::vector<double>& point = front.points.emplace_back(1, solution.value);
        for (const std::string& id : std::span(front.objectives).subspan(1))
            point.push_back(findMetric(solution.metrics, findObjective(id).metric->id).value_or(0));
    }
    return front;
}

std::vector<std::vector<double>> withMaximisedNegated(LiveFront front)
{
    for (std::size_t axis = 0; axis < front.objectives.size(); ++axis) {
        const Objective objective({.objective = front.objectives[axis]});
        for (std::vector<double>& point : front.points)
            point[axis] = objective.scoreOf(point[axis]);
    }
    return std::move(front.points);
}

} // namespace cloudloom
