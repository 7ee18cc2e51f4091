#pragma once

#include "engine/loom/annealing_chain.h"
#include "engine/loom/lanes.h"

namespace cloudloom {

/// The chain for the makespan where moving data takes long, so that a task seldom gains by moving alone.
///
/// It also moves clusters, which are tasks of one lane that edges or a dataset hold together, and exchanges stretches
/// of two lanes. It times the schedule from the first task that has changed, and gives up as soon as a path is too
/// long.
std::unique_ptr<AnnealingChain> makeClusterChain(const Lanes& lanes, const Objective& objective, std::uint64_t seed);

} // namespace cloudloom
