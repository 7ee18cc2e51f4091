#pragma once

#include "engine/run/monitor.h"

namespace cloudloom {

/// The objectives of a Pareto search: the run's own, then those that its arguments `second` and `third` name.
/// One that is named twice counts once; if only one is left, the other is the cost, or the makespan beside a cost.
Names frontObjectives(const std::string& objective, const Arguments& arguments);

/// One point for each of the result's solutions, in their order. Empty unless the run was a Pareto search.
LiveFront frontOf(const Result& result);

} // namespace cloudloom
