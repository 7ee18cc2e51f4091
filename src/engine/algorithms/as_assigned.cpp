#include "engine/algorithms/algorithm.h"

namespace cloudloom {
namespace {

std::optional<std::string> findUnassigned(const Problem& problem)
{
    for (int task = 0; task < problem.taskCount() && (problem.vmCount() > 1 || problem.uses(Feature::VmTypes));
         ++task) {
        if (problem.needs(task).pinnedVm == kNone)
            return Text::tr("every task needs a vm, and task %1 has none").arg(excerpt(problem.taskId(task)));
    }
    return std::nullopt;
}

Answer solveAsAssigned(Context& context)
{
    Plan plan;
    for (int task = 0; task < context.problem.taskCount(); ++task)
        plan.vmOf.push_back(context.eligibility.vmsOf(task).front());
    return plan;
}

} // namespace

Algorithm asAssignedAlgorithm()
{
    return {.id = "as-assigned",
            .name = Text::tr("As assigned"),
            .family = Family::Baseline,
            .kind = AlgorithmKind::Planner,
            .summary =
                Text::tr("Runs each task on the VM that the task names, in the order in which the tasks become ready. "
                         "Use it to simulate an assignment that was made elsewhere, or to show how tasks share a VM."),
            .obstacle = findUnassigned,
            .solve = solveAsAssigned};
}

} // namespace cloudloom
