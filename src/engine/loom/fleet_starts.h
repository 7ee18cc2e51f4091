#pragma once

#include "engine/loom/fleet_plan.h"

#include <functional>
#include <vector>

namespace cloudloom {

/// By a single pass, for a problem on which every other start takes long. Throws Cancelled.
FleetPlan quickFleetPlan(const VmOffers& offers, const Progress& stop);

/// The ways to make a first plan that choose their own fleet, as many as the problem's size allows. Each may throw
/// Cancelled. They keep references to the arguments.
std::vector<std::function<FleetPlan()>> fleetStarts(const VmOffers& offers, Progress& progress);

} // namespace cloudloom
