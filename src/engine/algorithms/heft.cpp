#include "engine/algorithms/algorithm.h"
#include "engine/analysis/ranks.h"
#include "engine/planning/list_scheduling.h"

namespace cloudloom {
namespace {

Answer solveHeft(Context& context)
{
    const Problem& problem = context.problem;
    const std::vector<int> order = problem.graph().orderBy(MeanCosts(problem, context.eligibility).upwardRanks());
    return planByEarliestFinish(problem, context.eligibility, order, Insertion::IntoGaps, context.progress);
}

} // namespace

Algorithm heftAlgorithm()
{
    return {.id = "heft",
            .name = Text::tr("HEFT"),
            .family = Family::Workflow,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr(
                "Ranks each task by the longest path that follows it, then gives it the earliest finish, using gaps. "
                "It is the standard for workflows on VMs of different speeds."),
            .source = "Topcuoglu, Hariri and Wu 2002",
            .solve = solveHeft};
}

} // namespace cloudloom
