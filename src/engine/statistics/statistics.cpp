#include "engine/statistics/statistics.h"

#include "model/base/errors.h"

#include <set>

namespace cloudloom {
namespace {

void correctPairs(auto& pairs)
{
    std::vector<double> p;
    p.reserve(pairs.size());
    for (const auto& pair : pairs)
        p.push_back(pair.p);
    p = holmCorrected(p);
    for (std::size_t index = 0; index < p.size(); ++index)
        pairs[index].pHolm = p[index];
}

/// Turns a measure into one of which less is better.
double signOf(const Samples& samples)
{
    return samples.largerIsBetter ? -1 : 1;
}

/// The share of its runs that miss, and then the mean value or, if all miss, the mean excess.
RankKey standingOf(const Samples& samples, int scenario, int algorithm, const Summary& summary)
{
    const Sample& sample = samples.at(scenario, algorithm);
    return {1 - sample.successRate(), summary.n > 0 ? signOf(samples) * summary.mean : summarise(sample.misses).mean};
}

/// For each of the algorithms, the ranks of its runs among all. Every feasible run comes before every other.
std::vector<std::vector<double>> rankedRuns(const Samples& samples, int scenario, const std::vector<int>& algorithms)
{
    std::vector<RankKey> keys;
    for (const int algorithm : algorithms) {
        for (const double value : samples.at(scenario, algorithm).values)
            keys.emplace_back(0, signOf(samples) * value);
        for (const double excess : samples.at(scenario, algorithm).misses)
            keys.emplace_back(excess, 0);
    }
    const std::vector<double> ranks = denseRanks(keys);
    std::vector<std::vector<double>> byAlgorithm;
    auto next = ranks.begin();
    for (const int algorithm : algorithms) {
        const auto first = std::exchange(next, next + samples.at(scenario, algorithm).runs());
        byAlgorithm.emplace_back(first, next);
    }
    return byAlgorithm;
}

/// Over the draws that both have met. Nothing if those are too few to stand for the runs of either.
std::optional<SignedRank> testByDraw(const Samples& samples, const Sample& first, const Sample& second)
{
    const auto standing = [&](const Sample::Drawn& run) {
        return run.excess > 0 ? RankKey(1, run.excess) : RankKey(0, signOf(samples) * run.value);
    };
    std::vector<RankKey> ours;
    std::vector<RankKey> theirs;
    for (const auto& [seed, run] : first.draws) {
        if (const auto other = second.draws.find(seed); other != second.draws.end()) {
            ours.push_back(standing(run));
            theirs.push_back(standing(other->second));
        }
    }
    if (2 * std::ssize(ours) < std::min(first.runs(), second.runs()))
        return std::nullopt;
    return testMatched(ours, theirs);
}

std::vector<PairTest> testPairs(const Samples& samples, int scenario, const std::vector<int>& algorithms)
{
    const std::vector<std::vector<double>> ranks = rankedRuns(samples, scenario, algorithms);
    std::vector<PairTest> pairs;
    for (std::size_t first = 0; first < algorithms.size(); ++first) {
        for (std::size_t second = first + 1; second < algorithms.size(); ++second) {
            const Sample& ours = samples.at(scenario, algorithms[first]);
            const Sample& theirs = samples.at(scenario, algorithms[second]);
            const int constants = ours.deterministic + theirs.deterministic;
            const TwoSampleTest test = (constants > 0 ? signTest : mannWhitney)(ranks[first], ranks[second]);
            pairs.push_back({.first = algorithms[first],
                             .second = algorithms[second],
                             .p = test.p,
                             .a12 = test.a12,
                             .certain = constants == 2,
                             .firstAhead = test.a12 > 0.5,
                             .kind = constants > 0 ? TestKind::Sign : TestKind::MannWhitney});
            if (const auto paired = constants > 0 ? std::nullopt : testByDraw(samples, ours, theirs)) {
                PairTest& pair = pairs.back();
                pair.kind = TestKind::SignedRank;
                pair.p = paired->p;
                pair.firstAhead = paired->firstAhead;
                pair.wins = paired->wins;
                pair.losses = paired->losses;
            }
        }
    }
    correctPairs(pairs);
    for (PairTest& pair : pairs)
        pair.differ = pair.certain ? pair.a12 != 0.5 : pair.pHolm < kSignificance;
    return pairs;
}

ScenarioStatistics analyseScenario(const Samples& samples, int scenario)
{
    ScenarioStatistics result{.places = std::vector<double>(samples.algorithms().size())};
    std::vector<RankKey> standings;
    for (int algorithm = 0; algorithm < std::ssize(samples.algorithms()); ++algorithm) {
        const Sample& sample = samples.at(scenario, algorithm);
        result.summaries.push_back(samples.ofSuccess && !sample.deterministic ? summariseSuccess(sample.values)
                                                                              : summarise(sample.values));
        if (sample.runs() > 0) {
            result.ranking.push_back(algorithm);
            standings.push_back(standingOf(samples, scenario, algorithm, result.summaries.back()));
        }
    }
    result.pairs = testPairs(samples, scenario, result.ranking);
    const std::vector<double> places = denseRanks(standings);
    for (std::size_t index = 0; index < places.size(); ++index)
        result.places[result.ranking[index]] = places[index];
    std::ranges::stable_sort(result.ranking, {}, [&](int algorithm) { return result.places[algorithm]; });
    return result;
}

std::optional<OverallStatistics> analyseOverall(const Statistics& statistics)
{
    std::set<int> present;
    for (const ScenarioStatistics& scenario : statistics.scenarios)
        present.insert(scenario.ranking.begin(), scenario.ranking.end());
    OverallStatistics overall{.algorithms = {present.begin(), present.end()}};
    const int count = static_cast<int>(present.size());
    std::vector<std::vector<double>> rows;
    std::vector<std::vector<RankKey>> columns(count);
    for (int index = 0; index < std::ssize(statistics.scenarios); ++index) {
        const ScenarioStatistics& scenario = statistics.scenarios[index];
        if (scenario.ranking.size() < present.size())
            continue;
        rows.emplace_back();
        for (int column = 0; column < count; ++column) {
            const int algorithm = overall.algorithms[column];
            rows.back().push_back(scenario.places[algorithm]);
            columns[column].push_back(standingOf(statistics.samples, index, algorithm, scenario.summaries[algorithm]));
        }
    }
    if (count < 2 || rows.size() < 2)
        return std::nullopt;
    overall.scenarios = static_cast<int>(rows.size());
    overall.friedman = friedmanTest(rows);
    for (int first = 0; first < count; ++first) {
        double missed = 0;
        for (const RankKey& standing : columns[first])
            missed += standing.first;
        overall.successRates.push_back(1 - missed / overall.scenarios);
        for (int second = first + 1; second < count; ++second) {
            overall.pairs.push_back(
                {testMatched(columns[first], columns[second]), overall.algorithms[first], overall.algorithms[second]});
        }
    }
    correctPairs(overall.pairs);
    return overall;
}

} // namespace

const std::vector<Choice>& testChoices()
{
    static const std::vector<Choice> choices{{"mann-whitney", Text::tr("Mann-Whitney")},
                                             {"sign", Text::tr("Sign test")},
                                             {"wilcoxon", Text::tr("Wilcoxon, paired")}};
    return choices;
}

SignedRank testMatched(const std::vector<RankKey>& first, const std::vector<RankKey>& second)
{
    std::vector<RankKey> sizes;
    std::vector<bool> won;
    for (std::size_t match = 0; match < first.size(); ++match) {
        const bool byRate = !nearlyEqual(first[match].first, second[match].first);
        const double ours = byRate ? first[match].first : first[match].second;
        const double theirs = byRate ? second[match].first : second[match].second;
        if (!nearlyEqual(ours, theirs)) {
            sizes.emplace_back(byRate ? 2 : first[match].first < 1, std::abs(ours - theirs));
            won.push_back(ours < theirs);
        }
    }
    std::vector<double> differences = denseRanks(sizes);
    for (std::size_t index = 0; index < differences.size(); ++index)
        differences[index] *= won[index] ? -1 : 1;
    return wilcoxonSignedRank(differences, std::vector<double>(differences.size()));
}

bool ScenarioStatistics::beats(int better, int worse) const
{
    const std::pair<int, int> wanted = std::minmax(better, worse);
    const auto ends = [](const PairTest& pair) { return std::pair(pair.first, pair.second); };
    const auto pair = std::ranges::lower_bound(pairs, wanted, {}, ends);
    return pair != pairs.end() && ends(*pair) == wanted && pair->differ && pair->firstAhead == (better < worse);
}

bool ScenarioStatistics::tiesWithBest(int algorithm) const
{
    return summaries[algorithm].n > 0 && places[algorithm] == 1;
}

std::vector<int> OverallStatistics::byRank() const
{
    return ascendingOrder(friedman.meanRanks);
}

bool OverallStatistics::separates(int first, int second) const
{
    return friedman.p < kSignificance &&
           std::abs(friedman.meanRanks[first] - friedman.meanRanks[second]) > friedman.criticalDifference;
}

void requireFewEnoughPairs(std::int64_t scenarios, std::int64_t algorithms)
{
    constexpr std::int64_t limit = 1'000'000;
    if (const std::int64_t pairs = scenarios * algorithms * (algorithms - 1) / 2; pairs > limit) {
        throw InputError(Text::tr("%1 algorithms on %2 scenarios make %3 pairs to test, past the limit of %4.")
                             .arg(algorithms, scenarios, pairs, limit));
    }
}

Statistics analyse(Samples samples)
{
    requireFewEnoughPairs(std::ssize(samples.scenarios()), std::ssize(samples.algorithms()));
    Statistics statistics{std::move(samples)};
    for (int scenario = 0; scenario < std::ssize(statistics.samples.scenarios()); ++scenario)
        statistics.scenarios.push_back(analyseScenario(statistics.samples, scenario));
    statistics.overall = analyseOverall(statistics);
    return statistics;
}

} // namespace cloudloom
