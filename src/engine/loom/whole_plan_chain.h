#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/loom/annealing_chain.h"

namespace cloudloom {

/// The chain for any objective on any scenario. It scores whole plans, and moves tasks, groups of tasks and the
/// contents of VMs.
std::unique_ptr<AnnealingChain> makeWholePlanChain(const Problem& problem, const Eligibility& eligibility,
                                                   const Objective& objective, std::uint64_t seed);

} // namespace cloudloom
