#include "engine/algorithms/algorithm.h"
#include "engine/analysis/objective.h"
#include "engine/narration/lease_narration.h"
#include "engine/narration/narration.h"
#include "engine/planning/path_schedule.h"
#include "engine/watch/journal.h"

#include <algorithm>
#include <ranges>
#include <span>
#include <vector>

namespace cloudloom {
namespace {

class IcPcp {
public:
    explicit IcPcp(const Context& context)
        : m_context(context),
          m_problem(context.problem),
          m_schedule(m_problem, context.objective.deadline(), context.progress),
          m_supply(m_problem),
          m_inUse(m_supply.alwaysOn()),
          m_tasksOn(m_problem.vmCount())
    {
    }

    Plan run()
    {
        std::vector<Dependency> toExit;
        for (int task = 0; task < m_problem.taskCount(); ++task) {
            if (m_problem.graph().outgoing(task).empty())
                toExit.push_back({task, kNone, 0});
        }
        // The tasks whose parents are still to be assigned, the next one last. kNone stands for the exit.
        for (std::vector<int> open{kNone}; !open.empty();) {
            const int last = criticalParent(open.back() == kNone ? toExit : m_problem.graph().incoming(open.back()));
            if (last == kNone) {
                open.pop_back();
                continue;
            }
            const std::vector<int> path = pathEndingIn(last);
            assign(path);
            open.insert(open.end(), path.rbegin(), path.rend());
        }
        Plan plan = m_schedule.plan();
        if (m_context.journal)
            narrateLeases(m_context, plan, std::move(m_choices));
        return plan;
    }

private:
    using PathBid = PathSchedule::PathBid;

    /// Of the parents without a VM, the one whose data comes last.
    int criticalParent(std::span<const Dependency> edges) const
    {
        int critical = kNone;
        double latest = 0;
        for (const Dependency& edge : edges) {
            if (m_schedule.vmOf(edge.parent) != kNone)
                continue;
            const double arrival =
                edge.child == kNone ? m_schedule.earliestFinish(edge.parent) : m_schedule.dataArrival(edge);
            if (critical == kNone || clearlyLess(latest, arrival)) {
                critical = edge.parent;
                latest = arrival;
            }
        }
        return critical;
    }

    /// It begins where the critical parents end, or where no VM would fit them all. Sets m_fitting.
    std::vector<int> pathEndingIn(int last)
    {
        m_fitting = m_inUse;
        m_fitting.insert(m_fitting.end(), m_supply.offers().begin(), m_supply.offers().end());
        std::vector<int> path;
        for (int task = last; task != kNone; task = criticalParent(m_problem.graph().incoming(task))) {
            const auto misfits = [&](int vm) { return !m_problem.canRun(task, vm); };
            if (std::ranges::all_of(m_fitting, misfits))
                break;
            std::erase_if(m_fitting, misfits);
            path.push_back(task);
        }
        std::ranges::reverse(path);
        return path;
    }

    void assign(const std::vector<int>& path)
    {
        m_context.progress.report(m_assigned / m_problem.taskCount());
        m_assigned += static_cast<double>(path.size());
        // Under a tight deadline most VMs are full, and only a watcher wants their bids.
        gatherBids(path, m_context.journal ? m_fitting : m_schedule.withTimeFor(path, m_fitting));
        const std::optional<PathBid> cheapest = appendCheapestInTime(path);
        if (!cheapest)
            gatherBids(path, m_fitting);
        const PathBid chosen = cheapest ? *cheapest : appendEarliest(path);
        m_tasksOn[chosen.slot.vm] += static_cast<int>(path.size());
        if (chosen.fresh) {
            m_supply.take(chosen.slot.vm);
            m_inUse.push_back(chosen.slot.vm);
        }
        if (m_context.journal && std::ssize(m_choices) < Journal::kMostDecisions)
            note(path, chosen, cheapest.has_value());
    }

    void gatherBids(const std::vector<int>& path, const std::vector<int>& vms)
    {
        m_bids.clear();
        for (const int vm : vms)
            m_bids.emplace_back(m_schedule.bidOn(path, vm)).fresh = m_supply.offers().contains(vm);
    }

