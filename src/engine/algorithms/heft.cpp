#include "engine/algorithms/algorithm.h"
#include "engine/analysis/ranks.h"
#include "engine/base/parameters.h"
#include "engine/narration/narration.h"
#include "engine/planning/list_scheduling.h"

#include <ranges>

namespace cloudloom {
namespace {

/// Places the tasks by falling priority, parents first, each in the slot that `choose` returns.
Plan planByPriority(const Context& context, Rationale rationale, auto&& choose)
{
    rationale.order = context.problem.graph().orderBy(rationale.priority);
    rationale.insertion = Insertion::IntoGaps;
    Plan plan = planInOrder({context.problem, rationale.insertion}, rationale.order, context.progress, choose);
    if (context.journal)
        narrate(context, plan, rationale);
    return plan;
}

Answer solveHeft(Context& context)
{
    return planByPriority(
        context,
        {.reason = Text::tr("%1 has the highest rank of the tasks that are left. It finishes first on %2, at %3 s."),
         .priorityTitle = Text::tr("Upward rank (s)"),
         .priority = MeanCosts(context.problem, context.eligibility).upwardRanks()},
        [&](const PlanBuilder& builder, int task) {
            return builder.earliestFinish(task, context.eligibility.vmsOf(task));
        });
}

/// From the entry task of the highest rank, always on to the child through which the longest path runs.
std::vector<int> criticalPath(const TaskGraph& graph, const MeanCosts& costs, const std::vector<double>& upward)
{
    std::vector<int> path;
    for (int task = graph.orderBy(upward).front(); task != kNone;) {
        path.push_back(std::exchange(task, kNone));
        double longest = -1;
        for (const Dependency& edge : graph.outgoing(path.back())) {
            if (const double onward = costs.transferSeconds(edge.size) + upward[edge.child];
                clearlyLess(longest, onward)) {
                longest = onward;
                task = edge.child;
            }
        }
    }
    return path;
}

/// Of the VMs that fit the most tasks of the path, the one that runs them in the least time.
int criticalPathVm(const Context& context, const std::vector<int>& path)
{
    std::vector<int> fitting(context.problem.vmCount());
    std::vector<double> seconds(context.problem.vmCount());
    for (const int task : path) {
        for (const int vm : context.eligibility.vmsOf(task)) {
            ++fitting[vm];
            seconds[vm] += context.problem.serviceSeconds(task, vm);
        }
    }
    const int most = std::ranges::max(fitting);
    for (int vm = 0; vm < context.problem.vmCount(); ++vm) {
        if (fitting[vm] < most)
            seconds[vm] = kInfinity;
    }
    return sortedIndexes(seconds).front();
}

Answer solveCpop(Context& context)
{
    const Problem& problem = context.problem;
    const MeanCosts costs(problem, context.eligibility);
    std::vector<double> priority = costs.upwardRanks();
    const std::vector<int> path = criticalPath(problem.graph(), costs, priority);
    std::ranges::transform(priority, costs.downwardRanks(), priority.begin(), std::plus());

    const int pathVm = criticalPathVm(context, path);
    std::vector<bool> bound(problem.taskCount());
    for (const int task : path)
        bound[task] = problem.fits(task, pathVm);
    const auto onPath = [&](const Weighing& weighed) {
        return ReportCell(bound[weighed.task] && weighed.slot.vm == pathVm ? Text::tr("yes").str() : "");
    };
    return planByPriority(context,
                          {.reason = Text::tr("%1 is the ready task on the longest path, and goes to %2. Tasks of the "
                                              "critical path go to its VM, and others to their earliest finish."),
                           .priorityTitle = Text::tr("Path through it (s)"),
                           .priority = priority,
                           .columns = {{Text::tr("Critical path"), onPath}}},
                          [&](const PlanBuilder& builder, int task) {
                              return bound[task] ? builder.slotOn(task, pathVm)
                                                 : builder.earliestFinish(task, context.eligibility.vmsOf(task));
                          });
}

/// For each task on each VM, the least time from its finish to the end of the workflow if no VM were ever busy.
class OptimisticCosts {
public:
    explicit OptimisticCosts(const Context& context) : m_rows(context.problem.taskCount())
    {
        const Problem& problem = context.problem;
        const MeanCosts costs(problem, context.eligibility);
        const std::vector<int> order = problem.graph().topologicalOrder();
        std::vector<double> onward;
        for (const int child : std::views::reverse(order)) {
            context.progress.report(0);
            if (problem.graph().incoming(child).empty())
                continue;
            onward.assign(problem.vmCount(), kInfinity);
            for (const int vm : context.eligibility.vmsOf(child))
                onward[vm] = problem.serviceSeconds(child, vm) + at(child, vm);
            const double least = std::ranges::min(onward);
            for (const Dependency& edge : problem.graph().incoming(child)) {
                std::vector<double>& row = m_rows[edge.parent];
                row.resize(onward.size());
                const double elsewhere = least + costs.transferSeconds(edge.size);
                for (std::size_t vm = 0; vm < row.size(); ++vm)
                    row[vm] = std::max(row[vm], std::min(onward[vm], elsewhere));
            }
        }
    }

    double at(int task, int vm) const { return m_rows[task].empty() ? 0 : m_rows[task][vm]; }

private:
    /// Empty for a task without children.
    std::vector<std::vector<double>> m_rows;
};

Answer solvePeft(Context& context)
{
    const Problem& problem = context.problem;
    const OptimisticCosts optimistic(context);
    std::vector<double> ranks(problem.taskCount());
    for (int task = 0; task < problem.taskCount(); ++task) {
        const std::span<const int> vms = context.eligibility.vmsOf(task);
        for (const int vm : vms)
            ranks[task] += optimistic.at(task, vm) / static_cast<double>(vms.size());
    }
    const auto remaining = [&](const Weighing& weighed) {
        return ReportCell(optimistic.at(weighed.task, weighed.slot.vm));
    };
    return planByPriority(
        context,
        {.reason = Text::tr(
             "%1 is the ready task with the highest rank. On %2, its finish plus the time that would remain is least."),
         .priorityTitle = Text::tr("Rank (s)"),
         .priority = ranks,
         .columns = {{Text::tr("Would remain (s)"), remaining}}},
        [&](const PlanBuilder& builder, int task) {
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
            .summary = Text::tr(
                "Ranks each task by the longest path that follows it, then gives it the earliest finish, using gaps. "
                "It is the standard for workflows on VMs of different speeds."),
            .source = "Topcuoglu, Hariri and Wu 2002",
            .solve = solveHeft};
}

Algorithm cpopAlgorithm()
{
    return {.id = "cpop",
            .name = Text::tr("CPOP"),
            .family = Family::Workflow,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr("Keeps the critical path on one VM, and gives every other task the earliest finish. "
                                "It suits workflows with one long chain that passes much data."),
            .source = "Topcuoglu, Hariri and Wu 2002",
            .solve = solveCpop};
}

Algorithm peftAlgorithm()
{
    return {
        .id = "peft",
        .name = Text::tr("PEFT"),
        .family = Family::Workflow,
        .kind = AlgorithmKind::Planner,
        .summary = Text::tr("Adds to each finish an optimistic estimate of the time that would remain after it. "
                            "It suits workflows on VMs that each excel at other tasks."),
        .source = "Arabnejad and Barbosa 2014",
        .obstacle =
            [](const Problem& problem) { return problem.graph().hasEdges() ? tableTooLarge(problem) : std::nullopt; },
        .solve = solvePeft};
}

} // namespace cloudloom
