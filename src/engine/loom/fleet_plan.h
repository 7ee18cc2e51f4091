#pragma once

#include "engine/loom/vm_offers.h"
#include "engine/simulation/plan.h"

#include <vector>

namespace cloudloom {

/// A plan in terms of machines. A machine is one VM of an offer at a time: it may be released in a gap, and is then
/// leased anew. So a plan keeps an offer's limit if it has no more machines of it than that.
struct FleetPlan {
    /// In a gap that outlasts what is paid. A new VM has none of the old one's data, which may delay the next task.
    enum class Release : char { IfNoDelay, Always, Never };
    /// How far its tasks may be held back to shorten leases.
    enum class Hold : char { WithinLease, WithinMakespan, Never };

    struct Machine {
        int offer;
        Release release = Release::IfNoDelay;
        Hold hold = Hold::WithinLease;
        /// By when a search means it to be done, so that it costs no further period. It changes no time and no bill.
        double due = kInfinity;
    };

    std::vector<Machine> machines;
    std::vector<int> machineOf;
    /// Every task once, parents first.
    std::vector<int> order;

    int machineCount() const { return static_cast<int>(machines.size()); }
    /// Its limit allows one more machine.
    bool mayAdd(const VmOffers& offers, int offer) const;
    /// Returns the new machine.
    int add(int offer);
    /// The others may get new numbers.
    void dropUnusedMachines();
};

/// With the VMs and the order in which a plan ran. It need not run alike, since it has its own rules for holding back.
FleetPlan fleetPlanLike(const VmOffers& offers, const Plan& plan, Progress& progress);

} // namespace cloudloom
