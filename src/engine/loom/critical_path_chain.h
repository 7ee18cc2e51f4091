#pragma once

#include "engine/loom/annealing_chain.h"
#include "engine/loom/lanes.h"

namespace cloudloom {

/// The chain for the makespan of workflows, and of tasks that arrive over time.
///
/// It sweeps a cut through the schedule from start to end. Behind the cut it knows each task's finish, and ahead of it
/// each task's longest path to the end, so the longest path through the task at the cut is known for every lane without
/// a pass over the graph. A move puts that task before, after or in place of the next task of some lane.
/// Under contention a sweep moves only a stretch of the tasks, and is undone if the replay finds it much worse.
std::unique_ptr<AnnealingChain> makeCriticalPathChain(const Lanes& lanes, const Objective& objective,
                                                      std::uint64_t seed);

} // namespace cloudloom
