#include "engine/algorithms/algorithm.h"
#include "engine/analysis/ranks.h"
#include "engine/base/parameters.h"
#include "engine/narration/rationales.h"
#include "engine/planning/list_scheduling.h"
#include "engine/planning/workflow_ranks.h"

namespace cloudloom {
namespace {

/// Places the tasks by falling priority, parents first, each in the slot that `choose` returns.
Plan planByPriority(const Context& context, const std::vector<double>& priority, auto&& choose)
{
    return planInOrder({context.problem, Insertion::IntoGaps},
                       context.problem.graph().orderBy(priority, context.progress), context.progress, choose);
}

Answer solveHeft(Context& context)
{
    return planByPriority(
        context, upwardRanks(context.problem, context.eligibility, context.progress),
        [&](const PlanBuilder& builder, int task) { return builder.earliestFinish(task, context.eligibility); });
}

Answer solveCpop(Context& context)
{
    const CriticalPath path(context.problem, context.eligibility, context.progress);
    return planByPriority(context, path.lengthThrough, [&](const PlanBuilder& builder, int task) {
        return path.bound[task] ? builder.slotOn(task, path.vm) : builder.earliestFinish(task, context.eligibility);
    });
}

Answer solvePeft(Context& context)
{
    const OptimisticCosts optimistic(context.problem, context.eligibility, context.progress);
    return planByPriority(context, optimistic.ranks(), [&](const PlanBuilder& builder, int task) {
        const auto outlook = [&](int vm) { return builder.slotOn(task, vm).finish + optimistic.at(task, vm); };
        return builder.slotOn(task, vmWithLeast(context.eligibility.vmsOf(task), outlook));
    });
}

} // namespace

Algorithm heftAlgorithm()
{
    return {.id = "heft",
            .name = Text::tr("HEFT"),
            .family = Family::Workflow,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr("Ranks each task by the longest path from it to the end of the workflow. In that "
                                "order, each task goes to the VM that finishes it earliest, and may use an idle gap. "
                                "It is the standard method for workflows on VMs of different speeds."),
            .source = "Topcuoglu, Hariri and Wu 2002",
            .solve = solveHeft,
            .rationale = heftRationale};
}

Algorithm cpopAlgorithm()
{
    return {.id = "cpop",
            .name = Text::tr("CPOP"),
            .family = Family::Workflow,
            .kind = AlgorithmKind::Planner,
            .summary =
                Text::tr("Puts the whole critical path on one VM. Every other task goes to the VM that finishes it "
                         "earliest. It is good for workflows with one long chain of tasks that passes much data."),
            .source = "Topcuoglu, Hariri and Wu 2002",
            .solve = solveCpop,
            .rationale = cpopRationale};
}

Algorithm peftAlgorithm()
{
    return {.id = "peft",
            .name = Text::tr("PEFT"),
            .family = Family::Workflow,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr(
                "Works like HEFT, but adds to each finish time an optimistic estimate of the time that remains after "
                "it. It is good for workflows in which different tasks run fastest on different VMs."),
            .source = "Arabnejad and Barbosa 2014",
            .obstacle =
                [](const Problem& problem) {
                    return problem.graph().hasEdges() ? tableTooLarge(problem, sizeof(double)) : std::nullopt;
                },
            .solve = solvePeft,
            .rationale = peftRationale};
}

} // namespace cloudloom
