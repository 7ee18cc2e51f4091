#include "engine/explain/vm_choice.h"

#include "engine/narration/brief.h"

#include <iterator>
#include <ranges>

namespace cloudloom {
namespace {

constexpr std::size_t kMostAlternatives = 3;

const Decision* lastDecisionOn(const Journal& journal, int task)
{
    const auto backwards = journal.decisions() | std::views::reverse;
    const auto found = std::ranges::find(backwards, task, &Decision::task);
    return found == backwards.end() ? nullptr : &*found;
}

/// The other VMs that the rule weighed, those with the earliest finish first.
Names alternativesIn(const Decision& decision, const Problem& problem)
{
    std::vector<Ghost> others;
    std::ranges::copy_if(decision.ghosts, std::back_inserter(others), [&](const Ghost& ghost) {
        return ghost.task == decision.task && ghost.kind == Ghost::Weighed && ghost.vm != decision.vm;
    });
    std::ranges::stable_sort(others, {}, &Ghost::finish);
    Names sentences;
    for (const Ghost& ghost : others | std::views::take(kMostAlternatives)) {
        sentences.push_back(Text::tr("On %1 it was expected to run from %2 s to %3 s.")
                                .arg(problem.vm(ghost.vm).id(), brief(ghost.start), brief(ghost.finish)));
    }
    if (others.size() > kMostAlternatives)
        sentences.push_back(Text::tr("No other VM promised an earlier finish than these."));
    // A dispatcher's notes have a ghost on every VM with room, unless there are too many VMs to list.
    if (others.empty() && decision.time && problem.vmCount() <= Journal::kMostRows)
        sentences.push_back(Text::tr("No other VM had room for it at that time."));
    return sentences;
}

/// What speaks for the VM or against it, whoever chose it.
Names factsOf(const Problem& problem, const Schedule& schedule, int task, const std::vector<int>& fitting)
{
    const int vm = schedule.tasks[task].vm;
    const auto seconds = [&](int on) { return problem.computeSeconds(task, on); };
    const int fastest = std::ranges::min(fitting, {}, seconds);
    Names sentences{
        clearlyLess(seconds(fastest), seconds(vm))
            ? Text::tr("Its run time is %1 s on %2, and would be %3 s on %4, the fastest VM for it.")
                  .arg(brief(seconds(vm)), problem.vm(vm).id(), brief(seconds(fastest)), problem.vm(fastest).id())
            : Text::tr("No VM of this run computes it faster than %1.").arg(problem.vm(vm).id())};
    double local = 0;
    for (const Dependency& edge : problem.graph().incoming(task))
        local += schedule.tasks[edge.parent].vm == vm ? edge.size : 0;
    if (local > 0)
        sentences.push_back(
            Text::tr("%1 MB of its parents' data was already there, and needed no transfer.").arg(brief(local)));
    return sentences;
}

} // namespace

std::string describeVmChoice(const Problem& problem, const Schedule& schedule, int task, Chooser chooser,
                             const RuleNotes* notes)
{
    const std::string name = problem.taskId(task);
    const std::string vm = problem.vm(schedule.tasks[task].vm).id();
    const Decision* decision = notes ? lastDecisionOn(notes->journal, task) : nullptr;
    const std::string whyNext = decision && !decision->whyNext.empty() ? ' ' + decision->whyNext : "";
    if (problem.needs(task).pinnedVm != kNone)
        return Text::tr("The scenario says that %1 must run on %2.").arg(name, vm) + whyNext;
    std::vector<int> fitting;
    for (int other = 0; other < problem.vmCount(); ++other) {
        if (other == schedule.tasks[task].vm || (problem.usable(other) && problem.fits(task, other)))
            fitting.push_back(other);
    }
    if (fitting.size() == 1 && problem.scenario().vmTypes.empty())
        return Text::tr("%2 is the only VM that can run %1.").arg(name, vm) + whyNext;

    Names sentences;
    const std::string decided = decision ? notes->problem.vm(decision->vm).id() : "";
    if (decided == vm) {
        sentences = alternativesIn(*decision, notes->problem);
        sentences.insert(sentences.begin(), decision->reason);
    } else {
        sentences = factsOf(problem, schedule, task, fitting);
    }
    if (decision && decided != vm && !decision->time && !schedule.downtimes.empty()) {
        sentences.insert(
            sentences.begin(),
            Text::tr("The plan put %1 on %2. It was moved to %3 after a VM went down.").arg(name, decided, vm));
    } else if (chooser != Chooser::Rule) {
        constexpr std::array openings{
            Text(), Text::tr("The search compared whole plans, so it had no separate reason to put %1 on %2."),
            Text::tr("The plan was made by hand, and %1 ran on %2."),
            Text::tr("Your own code made the decisions, and %1 ran on %2.")};
        sentences.insert(sentences.begin(), openings[static_cast<int>(chooser)].arg(name, vm));
    }
    return join(sentences, " ");
}

} // namespace cloudloom
