#pragma once

#include "engine/bounds/paths.h"

namespace cloudloom {

/// In grams, for the schedules that keep the deadline, or for all if none can. `makespan` is a lower bound.
double leastCarbon(const BestCase& bestCase, const Paths& paths, double makespan, double deadline);

} // namespace cloudloom
