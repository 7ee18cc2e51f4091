#pragma once

#include "model/scenario/scenario.h"

#include <cstdint>

namespace cloudloom {

/// The scenario with its lengths, run times, edge sizes, arrivals and request rates each changed by up to `share`.
/// Round numbers stay round where that leaves enough to choose from, so that they can be added by hand.
/// Marking makes old instances again, so a seed must give the same one in every version.
Scenario varied(Scenario scenario, double share, std::uint64_t seed);

} // namespace cloudloom
