#pragma once

#include "engine/bounds/prices.h"
#include "engine/loom/annealing_chain.h"
#include "engine/loom/lanes.h"

namespace cloudloom {

/// The dual prices of the lanes, none of them 0.
Prices priceLanes(const Lanes& lanes, Progress& progress);

/// The longest task first, each on its cheapest lane or, of equally cheap ones, where it finishes first.
Plan planByPrices(const Lanes& lanes, const Prices& prices);

/// The chain for the makespan of independent tasks.
///
/// A makespan lies above the linear bound by the priced idle time, plus what the tasks cost more than on their cheapest
/// lanes. So only a few lanes are worth trying for each task, and it anneals the priced work, with a penalty on loads
/// above a target just under the best makespan. A move sends a task to another lane, and the best task of that lane on.
/// The penalty rises and falls in waves: the troughs let it wander, and the crests press it into a balanced plan.
std::unique_ptr<AnnealingChain> makeLoadChain(const Lanes& lanes, const Prices& prices, const Objective& objective,
                                              std::uint64_t seed);

} // namespace cloudloom
