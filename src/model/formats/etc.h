#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// A matrix of expected times to compute, as Braun et al. (2001) published them.
Format etcFormat();

/// A scenario with a VM for each of the `machines`, m1 onwards, and a task for each row of `seconds`, t1 onwards.
/// The ids that are given replace those. A task's length is its mean run time at the reference speed.
Scenario scenarioOfMatrix(const std::vector<double>& seconds, int machines, double referenceMips,
                          const Names& taskIds = {}, const Names& vmIds = {});

} // namespace cloudloom
