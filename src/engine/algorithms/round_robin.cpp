#include "engine/algorithms/algorithm.h"
#include "engine/base/random.h"
#include "engine/narration/rationales.h"
#include "engine/planning/list_scheduling.h"

namespace cloudloom {
namespace {

Answer solveRoundRobin(Context& context)
{
    return planRoundRobin(context.problem, context.eligibility);
}

Answer solveRandom(Context& context)
{
    Plan plan{.order = makeOrder(context.problem.graph().topologicalOrder())};
    for (int task = 0; task < context.problem.taskCount(); ++task)
        plan.vmOf.push_back(context.random.pick(context.eligibility.vmsOf(task)));
    return plan;
}

} // namespace

Algorithm roundRobinAlgorithm()
{
    return {.id = "round-robin",
            .name = Text::tr("Round robin"),
            .family = Family::Baseline,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr("Gives the tasks to the VMs in turn, and ignores lengths and speeds. It is the default "
                                "in CloudSim, and the baseline in most papers."),
            .solve = solveRoundRobin,
            .rationale = roundRobinRationale};
}

Algorithm randomAlgorithm()
{
    return {.id = "random",
            .name = Text::tr("Random"),
            .family = Family::Baseline,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr("Gives each task to a random VM that is large enough for it. As a baseline, it shows "
                                "how much better a real method is."),
            .random = true,
            .solve = solveRandom};
}

} // namespace cloudloom
