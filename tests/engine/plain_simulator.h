#pragma once

#include "engine/simulation/dispatcher.h"
#include "engine/simulation/world.h"
#include "model/result/schedule.h"

namespace cloudloom::test {

/// The simulator's oracle: it keeps no heap and no sums, and works every rate out again at every event.
/// Of the schedule it fills in the tasks alone.
Schedule simulatePlainly(const World& world, Dispatcher& dispatcher);

} // namespace cloudloom::test
