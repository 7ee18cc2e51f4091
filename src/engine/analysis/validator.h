#pragma once

#include "model/problem/problem.h"
#include "model/result/schedule.h"

namespace cloudloom {

/// Checks a finished schedule against the model, from its record alone and with none of the simulator's code.
/// Returns the first rule that it breaks.
std::optional<std::string> findViolation(const Problem& problem, const Schedule& schedule, EdgeData edgeData);

} // namespace cloudloom
