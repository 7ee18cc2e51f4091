#include "engine/statistics/findings.h"

#include <charconv>

namespace cloudloom {
namespace {

constexpr int kFewRuns = 10;
/// With fewer, winning every one of them still gives p above 0.05.
constexpr int kFewScenarios = 6;

std::string listed(Names names)
{
    constexpr std::size_t most = 8;
    if (names.size() > most) {
        const std::size_t others = names.size() - most + 1;
        names.resize(most);
        names.back() = Text::tr("%1 others").arg(others);
    }
    if (names.size() < 2)
        return join(names);
    const std::string last = names.back();
    names.pop_back();
    return Text::tr("%1 and %2").arg(join(names), last);
}

void addSentence(Names& sentences, Text sentence, const Names& names)
{
    if (!names.empty())
        sentences.push_back(sentence.arg(listed(names)));
}

std::string withMargin(const std::string& name, double best, double other)
{
    if (best < 0 || other <= 0)
        return name;
    return Text::tr("%1 (by %2%)").arg(name, roundedText(100 * std::abs(best / other - 1), 2));
}

std::string scenarioFinding(const Samples& samples, const ScenarioStatistics& scenario)
{
    if (scenario.ranking.empty())
        return Text::tr("There are no results.");
    const int best = scenario.ranking.front();
    const double mean = scenario.summaries[best].mean;
    if (scenario.ranking.size() == 1)
        return Text::tr("Only %1 has results, with a mean of %2.").arg(samples.algorithms()[best], roundedText(mean));
    Names leaders;
    Names beaten;
    Names winning;
    Names close;
    for (const int other : scenario.ranking) {
        const std::string& name = samples.algorithms()[other];
        if (scenario.tiesWithBest(other))
            leaders.push_back(name);
        else if (scenario.beats(best, other))
            beaten.push_back(withMargin(name, mean, scenario.summaries[other].mean));
        else
            (scenario.beats(other, best) ? winning : close).push_back(name);
    }
    const bool alone = leaders.size() == 1;
    Names sentences{(alone ? Text::tr("%1 has the best mean, %2.") : Text::tr("%1 share the best mean, %2."))
                        .arg(listed(leaders), roundedText(mean))};
    addSentence(sentences, Text::tr("That is significantly better than %1."), beaten);
    addSentence(sentences, Text::tr("The lead over %1 could be chance."), close);
    addSentence(sentences,
                Text::tr("Yet significantly more runs are won by %1, whose mean suffers from a few poor ones."),
                winning);
    return join(sentences, " ");
}

std::string withRelation(double p)
{
    const std::string text = probabilityText(p);
    return text.starts_with('<') ? "p " + text : "p = " + text;
}

std::string overallFinding(const Samples& samples, const OverallStatistics& overall)
{
    const Friedman& friedman = overall.friedman;
    const int best = overall.byRank().front();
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
    Names warnings = samples.warnings;
    Names few;
    int fewest = kFewRuns;
    for (int algorithm = 0; algorithm < std::ssize(samples.algorithms()); ++algorithm) {
        int least = kFewRuns;
        for (int scenario = 0; scenario < std::ssize(samples.scenarios()); ++scenario) {
            const Sample& sample = samples.at(scenario, algorithm);
            if (!sample.deterministic && !sample.values.empty())
                least = std::min(least, static_cast<int>(sample.values.size()));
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

std::string roundedText(double number, int digits)
{
    const bool whole = std::abs(number) >= std::pow(10.0, digits - 1) && std::abs(number) < 1e15;
    std::array<char, 32> text{};
    const auto format = whole ? std::chars_format::fixed : std::chars_format::general;
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number, format, whole ? 0 : digits).ptr};
}

std::string probabilityText(double p)
{
    // More digits where two would round across the threshold.
    return p < 0.001 ? "< 0.001" : roundedText(p, std::abs(p - kSignificance) < 0.0005 ? 4 : 2);
}

Findings findingsOf(const Statistics& statistics)
{
    const Samples& samples = statistics.samples;
    Findings findings{.warnings = warningsOf(statistics)};
    for (const ScenarioStatistics& scenario : statistics.scenarios)
        findings.scenarios.push_back(scenarioFinding(samples, scenario));
    const auto withResults = [](const ScenarioStatistics& scenario) { return !scenario.ranking.empty(); };
    const auto first = std::ranges::find_if(statistics.scenarios, withResults) - statistics.scenarios.begin();
    if (statistics.overall)
        findings.overall = overallFinding(samples, *statistics.overall);
    else if (first < std::ssize(statistics.scenarios))
        findings.overall = Text::tr("%1: %2").arg(samples.scenarios()[first], findings.scenarios[first]);
    return findings;
}

} // namespace cloudloom
