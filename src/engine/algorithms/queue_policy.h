#pragma once

#include "engine/algorithms/online.h"
#include "engine/dispatch/admission.h"
#include "engine/dispatch/scaling.h"

#include <string_view>

// What the queue policies share.

namespace cloudloom {

/// Gives a policy the parameter `pick`, under which it may be random, and those of scaling.
Algorithm asQueuePolicy(Algorithm policy);

/// From the arguments of such a policy.
ScalingPolicy scalingIn(const Arguments& arguments);

/// It means something only where there are VMs to lease.
bool isScalingParameter(std::string_view key);

} // namespace cloudloom
