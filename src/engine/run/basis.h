#pragma once

#include "engine/analysis/objective.h"
#include "engine/run/runner.h"

#include <memory>

namespace cloudloom {

/// What execute() gives an algorithm to work on, for a caller that takes the algorithm's place.
struct RunBasis {
    /// With every parameter resolved.
    RunSettings settings;
    /// With the run's pool.
    std::shared_ptr<const Problem> problem;
    /// With its reference makespan, if it needs one.
    Objective objective;
};

/// Throws InputError if the run cannot start, or Cancelled.
RunBasis basisOf(const RunRequest& request, Progress& progress);

} // namespace cloudloom
