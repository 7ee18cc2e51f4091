#pragma once

#include <span>
#include <vector>

// Every test is two-sided. Values within the model's tolerance are tied.

namespace cloudloom {

constexpr double kSignificance = 0.05;

/// The indexes of the values, the smallest first.
std::vector<int> ascendingOrder(std::span<const double> values);

struct MannWhitney {
    /// By the normal approximation, corrected for ties and continuity. 1 if all values are equal.
    double p;
    /// The chance that a value of the first sample is the smaller, ties counting half.
    double a12;
};

MannWhitney mannWhitney(std::span<const double> first, std::span<const double> second);

struct SignedRank {
    /// The pairs in which the first, or the second, is smaller. Tied pairs are left out of the test.
    int wins = 0;
    int losses = 0;
    /// The smaller of the two sums of ranks.
    double statistic = 0;
    /// Exact up to 200 untied pairs, and by the normal approximation beyond.
    double p = 1;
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
