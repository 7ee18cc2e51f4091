#pragma once

#include "engine/bounds/vm_classes.h"

namespace cloudloom {

/// The least rent for a busy second of a VM whose lease ends by the deadline, with its boot and its whole periods.
double leastRentPerSecond(const Vm& vm, double deadline);

/// The time-cost trade-off: each task pays for its share of a VM, and every path must end by the deadline, so some
/// tasks need faster VMs than their cheapest. Infinite if no choice will do. It stops after about `effort` steps.
double costOfShortPaths(const BestCase& bestCase, const ClassTables& tables, std::span<const Margins> margins,
                        double deadline, std::int64_t effort);

} // namespace cloudloom
