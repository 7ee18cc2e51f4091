#pragma once

#include "engine/analysis/objective.h"
#include "engine/loom/trace.h"

#include <functional>

namespace cloudloom {

/// Plans by backfilling that knows the true run times, in the orders that suit the objective, the most promising first.
/// Each gives a plan with an order, or throws Cancelled. They keep references to the trace and to `stop`.
std::vector<std::function<Plan()>> traceStarts(const Trace& trace, const Objective& objective, const Progress& stop);

} // namespace cloudloom
