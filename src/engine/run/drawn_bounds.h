#pragma once

#include "engine/analysis/objective.h"
#include "engine/simulation/world.h"

namespace cloudloom {

/// As bestConceivable, but for every schedule in this world, even one that knows its draws. Throws Cancelled.
Outcome bestConceivableIn(const World& world, const Objective& objective, Progress& progress);

} // namespace cloudloom
