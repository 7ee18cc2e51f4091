#include "engine/algorithms/algorithm.h"
#include "engine/base/parameters.h"
#include "engine/narration/rationales.h"
#include "engine/planning/ready_tasks.h"

namespace cloudloom {
namespace {

using Contender = ReadyTasks::Contender;

/// The contender with the highest claim so far. Of equals, the first in the file.
struct Claim {
    Contender* contender = nullptr;
    double strength = -kInfinity;

    bool outdoes(double other) const { return clearlyLess(other, strength); }

    void weigh(Contender& other, double otherStrength)
    {
        if (!contender || clearlyLess(strength, otherStrength) ||
            (!outdoes(otherStrength) && other.task() < contender->task()))
            *this = {&other, otherStrength};
    }
};

/// choose(ready) gives the contenders that are placed in a round.
Plan planInRounds(Context& context, Preference preference, auto choose)
{
    ReadyTasks ready(context.problem, context.eligibility, preference, context.progress);
    while (!ready.contenders().empty()) {
        context.progress.report(ready.placedShare());
        ready.place(choose(ready));
    }
    return ready.plan();
}

std::optional<std::string> timingsTooLarge(const Problem& problem)
{
    return tableTooLarge(problem, sizeof(Timing));
}

std::array<Contender*, 1> earliestCompletion(ReadyTasks& ready)
{
    return {&ready.earliest()};
}

std::array<Contender*, 1> latestCompletion(ReadyTasks& ready)
{
    Claim claim;
    for (Contender& contender : ready.contenders()) {
        // The time on its old VM is an upper bound.
        if (!claim.outdoes(contender.finishNow())) {
            contender.update(false);
            claim.weigh(contender, contender.finish());
        }
    }
    return {claim.contender};
}

double sufferageOf(Contender& contender)
{
    contender.update(true);
    return clearlyLess(contender.finish(), contender.secondFinish()) ? contender.secondFinish() - contender.finish()
                                                                     : 0;
}

std::array<Contender*, 1> greatestSufferage(ReadyTasks& ready)
{
    Claim claim;
    for (Contender& contender : ready.contenders())
        claim.weigh(contender, sufferageOf(contender));
    return {claim.contender};
}

std::vector<Contender*> greatestSufferageOnEachVm(ReadyTasks& ready)
{
    std::map<int, Claim> claims;
    for (Contender& contender : ready.contenders()) {
        const double sufferage = sufferageOf(contender);
        claims[contender.vm()].weigh(contender, sufferage);
    }
    std::vector<Contender*> winners;
    winners.reserve(claims.size());
    for (const auto& [vm, claim] : claims)
        winners.push_back(claim.contender);
    std::ranges::sort(winners);
    return winners;
}

Answer solveSufferage(Context& context)
{
    return context.choice("round") == "per-vm" ? planInRounds(context, Preference::Unknown, greatestSufferageOnEachVm)
                                               : planInRounds(context, Preference::Unknown, greatestSufferage);
}

} // namespace

Algorithm minMinAlgorithm()
{
    return {
        .id = "min-min",
        .name = Text::tr("Min-min"),
        .family = Family::List,
        .kind = AlgorithmKind::Planner,
        .summary = Text::tr("In each step, it places the ready task that can finish first. It is good for tasks whose "
                            "run times differ from VM to VM, but it leaves the long tasks until the end."),
        .source = "Ibarra and Kim 1977; Braun and others 2001",
        .obstacle = timingsTooLarge,
        .solve =
            [](Context& context) { return Answer(planInRounds(context, Preference::Shortest, earliestCompletion)); },
        .rationale = minMinRationale};
}

Algorithm maxMinAlgorithm()
{
    return {
        .id = "max-min",
        .name = Text::tr("Max-min"),
        .family = Family::List,
        .kind = AlgorithmKind::Planner,
        .summary = Text::tr("In each step, it places the ready task whose earliest finish time is the latest. It is "
                            "good for a few long tasks among many short ones, as in most traces."),
        .source = "Ibarra and Kim 1977; Braun and others 2001",
        .obstacle = timingsTooLarge,
        .solve = [](Context& context) { return Answer(planInRounds(context, Preference::Longest, latestCompletion)); },
        .rationale = maxMinRationale};
}

Algorithm sufferageAlgorithm()
{
    return {.id = "sufferage",
            .name = Text::tr("Sufferage"),
            .family = Family::List,
            .kind = AlgorithmKind::Planner,
            .summary =
                Text::tr("In each step, it places the ready task that would lose the most time on its second-best VM. "
                         "It is good when each task is much better on certain VMs, because of speed or data."),
            .source = "Maheswaran, Ali, Siegel, Hensgen and Freund 1999",
            .parameters = {choiceParameter("round", Text::tr("Each round places"),
                                           {{"one", Text::tr("One task")}, {"per-vm", Text::tr("One task per VM")}},
                                           Text::tr("Both versions of the algorithm appear in published papers."))},
            .obstacle = timingsTooLarge,
            .solve = solveSufferage,
            .rationale = sufferageRationale};
}

} // namespace cloudloom
