#pragma once

#include "engine/analysis/tariffs.h"
#include "engine/bounds/best_case.h"

namespace cloudloom {

/// The least that a host draws while it is on.
inline double baseWatts(const HostInfo& host)
{
    return std::min(host.spec->idleWatts, host.spec->busyWatts);
}

/// The least that a used VM's lease costs if it is busy for so long.
double leastLease(const Vm& vm, double busySeconds);
/// The task's own cost, what it pays to reply, and the lease of the share of the VM that it uses up.
double leastCharge(const BestCase& bestCase, int task, int vm);
/// What is left of that without the lease.
double ownCharge(const Problem& problem, int task, int vm);
/// What the task's computing adds to a host's base power.
double busyJoules(const Problem& problem, int task, int vm, const HostInfo& host);

double leastCost(const BestCase& bestCase);
double leastMaxVmCost(const BestCase& bestCase);
/// `makespan` is a lower bound.
double leastEnergy(const BestCase& bestCase, double makespan);

} // namespace cloudloom
