#include "engine/statistics/findings.h"

#include <charconv>

namespace cloudloom {
namespace {

constexpr int kFewRuns = 10;
/// With fewer, winning every one of them still gives p above 0.05.
constexpr int kFewScenarios = 6;

void addSentence(Names& sentences, Text sentence, const Names& names)
{
    if (!names.empty())
        sentences.push_back(sentence.arg(listed(names)));
}

/// Says by how much `other` trails: in success rate if that differs, and else in mean.
std::string withMargin(const Statistics& statistics, int scenario, int best, int other)
{
    const Samples& samples = statistics.samples;
    const std::string& name = samples.algorithms()[other];
    const double rate = samples.at(scenario, other).successRate();
    if (!nearlyEqual(rate, samples.at(scenario, best).successRate()))
        return Text::tr("%1 (success rate %2%)").arg(name, percentText(rate));
    const double ours = statistics.scenarios[scenario].summaries[best].mean;
    const double theirs = statistics.scenarios[scenario].summaries[other].mean;
    if (ours < 0 || theirs <= 0)
        return name;
    return Text::tr("%1 (by %2%)").arg(name, roundedText(100 * std::abs(ours / theirs - 1), 2));
}

std::string leadSentence(const Samples& samples, const Names& leaders, double mean, double successRate)
{
    const bool alone = leaders.size() == 1;
    if (!samples.constrained) {
        return (alone ? Text::tr("%1 has the best mean, %2.") : Text::tr("%1 share the best mean, %2."))
            .arg(listed(leaders), roundedText(mean));
    }
    return (alone ? Text::tr("%1 ranks first, with a success rate of %3% and a mean of %2.")
                  : Text::tr("%1 rank first, with a success rate of %3% and a mean of %2."))
        .arg(listed(leaders), roundedText(mean), percentText(successRate));
}

/// A lead in one measure says little of a policy for services. Nothing for tasks. kNone stands for all scenarios.
void addTradeOff(std::string& finding, const Samples& samples, int scenario, const std::vector<int>& ranking)
{
    std::vector<PolicyOutcome> policies;
    for (const int algorithm : ranking) {
        if (const auto outcome = samples.meanOutcomeOf(scenario, algorithm))
            policies.push_back({samples.algorithms()[algorithm], *outcome});
    }
    if (policies.empty())
        return;
    const std::string text = tradeOffText(policies);
    finding = join({finding, scenario == kNone ? Text::tr("As means over the scenarios: %1").arg(text) : text}, " ");
}

std::string scenarioFinding(const Statistics& statistics, int index)
{
    const Samples& samples = statistics.samples;
    const ScenarioStatistics& scenario = statistics.scenarios[index];
    if (scenario.ranking.empty())
        return Text::tr("There are no results.");
    const int best = scenario.ranking.front();
    const Sample& sample = samples.at(index, best);
    if (sample.values.empty())
        return Text::tr("No run keeps the deadline and the budget, so there is no winner.");
    const double mean = scenario.summaries[best].mean;
    if (scenario.ranking.size() == 1 && !samples.constrained)
        return Text::tr("Only %1 has results, with a mean of %2.").arg(samples.algorithms()[best], roundedText(mean));
    Names leaders;
    Names beaten;
    Names winning;
    Names close;
    for (const int other : scenario.ranking) {
        const std::string& name = samples.algorithms()[other];
        const bool missesMore = clearlyLess(samples.at(index, other).successRate(), sample.successRate());
        if (scenario.tiesWithBest(other))
            leaders.push_back(name);
        else if (scenario.beats(best, other))
            beaten.push_back(withMargin(statistics, index, best, other));
        else
            (scenario.beats(other, best) ? winning : close)
                .push_back(missesMore ? withMargin(statistics, index, best, other) : name);
    }
    Names sentences{leadSentence(samples, leaders, mean, sample.successRate())};
    addSentence(sentences, Text::tr("That is significantly better than %1."), beaten);
    addSentence(sentences, Text::tr("The lead over %1 could be chance."), close);
    addSentence(sentences,
                samples.constrained
                    ? Text::tr("Yet significantly more runs are won by %1, whose rank suffers from a few poor ones.")
                    : Text::tr("Yet significantly more runs are won by %1, whose mean suffers from a few poor ones."),
                winning);
    if (std::ranges::count(scenario.pairs, TestKind::SignedRank, &PairTest::kind) > 0 &&
        leaders.size() < scenario.ranking.size())
        sentences.push_back(Text::tr("The test is Wilcoxon's signed-rank test, paired by seed."));
    return join(sentences, " ");
}

std::string successSentence(const Samples& samples, const OverallStatistics& overall)
{
    Names rates;
    for (const int position : overall.byRank()) {
        const int algorithm = overall.algorithms[position];
        rates.push_back(
            Text::tr("%1 (%2%)").arg(samples.algorithms()[algorithm], percentText(overall.successRates[position])));
    }
    return Text::tr("Runs that keep the deadline and the budget: %1.").arg(listed(rates));
}

std::string overallFinding(const Samples& samples, const OverallStatistics& overall)
{
    const Friedman& friedman = overall.friedman;
    const int best = overall.byRank().front();
    if (std::ranges::max(overall.successRates) == 0)
        return Text::tr("No run keeps the deadline and the budget, so there is no winner.");
    Names leaders;
    Names behind;
    Names close;
    for (const int other : overall.byRank()) {
        const bool level = nearlyEqual(friedman.meanRanks[other], friedman.meanRanks[best]);
        Names& group = level ? leaders : (overall.separates(best, other) ? behind : close);
        group.push_back(samples.algorithms()[overall.algorithms[other]]);
    }
    Names sentences{(leaders.size() == 1 ? Text::tr("Over %1 scenarios, %2 ranks first, with a mean rank of %3.")
                                         : Text::tr("Over %1 scenarios, %2 rank first, with a mean rank of %3."))
                        .arg(overall.scenarios, listed(leaders), roundedText(friedman.meanRanks[best], 3))};
    if (samples.constrained)
        sentences.push_back(successSentence(samples, overall));
    if (friedman.p >= kSignificance) {
        sentences.push_back(Text::tr("The ranking could be chance (Friedman, %1).").arg(withRelation(friedman.p)));
        return join(sentences, " ");
    }
    sentences.push_back(Text::tr("The algorithms do differ (Friedman, %1).").arg(withRelation(friedman.p)));
    addSentence(sentences, Text::tr("Nemenyi's test puts %1 significantly behind."), behind);
    addSentence(sentences, Text::tr("The lead over %1 is within the critical difference."), close);
    return join(sentences, " ");
}

Names warningsOf(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    Names warnings = firstCaveats(samples);
    warnings.insert(warnings.end(), samples.warnings.begin(), samples.warnings.end());
    Names few;
    int fewest = kFewRuns;
    for (int algorithm = 0; algorithm < std::ssize(samples.algorithms()); ++algorithm) {
        int least = kFewRuns;
        for (int scenario = 0; scenario < std::ssize(samples.scenarios()); ++scenario) {
            const Sample& sample = samples.at(scenario, algorithm);
            if (!sample.deterministic && sample.runs() > 0)
                least = std::min(least, sample.runs());
        }
        if (least < kFewRuns)
            few.push_back(samples.algorithms()[algorithm]);
        fewest = std::min(fewest, least);
    }
    if (!few.empty()) {
        warnings.push_back(
            Text::tr("Too few runs of %1: as few as %2 on a scenario. With fewer than %3, the tests miss "
                     "real differences and their p is rough; 30 are usual.")
                .arg(listed(few), fewest, kFewRuns));
    }
    if (!statistics.overall)
        return warnings;
    const int used = statistics.overall->scenarios;
    if (used < std::ssize(samples.scenarios())) {
        warnings.push_back(Text::tr("The tests across scenarios use only the %1 of %2 in which every algorithm has "
                                    "results.")
                               .arg(used, samples.scenarios().size()));
    }
    if (used < kFewScenarios) {
        warnings.push_back(Text::tr("Too few scenarios for a general claim: with %1, Friedman's p is rough, and "
                                    "Wilcoxon's test cannot reach 0.05, for which it needs %2.")
                               .arg(used, kFewScenarios));
    }
    return warnings;
}

} // namespace

std::string percentText(double share)
{
    // Never 100 while a run misses.
    return roundedText(share < 1 ? std::min(100 * share, 99.9) : 100, 3);
}

Names firstCaveats(const Samples& samples, std::size_t most)
{
    Names caveats = samples.caveats();
    if (const std::size_t all = caveats.size(); all > most) {
        caveats.resize(most);
        caveats.push_back(Text::tr("Further notes on the runs, which are not shown here: %1.").arg(all - most));
    }
    return caveats;
}

std::string withCaveats(const std::string& caption, const Samples& samples)
{
    const Names caveats = firstCaveats(samples, 4);
    return caveats.empty() ? caption : Text::tr("%1. %2").arg(caption, join(caveats, " "));
}

std::string probabilityText(double p)
{
    // More digits where two would round across the threshold.
    return p < 0.001 ? "< 0.001" : roundedText(p, std::abs(p - kSignificance) < 0.0005 ? 4 : 2);
}

std::string withRelation(double p)
{
    const std::string text = probabilityText(p);
    return text.starts_with('<') ? "p " + text : "p = " + text;
}

Findings findingsOf(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    Findings findings{.warnings = warningsOf(statistics)};
    for (int scenario = 0; scenario < std::ssize(statistics.scenarios); ++scenario) {
        findings.scenarios.push_back(scenarioFinding(statistics, scenario));
        addTradeOff(findings.scenarios.back(), samples, scenario, statistics.scenarios[scenario].ranking);
    }
    const auto withResults = [](const ScenarioStatistics& scenario) { return !scenario.ranking.empty(); };
    const auto first = std::ranges::find_if(statistics.scenarios, withResults) - statistics.scenarios.begin();
    if (statistics.overall)
        findings.overall = overallFinding(samples, *statistics.overall);
    else if (first < std::ssize(statistics.scenarios))
        findings.overall = Text::tr("%1: %2").arg(samples.scenarios()[first], findings.scenarios[first]);
    if (statistics.overall && samples.ofServices()) {
        std::vector<int> ranking = statistics.overall->byRank();
        for (int& position : ranking)
            position = statistics.overall->algorithms[position];
        addTradeOff(findings.overall, samples, kNone, ranking);
    }
    return findings;
}

} // namespace cloudloom
