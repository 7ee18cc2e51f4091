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
        const auto metric = [&](const char* id) { return *findMetric(solution.metrics, id); };
        const Outcome outcome{metric("makespan"),
                              metric("cost"),
                              metric("maxVmCost"),
                              metric("energy"),
                              metric("meanResponse"),
                              metric("resourceUse"),
                              findMetric(solution.metrics, "carbon").value_or(0)};
        std::vector<double>& point = front.points.emplace_back(1, solution.value);
        for (const std::string& id : std::span(front.objectives).subspan(1))
            point.push_back(findObjective(id).value(outcome, 0));
    }
    return front;
}

} // namespace cloudloom
