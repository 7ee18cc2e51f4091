#include "engine/bounds/bounds.h"

#include "engine/bounds/costs.h"
#include "engine/bounds/loads.h"
#include "engine/bounds/paths.h"

namespace cloudloom {

Outcome bestConceivable(const Problem& problem, const Eligibility& eligibility, const Objective& objective,
                        Progress& progress)
{
    const Optimist optimist(problem, eligibility, progress);
    const Paths paths = longestPaths(optimist);
    Outcome best{.makespan = std::max(paths.makespan, makespanByLoad(optimist, paths)), .resourceUse = 1};
    if (objective.names("mean-response"))
        best.meanResponse = leastMeanResponse(optimist, paths);
    if (objective.names("cost"))
        best.cost = leastCost(optimist);
    if (objective.names("max-vm-cost"))
        best.maxVmCost = leastMaxVmCost(optimist);
    if (objective.names("energy"))
        best.energy = leastEnergy(optimist, best.makespan);
    return best;
}

} // namespace cloudloom
