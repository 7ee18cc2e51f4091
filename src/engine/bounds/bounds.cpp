#include "engine/bounds/bounds.h"

#include "engine/bounds/carbon_bound.h"
#include "engine/bounds/costs.h"
#include "engine/bounds/data_loads.h"
#include "engine/bounds/deadline_costs.h"
#include "engine/bounds/loads.h"
#include "engine/bounds/paths.h"
#include "engine/bounds/power_floors.h"
#include "engine/bounds/queue_bounds.h"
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

void boundQueueing(const BestCase& bestCase, const Paths& paths, const Objective& objective, Outcome& best)
{
    const Problem& problem = bestCase.problem();
    if (objective.names("mean-response")) {
        best.meanResponse = leastMeanResponse(bestCase, paths);
        // Without these, shortest first is the optimum, or nearly.
        if (std::ranges::any_of(
                std::array{Feature::Arrivals, Feature::Edges, Feature::MultiCoreTasks, Feature::RuntimeTables},
                [&](Feature feature) { return problem.uses(feature); }))
            best.meanResponse =
                std::max(best.meanResponse, leastMeanByQueueing(bestCase, paths, QueueFigure::Response));
    }
    for (const Objective::Term& term : objective.terms()) {
        // The longest wait is no shorter than the mean.
        const bool wait = term.info->id == "meanWait" || term.info->id == "maxWait";
        if (!wait && term.info->id != "meanBoundedSlowdown")
            continue;
        best.measured.resize(metricInfos().size());
        best.measured[term.info->metric - metricInfos().data()] =
            leastMeanByQueueing(bestCase, paths, wait ? QueueFigure::Wait : QueueFigure::BoundedSlowdown);
    }
}

Outcome boundsOf(const BestCase& bestCase, const Objective& objective)
{
    const Paths paths = longestPaths(bestCase);
    Outcome best{.makespan = makespanByData(bestCase, paths, std::max(paths.makespan, makespanByLoad(bestCase, paths))),
                 .resourceUse = 1};
    boundQueueing(bestCase, paths, objective, best);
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
