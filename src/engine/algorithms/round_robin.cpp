#include "engine/algorithms/algorithm.h"

namespace cloudloom {
namespace {

Answer solveRoundRobin(Context& context)
{
    const Problem& problem = context.problem;
    Plan plan{std::vector<int>(problem.taskCount()), makeOrder(problem.graph().topologicalOrder())};
    int turn = 0;
    for (const int task : *plan.order) {
        const std::span<const int> vms = context.eligibility.vmsOf(task);
        const auto next = std::ranges::lower_bound(vms, turn);
        plan.vmOf[task] = next == vms.end() ? vms.front() : *next;
        // A pinned task takes nobody's turn.
        if (problem.needs(task).pinnedVm == kNone)
            turn = plan.vmOf[task] + 1;
    }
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

} // namespace cloudloom
