#pragma once

#include "cli/command.h"
#include "cli/output.h"
#include "engine/commands/experiment_options.h"
#include "engine/experiment/scenarios.h"
#include "engine/statistics/statistics.h"

// What the subcommands on experiments and their statistics share.

namespace cloudloom {

/// INPUT... and the flags that set up an experiment, or change one from a file.
std::vector<Option> experimentOptions();
/// It prints the warnings.
PreparedExperiment preparedExperimentOf(const Invocation& invocation, Progress& progress);

/// FILE, and the flags that say which of its values count.
std::vector<Option> sampleOptions();
Samples samplesOf(const Invocation& invocation);

/// With --json, `more` joins the statistics.
void printStatistics(const Samples& exact, const Invocation& invocation, const OutputJson& more = OutputJson::object());

} // namespace cloudloom
