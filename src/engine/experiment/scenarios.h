#pragma once

#include "engine/experiment/design.h"

namespace cloudloom {

/// An experiment that is ready to run.
struct PreparedExperiment {
    /// With the keys of its cases.
    std::shared_ptr<const Design> design;
    /// For each case.
    std::vector<std::shared_ptr<const Scenario>> scenarios;
    /// For each case, what its factors come to. Nothing else in them is set.
    std::vector<RunSettings> limits;
    /// What the user should know before the runs start. Afterwards their own caveats say it.
    Names warnings;
    /// As RunRequest::commandAllowed, for every entrant.
    bool commandsAllowed = false;

    RunSettings settingsOf(Trial trial) const;
};

/// Reads, generates, resizes and checks every scenario. Throws InputError, naming the one at fault, or Cancelled.
/// The files of a command are read only if it is allowed; otherwise none of its stored runs is found.
PreparedExperiment prepareExperiment(Experiment experiment, Progress& progress, bool commandsAllowed = false);

} // namespace cloudloom
