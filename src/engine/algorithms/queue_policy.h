#pragma once

#include "engine/algorithms/online.h"
#include "engine/dispatch/admission.h"

// What the queue policies share.

namespace cloudloom {

/// Gives a policy the parameter `pick`, under which it may be random.
Algorithm withPick(Algorithm policy);

} // namespace cloudloom
