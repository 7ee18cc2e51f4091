#pragma once

#include "engine/loom/annealing_chain.h"
#include "engine/loom/fleet_plan.h"

namespace cloudloom {

/// The best plan of the whole search, as the lease chains go on from it. It changes only between rounds.
struct FleetRecord {
    FleetPlan plan;
    Outcome outcome;
    Score score;
};

/// The chain for a problem that leases: it chooses the fleet as well as the tasks' places. It starts from the record,
/// and shareBest() writes to that.
std::unique_ptr<AnnealingChain> makeLeaseChain(const VmOffers& offers, FleetRecord& record, std::uint64_t seed);

} // namespace cloudloom
