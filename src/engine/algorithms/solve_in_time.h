#pragma once

#include "engine/algorithms/algorithm.h"

namespace cloudloom {

/// Calls the algorithm. A built-in search that the time limit cuts short, in whatever phase, answers with its best plan
/// or, if it has scored none, with round robin and a note. Throws Cancelled if the user stops it before it has a plan.
Answer solveInTime(const Algorithm& algorithm, Context& context);

} // namespace cloudloom
