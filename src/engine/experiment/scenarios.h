#pragma once

#include "engine/experiment/design.h"

namespace cloudloom {

/// An experiment that is ready to run.
struct PreparedExperiment {
    /// With the keys of its cases.
    std::shared_ptr<const Design> design;
    /// For each case.
    std::vector<std::shared_ptr<const Scenario>> scenarios;
    /// Of the imports, and of whatever makes the comparison unfair.
    Names warnings;
};

/// Reads, generates, resizes and checks every scenario. Throws InputError, naming the one at fault, or Cancelled.
PreparedExperiment prepareExperiment(Experiment experiment, Progress& progress);

} // namespace cloudloom
