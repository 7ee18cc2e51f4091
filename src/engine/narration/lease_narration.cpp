#include "engine/narration/lease_narration.h"

#include "engine/narration/brief.h"
#include "engine/narration/narration.h"
#include "engine/watch/journal.h"

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace cloudloom {

std::vector<Bid> bidsToShow(const std::vector<Bid>& bids, const Bid& chosen, double latest)
{
    std::vector<Bid> shown = bids;
    std::ranges::stable_sort(shown, {}, [&](const Bid& bid) {
        const bool late = clearlyLess(latest, bid.slot.finish);
        return std::tuple(bid.slot.vm != chosen.slot.vm, !bid.fresh, late, late ? bid.slot.finish : bid.cost);
    });
    shown.resize(std::min<std::size_t>(shown.size(), Journal::kMostRows));
    std::ranges::sort(shown, {}, [](const Bid& bid) { return std::pair(bid.fresh, bid.slot.vm); });
    return shown;
}

void narrateLeases(const Context& context, const Plan& plan, std::vector<LeaseChoice> choices)
{
    const Problem& problem = context.problem;
    // A VM may get another type later. It is called by its last name, which its lane has too.
    std::vector<int> lastNameOf(problem.vmCount(), kNone);
    const auto finalVm = [&](int vm) { return lastNameOf[vm] == kNone ? vm : lastNameOf[vm]; };
    for (LeaseChoice& choice : choices) {
        const Bid& chosen = choice.chosen;
        Decision decision{choice.task, plan.vmOf[choice.task]};
        lastNameOf[chosen.slot.vm] = decision.vm;
        if (choice.replacement != kNone)
            lastNameOf[choice.replacement] = decision.vm;
        decision.reason = choice.reason.arg(problem.taskId(choice.task), problem.vm(decision.vm).id(),
                                            brief(chosen.slot.finish), brief(choice.latest), brief(chosen.cost));
        ReportTable table{Text::tr("The VMs that were compared"),
                          {Text::tr("VM"), Text::tr("Start (s)"), Text::tr("Finish (s)"), Text::tr("Added cost")}};
        for (const Bid& bid : choice.bids) {
            const bool taken = bid.slot.vm == chosen.slot.vm;
            const VmInfo& vm = problem.vm(bid.slot.vm);
            const int lane = finalVm(bid.slot.vm);
            table.rows.push_back(
                {bid.fresh ? Text::tr("a new %1").arg(vm.type == kNone ? vm.id() : vm.spec->id) : problem.vm(lane).id(),
                 bid.slot.start, bid.slot.finish, bid.cost});
            if (taken)
                markLastRow(table);
            if (taken || !bid.fresh)
                decision.ghosts.push_back(
                    {choice.task, lane, bid.slot.start, bid.slot.finish, taken ? Ghost::Chosen : Ghost::Weighed});
        }
        decision.tables = std::move(choice.tables);
        if (!table.rows.empty())
            decision.tables.push_back(std::move(table));
        context.journal->add(std::move(decision));
    }
}

} // namespace cloudloom
