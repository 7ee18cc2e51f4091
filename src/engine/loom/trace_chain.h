#pragma once

#include "engine/loom/annealing_chain.h"
#include "engine/loom/trace.h"

namespace cloudloom {

/// Trace chains handle the problem and the objective, and do better there than chains of whole plans.
bool suitsTraceChains(const Problem& problem, const Objective& objective);
/// It has so many tasks that one chain should get all the moves, and share out segments of it among the threads.
bool isLongTrace(const Problem& problem);

/// About so many take a second on one core. A move counts by the work that it does.
inline constexpr std::int64_t kTraceEvaluationsPerSecond = 1'000'000;

/// Each round is one sweep through the trace. On a long trace it uses the search's threads, so it must be the only
/// chain.
std::unique_ptr<AnnealingChain> makeTraceChain(const Trace& trace, const Objective& objective, Search& search,
                                               std::uint64_t seed);

} // namespace cloudloom
