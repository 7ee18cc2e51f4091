#pragma once

#include "engine/bounds/prices.h"
#include "engine/loom/lanes.h"
#include "engine/loom/strand.h"
#include "engine/search/context.h"

namespace cloudloom {

/// Anneals several strands side by side, in epochs that grow longer. After each epoch the weaker strands start again
/// from the best plan.
///
/// Nothing in it reads the clock or the number of threads. Its rounds are booked whole or not at all, so a run that was
/// cut short can be repeated.
class Loom {
public:
    /// Scores the starting plans. Throws Cancelled if it is stopped before it has one.
    explicit Loom(Context& context);

    /// About so many of its evaluations take a second on one core.
    static std::int64_t evaluationsPerSecond(const Problem& problem, const Objective& objective);

    bool finished() const { return m_search.exhausted() || m_search.provenOptimal(); }
    std::int64_t nextEpochMoves() const { return m_epochMoves; }
    void runEpoch();

private:
    void tryStart(const std::function<Plan()>& makePlan);
    void makeStrands();
    void shareOut(std::int64_t moves);
    void restartWeakerStrands();
    void runRound(std::int64_t moves, double elapsed);
    void collectBest();

    Context& m_context;
    Search& m_search;
    Lanes::Fit m_fit;
    std::optional<Lanes> m_lanes;
    Prices m_prices;
    Evaluator m_evaluator;

    struct Worker {
        std::unique_ptr<Strand> strand;
        /// Its part of the moves, so that all strands take about as long.
        std::int64_t pace;
        Stint stint;
        bool restarts = true;
        double valueSum = 0;
    };
    std::vector<Worker> m_workers;
    /// Of all strands together.
    std::int64_t m_epochMoves;
    std::int64_t m_mostRoundMoves;
};

} // namespace cloudloom
