#pragma once

#include "engine/loom/fleet_timetable.h"
#include "engine/search/evaluator.h"

#include <optional>

namespace cloudloom {

/// Scores a FleetPlan from its timetable where that is exact and has the objective's figures, and else as any plan.
class FleetScorer {
public:
    static bool timetableSuffices(const Problem& problem, const Objective& objective);
    /// For one plan, by a model that was fitted on one machine. It only shares out work, which must not depend on the
    /// clock.
    static double nanoseconds(const Problem& problem, const Objective& objective);

    explicit FleetScorer(const VmOffers& offers);

    /// Runs the plan on the timetable. Throws Cancelled.
    Outcome evaluate(const FleetPlan& plan, FleetTimetable& times, Progress& progress);

private:
    std::optional<Evaluator> m_evaluator;
};

} // namespace cloudloom
