#pragma once

#include "model/scenario/scenario.h"

namespace cloudloom {

/// Drops the tasks after the first `limit`, with their edges and the workflows that are left empty. 0 keeps all.
void keepFirstTasks(Scenario& scenario, int limit);

} // namespace cloudloom
