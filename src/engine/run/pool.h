#pragma once

#include "engine/algorithms/algorithm.h"
#include "model/result/schedule.h"

#include <memory>
#include <vector>

// A problem numbers its VMs, so a run gets a pool of each type's, and its result keeps those that were leased.

namespace cloudloom {

class Journal;

/// The problem itself if it has no types. Throws Cancelled.
std::shared_ptr<const Problem> withPoolFor(Leasing leasing, const std::shared_ptr<const Problem>& problem,
                                           const Progress& stop = {});

/// The limit on a run's VMs has made a planner's pool smaller than its rule asks.
bool poolIsCut(const Problem& problem);

/// Leaves out the VMs of types that were not leased, so that each schedule's are id-1, id-2 and so on. Returns the
/// problem by which they are then numbered. Each schedule may come from a pool of its own. The journal, if there
/// is one, goes by the given problem and with the first schedule.
std::shared_ptr<const Problem> keepLeasedVms(const std::shared_ptr<const Problem>& problem,
                                             const std::vector<Schedule*>& schedules, Journal* journal);

} // namespace cloudloom
