#include "engine/comparison/standings.h"

#include "engine/comparison/amounts.h"
#include "engine/comparison/replicated.h"
#include "engine/run/notes.h"
#include "engine/run/registry.h"
#include "engine/statistics/findings.h"
#include "model/system/language.h"

#include <functional>
#include <iterator>
#include <ranges>

namespace cloudloom {
namespace {

/// A race may have made its planners pull, which leaves the scenario the same.
bool sameButForEdgeData(const Scenario& a, const Scenario& b)
{
    if (a.network.edgeData == b.network.edgeData)
        return sameModel(a, b);
    Scenario alike = a;
    alike.network.edgeData = b.network.edgeData;
    return sameModel(alike, b);
}

Standings::Mismatch mismatchOf(const Result& a, const Result& b, bool replicated)
{
    using Mismatch = Standings::Mismatch;
    if (a.problem->rejectedCount() != b.problem->rejectedCount())
        return Mismatch::Tasks;
    if (!sameButForEdgeData(a.problem->scenario(), b.problem->scenario()))
        return Mismatch::Scenarios;
    if (a.settings.deadline != b.settings.deadline || a.settings.budget != b.settings.budget)
        return Mismatch::Limits;
    if (a.settings.objective != b.settings.objective)
        return Mismatch::Objectives;
    return !replicated && isDrawn(a) && a.settings.seed != b.settings.seed ? Mismatch::Draws : Mismatch::None;
}

bool movesEdgeData(const Result& run)
{
    return run.answer() &&
           std::ranges::any_of(run.problem->graph().edges(), [](const Dependency& edge) { return edge.size > 0; });
}

/// Whether some edge's data set out before its task had started, or else after.
bool sentEdgeData(const Result& run, bool ahead)
{
    const Schedule& schedule = *run.answer()->schedule;
    return std::ranges::any_of(schedule.transfers, [&](const Transfer& data) {
        const Attempt& receiver = schedule.tasks[data.task];
        return data.kind == TransferKind::Edge && data.end > data.start && data.to == receiver.vm &&
               clearlyLess(data.start, receiver.start) == ahead;
    });
}

/// One that could have pushed, but had nothing to send, has gained nothing by that.
bool pushed(const Result& run)
{
    return run.answer() && run.problem->scenario().network.edgeData == EdgeData::Push && sentEdgeData(run, true);
}

bool pulled(const Result& run)
{
    const Algorithm* known = knownAlgorithm(run.settings.algorithm);
    // A program may not have declared its kind.
    return movesEdgeData(run) && (run.problem->scenario().network.edgeData == EdgeData::Pull ||
                                  (known && known->with(run.settings.arguments).kind == AlgorithmKind::Dispatcher) ||
                                  sentEdgeData(run, false));
}

Names titlesWhere(const RunList& runs, const Names& titles, const std::function<bool(const Result&)>& holds)
{
    Names chosen;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (holds(*runs[index]))
            chosen.push_back(titles[index]);
    }
    return chosen;
}

/// Each sentence once, after the names of the runs that it holds for, unless those are all.
Names attributed(const RunList& runs, const Names& titles, const std::function<Names(const Result&)>& sentencesOf)
{
    std::vector<std::pair<std::string, Names>> holders;
    for (std::size_t index = 0; index < runs.size(); ++index) {
        for (const std::string& sentence : sentencesOf(*runs[index])) {
            auto found = std::ranges::find(holders, sentence, &std::pair<std::string, Names>::first);
            if (found == holders.end())
                found = holders.insert(found, {sentence, {}});
            found->second.push_back(titles[index]);
        }
    }
    Names sentences;
    for (const auto& [sentence, names] : holders)
        sentences.push_back(names.size() >= runs.size() ? sentence : Text::tr("%1: %2").arg(listText(names), sentence));
    return sentences;
}

Names caveatsOfOne(const Result& run)
{
    Names caveats;
    if (run.rejected > 0 && run.problem)
        caveats.push_back(
            Text::tr("Tasks rejected: %1 of %2.").arg(run.rejected, run.rejected + run.problem->taskCount()));
    if (const int off = run.problem ? vmsLeftOff(*run.problem) : 0; off > 0)
        caveats.push_back(
            Text::tr("On-demand VMs that a plan cannot use, since the hosts have no room for all at once: %1.")
                .arg(off));
    if (const double late = run.answer() ? findMetric(run.answer()->metrics, "deadlineMisses").value_or(0) : 0;
        late > 0)
        caveats.push_back(Text::tr("Tasks that end after their own deadline: %1.").arg(late));
    if (const double late = run.answer() ? findMetric(run.answer()->metrics, "workflowDeadlineMisses").value_or(0) : 0;
        late > 0)
        caveats.push_back(Text::tr("Workflows that end after their own deadline: %1.").arg(late));
    if (run.settings.recovery == Recovery::Wait && run.problem && run.problem->canFail())
        caveats.push_back(Text::tr("The tasks of a VM that goes down wait for it."));
    if (run.status == RunStatus::Stopped)
        caveats.push_back(Text::tr("The run was stopped before its end."));
    if (run.status == RunStatus::Failed)
        caveats.push_back(Text::tr("The run failed."));
    return caveats;
}

/// What the run is ranked by.
double rankedValue(const Result& run, bool replicated)
{
    const Spread* spread = replicated ? spreadOf(run, "value") : nullptr;
    return spread ? spread->mean : run.solutions.front().value;
}

ServiceOutcome outcomeOfRun(const Result& run)
{
    return serviceOutcomeOf(run.answer()->metrics).value_or(ServiceOutcome());
}

std::string policiesText(const Standings& standings, const RunList& runs, const Names& titles)
{
    std::vector<PolicyOutcome> policies;
    policies.reserve(standings.order.size());
    for (const int run : standings.order)
        policies.push_back({titles[run], outcomeOfRun(*runs[run])});
    return tradeOffText(policies);
}

std::string noSingleWinnerText(const Result& best, const std::string& title)
{
    const std::optional<Objective> objective = knownObjective(best.settings);
    if (!objective || best.settings.objective == "energy")
        return Text::tr("There is no single winner, although %1 uses the least energy.").arg(title);
    return Text::tr("There is no single winner, although %1 has the best value (%2: %3).")
        .arg(title, objective->label(), amountText(best.answer()->value, objective->unit()));
}

std::string leadText(const Standings& standings, const RunList& runs, const Names& titles)
{
    const Result& best = *runs[standings.order.front()];
    const std::optional<Objective> objective = knownObjective(best.settings);
    std::string label = objective ? objective->label() : best.settings.objective;
    if (standings.replicated)
        label = Text::tr("%1, as the mean of %2 replications").arg(label, best.replications->draws.size());
    const auto valueOf = [&](const Result& run) { return rankedValue(run, standings.replicated); };
    int digits = 4;
    const auto amount = [&](const Result& run) {
        return amountText(valueOf(run), objective ? objective->unit() : Unit::Plain, digits);
    };
    Names winners;
    for (const int run : standings.order) {
        if (standings.wins(run))
            winners.push_back(titles[run]);
    }
    if (winners.size() > 1)
        return Text::tr("Tied for first place: %1. %2: %3.").arg(listText(winners), label, amount(best));
    const int second = standings.order[1];
    if (standings.kept[second] < standings.kept[standings.order.front()] ||
        sameFigure(valueOf(best), valueOf(*runs[second])))
        return Text::tr("%1 wins. %2: %3.").arg(winners.front(), label, amount(best));
    // Enough to tell the two apart.
    while (digits < 10 && amount(best) == amount(*runs[second]))
        ++digits;
    // No share describes such a lead.
    if (valueOf(best) < 0 || valueOf(*runs[second]) <= 0)
        return Text::tr("%1 wins. %2: %3, against %4 for %5.")
            .arg(winners.front(), label, amount(best), amount(*runs[second]), titles[second]);
    const double lead = std::abs(1 - valueOf(best) / valueOf(*runs[second]));
    return (maximises(best.settings) ? Text::tr("%1 wins. %2: %3, which is %4 more than the %5 of %6.")
                                     : Text::tr("%1 wins. %2: %3, which is %4 less than the %5 of %6."))
        .arg(winners.front(), label, amount(best), amountText(lead, Unit::Share, lead < 0.99 ? 2 : 3),
             amount(*runs[second]), titles[second]);
}

/// Nothing unless both met the same draws, and those tell the objective's value.
std::optional<SignedRank> testByReplication(const Result& first, const Result& second)
{
    const RunSettings& settings = first.settings;
    const bool ofCost = settings.objective == "cost";
    if (settings.seed != second.settings.seed || (!ofCost && settings.objective != "makespan"))
        return std::nullopt;
    const std::size_t count = std::min(first.replications->draws.size(), second.replications->draws.size());
    const auto standingsOf = [&](const Result& run) {
        std::vector<RankKey> keys;
        keys.reserve(count);
        for (const DrawFigures& draw : std::span(run.replications->draws).first(count)) {
            const double excess = constraintExcess(draw.makespan, settings.deadline, draw.cost, settings.budget);
            keys.push_back(excess > 0 ? RankKey(1, excess) : RankKey(0, ofCost ? draw.cost : draw.makespan));
        }
        return keys;
    };
    return testMatched(standingsOf(first), standingsOf(second));
}

/// How far a lead under uncertainty can be trusted. Empty if there is nothing to say.
std::string certaintyText(const Standings& standings, const RunList& runs, const Names& titles)
{
    const Result& best = *runs[standings.order.front()];
    const int second = standings.order[1];
    if (!isDrawn(best))
        return {};
    if (!standings.replicated) {
        return Text::
            tr("This result comes from one random sample, with seed %1. Use replications for a more reliable result.")
                .arg(std::to_string(best.settings.seed));
    }
    if (!standings.wins(standings.order.front()) || standings.wins(second))
        return {};
    if (const auto test = testByReplication(best, *runs[second])) {
        const Text sentence = test->p < kSignificance && test->firstAhead
                                  ? Text::tr("It beats %1 in %2 of the replications and loses in %3, which is "
                                             "significant (Wilcoxon, paired, %4).")
                                  : Text::tr("It beats %1 in %2 of the replications and loses in %3, which does not "
                                             "confirm its lead (Wilcoxon, paired, %4).");
        return sentence.arg(titles[second], test->wins, test->losses, withRelation(test->p));
    }
    if (standings.kept[second] < standings.kept[standings.order.front()])
        return {};
    const Spread& own = *spreadOf(best, "value");
    const Spread& other = *spreadOf(*runs[second], "value");
    return (maximises(best.settings) ? other.ciHigh < own.ciLow : own.ciHigh < other.ciLow)
               ? Text::tr("The 95% intervals of the two means do not overlap.")
               : Text::tr("The 95% intervals of the two means overlap, so the lead could be due to chance.");
}

std::string limitsText(const Standings& standings, const RunList& runs, const Names& titles)
{
    Names kept;
    if (standings.replicated) {
        for (const int run : standings.order)
            kept.push_back(Text::tr("%1 (%2)").arg(titles[run], keptText(standings.kept[run])));
        return Text::tr("Replications that meet the constraints: %1.").arg(listText(kept));
    }
    Names missed;
    for (const int run : standings.order) {
        if (runs[run]->feasible())
            kept.push_back(titles[run]);
        else
            missed.push_back(Text::tr("%1 (by %2)").arg(titles[run], amountText(runs[run]->excess(), Unit::Share, 2)));
    }
    if (missed.empty())
        return Text::tr("All runs meet the constraints.");
    return kept.empty() ? Text::tr("These runs miss the constraints: %1.").arg(listText(missed))
                        : Text::tr("These runs meet the constraints: %1. These miss them: %2.")
                              .arg(listText(kept), listText(missed));
}

} // namespace

