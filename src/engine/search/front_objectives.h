#pragma once

#include "model/base/field.h"

namespace cloudloom {

/// The objectives of a Pareto search: the run's own, then those that its arguments `second` and `third` name.
/// One that is named twice counts once; if only one is left, the other is the cost, or the makespan beside a cost.
Names frontObjectives(const std::string& objective, const Arguments& arguments);

} // namespace cloudloom
