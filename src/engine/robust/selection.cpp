#include "engine/robust/selection.h"

#include <atomic>

namespace cloudloom {

Selection::Selection(const Sampling& sampling, Search& search, double batchEvaluations)
    : m_sampling(sampling), m_search(search), m_batchEvaluations(batchEvaluations), m_evaluators(search.threads())
{
}

std::int64_t Selection::evaluationsFor(std::int64_t batches) const
{
    return static_cast<std::int64_t>(std::ceil(static_cast<double>(batches) * m_batchEvaluations));
}

AimEstimate Selection::judge(const Plan& plan)
{
    if (m_search.exhausted() || m_search.remaining() < judgingEvaluations())
        throw Cancelled();
    const AimEstimate estimate = estimateOn(0, plan);
    const bool promising = mayLead(estimate);
    if (promising)
        check({plan, estimate});
    book(promising ? 2 : 1, estimate);
    return estimate;
}

void Selection::challenge(const EstimatedPlan& challenger)
{
    if (!mayLead(challenger.estimate))
        return;
    if (m_search.exhausted() || m_search.remaining() < evaluationsFor(m_sampling.setBatches))
        throw Cancelled();
    check(challenger);
    book(1, challenger.estimate);
}

AimEstimate Selection::estimateOn(int firstBatch, const Plan& plan)
{
    std::vector<DrawOutcome> outcomes(static_cast<std::size_t>(m_sampling.setBatches) * kBatchDraws);
    std::atomic<bool> finishes = true;
    // A thread is worth starting for about half a millisecond.
    const double worth =
        m_sampling.setBatches * DrawEvaluator::nanoseconds(m_sampling.problem, m_sampling.draws.tabulated()) / 5e5;
    const auto threads = static_cast<int>(std::clamp<double>(worth, 1, m_search.threads()));
    m_search.pool().forEach(m_sampling.setBatches, threads, [&](int batch, int thread) {
        std::unique_ptr<DrawEvaluator>& evaluator = m_evaluators[thread];
        if (!evaluator)
            evaluator = std::make_unique<DrawEvaluator>(m_sampling);
        // Each thread begins with the batch of its own number.
        if (batch == thread)
            evaluator->setPlan(plan);
        Progress progress(&m_search.progress());
        if (finishes && !evaluator->evaluate(firstBatch + batch, batchIn(outcomes, batch), progress))
            finishes = false;
    });
    return finishes ? m_sampling.aim.estimate(outcomes) : AimEstimate();
}

bool Selection::mayLead(const AimEstimate& estimate) const
{
    return estimate.finishes() && (!m_leader || estimate.score().beats(m_search.best().score));
}

void Selection::check(const EstimatedPlan& challenger)
{
    const AimEstimate other = estimateOn(m_sampling.firstCheckBatch(), challenger.plan);
    if (!other.finishes())
        return;
    m_mostShare = std::clamp(1 - (other.limitShare - challenger.estimate.limitShare), 0.9, 1.0);
    const double violation = std::max(challenger.estimate.score().violation, other.score().violation);
    const Score selected{violation, challenger.estimate.value};
    const Score checked{violation, other.value};
    if (m_leader && !(selected.beats(m_search.best().score) && checked.beats(m_checked)))
        return;
    m_leader = challenger;
    m_checked = checked;
    m_search.replaceBest({.plan = challenger.plan, .score = selected});
}

void Selection::book(int sets, const AimEstimate& estimate)
{
    const std::int64_t evaluations = sets * evaluationsFor(m_sampling.setBatches);
    const double value = estimate.finishes() ? estimate.value : m_search.best().score.value;
    m_search.book(evaluations, static_cast<double>(evaluations) * value);
    if (m_leader)
        m_search.endStep();
}

} // namespace cloudloom
