#pragma once

#include "engine/experiment/experiment.h"

namespace cloudloom {

/// The input's source, with its generators and one point of the sweeps applied. Throws InputError with the cause.
Scenario buildCase(const ExperimentInput& input, const Arguments& swept, Scenario source);

} // namespace cloudloom
