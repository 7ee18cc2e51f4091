#pragma once

#include <span>
#include <utility>
#include <vector>

// Every test is two-sided. Values within the model's tolerance are tied.

namespace cloudloom {

constexpr double kSignificance = 0.05;

/// The indexes of the values, the smallest first.
std::vector<int> ascendingOrder(std::span<const double> values);

/// Ordered by the first number, and then by the second.
using RankKey = std::pair<double, double>;
/// For each key, how many distinct keys there are up to it. These stand for the keys in any test of ranks.
std::vector<double> denseRanks(std::span<const RankKey> keys);

struct TwoSampleTest {
    /// 1 if all values are equal.
    double p;
    /// The chance that a value of the first sample is the smaller, ties counting half.
    double a12;
};

/// By the normal approximation, corrected for ties and continuity.
TwoSampleTest mannWhitney(std::span<const double> first, std::span<const double> second);
/// For samples of which one is a constant, given as a single value. Exact, and without the ties.
TwoSampleTest signTest(std::span<const double> first, std::span<const double> second);

struct SignedRank {
    /// The pairs in which the first, or the second, is smaller. Tied pairs are left out of the test.
    int wins = 0;
    int losses = 0;
    /// The smaller of the two sums of ranks.
    double statistic = 0;
    /// Exact up to 200 untied pairs, and by the normal approximation beyond.
    double p = 1;
    /// The wins have the larger sum of ranks.
    bool firstAhead = false;
};

SignedRank wilcoxonSignedRank(std::span<const double> first, std::span<const double> second);

struct Friedman {
    double statistic = 0;
    double p = 1;
    /// For each column; the smallest value has rank 1.
    std::vector<double> meanRanks;
    /// Nemenyi's: two columns differ if their mean ranks are further apart.
    double criticalDifference = 0;
};

/// A row for each block, with at least two columns. Corrected for ties.
Friedman friedmanTest(const std::vector<std::vector<double>>& rows);

/// Holm's step-down correction, in the order given.
std::vector<double> holmCorrected(const std::vector<double>& p);

} // namespace cloudloom
