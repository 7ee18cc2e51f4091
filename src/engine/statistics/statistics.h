#pragma once

#include "engine/statistics/rank_tests.h"
#include "engine/statistics/samples.h"
#include "engine/statistics/summary.h"

// Algorithms are indexes into Samples::algorithms(), and the first of a pair is the earlier one.

namespace cloudloom {

struct PairTest {
    int first;
    int second;
    double p;
    /// Corrected over the scenario's pairs.
    double pHolm;
    /// The chance that the first beats the second.
    double a12;
    /// Significantly, or for certain, as two deterministic methods do.
    bool differ;
};

struct ScenarioStatistics {
    /// For every algorithm; n is 0 for one without values here.
    std::vector<Summary> summaries;
    std::vector<PairTest> pairs;
    /// The algorithms with values, the best mean first.
    std::vector<int> ranking;

    /// Whether the two differ, and `better` wins most runs.
    bool beats(int better, int worse) const;
    bool tiesWithBest(int algorithm) const;
};

struct PairAcrossScenarios : SignedRank {
    int first;
    int second;
    double pHolm;
};

/// Tests of the means, over the scenarios in which every algorithm has values.
struct OverallStatistics {
    int scenarios = 0;
    /// Those with values anywhere. The mean ranks are in this order.
    std::vector<int> algorithms;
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

/// Throws InputError if the pairs would be past the limit.
Statistics analyse(Samples samples);
/// The refusal of analyse(), for whoever can tell beforehand.
void requireFewEnoughPairs(std::int64_t scenarios, std::int64_t algorithms);

} // namespace cloudloom
