#pragma once

#include "engine/bounds/prices.h"
#include "engine/loom/annealing_chain.h"
#include "engine/loom/lanes.h"
#include "engine/search/context.h"

namespace cloudloom {

class Trace;
class VmOffers;
struct FleetPlan;
struct FleetRecord;

/// Anneals several chains side by side, in epochs that grow longer. After each epoch the weaker chains start again
/// from the best plan.
///
/// Nothing in it reads the clock or the number of threads. Its rounds are booked whole or not at all, so a run that was
/// cut short can be repeated.
class Loom {
public:
    /// Scores the plans that `starts` make, which have an order. Throws Cancelled if it is cut short before it has one.
    Loom(Context& context, const std::vector<std::function<Plan()>>& starts);
    ~Loom();

    /// About so many of its evaluations take a second on one core.
    static std::int64_t evaluationsPerSecond(const Problem& problem, const Objective& objective);
    static std::int64_t defaultEvaluations(const Problem& problem, const Objective& objective);

    bool finished() const { return m_search.exhausted() || m_search.provenOptimal(); }
    std::int64_t nextEpochMoves() const { return m_epochMoves; }
    /// Runs whole epochs until they have spent so many more evaluations.
    void runEpochsFor(std::int64_t evaluations);

private:
    void runEpoch();
    /// Returns the plan, unless the search was over.
    std::optional<Plan> tryStart(const std::function<Plan()>& makePlan);
    void beginTrace();
    void tryLaterStarts(std::int64_t moves);
    void tryCleanStarts(const Plan& plan);
    void tryFleetStart(const std::function<FleetPlan()>& makePlan);
    void updateRecords();
    void makeChains();
    void shareOut(std::int64_t moves);
    void restartWeakerChains();
    void runRound(std::int64_t moves, double elapsed);
    void collectBest();

    Context& m_context;
    Search& m_search;
    Lanes::Fit m_fit;
    std::optional<Lanes> m_lanes;
    Prices m_prices;
    Evaluator m_evaluator;
    /// Both null unless the chains choose the fleet.
    std::unique_ptr<VmOffers> m_offers;
    std::unique_ptr<FleetRecord> m_fleetRecord;
    /// Null unless the chains sweep through a trace.
    std::unique_ptr<Trace> m_trace;
    /// Those that are tried between the epochs.
    std::vector<std::function<Plan()>> m_laterStarts;
    /// For the other chains: the best plan that uses no spare VM, and holds tasks back only where waiting may pay.
    Candidate m_plainRecord;

    struct Worker {
        std::unique_ptr<AnnealingChain> chain;
        /// Its part of the moves, so that all chains take about as long.
        std::int64_t pace;
        Round round;
        bool restarts = true;
        double valueSum = 0;
    };
    std::vector<Worker> m_workers;
    /// Of all chains together.
    std::int64_t m_epochMoves;
    std::int64_t m_mostRoundMoves;
    std::int64_t m_leastRoundMoves;
};

} // namespace cloudloom
