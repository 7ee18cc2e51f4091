#pragma once

#include "engine/analysis/objective.h"

namespace cloudloom {

/// Holds a result's makespan bound and the least score against its solutions, and sets `lowerBound` and `optimal`.
/// A bound that differs from the answer by rounding
/// alone becomes equal to it: from above always, and from below if the search has `proven` its plan.
/// Throws std::logic_error if a bound is above a solution that keeps the deadline and the budget.
void settleBounds(Result& result, const Objective& objective, double leastScore, bool proven);

} // namespace cloudloom
