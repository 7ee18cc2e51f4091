#pragma once

#include "engine/planning/vm_supply.h"
#include "engine/search/context.h"
#include "model/result/table.h"

#include <string>
#include <vector>

namespace cloudloom {

/// How a planner that leases came to place one task.
struct LeaseChoice {
    int task;
    /// %1 is the task, %2 its VM, %3 its expected finish, %4 `latest` and %5 what it adds to the bill.
    Text reason;
    /// What was weighed, for the task or for its path.
    std::vector<Bid> bids;
    Bid chosen;
    /// The finish that the task must keep.
    double latest = kAbsent;
    /// What else the planner knew then.
    std::vector<ReportTable> tables;
    /// The VM to which the chosen one's tasks then moved, if they did.
    int replacement = kNone;
};

/// Writes the choices into the context's journal, with the VMs as the finished plan has them.
void narrateLeases(const Context& context, const Plan& plan, std::vector<LeaseChoice> choices);

/// The chosen bid, the cheapest that end by this time, and then the earliest, as many as a table shows.
std::vector<Bid> bidsToShow(const std::vector<Bid>& bids, const Bid& chosen, double latest);

} // namespace cloudloom
