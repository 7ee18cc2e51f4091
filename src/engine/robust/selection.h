#pragma once

#include "engine/robust/draw_chain.h"
#include "engine/search/search.h"

#include <memory>
#include <optional>
#include <vector>

namespace cloudloom {

/// Keeps a Search's best plan by an aim. A plan takes the lead only if it wins on the draws that select, and again on
/// others, which nothing else sees. All that it does is booked whole or not at all, so a stopped run can be repeated.
class Selection {
public:
    /// A batch is booked as `batchEvaluations`.
    Selection(const Sampling& sampling, Search& search, double batchEvaluations);

    std::int64_t evaluationsFor(std::int64_t batches) const;
    /// The most that `judge` books.
    std::int64_t judgingEvaluations() const { return 2 * evaluationsFor(m_sampling.setBatches); }

    /// These throw Cancelled if the search is exhausted, or has too few evaluations left.
    AimEstimate judge(const Plan& plan);
    /// For a plan that has its estimate.
    void challenge(const EstimatedPlan& challenger);

    /// Empty until a plan that finishes has been judged.
    const std::optional<EstimatedPlan>& leader() const { return m_leader; }
    /// What the draws that select must show, for a plan to keep the limits on the others too.
    double mostShare() const { return m_mostShare; }

private:
    AimEstimate estimateOn(int firstBatch, const Plan& plan);
    bool mayLead(const AimEstimate& estimate) const;
    void check(const EstimatedPlan& challenger);
    void book(int sets, const AimEstimate& estimate);

    const Sampling& m_sampling;
    Search& m_search;
    double m_batchEvaluations;
    /// By thread.
    std::vector<std::unique_ptr<DrawEvaluator>> m_evaluators;
    std::optional<EstimatedPlan> m_leader;
    /// The leader's on the other draws, but with the violation of whichever set has more.
    Score m_checked;
    double m_mostShare = 1;
};

} // namespace cloudloom
