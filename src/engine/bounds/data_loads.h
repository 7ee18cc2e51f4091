#pragma once

#include "engine/bounds/paths.h"

namespace cloudloom {

/// The best of `known` and the bounds that come from the data that must move: through the client's links under
/// contention, and as datasets to the VMs that read them.
double makespanByData(const BestCase& bestCase, const Paths& paths, double known);

} // namespace cloudloom
