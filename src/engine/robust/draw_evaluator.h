#pragma once

#include "engine/robust/aim.h"
#include "engine/robust/batch_timetable.h"

#include <optional>
#include <span>

namespace cloudloom {

/// What the parts of one search on draws share. It does not change, and outlives them.
struct Sampling {
    /// A foreseeableCopy.
    const Problem& problem;
    const Objective& objective;
    Aim aim;
    Recovery recovery;
    const Draws& draws;
    /// The draws are three sets: so many batches to select plans on, as many to check the winners, and the rest for
    /// the moves of the local search.
    int setBatches;

    int firstCheckBatch() const { return setBatches; }
    int firstMoveBatch() const { return 2 * setBatches; }
};

/// Lives plans through draws, by the timetable where that suits, and else by a PlanRunner. One for each thread.
class DrawEvaluator {
public:
    explicit DrawEvaluator(const Sampling& sampling);

    /// For one batch. A model that was fitted on one machine, since budgets must not depend on the clock.
    static double nanoseconds(const Problem& problem, bool tabulated);

    /// The plan has an order, and must stay as it is until the next call.
    void setPlan(const Plan& plan);
    /// Gives kBatchDraws outcomes, or false if the plan can hardly ever finish. Throws Cancelled.
    bool evaluate(int batch, std::span<DrawOutcome> outcomes, Progress& progress);

private:
    bool runPlan(int batch, Progress& progress);

    const Sampling& m_sampling;
    std::optional<BatchTimetable> m_timetable;
    const Plan* m_plan = nullptr;
    bool m_timed = false;
    std::array<Outcome, kBatchDraws> m_outcomes;
};

/// The outcomes of one batch, among those of several.
inline std::span<DrawOutcome> batchIn(std::vector<DrawOutcome>& outcomes, std::size_t batch)
{
    return std::span(outcomes).subspan(batch * kBatchDraws, kBatchDraws);
}

} // namespace cloudloom
