#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/robust/draw_evaluator.h"

#include <cstdint>
#include <vector>

namespace cloudloom {

/// A plan with its figures on the draws that select plans.
struct EstimatedPlan {
    Plan plan;
    AimEstimate estimate;
};

/// Anneals a plan on draws. Each round takes a few batches anew, so that it cannot fit any one set. Most moves are
/// plainly bad after the first batch, and are dropped there. Chains share nothing that changes.
class DrawChain {
public:
    struct Round {
        /// For its moves. It takes one set more, to estimate the plan on which it ends.
        std::int64_t batches;
        /// Of the whole local search, from 0 to 1.
        double elapsed;
        /// The limits' share that a plan should not pass.
        double mostShare;
    };

    /// `heat` is from 0 to 1.
    DrawChain(const Sampling& sampling, const Eligibility& eligibility, double heat, std::uint64_t seed);

    /// From a plan that finishes.
    void restart(const EstimatedPlan& from) { m_current = from; }
    /// Throws Cancelled.
    void walk(const Round& round, Progress& progress);
    const EstimatedPlan& current() const { return m_current; }

private:
    class Walk;

    AimEstimate estimateOf(const Plan& plan, Progress& progress);

    const Sampling& m_sampling;
    const Eligibility& m_eligibility;
    double m_heat;
    Random m_random;
    DrawEvaluator m_evaluator;
    EstimatedPlan m_current;
    /// The weight of passing the limits. It rises while the chain is past them, and falls while it is not.
    double m_strictness = 3;
    /// By how much the limits' share of late rounds was higher than their own draws showed.
    double m_optimism = 0;
};

} // namespace cloudloom
