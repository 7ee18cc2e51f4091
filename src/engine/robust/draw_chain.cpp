#include "engine/robust/draw_chain.h"

#include "engine/loom/annealing_chain.h"
#include "engine/robust/draw_statistics.h"
#include "engine/robust/plan_moves.h"

namespace cloudloom {

/// One round. It follows the estimate of the plan with which it began by the differences that its own draws show.
class DrawChain::Walk {
public:
    Walk(DrawChain& chain, const Round& round, Progress& progress)
        : m_chain(chain),
          m_sampling(chain.m_sampling),
          m_progress(progress),
          m_moves(m_sampling.problem, chain.m_eligibility, chain.m_current.plan, chain.m_random, progress),
          m_estimate(chain.m_current.estimate),
          m_left(round.batches),
          m_valueScale(scaleOfScore(m_estimate.value)),
          m_mostShare(round.mostShare - chain.m_optimism),
          m_guidance(0.3 * chain.m_random.uniform() * (1 - round.elapsed)),
          m_caution(0.7 * round.elapsed)
    {
        const double hot = between(0.01, 0.1, chain.m_heat) / m_sampling.problem.taskCount();
        m_temperature = between(hot, hot / 100, round.elapsed);
        const int choice = m_sampling.draws.batches() - m_sampling.firstMoveBatch();
        const auto wanted = std::llround(between(4, 24, round.elapsed));
        m_batches.resize(std::min<std::int64_t>({wanted, choice, std::max<std::int64_t>(round.batches / 16, 1)}));
        const int first = chain.m_random.below(choice);
        for (int index = 0; index < std::ssize(m_batches); ++index)
            m_batches[index] = m_sampling.firstMoveBatch() + (first + index) % choice;
        m_outcomes.resize(m_batches.size() * kBatchDraws);
        m_tried.resize(m_outcomes.size());
    }

    EstimatedPlan run()
    {
        if (measureStart()) {
            while (m_left >= std::ssize(m_batches)) {
                // Preparing a plan takes about as long as a batch.
                --m_left;
                if (m_moves.change() && !accepts())
                    m_moves.undo();
            }
        }
        return {m_moves.snapshot(), m_estimate};
    }

private:
    bool evaluate(std::size_t index, std::vector<DrawOutcome>& outcomes)
    {
        --m_left;
        return m_chain.m_evaluator.evaluate(m_batches[index], batchIn(outcomes, index), m_progress);
    }

    bool measureStart()
    {
        m_chain.m_evaluator.setPlan(m_moves.plan());
        for (std::size_t index = 0; index < m_batches.size(); ++index) {
            if (!evaluate(index, m_outcomes))
                return false;
        }
        m_valueLoss = {m_outcomes, &DrawOutcome::value, m_sampling.aim.valueLevel()};
        m_shareLoss = {m_outcomes, &DrawOutcome::limitShare, m_sampling.aim.limitLevel()};
        return true;
    }

    /// Room within the limits leads across the plateaus of a rounded bill, and counts less as the walk cools.
    double energyOf(const AimEstimate& estimate) const
    {
        return estimate.value / m_valueScale + m_guidance * estimate.limitShare +
               m_chain.m_strictness * std::max(estimate.limitShare - m_mostShare, 0.0);
    }

    bool accepts()
    {
        // In standard errors.
        constexpr double benefitOfDoubt = 0.8;
        const double most = energyOf(m_estimate) - m_temperature * std::log(1 - m_chain.m_random.uniform());
        PairedDifference value;
        PairedDifference share;
        const auto estimateWith = [&](double errors) {
            return AimEstimate{m_estimate.value + value.mean(errors), m_estimate.limitShare + share.mean(errors)};
        };
        m_chain.m_evaluator.setPlan(m_moves.plan());
        for (std::size_t index = 0; index < m_batches.size(); ++index) {
            if (!evaluate(index, m_tried))
                return false;
            for (std::size_t draw = index * kBatchDraws; draw < (index + 1) * kBatchDraws; ++draw) {
                value.add(m_valueLoss(m_tried[draw].value) - m_valueLoss(m_outcomes[draw].value));
                share.add(m_shareLoss(m_tried[draw].limitShare) - m_shareLoss(m_outcomes[draw].limitShare));
            }
            if (energyOf(estimateWith(-benefitOfDoubt)) > most)
                return false;
        }
        if (energyOf(estimateWith(m_caution)) > most)
            return false;
        m_estimate = estimateWith(0);
        m_outcomes.swap(m_tried);
        return true;
    }

    DrawChain& m_chain;
    const Sampling& m_sampling;
    Progress& m_progress;
    PlanMoves m_moves;
    AimEstimate m_estimate;
    std::int64_t m_left;

    double m_valueScale;
    double m_mostShare;
    double m_guidance;
    /// The standard errors by which a move must be good.
    double m_caution;
    double m_temperature = 0;
    TailLoss m_valueLoss;
    TailLoss m_shareLoss;

    std::vector<int> m_batches;
    /// Of the current plan, and of the move.
    std::vector<DrawOutcome> m_outcomes;
    std::vector<DrawOutcome> m_tried;
};

DrawChain::DrawChain(const Sampling& sampling, const Eligibility& eligibility, double heat, std::uint64_t seed)
    : m_sampling(sampling),
      m_eligibility(eligibility),
      m_heat(heat),
      m_random(seed, Random::Stream::Search),
      m_evaluator(sampling)
{
}

void DrawChain::walk(const Round& round, Progress& progress)
{
    EstimatedPlan reached = Walk(*this, round, progress).run();
    const AimEstimate estimate = estimateOf(reached.plan, progress);
    if (!estimate.finishes())
        return;
    m_optimism = std::clamp(std::lerp(m_optimism, estimate.limitShare - reached.estimate.limitShare, 0.2), 0.0, 0.1);
    m_strictness = std::clamp(m_strictness * (estimate.limitShare > round.mostShare ? 1.3 : 0.8), 0.3, 100.0);
    m_current = {std::move(reached.plan), estimate};
}

AimEstimate DrawChain::estimateOf(const Plan& plan, Progress& progress)
{
    std::vector<DrawOutcome> outcomes(static_cast<std::size_t>(m_sampling.setBatches) * kBatchDraws);
    m_evaluator.setPlan(plan);
    for (int batch = 0; batch < m_sampling.setBatches; ++batch) {
        if (!m_evaluator.evaluate(batch, batchIn(outcomes, batch), progress))
            return {};
    }
    return m_sampling.aim.estimate(outcomes);
}

} // namespace cloudloom
