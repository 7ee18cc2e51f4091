#include "engine/narration/rationales.h"

#include "engine/analysis/ranks.h"
#include "engine/narration/brief.h"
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

/// The upward ranks, with the terms that each is the sum of.
class UpwardSums {
public:
    explicit UpwardSums(const Context& context)
        : m_problem(context.problem),
          m_costs(context.problem, context.eligibility, context.progress),
          m_ranks(m_costs.upwardRanks(context.progress))
    {
    }

    const std::vector<double>& ranks() const { return m_ranks; }

    Rank rankOf(int task) const
    {
        const std::span<const Dependency> edges = m_problem.graph().outgoing(task);
        if (edges.empty())
            return {m_ranks[task]};
        const Dependency longest = std::ranges::max(edges, {}, [this](const Dependency& edge) {
            return m_costs.transferSeconds(edge.size) + m_ranks[edge.child];
        });
        return {m_ranks[task], longest.child, m_costs.transferSeconds(longest.size)};
    }

    Rationale::Sum operator()(int task) const
    {
        const Rank rank = rankOf(task);
        const std::string id = m_problem.taskId(task);
        const double own = brief(m_costs.serviceSeconds(task));
        if (rank.child == kNone)
            return {rank, Text::tr("%1").arg(own),
                    Text::tr("%1 has no children, so its rank is its mean run time: %2 s.").arg(id, own)};
        const std::string child = m_problem.taskId(rank.child);
        const double transfer = brief(rank.transferSeconds);
        const double rest = brief(m_ranks[rank.child]);
        return {rank, Text::tr("%1 + %2 + %3 (%4)").arg(own, transfer, rest, child),
                Text::tr("Rank of %1 = mean run time (%2 s) + mean transfer (%4 s) + rank of %3 (%5 s) = %6 s.")
                    .arg(id, own, child, transfer, rest, brief(rank.value))};
    }

private:
    const Problem& m_problem;
    MeanCosts m_costs;
    std::vector<double> m_ranks;
};

/// PEFT's rank is the mean of a row of its table.
Rationale::Sum meanOfRow(const Context& context, const OptimisticCosts& costs, int task)
{
    constexpr std::size_t mostTerms = 4;
    const std::span<const int> vms = context.eligibility.vmsOf(task);
    Names terms;
    for (const int vm : vms.first(std::min(vms.size(), mostTerms)))
        terms.push_back(Text::tr("%1").arg(brief(costs.at(task, vm))));
    if (vms.size() > mostTerms)
        terms.back() = "…";
    const double rank = costs.ranks()[task];
    const std::string mean = Text::tr("(%1) ÷ %2").arg(join(terms, " + "), vms.size());
    return {{rank},
            mean,
            Text::tr("Rank of %1 = the time that would remain after it, as a mean over the VMs = %2 = %3 s.")
                .arg(context.problem.taskId(task), mean, brief(rank))};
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
    const UpwardSums sums(context);
    return intoGaps(
        context,
        {.reason = Text::tr("%1 has the highest rank of the tasks that are left. It finishes first on %2, at %3 s."),
         .priorityTitle = Text::tr("Upward rank (s)"),
         .priority = sums.ranks(),
         .sumTitle = Text::tr("Run + transfer + child"),
         .sumOf = sums});
}

Rationale cpopRationale(const Context& context)
{
    const CriticalPath path(context.problem, context.eligibility, context.progress);
    const auto sumOf = [&context, path, upward = UpwardSums(context)](int task) {
        Rank rank = upward.rankOf(task);
        const double after = std::exchange(rank.value, path.lengthThrough[task]);
        const double before = nearlyEqual(after, rank.value) ? 0 : brief(rank.value - after);
        return Rationale::Sum{rank, Text::tr("%1 + %2").arg(before, brief(after)),
                              Text::tr("The longest path through %1 = the path before it (%2 s) + the path from its "
                                       "start to the end (%3 s) = %4 s.")
                                  .arg(context.problem.taskId(task), before, brief(after), brief(rank.value))};
    };
    const auto onPath = [path](const Weighing& weighed) {
        return ReportCell(path.bound[weighed.task] && weighed.slot.vm == path.vm ? Text::tr("yes").str() : "");
    };
    return intoGaps(context,
                    {.reason = Text::tr("%1 is the ready task on the longest path, and goes to %2. Tasks of the "
                                        "critical path go to its VM, and others to their earliest finish."),
                     .priorityTitle = Text::tr("Path through it (s)"),
                     .priority = path.lengthThrough,
                     .sumTitle = Text::tr("Before + from its start"),
                     .sumOf = sumOf,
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
         .sumTitle = Text::tr("Mean over the VMs"),
         .sumOf = [&context, costs](int task) { return meanOfRow(context, *costs, task); },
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
