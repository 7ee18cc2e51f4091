#pragma once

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

} // namespace cloudloom
