#pragma once

#include "engine/search/front_objectives.h"
#include "engine/watch/monitor.h"

namespace cloudloom {

/// One point for each of the result's solutions, in their order. Empty unless the run was a Pareto search.
LiveFront frontOf(const Result& result);

/// From values to points in which less is better, and back.
std::vector<std::vector<double>> withMaximisedNegated(LiveFront front);

} // namespace cloudloom
