#include "engine/algorithms/algorithm.h"
#include "engine/analysis/ranks.h"
#include "engine/base/parameters.h"
#include "engine/narration/rationales.h"
#include "engine/planning/list_scheduling.h"

#include <iterator>

namespace cloudloom {
namespace {

/// Parents first all the same.
std::vector<int> longestFirst(const Context& context)
{
    return context.problem.graph().orderBy(nominalSeconds(context.problem, context.eligibility, context.progress),
                                           context.progress);
}

Answer solveGreedy(Context& context)
{
    return planByEarliestFinish(context.problem, context.eligibility, longestFirst(context), Insertion::AtEnd,
                                context.progress, DataTimes::Ignored);
}

Answer solveLocalityGreedy(Context& context)
{
    const Problem& problem = context.problem;
    const std::vector<int> order = longestFirst(context);
    if (context.choice("rule") == "earliest-finish")
        return planByEarliestFinish(problem, context.eligibility, order, Insertion::AtEnd, context.progress);

    const double limit = mostTasksPerVm(problem, context.number("limit"));
    std::vector<double> tasksOn(problem.vmCount());
    std::vector<int> holders;
    return planInOrder({problem, Insertion::AtEnd}, order, context.progress, [&](const PlanBuilder& builder, int task) {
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
            .summary = Text::tr(
                "Takes the longest task first, and gives it to the VM that finishes it earliest. It ignores data "
                "transfers. It works very well for tasks without data, and is the baseline for tasks with data."),
            .source = "Yang and Hao 2016",
            .solve = solveGreedy,
            .rationale = greedyRationale};
}

Algorithm localityGreedyAlgorithm()
{
    return {
        .id = "locality-greedy",
        .name = Text::tr("Locality greedy"),
        .family = Family::Placement,
        .kind = AlgorithmKind::Planner,
        .summary = Text::tr("Takes the longest task first, and gives it to the fastest VM that has its data and is not "
                            "full. It is good for large datasets with several replicas on a slow network."),
        .source = "Yang and Hao 2016",
        .parameters = {choiceParameter("rule", Text::tr("Rule"),
                                       {{"fastest-holder", Text::tr("Fastest VM with the data")},
                                        {"earliest-finish", Text::tr("Earliest finish")}},
                                       Text::tr("The rule \"Earliest finish\" adds the transfer time to the compute "
                                                "time, and needs no limit on the tasks per VM.")),
                       optionalParameter(
                           wholeParameter(
                               "limit", Text::tr("Tasks per VM"), 1, 1, limits::kTasks,
                               Text::tr("A VM with this many tasks is full. The data is then copied to another VM.")),
                           Text::tr("tasks ÷ VMs"))},
        .solve = solveLocalityGreedy,
        .rationale = localityGreedyRationale};
}

} // namespace cloudloom
