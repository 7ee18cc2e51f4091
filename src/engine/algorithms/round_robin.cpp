#include "engine/algorithms/algorithm.h"
#include "engine/base/random.h"
#include "engine/narration/narration.h"
#include "engine/planning/list_scheduling.h"

namespace cloudloom {
namespace {

Answer solveRoundRobin(Context& context)
{
    const Problem& problem = context.problem;
    Plan plan{std::vector<int>(problem.taskCount()), makeOrder(problem.graph().topologicalOrder())};
    int turn = 0;
    for (const int task : *plan.order) {
        plan.vmOf[task] = vmInTurn(context.eligibility.vmsOf(task), turn);
        // A pinned task takes nobody's turn.
        if (problem.needs(task).pinnedVm == kNone)
            turn = plan.vmOf[task] + 1;
    }
    if (context.journal)
        narrate(
            context, plan,
            {.reason = Text::tr("%1 goes to %2, the next VM in turn that may take it. Finish times play no part.")});
    return plan;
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
            .solve = solveRoundRobin};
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
