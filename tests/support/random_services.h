#pragma once

#include "engine/base/random.h"
#include "model/scenario/scenario.h"

namespace cloudloom::test {

/// A few services of unequal lengths on one or two datacenters, with curves, tight RAM, signals, and moves that may
/// outlast a step.
Scenario randomServices(Random& random);

} // namespace cloudloom::test
