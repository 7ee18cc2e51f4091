#include "engine/algorithms/algorithm.h"
#include "engine/analysis/objective.h"
#include "engine/base/parameters.h"
#include "engine/base/random.h"
#include "engine/narration/lease_narration.h"
#include "engine/narration/narration.h"
#include "engine/planning/lease_builder.h"
#include "engine/watch/journal.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <vector>

namespace cloudloom {
namespace {

class Prolis {
public:
    explicit Prolis(const Context& context)
        : m_context(context),
          m_problem(context.problem),
          m_builder(m_problem),
          m_quickest(quickestVms(m_problem, context.progress)),
          m_ranks(m_problem.taskCount())
    {
    }

    Plan run()
    {
        drawRanks();
        m_order = m_problem.graph().orderBy(m_ranks, m_context.progress);
        for (int step = 0; step < std::ssize(m_order); ++step) {
            m_context.progress.report(static_cast<double>(step) / m_problem.taskCount());
            place(step);
        }
        Plan plan = m_builder.plan(m_order);
        useFirstVms(plan, m_problem);
        if (m_context.journal)
            narrateLeases(m_context, plan, std::move(m_choices));
        return plan;
    }

private:
    double leastSeconds(int task) const { return m_problem.serviceSeconds(task, m_quickest[task]); }

    /// The longer a transfer is beside the child's own time, the likelier the two share a VM, and it is left out.
    void drawRanks()
    {
        const double theta = m_context.number("theta");
        const std::vector<int> order = m_problem.graph().topologicalOrder(m_context.progress);
        for (const int task : std::views::reverse(order)) {
            m_context.progress.throwIfCancelled(task);
            for (const Dependency& edge : m_problem.graph().outgoing(task)) {
                const double transfer = secondsApart(m_problem, edge.size, m_quickest[task], m_quickest[edge.child]);
                const bool counts =
                    transfer > 0 && m_context.random.chance(1 - std::pow(theta, -leastSeconds(edge.child) / transfer));
                m_ranks[task] = std::max(m_ranks[task], m_ranks[edge.child] + (counts ? transfer : 0));
            }
            m_ranks[task] += leastSeconds(task);
        }
        m_largestRank = std::ranges::max(m_ranks);
    }

    double ownDeadline(int task) const
    {
        const double deadline = m_context.objective.deadline();
        return deadline == kAbsent || m_largestRank == 0
                   ? deadline
                   : deadline * (m_largestRank - m_ranks[task] + leastSeconds(task)) / m_largestRank;
    }

    void place(int step)
    {
        const int task = m_order[step];
        const double latest = ownDeadline(task);
        m_builder.bidsFor(task, m_bids);
        const Bid* cheapest = nullptr;
        const Bid* earliest = &m_bids.front();
        for (const Bid& bid : m_bids) {
            if (!clearlyLess(latest, bid.slot.finish) && (!cheapest || clearlyLess(bid.cost, cheapest->cost)))
                cheapest = &bid;
            if (clearlyLess(bid.slot.finish, earliest->slot.finish))
                earliest = &bid;
        }
        const Bid chosen = cheapest ? *cheapest : *earliest;
        const Bid raised = cheapest ? chosen : raiseType(task, chosen, latest);
        m_builder.place(task, raised);
        if (!m_context.journal || step >= Journal::kMostDecisions)
            return;
        Text reason = Text::tr("%1 ends by its own deadline at the least added cost, %5, on %2. It ends at %3 s.");
        if (raised.slot.vm != chosen.slot.vm)
            reason = Text::tr("%1 cannot meet its own deadline of %4 s on any VM. The VM where it ends first gets a "
                              "faster type, and is now %2.");
        else if (!cheapest)
            reason = Text::tr(
                "%1 cannot meet its own deadline of %4 s on any VM. It goes to %2, where it ends first, at %3 s.");
        m_choices.push_back(
            {task, reason, bidsToShow(m_bids, chosen, latest), chosen, latest, {rankTable(step)}, raised.slot.vm});
    }

    /// One step faster at a time, until the task is in time or no type is faster.
    Bid raiseType(int task, Bid bid, double latest)
    {
        while (!bid.fresh && m_problem.vm(bid.slot.vm).type != kNone && clearlyLess(latest, bid.slot.finish)) {
            const auto secondsOn = [&](int vm) { return m_problem.serviceSeconds(task, vm); };
            std::vector<int> faster = m_builder.replacementsFor(bid.slot.vm);
            std::erase_if(faster, [&](int vm) {
                return !m_problem.canRun(task, vm) || !clearlyLess(secondsOn(vm), secondsOn(bid.slot.vm));
            });
            if (faster.empty())
                break;
            const int next = std::ranges::max(faster, {}, secondsOn);
            m_builder.replace(bid.slot.vm, next);
            bid = m_builder.bidOn(task, next);
        }
        return bid;
    }

    ReportTable rankTable(int step) const
    {
        ReportTable table{Text::tr("The order of the tasks"),
                          {Text::tr("Task"), Text::tr("Upward rank (s)"), Text::tr("Own deadline (s)")}};
        const int first = std::max(step - Journal::kMostRows / 2, 0);
        for (const int task : m_order | std::views::drop(first) | std::views::take(Journal::kMostRows)) {
            const double latest = ownDeadline(task);
            table.rows.push_back({m_problem.taskId(task), m_ranks[task], latest == kAbsent ? ReportCell() : latest});
            if (task == m_order[step])
                markLastRow(table);
        }
        return table;
    }

    const Context& m_context;
    const Problem& m_problem;
    LeaseBuilder m_builder;
    std::vector<int> m_quickest;
    std::vector<double> m_ranks;
    double m_largestRank = 0;
    std::vector<int> m_order;
    std::vector<Bid> m_bids;
    std::vector<LeaseChoice> m_choices;
};

} // namespace

Algorithm prolisAlgorithm()
{
    return {
        .id = "prolis",
        .name = Text::tr("ProLiS"),
        .family = Family::Leasing,
        .kind = AlgorithmKind::Planner,
        .summary = Text::tr("Divides the deadline among the tasks, and gives each task the cheapest VM that meets its "
                            "own deadline. It is good for minimising the cost of a large workflow under a deadline."),
        .source = "Wu, Ishikawa, Zhu, Xia and Wen 2017",
        .parameters = {numberParameter(
            "theta", Text::tr("Transfer weight (θ)"), 1.5, 1, 1000,
            Text::tr("The larger this value is, the more the transfers count in the ranks. At 1, they do not count."))},
        .random = true,
        .plansForDeadline = true,
        .leasing = Leasing::AnyNumber,
        .solve = [](Context& context) { return Answer(Prolis(context).run()); }};
}

} // namespace cloudloom