    /// A VM in use comes before any new one.
    std::optional<PathBid> appendCheapestInTime(const std::vector<int>& path)
    {
        for (;;) {
            PathBid* best = nullptr;
            for (PathBid& bid : m_bids) {
                if (bid.inTime && (!best || (bid.fresh == best->fresh && clearlyLess(bid.cost, best->cost))) &&
                    m_schedule.mayFollow(path, bid.slot.vm))
                    best = &bid;
            }
            if (!best)
                return std::nullopt;
            if (m_schedule.append(path, best->slot.vm))
                return *best;
            // A task beside the path, which waits for one of its tasks and holds up a later one, has made it late.
            m_schedule.undoAppend(path);
            best->inTime = false;
        }
    }

    /// On a new VM if one can be had.
    PathBid appendEarliest(const std::vector<int>& path)
    {
        const PathBid* best = nullptr;
        for (const PathBid& bid : m_bids) {
            if ((!best || bid.fresh != best->fresh || clearlyLess(bid.slot.finish, best->slot.finish)) &&
                m_schedule.mayFollow(path, bid.slot.vm))
                best = &bid;
        }
        if (best) {
            m_schedule.append(path, best->slot.vm);
            return *best;
        }
        const PathBid emptiest = std::ranges::min(m_bids, {}, [this](const PathBid& bid) {
            return m_tasksOn[bid.slot.vm] / m_problem.vm(bid.slot.vm).totalMips();
        });
        m_schedule.squeezeIn(path, emptiest.slot.vm);
        return emptiest;
    }

    void note(const std::vector<int>& path, const Bid& chosen, bool inTime)
    {
        Text reason = Text::tr("%1 begins a partial critical path, which no VM can run in time. It goes to %2, where "
                               "it ends first, at %3 s.");
        if (inTime && chosen.fresh)
            reason = Text::tr("%1 begins a partial critical path. No VM in use can run it in time, so it goes to %2, "
                              "the cheapest new one that can. It ends at %3 s, and adds %5 to the cost.");
        else if (inTime)
            reason = Text::tr("%1 begins a partial critical path. Of the VMs in use that can run it in time, %2 adds "
                              "least to the cost: %5. It ends at %3 s.");
        for (std::size_t at = 0; at < path.size() && std::ssize(m_choices) < Journal::kMostDecisions; ++at) {
            LeaseChoice choice{.task = path[at], .reason = reason, .chosen = chosen, .tables = {pathTable(path, at)}};
            if (at == 0) {
                choice.bids = bidsToShow({m_bids.begin(), m_bids.end()}, chosen, m_schedule.latestFinish(path.back()));
            } else {
                choice.reason = Text::tr("%1 lies on the same path, and so follows on %2. It ends at %3 s.");
                choice.chosen.slot.finish = m_schedule.earliestFinish(path[at]);
            }
            m_choices.push_back(std::move(choice));
        }
    }

    ReportTable pathTable(const std::vector<int>& path, std::size_t current) const
    {
        ReportTable table{
            Text::tr("The partial critical path"),
            {Text::tr("Task"), Text::tr("Start (s)"), Text::tr("Finish (s)"), Text::tr("Latest finish (s)")}};
        const std::size_t first = current - current % Journal::kMostRows;
        for (const int task : path | std::views::drop(first) | std::views::take(Journal::kMostRows)) {
            const double latest = m_schedule.latestFinish(task);
            table.rows.push_back({m_problem.taskId(task), m_schedule.earliestStart(task),
                                  m_schedule.earliestFinish(task), latest == kAbsent ? ReportCell() : latest});
            if (task == path[current])
                markLastRow(table);
        }
        return table;
    }

    const Context& m_context;
    const Problem& m_problem;
    PathSchedule m_schedule;
    VmSupply m_supply;
    std::vector<int> m_inUse;
    std::vector<int> m_tasksOn;
    /// The VMs that fit the path in hand, those in use first, and their bids.
    std::vector<int> m_fitting;
    std::vector<PathBid> m_bids;
    double m_assigned = 0;
    std::vector<LeaseChoice> m_choices;
};

} // namespace

Algorithm icPcpAlgorithm()
{
    return {.id = "ic-pcp",
            .name = Text::tr("IC-PCP"),
            .family = Family::Leasing,
            .kind = AlgorithmKind::Planner,
            .summary =
                Text::tr("Splits the workflow into partial critical paths, and gives each path to the cheapest VM that "
                         "finishes it in time. It is the usual baseline for minimising cost under a deadline."),
            .source = "Abrishami, Naghibzadeh and Epema 2013",
            .plansForDeadline = true,
            .leasing = Leasing::AnyNumber,
            .solve = [](Context& context) { return Answer(IcPcp(context).run()); }};
}

} // namespace cloudloom
