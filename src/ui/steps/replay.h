#pragma once

#include "engine/run/runner.h"
#include "engine/watch/journal.h"
#include "model/result/result.h"

namespace cloudloom {

/// A run made again, with somebody watching.
struct Replay {
    Result result;
    Journal journal;
    /// Of the answer as it really ran.
    double value = 0;
    /// The scenario is uncertain, and the result is the plan as its planner saw it.
    bool asStated = false;
};

/// Makes the run again with a journal. Throws what execute() throws.
std::shared_ptr<const Replay> replayed(RunRequest request, const Progress& progress);

} // namespace cloudloom
