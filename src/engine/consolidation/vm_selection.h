#pragma once

#include "engine/base/random.h"
#include "engine/consolidation/host_plan.h"

namespace cloudloom {

enum class VmSelection { LeastRam, LeastLoad, Correlation, Random };

/// The VM to take off an overloaded host, from some that are in file order.
int selectVm(VmSelection selection, std::span<const int> vms, const HostPlan& plan, Random& random);

} // namespace cloudloom
