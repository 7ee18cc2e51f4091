#pragma once

#include "model/editing/objects.h"

namespace cloudloom {

/// False for a field that does nothing for this scenario's kind of work, or that belongs to a feature which the
/// scenario does not use, as long as no object has a value in it. Editors keep such a field out of the way.
bool isInUse(const Scenario& scenario, ObjectKind kind, int field);

} // namespace cloudloom
