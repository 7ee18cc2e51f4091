#pragma once

#include "engine/analysis/objective.h"

namespace cloudloom {

/// The least energy, and the least carbon, of any policy that overloads no host. It may know the loads, split a VM's
/// demand over hosts, and move VMs in no time. Throws Cancelled.
Outcome bestForServices(const Problem& problem, const Objective& objective, Progress& progress);

} // namespace cloudloom
