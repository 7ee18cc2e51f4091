#include "engine/bounds/bounds.h"

#include "engine/bounds/costs.h"
#include "engine/bounds/loads.h"
#include "engine/bounds/paths.h"

namespace cloudloom {

Outcome bestConceivable(const Problem& problem, const Eligibility& eligibility, const Objective& objective,
                        Progress& progress)
{
    if (!problem.usesOnly(kTimeBoundsUnder))
        return {.resourceUse = 1};
    const BestCase bestCase(problem, eligibility, progress);
    const Paths paths = longestPaths(bestCase);
    Outcome best{.makespan = std::max(paths.makespan, makespanByLoad(bestCase, paths)), .resourceUse = 1};
    if (objective.names("mean-response"))
        best.meanResponse = leastMeanResponse(bestCase, paths);
    if (!problem.usesOnly(kCostBoundsUnder))
        return best;
    if (objective.names("cost"))
        best.cost = leastCost(bestCase);
    if (objective.names("max-vm-cost"))
        best.maxVmCost = leastMaxVmCost(bestCase);
    if (objective.names("energy"))
        best.energy = leastEnergy(bestCase, best.makespan);
    return best;
}

} // namespace cloudloom
