#include "engine/algorithms/algorithm.h"
#include "engine/narration/narration.h"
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
    const auto seconds = [&](const Weighing& weighed) {
        return ReportCell(problem.computeSeconds(weighed.task, weighed.slot.vm));
    };
    if (context.journal)
        narrate(context, plan,
                {.reason = Text::tr("%1 runs fastest on %2. How busy that VM is does not count."),
                 .columns = {{Text::tr("Run time (s)"), seconds}}});
    return plan;
}

Answer solveMct(Context& context)
{
    Plan plan = planMct(context.problem, context.eligibility, context.progress);
    if (context.journal)
        narrate(context, plan, {.reason = Text::tr("%1 is next in the file. It finishes first on %2, at %3 s.")});
    return plan;
}

} // namespace

Algorithm mctAlgorithm()
{
    return {.id = "mct",
            .name = Text::tr("Minimum completion time"),
            .family = Family::List,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr("Takes the tasks in file order and gives each to the VM that would finish it first. "
                                "It is quick, and a fair first answer for tasks of similar length."),
            .source = "Maheswaran, Ali, Siegel, Hensgen and Freund 1999",
            .solve = solveMct};
}

Algorithm metAlgorithm()
{
    return {.id = "met",
            .name = Text::tr("Minimum execution time"),
            .family = Family::List,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr("Gives each task the VM on which it runs fastest, however busy that is. "
                                "It suits VMs that each excel at other tasks, and fails where one is always fastest."),
            .source = "Maheswaran, Ali, Siegel, Hensgen and Freund 1999",
            .solve = solveMet};
}

} // namespace cloudloom
