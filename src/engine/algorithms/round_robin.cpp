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
            .summary = Text::tr("Deals the tasks to the VMs in turn, blind to lengths and speeds. "
                                "It is CloudSim's default, and the baseline that most papers compare with."),
            .solve = solveRoundRobin,
            .rationale = roundRobinRationale};
}

Algorithm randomAlgorithm()
{
    return {.id = "random",
            .name = Text::tr("Random"),
            .family = Family::Baseline,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr("Gives each task a VM drawn at random from those that it fits. "
                                "It shows what a method gains over no method at all."),
            .random = true,
            .solve = solveRandom};
}

} // namespace cloudloom
