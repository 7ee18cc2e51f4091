#include "engine/bounds/bounds.h"

#include "engine/bounds/carbon_bound.h"
#include "engine/bounds/costs.h"
#include "engine/bounds/data_loads.h"
#include "engine/bounds/deadline_costs.h"
#include "engine/bounds/loads.h"
#include "engine/bounds/paths.h"
#include "engine/bounds/power_floors.h"
#include "engine/bounds/service_bounds.h"

namespace cloudloom {
namespace {

/// Time costs money: a deadline raises the bound on the cost, and a budget that on the makespan.
void weighTimeAgainstCost(const BestCase& bestCase, const Paths& paths, const Objective& objective, Outcome& best)
{
    const double deadline = objective.deadline();
    const bool forCost = objective.names("cost") && (deadline != kAbsent || bestCase.problem().leases());
    if ((!forCost && objective.budget() == kAbsent) || !DeadlineCosts::canTake(bestCase))
        return;
    const DeadlineCosts costs(bestCase, paths);
    double budget = objective.budget();
    if (forCost) {
        const double cost = clearlyLess(deadline, best.makespan) ? kInfinity : costs.leastCost(deadline);
        // If no schedule meets the deadline, the nearest miss is judged as if there were none.
        best.cost = std::max(best.cost, cost == kInfinity ? costs.leastCost(kAbsent) : cost);
        if (cost == kInfinity) {
            best.makespan = std::max(best.makespan, deadline);
            // The least deadline is then the first with a cost at all.
            budget = std::min(budget, std::numeric_limits<double>::max() / 2);
        }
    }
    if (budget != kAbsent)
        best.makespan = costs.leastMakespan(budget, best.makespan);
}

Outcome boundsOf(const BestCase& bestCase, const Objective& objective)
{
    const Paths paths = longestPaths(bestCase);
    Outcome best{.makespan = makespanByData(bestCase, paths, std::max(paths.makespan, makespanByLoad(bestCase, paths))),
                 .resourceUse = 1};
    if (objective.names("mean-response"))
        best.meanResponse = leastMeanResponse(bestCase, paths);
    if (!bestCase.problem().usesOnly(kCostBoundsUnder))
        return best;
    if (objective.names("cost"))
        best.cost = leastCost(bestCase);
    weighTimeAgainstCost(bestCase, paths, objective, best);
    if (objective.names("max-vm-cost"))
        best.maxVmCost = leastMaxVmCost(bestCase);
    if (objective.names("energy"))
        best.energy = leastEnergy(bestCase, best.makespan);
    if (objective.names("carbon"))
        best.carbon = leastCarbon(bestCase, paths, best.makespan, objective.deadline());
    return best;
}

} // namespace

Outcome bestConceivable(const Problem& problem, const Eligibility& eligibility, const Objective& objective,
                        Progress& progress)
{
    if (problem.hasServices())
        return bestForServices(problem, objective, progress);
    if (!problem.usesOnly(kTimeBoundsUnder))
        return {.resourceUse = 1};
    if (const auto offered = withAllOnOffer(problem, progress))
        return boundsOf(BestCase(*offered, Eligibility(*offered, progress), progress), objective);
    return boundsOf(BestCase(problem, eligibility, progress), objective);
}

} // namespace cloudloom
