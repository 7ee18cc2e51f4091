#include "engine/narration/rationales.h"

#include "engine/analysis/ranks.h"
#include "engine/planning/list_scheduling.h"
#include "engine/planning/workflow_ranks.h"

#include <memory>

namespace cloudloom {
namespace {

/// For a planner that takes the tasks by falling priority and uses gaps, so that its plan has another order.
Rationale intoGaps(const Context& context, Rationale rationale)
{
    rationale.order = context.problem.graph().orderBy(rationale.priority, context.progress);
    rationale.insertion = Insertion::IntoGaps;
    return rationale;
}

Rationale byRunTime(const Context& context, Rationale rationale)
{
    rationale.priorityTitle = Text::tr("Run time (s)");
    rationale.priority = nominalSeconds(context.problem, context.eligibility, context.progress);
    return rationale;
}

Rationale::Column replicasColumn(const Problem& problem)
{
    return {Text::tr("Replicas there"), [&problem](const Weighing& weighed) {
                Names held;
                for (const int dataset : problem.needs(weighed.task).reads) {
                    if (weighed.builder.holdsDataset(weighed.slot.vm, dataset))
                        held.push_back(problem.scenario().datasets[dataset].id);
                }
                return ReportCell(join(held));
            }};
}

} // namespace

Rationale roundRobinRationale(const Context&)
{
    return {.reason = Text::tr("%1 goes to %2, the next VM in turn that may take it. Finish times play no part.")};
}

Rationale mctRationale(const Context&)
{
    return {.reason = Text::tr("%1 is next in the file. It finishes first on %2, at %3 s.")};
}

Rationale metRationale(const Context& context)
{
    const auto seconds = [&problem = context.problem](const Weighing& weighed) {
        return ReportCell(problem.computeSeconds(weighed.task, weighed.slot.vm));
    };
    return {.reason = Text::tr("%1 runs fastest on %2. How busy that VM is does not count."),
            .columns = {{Text::tr("Run time (s)"), seconds}}};
}

Rationale minMinRationale(const Context&)
{
    return {.reason = Text::tr("Of all ready tasks, %1 can finish first: on %2, at %3 s."), .matrix = true};
}

Rationale maxMinRationale(const Context&)
{
    return {.reason = Text::tr("Of all ready tasks, %1 has the latest earliest finish: on %2, at %3 s."),
            .matrix = true};
}

Rationale sufferageRationale(const Context& context)
{
    const Text reason =
        context.choice("round") == "per-vm"
            ? Text::tr("Of the ready tasks that want %2 in this round, %1 would lose most by its second-best VM.")
            : Text::tr("Of all ready tasks, %1 would lose most by its second-best VM. So it gets its best, %2.");
    return {.reason = reason, .matrix = true};
}

Rationale heftRationale(const Context& context)
{
    return intoGaps(
        context,
        {.reason = Text::tr("%1 has the highest rank of the tasks that are left. It finishes first on %2, at %3 s."),
         .priorityTitle = Text::tr("Upward rank (s)"),
         .priority = upwardRanks(context.problem, context.eligibility, context.progress)});
}

Rationale cpopRationale(const Context& context)
{
    const CriticalPath path(context.problem, context.eligibility, context.progress);
    const auto onPath = [path](const Weighing& weighed) {
        return ReportCell(path.bound[weighed.task] && weighed.slot.vm == path.vm ? Text::tr("yes").str() : "");
    };
    return intoGaps(context,
                    {.reason = Text::tr("%1 is the ready task on the longest path, and goes to %2. Tasks of the "
                                        "critical path go to its VM, and others to their earliest finish."),
                     .priorityTitle = Text::tr("Path through it (s)"),
                     .priority = path.lengthThrough,
                     .columns = {{Text::tr("Critical path"), onPath}}});
}

Rationale peftRationale(const Context& context)
{
    const auto costs = std::make_shared<const OptimisticCosts>(context.problem, context.eligibility, context.progress);
    const auto remaining = [costs](const Weighing& weighed) {
        return ReportCell(costs->at(weighed.task, weighed.slot.vm));
    };
    return intoGaps(
        context,
        {.reason = Text::tr(
             "%1 is the ready task with the highest rank. On %2, its finish plus the time that would remain is least."),
         .priorityTitle = Text::tr("Rank (s)"),
         .priority = costs->ranks(),
         .columns = {{Text::tr("Would remain (s)"), remaining}}});
}

Rationale greedyRationale(const Context& context)
{
    return byRunTime(context,
                     {.reason = Text::tr(
                          "%1 is the longest ready task. If data took no time, it would finish first on %2, at %3 s."),
                      .dataTimes = DataTimes::Ignored});
}

Rationale localityGreedyRationale(const Context& context)
{
    Rationale rationale{
        .reason = Text::tr(
            "%1 is the longest ready task. With the time to fetch its data, it finishes first on %2, at %3 s."),
        .columns = {replicasColumn(context.problem)}};
    if (context.choice("rule") != "earliest-finish") {
        rationale.reason = Text::tr("%1 is the longest ready task, and goes to %2. The rule takes the fastest VM that "
                                    "holds the data and is not full, or else the one with the fewest tasks.");
        const double limit = mostTasksPerVm(context.problem, context.number("limit"));
        rationale.columns.push_back({Text::tr("Tasks"), [limit](const Weighing& weighed) {
                                         return ReportCell(Text::tr("%1 of %2").arg(weighed.tasksThere, limit));
                                     }});
    }
    return byRunTime(context, std::move(rationale));
}

} // namespace cloudloom
