#include "engine/loom/fleet_scorer.h"

namespace cloudloom {

bool FleetScorer::timetableSuffices(const Problem& problem, const Objective& objective)
{
    return problem.usesOnly(FleetTimetable::kExactFor) &&
           std::ranges::all_of(objective.terms(), [](const Objective::Term& term) {
               return term.info->id == "makespan" || term.info->id == "cost" || term.info->id == "mean-response";
           });
}

double FleetScorer::nanoseconds(const Problem& problem, const Objective& objective)
{
    const double tasks = problem.taskCount();
    const auto edges = static_cast<double>(problem.graph().edges().size());
    const double timetable = 400 + (problem.uses(Feature::MultiCoreVms) ? 60 : 25) * tasks + 6 * edges;
    if (timetableSuffices(problem, objective))
        return timetable;
    return timetable + 5000 + 300 * problem.vmCount() + 700 * (tasks + edges);
}

FleetScorer::FleetScorer(const VmOffers& offers)
{
    if (!timetableSuffices(offers.problem(), offers.objective()))
        m_evaluator.emplace(offers.problem(), offers.objective());
}

Outcome FleetScorer::evaluate(const FleetPlan& plan, FleetTimetable& times, Progress& progress)
{
    times.run(plan);
    return m_evaluator ? m_evaluator->evaluate(times.planFor(plan), progress) : times.outcome();
}

} // namespace cloudloom