bool sameFigure(double a, double b)
{
    return std::abs(a - b) <= 1e-9 * std::max(std::abs(a), std::abs(b));
}

bool hasLimits(const RunSettings& settings)
{
    return settings.deadline != kAbsent || settings.budget != kAbsent;
}

bool allOnServices(const RunList& runs)
{
    const auto answered = std::ranges::count_if(runs, [](const Result* run) { return run->answer() != nullptr; });
    return answered > 0 && answered == std::ranges::count_if(runs, [](const Result* run) {
                               return run->answer() && serviceOutcomeOf(run->answer()->metrics);
                           });
}

std::optional<Objective> knownObjective(const RunSettings& settings)
{
    try {
        return Objective(settings);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

bool maximises(const RunSettings& settings)
{
    const std::optional<Objective> objective = knownObjective(settings);
    return objective && objective->maximised();
}

Standings::Standings(const RunList& runs, bool pushingChosen) : kept(runs.size()), ranks(runs.size())
{
    for (int run = 0; run < std::ssize(runs); ++run) {
        if (runs[run]->answer())
            order.push_back(run);
    }
    replicated =
        !order.empty() && std::ranges::all_of(order, [&](int run) { return spreadOf(*runs[run], "value") != nullptr; });
    for (const int run : order)
        kept[run] = replicated ? limitsKept(runs[run]->replications->draws, runs[run]->settings)
                               : static_cast<double>(runs[run]->feasible());
    for (const int run : order | std::views::drop(1)) {
        const Mismatch found = mismatchOf(*runs[order.front()], *runs[run], replicated);
        if (found != Mismatch::None && (mismatch == Mismatch::None || found < mismatch))
            mismatch = found;
    }
    const auto keyOf = [&](int run) {
        return std::pair(replicated ? 1 - kept[run] : runs[run]->excess(),
                         (maximises(runs[run]->settings) ? -1 : 1) * rankedValue(*runs[run], replicated));
    };
    // Among equal values, less overload and then fewer migrations come first.
    const auto harmOf = [&](int run) {
        const ServiceOutcome outcome = outcomeOfRun(*runs[run]);
        return std::pair(outcome.overloadShare, outcome.migrations);
    };
    std::ranges::stable_sort(order, {}, [&](int run) { return std::pair(keyOf(run), harmOf(run)); });
    if (mismatch != Mismatch::None || order.size() < 2 || !keepsLimits(order.front()))
        return;
    if (!pushingChosen && pushed(*runs[order.front()]) &&
        std::ranges::any_of(runs, [](const Result* run) { return pulled(*run); })) {
        mismatch = Mismatch::EdgeData;
        return;
    }
    tradeOff = allOnServices(runs) && std::ranges::any_of(order, [&](int run) {
                   return outcomeOfRun(*runs[run]).gentlerThan(outcomeOfRun(*runs[order.front()]));
               });
    for (int place = 0; place < std::ssize(order) && !tradeOff; ++place) {
        const auto [excess, value] = keyOf(order[place]);
        const bool tied = place > 0 && sameFigure(excess, keyOf(order[place - 1]).first) &&
                          sameFigure(value, keyOf(order[place - 1]).second) &&
                          harmOf(order[place]) == harmOf(order[place - 1]);
        ranks[order[place]] = tied ? ranks[order[place - 1]] : place + 1;
    }
}

std::string verdictText(const Standings& standings, const RunList& runs, const Names& titles)
{
    if (standings.order.empty())
        return Text::tr("No run gave a schedule.");
    constexpr std::array mismatches{
        Text(),
        Text::tr("No winner: these runs did not finish the same tasks."),
        Text::tr("No winner: these runs are of different scenarios."),
        Text::tr("No winner: these runs had different deadlines or budgets."),
        Text::tr("No winner: these runs have different objectives."),
        Text::tr("No winner: these runs had different seeds, and so got different random values."),
        Text::tr("No winner: %1 is ahead, but only some of these runs could send edge data in advance. In a race, all "
                 "algorithms follow the same rule.")};
    std::string verdict;
    if (standings.mismatch != Standings::Mismatch::None)
        verdict = mismatches[static_cast<int>(standings.mismatch)].arg(titles[standings.order.front()]);
    else if (standings.order.size() == 1)
        verdict = Text::tr("No winner: only %1 gave a schedule.").arg(titles[standings.order.front()]);
    else if (standings.tradeOff)
        verdict = noSingleWinnerText(*runs[standings.order.front()], titles[standings.order.front()]);
    else if (!standings.wins(standings.order.front()))
        verdict = Text::tr("No winner: no run meets the constraints.");
    else
        verdict = leadText(standings, runs, titles);
    if (standings.mismatch == Standings::Mismatch::None && standings.order.size() > 1)
        verdict = std::string(trimmed(verdict + ' ' + certaintyText(standings, runs, titles)));
    if (standings.mismatch == Standings::Mismatch::None && allOnServices(runs))
        verdict += ' ' + policiesText(standings, runs, titles);
    const auto limited = [&](int run) { return hasLimits(runs[run]->settings); };
    const auto misses = [&](int run) { return standings.kept[run] < 1; };
    // A run without limits has kept none.
    if (std::ranges::all_of(standings.order, limited))
        return verdict + ' ' + limitsText(standings, runs, titles);
    Standings missing = standings;
    missing.order.clear();
    std::ranges::copy_if(standings.order, std::back_inserter(missing.order), misses);
    return missing.order.empty() ? verdict : verdict + ' ' + limitsText(missing, runs, titles);
}

Names caveatsOf(const RunList& runs, const Names& titles)
{
    Names caveats;
    const Names pushers = titlesWhere(runs, titles, pushed);
    if (const Names pullers = titlesWhere(runs, titles, pulled); !pushers.empty() && !pullers.empty())
        caveats.push_back(Text::tr("The comparison is not fair: edge data was sent in advance for %1, but fetched at "
                                   "the start of each task for %2.")
                              .arg(listText(pushers), listText(pullers)));
    std::set<std::pair<std::int64_t, double>> efforts;
    for (const Result* run : runs) {
        if (run->answer() && run->evaluations > 0)
            efforts.emplace(run->settings.evaluations, run->settings.timeLimit);
    }
    if (efforts.size() > 1)
        caveats.push_back(Text::tr("The searches had different limits on their evaluations or time."));
    std::ranges::move(attributed(runs, titles, caveatsOfOne), std::back_inserter(caveats));
    return caveats;
}

Names otherNotesOf(const RunList& runs, const Names& titles)
{
    return attributed(runs, titles, [](const Result& run) {
        Names said;
        // It may have run in any of them.
        for (const Language& language : languages() | std::views::take(run.notes.empty() ? 0 : languages().size())) {
            const Speaking speaking(language);
            if (run.answer())
                std::ranges::move(brokenConstraints(run.settings, run.answer()->metrics), std::back_inserter(said));
            std::ranges::move(caveatsOfOne(run), std::back_inserter(said));
        }
        Names notes = run.notes;
        notes.push_back(run.error);
        std::erase_if(notes,
                      [&](const std::string& note) { return note.empty() || std::ranges::count(said, note) > 0; });
        return notes;
    });
}

bool allPull(const RunList& runs)
{
    return !runs.empty() && std::ranges::all_of(runs, [](const Result* run) { return pulled(*run); });
}

} // namespace cloudloom
