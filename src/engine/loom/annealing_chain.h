#pragma once

#include "engine/base/random.h"
#include "engine/search/search.h"

namespace cloudloom {

/// What one chain does between two looks at the others.
struct Round {
    std::int64_t moves = 0;
    /// How much of its epoch is over, from 0 to 1.
    double elapsed = 0;
    /// From 0 to 1, and different for each chain: how hot it anneals, and how much it heeds its second aim.
    double heat = 0;
    double secondAimWeight = 0;
    /// Of the whole search.
    double bestValue = 0;
    double lowerBound = 0;
};

/// One annealing chain through the plans. Chains share nothing that changes, so any thread can run any of them.
class AnnealingChain {
public:
    explicit AnnealingChain(std::uint64_t seed) : m_random(seed, Random::Stream::Search) {}
    virtual ~AnnealingChain() = default;

    /// Goes on from this plan, which has an order. Throws Cancelled.
    virtual void restart(const Candidate& from, Progress& progress) = 0;
    /// Returns the sum, over its moves, of the value at which it stood. Throws Cancelled.
    virtual double walk(const Round& round, Progress& progress) = 0;
    /// The best since forget(). The simulator may find the plan better still.
    const Score& bestScore() const { return m_bestScore; }
    virtual Plan bestPlan() const = 0;
    /// Its best has become the search's. For chains that keep more of a plan than a Plan says.
    virtual void shareBest() const {}
    void forget() { m_bestScore = {}; }

protected:
    /// Whether the score is a new best.
    bool improves(const Score& score)
    {
        const bool better = score.beats(m_bestScore);
        m_bestScore = better ? score : m_bestScore;
        return better;
    }

    /// The largest rise that the next move may bring, by the Metropolis rule.
    double allowance(double temperature) { return -temperature * std::log(1 - m_random.uniform()); }
    Random& random() { return m_random; }

private:
    Random m_random;
    Score m_bestScore;
};

/// From `first` at share 0 to `last` at share 1, by equal factors.
inline double between(double first, double last, double share)
{
    return first * std::pow(last / first, share);
}

/// The makespan's weight in an objective that minds nothing else.
inline double makespanWeight(const Objective& objective)
{
    return objective.score({.makespan = 1}).value;
}

} // namespace cloudloom
