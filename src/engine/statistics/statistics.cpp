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

ScenarioStatistics analyseScenario(const Samples& samples, int scenario)
{
    const int count = static_cast<int>(samples.algorithms().size());
    ScenarioStatistics result;
    std::size_t mostRuns = 0;
    for (int algorithm = 0; algorithm < count; ++algorithm) {
        const Sample& sample = samples.at(scenario, algorithm);
        result.summaries.push_back(summarise(sample.values));
        mostRuns = std::max(mostRuns, sample.values.size());
        if (!sample.values.empty())
            result.ranking.push_back(algorithm);
    }
    std::vector<std::vector<double>> tested(count);
    for (const int algorithm : result.ranking) {
        const Sample& sample = samples.at(scenario, algorithm);
        // The test is then the one that running it for every seed would have given.
        tested[algorithm] = sample.deterministic ? std::vector(mostRuns, sample.values.front()) : sample.values;
        for (double& value : tested[algorithm])
            value *= signOf(samples);
    }
    for (auto first = result.ranking.begin(); first != result.ranking.end(); ++first) {
        for (auto second = first + 1; second != result.ranking.end(); ++second) {
            const MannWhitney test = mannWhitney(tested[*first], tested[*second]);
            result.pairs.push_back({.first = *first, .second = *second, .p = test.p, .a12 = test.a12});
        }
    }
    correctPairs(result.pairs);
    for (PairTest& pair : result.pairs) {
        const bool certain =
            samples.at(scenario, pair.first).deterministic && samples.at(scenario, pair.second).deterministic;
        pair.differ = certain ? pair.a12 != 0.5 : pair.pHolm < kSignificance;
    }
    std::ranges::stable_sort(result.ranking, {},
                             [&](int algorithm) { return signOf(samples) * result.summaries[algorithm].mean; });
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
    std::vector<std::vector<double>> columns(count);
    for (const ScenarioStatistics& scenario : statistics.scenarios) {
        if (scenario.ranking.size() < present.size())
            continue;
        rows.emplace_back();
        for (int column = 0; column < count; ++column) {
            rows.back().push_back(signOf(statistics.samples) * scenario.summaries[overall.algorithms[column]].mean);
            columns[column].push_back(rows.back().back());
        }
    }
    if (count < 2 || rows.size() < 2)
        return std::nullopt;
    overall.scenarios = static_cast<int>(rows.size());
    overall.friedman = friedmanTest(rows);
    for (int first = 0; first < count; ++first) {
        for (int second = first + 1; second < count; ++second) {
            overall.pairs.push_back({wilcoxonSignedRank(columns[first], columns[second]), overall.algorithms[first],
                                     overall.algorithms[second]});
        }
    }
    correctPairs(overall.pairs);
    return overall;
}

} // namespace

bool ScenarioStatistics::beats(int better, int worse) const
{
    const std::pair<int, int> wanted = std::minmax(better, worse);
    const auto ends = [](const PairTest& pair) { return std::pair(pair.first, pair.second); };
    const auto pair = std::ranges::lower_bound(pairs, wanted, {}, ends);
    return pair != pairs.end() && ends(*pair) == wanted && pair->differ && (pair->a12 > 0.5) == (better < worse);
}

bool ScenarioStatistics::tiesWithBest(int algorithm) const
{
    return summaries[algorithm].n > 0 && nearlyEqual(summaries[algorithm].mean, summaries[ranking.front()].mean);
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
