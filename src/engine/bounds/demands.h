#pragma once

#include "engine/bounds/vm_classes.h"

namespace cloudloom {

/// The share of a demand that the VMs of a class can meet, at the most.
struct Supply {
    double ofVm = 0;
    /// For each second that one is paid and up. It may be infinite.
    double ofSecond = 0;
};

/// By class. A demand is the work, or the number, of a set of tasks, which have only so long between their heads and
/// their tails.
using Demand = std::vector<Supply>;

/// What a fleet must meet to keep the deadline, given the margins. Nothing if some task has no time on any class.
/// It looks at about `effort` cells.
std::optional<std::vector<Demand>> findDemands(const BestCase& bestCase, const ClassTables& tables,
                                               std::span<const Margins> margins, double deadline, std::int64_t effort);

} // namespace cloudloom
