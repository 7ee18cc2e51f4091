#include "engine/algorithms/algorithm.h"
#include "engine/analysis/ranks.h"
#include "engine/base/parameters.h"
#include "engine/narration/narration.h"
#include "engine/planning/list_scheduling.h"

namespace cloudloom {
namespace {

/// Places the tasks longest first, parents first, each in the slot that `choose` returns.
Plan planLongestFirst(const Context& context, Rationale rationale, auto&& choose)
{
    for (int task = 0; task < context.problem.taskCount(); ++task)
        rationale.priority.push_back(nominalSeconds(context.problem, context.eligibility, task));
    rationale.priorityTitle = Text::tr("Run time (s)");
    Plan plan = planInOrder({context.problem, Insertion::AtEnd, rationale.sight},
                            context.problem.graph().orderBy(rationale.priority), context.progress, choose);
    if (context.journal)
        narrate(context, plan, rationale);
    return plan;
}

Plan planLongestByEarliestFinish(const Context& context, const Rationale& rationale)
{
    return planLongestFirst(context, rationale, [&](const PlanBuilder& builder, int task) {
        return builder.earliestFinish(task, context.eligibility.vmsOf(task));
    });
}

Answer solveGreedy(Context& context)
{
    return planLongestByEarliestFinish(
        context, {.reason = Text::tr(
                      "%1 is the longest ready task. If data took no time, it would finish first on %2, at %3 s."),
                  .sight = Sight::ComputeOnly});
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

double taskLimit(const Context& context)
{
    if (context.number("limit") != kAbsent)
        return context.number("limit");
    double vms = 0;
    for (int vm = 0; vm < context.problem.vmCount(); ++vm)
        vms += context.problem.usable(vm);
    return std::ceil(context.problem.taskCount() / vms);
}

Answer solveLocalityGreedy(Context& context)
{
    const Problem& problem = context.problem;

    if (context.choice("rule") == "earliest-finish")
        return planLongestByEarliestFinish(
            context,
            {.reason = Text::tr(
                 "%1 is the longest ready task. With the time to fetch its data, it finishes first on %2, at %3 s."),
             .columns = {replicasColumn(problem)}});

    const double limit = taskLimit(context);
    std::vector<double> tasksOn(problem.vmCount());
    std::vector<int> holders;
    const auto load = [limit](const Weighing& weighed) {
        return ReportCell(Text::tr("%1 of %2").arg(weighed.tasksThere, limit));
    };
    const Rationale rationale{
        .reason = Text::tr("%1 is the longest ready task, and goes to %2. The rule takes the fastest VM that holds the "
                           "data and is not full, or else the one with the fewest tasks."),
        .columns = {replicasColumn(problem), {Text::tr("Tasks"), load}}};
    return planLongestFirst(context, rationale, [&](const PlanBuilder& builder, int task) {
        const std::span<const int> vms = context.eligibility.vmsOf(task);
        holders.clear();
        std::ranges::copy_if(vms, std::back_inserter(holders), [&](int vm) {
            return tasksOn[vm] < limit &&
                   std::ranges::all_of(
                       problem.needs(task).reads, [&](int dataset) { return builder.holdsDataset(vm, dataset); });
        });
        const int chosen = holders.empty()
                               ? vmWithLeast(vms, [&](int vm) { return tasksOn[vm]; })
                               : vmWithLeast(holders, [&](int vm) { return problem.computeSeconds(task, vm); });
        ++tasksOn[chosen];
        return builder.slotOn(task, chosen);
    });
}

} // namespace

Algorithm greedyAlgorithm()
{
    return {.id = "greedy",
            .name = Text::tr("Greedy"),
            .family = Family::Placement,
            .kind = AlgorithmKind::Planner,
            .summary =
                Text::tr("Takes the tasks longest first and gives each the earliest finish, counting no transfers. "
                         "It is hard to beat on tasks without data, and the baseline for those with it."),
            .source = "Yang and Hao 2016",
            .solve = solveGreedy};
}

Algorithm localityGreedyAlgorithm()
{
    return {.id = "locality-greedy",
            .name = Text::tr("Locality greedy"),
            .family = Family::Placement,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr(
                "Takes the tasks longest first and sends each to the fastest VM that holds its data and is not full. "
                "It suits large datasets with several replicas on a slow network."),
            .source = "Yang and Hao 2016",
            .parameters =
                {choiceParameter(
                     "rule", Text::tr("Rule"),
                     {{"fastest-holder", Text::tr("Fastest holder")}, {"earliest-finish", Text::tr("Earliest finish")}},
                     Text::tr("Earliest finish weighs transfer and compute time, and needs no limit.")),
                 optionalParameter(
                     wholeParameter("limit", Text::tr("Tasks per VM"), 1, 1, limits::kTasks,
                                    Text::tr("A VM with so many tasks is full, and the data is copied to another.")),
                     Text::tr("tasks ÷ VMs"))},
            .solve = solveLocalityGreedy};
}

} // namespace cloudloom
