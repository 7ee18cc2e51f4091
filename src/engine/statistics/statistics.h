#pragma once

#include "engine/base/summary.h"
#include "engine/statistics/rank_tests.h"
#include "engine/statistics/samples.h"

// Algorithms are indexes into Samples::algorithms(), and the first of a pair is the earlier one.

namespace cloudloom {

enum class TestKind { MannWhitney, Sign, SignedRank };

/// In the order of the enum. The keys are those of JSON.
const std::vector<Choice>& testChoices();

struct PairTest {
    int first;
    int second;
    double p;
    /// Corrected over the scenario's pairs.
    double pHolm;
    /// The chance that the first beats the second.
    double a12;
    /// Both are deterministic, so nothing is left to chance and p means nothing.
    bool certain;
    /// Significantly, or for certain.
    bool differ;
    /// By the test, which under pairing may disagree with a12.
    bool firstAhead;
    TestKind kind;
    /// Of a signed-rank test: the seeds under which the first is better, and worse.
    int wins = 0;
    int losses = 0;
};

struct ScenarioStatistics {
    /// Of each algorithm's feasible runs; n is 0 for one that has none here.
    std::vector<Summary> summaries;
    std::vector<PairTest> pairs;
    /// The algorithms with runs, the best first: by success rate and then by mean. Those without a feasible run go by
    /// their mean excess.
    std::vector<int> ranking;
    /// For every algorithm, its dense rank in that order, from 1; 0 for one without runs.
    std::vector<double> places;

    /// Whether the two differ, and `better` wins most runs.
    bool beats(int better, int worse) const;
    /// One without a feasible run never does.
    bool tiesWithBest(int algorithm) const;
};

struct PairAcrossScenarios : SignedRank {
    int first;
    int second;
    double pHolm;
};

/// Tests of success rates and means, over the scenarios in which every algorithm has runs.
struct OverallStatistics {
    int scenarios = 0;
    /// Those with runs anywhere. The mean ranks are in this order.
    std::vector<int> algorithms;
    /// In that order too: the mean over the scenarios.
    std::vector<double> successRates;
    Friedman friedman;
    std::vector<PairAcrossScenarios> pairs;

    /// Positions in `algorithms`, the best mean rank first.
    std::vector<int> byRank() const;
    /// Whether Friedman's test, and then Nemenyi's, tells two such positions apart.
    bool separates(int first, int second) const;
};

struct Statistics {
    Samples samples;
    std::vector<ScenarioStatistics> scenarios;
    /// It needs two algorithms and two scenarios.
    std::optional<OverallStatistics> overall;
};

/// Wilcoxon's test of matched standings. Each is the share of misses, and then the value or, if all miss, the excess.
/// Any difference in those shares weighs more than one in values, and that more than one between two that always miss.
SignedRank testMatched(const std::vector<RankKey>& first, const std::vector<RankKey>& second);

/// Throws InputError if the pairs would be past the limit.
Statistics analyse(Samples samples);
/// The refusal of analyse(), for whoever can tell beforehand.
void requireFewEnoughPairs(std::int64_t scenarios, std::int64_t algorithms);

} // namespace cloudloom
