#pragma once

#include "engine/search/front_objectives.h"
#include "engine/watch/monitor.h"

namespace cloudloom {

/// One point for each of the result's solutions, in their order. Empty unless the run was a Pareto search.
LiveFront frontOf(const Result& result);

} // namespace cloudloom
