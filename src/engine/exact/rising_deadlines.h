#pragma once

#include "engine/exact/deadline_model.h"
#include "engine/search/context.h"

namespace cloudloom {

class Loom;

/// Raises a search's bound on the makespan of a workflow, by proving that one deadline after another cannot be met.
/// The schedules that it finds on the way are offered to the search.
///
/// It counts its work in steps and books them as evaluations, so a run that was cut short can be repeated.
class RisingDeadlines {
public:
    /// The search must have a plan already. So many of its evaluations take about a second.
    RisingDeadlines(Context& context, std::int64_t evaluationsPerSecond);

    /// Takes its share of the time, now that the search has spent so many evaluations by other means.
    void takeTurn(std::int64_t evaluations);
    /// Runs loom to its end, with a turn after each epoch.
    void alternateWith(Loom& loom);

private:
    bool prepare();
    /// The latest deadline that is still worth a proof.
    int lastDeadline() const;
    void advance();
    void book(std::int64_t steps);
    void noteRefuted();
    void noteSolution();

    Context& m_context;
    Search& m_search;
    double m_stepsPerEvaluation;
    /// Of the makespan in the objective.
    double m_weight;
    /// False if the run is not for it, or if it can do no more.
    bool m_active;
    /// The steps that it may still take.
    double m_credit = 0;

    std::optional<DeadlineTables> m_tables;
    /// Without a deadline.
    std::optional<DeadlineModel> m_model;
    /// A copy with a deadline, which can only be made earlier: what the copy has learnt holds for no later one.
    std::unique_ptr<DeadlineModel> m_attempt;

    // In ticks.
    int m_refuted = 0;
    int m_deadline = DeadlineTables::kNever;
    int m_satisfied = DeadlineTables::kNever;
    double m_stride = 0;

    /// Those of this attempt, and of the last proof.
    std::int64_t m_attemptSteps = 0;
    std::int64_t m_formerSteps = 0;
    /// How often a proof has taken so long that it settled for half its stride, since the last one succeeded.
    int m_setbacks = 0;
};

} // namespace cloudloom
