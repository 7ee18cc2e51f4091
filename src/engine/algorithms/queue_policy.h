#pragma once

#include "engine/algorithms/algorithm.h"
#include "engine/dispatch/admission.h"

// What the queue policies share.

namespace cloudloom {

/// Gives a policy the parameter `pick`, under which it may be random.
Algorithm withPick(Algorithm policy);
Admission admissionOf(const Context& context);

/// Tells the journal, if there is one, why the task that starts next goes to the VM that Admission::vmFor gave.
void tellPick(const Context& context, int task, int vm, const Cloud& cloud);

} // namespace cloudloom
