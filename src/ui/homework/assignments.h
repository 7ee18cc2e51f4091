#pragma once

#include "model/scenario/scenario.h"

namespace cloudloom {

/// The ids of those in resources/assignments.
Names shippedAssignments();

/// A shipped assignment in the spoken language, or else a scenario's file. Throws InputError.
Scenario loadAssignment(const std::string& pathOrId);

} // namespace cloudloom
