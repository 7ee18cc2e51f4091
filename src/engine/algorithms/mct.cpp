#include "engine/algorithms/algorithm.h"
#include "engine/narration/rationales.h"
#include "engine/planning/list_scheduling.h"

namespace cloudloom {
namespace {

Answer solveMet(Context& context)
{
    const Problem& problem = context.problem;
    Plan plan{.order = makeOrder(problem.graph().topologicalOrder())};
    for (int task = 0; task < problem.taskCount(); ++task) {
        context.progress.report(static_cast<double>(task) / problem.taskCount());
        plan.vmOf.push_back(
            vmWithLeast(context.eligibility.vmsOf(task), [&](int vm) { return problem.computeSeconds(task, vm); }));
    }
    return plan;
}

Answer solveMct(Context& context)
{
    return planMct(context.problem, context.eligibility, context.progress);
}

} // namespace

Algorithm mctAlgorithm()
{
    return {.id = "mct",
            .name = Text::tr("Minimum completion time"),
            .family = Family::List,
            .kind = AlgorithmKind::Planner,
            .summary =
                Text::tr("Takes the tasks in the order of the file, and gives each to the VM that would finish it "
                         "first. It is fast, and gives a reasonable plan when the tasks have similar lengths."),
            .source = "Maheswaran, Ali, Siegel, Hensgen and Freund 1999",
            .solve = solveMct,
            .rationale = mctRationale};
}

Algorithm metAlgorithm()
{
    return {.id = "met",
            .name = Text::tr("Minimum execution time"),
            .family = Family::List,
            .kind = AlgorithmKind::Planner,
            .summary =
                Text::tr("Gives each task to the VM on which it runs fastest, even if that VM is busy. It is good when "
                         "different tasks run fastest on different VMs, and bad when one VM is always the fastest."),
            .source = "Maheswaran, Ali, Siegel, Hensgen and Freund 1999",
            .solve = solveMet,
            .rationale = metRationale};
}

} // namespace cloudloom
