#include "engine/statistics/rank_tests.h"

#include "engine/base/distributions.h"
#include "model/base/numbers.h"

#include <functional>
#include <map>
#include <numeric>

namespace cloudloom {
namespace {

constexpr int kMostForExactTest = 200;

struct Ranking {
    /// From 1. Tied values share the mean of their places.
    std::vector<double> ranks;
    /// The sum of t^3 - t over the groups of t tied values.
    double ties = 0;
};

Ranking rankingOf(std::span<const double> values)
{
    const std::vector<int> order = ascendingOrder(values);
    Ranking ranking{std::vector<double>(values.size())};
    for (int first = 0, end = 0; first < std::ssize(order); first = end) {
        while (end < std::ssize(order) && nearlyEqual(values[order[first]], values[order[end]]))
            ++end;
        for (int place = first; place < end; ++place)
            ranking.ranks[order[place]] = (first + 1.0 + end) / 2;
        const double tied = end - first;
        ranking.ties += tied * tied * tied - tied;
    }
    return ranking;
}

/// The chance that the ranks, each counted or not by the toss of a coin, sum to at most `sum`.
double chanceOfSumAtMost(const std::vector<double>& ranks, double sum)
{
    // In halves, which makes tied ranks whole.
    std::vector<double> chances(std::lround(2 * sum) + 1);
    chances.front() = 1;
    for (const double rank : ranks) {
        const long halves = std::lround(2 * rank);
        for (long total = std::ssize(chances) - 1; total >= 0; --total)
            chances[total] = (chances[total] + (total >= halves ? chances[total - halves] : 0)) / 2;
    }
    return std::accumulate(chances.begin(), chances.end(), 0.0);
}

} // namespace

std::vector<int> ascendingOrder(std::span<const double> values)
{
    std::vector<int> order(values.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return values[index]; });
    return order;
}

std::vector<double> denseRanks(std::span<const RankKey> keys)
{
    const auto ranksOf = [&](double RankKey::* part) {
        std::vector<double> values;
        values.reserve(keys.size());
        for (const RankKey& key : keys)
            values.push_back(key.*part);
        return rankingOf(values).ranks;
    };
    // Ranking each part first makes the ties within the tolerance exact.
    const std::vector<double> major = ranksOf(&RankKey::first);
    const std::vector<double> minor = ranksOf(&RankKey::second);
    std::map<RankKey, double> distinct;
    for (std::size_t index = 0; index < keys.size(); ++index)
        distinct.try_emplace({major[index], minor[index]});
    double count = 0;
    for (auto& [key, rank] : distinct)
        rank = ++count;
    std::vector<double> ranks(keys.size());
    for (std::size_t index = 0; index < keys.size(); ++index)
        ranks[index] = distinct.at({major[index], minor[index]});
    return ranks;
}

TwoSampleTest signTest(std::span<const double> first, std::span<const double> second)
{
    int wins = 0;
    int losses = 0;
    for (const double ours : first) {
        for (const double theirs : second) {
            wins += clearlyLess(ours, theirs);
            losses += clearlyLess(theirs, ours);
        }
    }
    const double p = wins == losses ? 1 : std::min(1.0, 2 * fairCoinTail(std::min(wins, losses), wins + losses));
    return {p, 0.5 + (wins - losses) / (2.0 * static_cast<double>(first.size() * second.size()))};
}

TwoSampleTest mannWhitney(std::span<const double> first, std::span<const double> second)
{
    std::vector<double> all(first.begin(), first.end());
    all.insert(all.end(), second.begin(), second.end());
    const Ranking ranking = rankingOf(all);
    const auto m = static_cast<double>(first.size());
    const auto n = static_cast<double>(second.size());
    const double wins =
        std::accumulate(ranking.ranks.begin() + std::ssize(first), ranking.ranks.end(), 0.0) - n * (n + 1) / 2;
    const double variance = m * n / 12 * (m + n + 1 - ranking.ties / ((m + n) * (m + n - 1)));
    const double distance = std::abs(wins - m * n / 2) - 0.5;
    return {distance > 0 ? 2 * normalTail(distance / std::sqrt(variance)) : 1, wins / (m * n)};
}

SignedRank wilcoxonSignedRank(std::span<const double> first, std::span<const double> second)
{
    std::vector<double> sizes;
    std::vector<bool> won;
    for (std::size_t index = 0; index < first.size(); ++index) {
        if (!nearlyEqual(first[index], second[index])) {
            sizes.push_back(std::abs(first[index] - second[index]));
            won.push_back(first[index] < second[index]);
        }
    }
    const Ranking ranking = rankingOf(sizes);
    SignedRank test;
    double winSum = 0;
    for (std::size_t index = 0; index < sizes.size(); ++index) {
        ++(won[index] ? test.wins : test.losses);
        winSum += won[index] ? ranking.ranks[index] : 0;
    }
    const double n = test.wins + test.losses;
    const double total = n * (n + 1) / 2;
    test.statistic = std::min(winSum, total - winSum);
    test.firstAhead = winSum > total - winSum;
    const double variance = total * (2 * n + 1) / 12 - ranking.ties / 48;
    const double tail = n <= kMostForExactTest ? chanceOfSumAtMost(ranking.ranks, test.statistic)
                                               : normalTail((total / 2 - test.statistic) / std::sqrt(variance));
    test.p = std::min(1.0, 2 * tail);
    return test;
}

Friedman friedmanTest(const std::vector<std::vector<double>>& rows)
{
    const auto n = static_cast<double>(rows.size());
    const int k = static_cast<int>(rows.front().size());
    Friedman test{.meanRanks = std::vector<double>(k)};
    double ties = 0;
    for (const std::vector<double>& row : rows) {
        const Ranking ranking = rankingOf(row);
        std::ranges::transform(test.meanRanks, ranking.ranks, test.meanRanks.begin(), std::plus());
        ties += ranking.ties;
    }
    double squares = 0;
    for (double& rank : test.meanRanks) {
        rank /= n;
        squares += std::pow(rank - (k + 1) / 2.0, 2);
    }
    if (squares > 0) {
        test.statistic = 12 * n * squares / (k * (k + 1.0)) / (1 - ties / (n * k * (k * k - 1.0)));
        test.p = chiSquaredTail(test.statistic, k - 1);
    }
    test.criticalDifference = rangeQuantile(1 - kSignificance, k) * std::sqrt(k * (k + 1.0) / (12 * n));
    return test;
}

std::vector<double> holmCorrected(const std::vector<double>& p)
{
    std::vector<double> corrected(p.size());
    auto left = static_cast<double>(p.size());
    double floor = 0;
    for (const int index : ascendingOrder(p))
        corrected[index] = floor = std::clamp(left-- * p[index], floor, 1.0);
    return corrected;
}

} // namespace cloudloom
