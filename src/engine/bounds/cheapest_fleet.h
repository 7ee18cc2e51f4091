#pragma once

#include "engine/bounds/demands.h"

namespace cloudloom {

/// The schedules that use a certain class, and what their fleets must meet.
struct FleetCase {
    /// kNone for all schedules.
    int usedClass;
    std::vector<Demand> demands;
};

/// No fleet of any of the cases has a lower rent. It is infinite if none meets its demands. A fleet is a whole number
/// of VMs of each class, within its limit, and a whole number of periods that they are paid. It stops after about
/// `effort` steps.
double rentOfCheapestFleet(std::span<const VmClass> classes, std::span<const FleetCase> cases, std::int64_t effort,
                           Progress& progress);

} // namespace cloudloom
