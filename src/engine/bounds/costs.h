#pragma once

#include "engine/analysis/tariffs.h"
#include "engine/bounds/best_case.h"

namespace cloudloom {

/// The least that a used VM's lease costs if it is busy for so long.
double leastLease(const Vm& vm, double busySeconds);
/// The task's own cost, what it pays for its input and output, and the lease of the share of the VM that it uses up.
double leastCharge(const BestCase& bestCase, int task, int vm);
/// What is left of that without the lease.
double ownCharge(const Problem& problem, int task, int vm);

double leastCost(const BestCase& bestCase);
double leastMaxVmCost(const BestCase& bestCase);

} // namespace cloudloom
