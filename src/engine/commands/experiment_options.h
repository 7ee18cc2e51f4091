#pragma once

#include "engine/commands/invocation.h"
#include "engine/experiment/experiment.h"

namespace cloudloom {

Option measureOption();
/// The flags that set up an experiment, or change one from a file.
std::vector<Option> experimentFlags();

/// Nothing if the file is of another kind.
std::optional<Experiment> experimentInFile(const std::string& path, const Invocation& invocation);
/// Throws InputError for an experiment file.
ExperimentInput inputInFile(const std::string& path);

/// `named` as the flags change it, or a new one. Any inputs and entrants replace its own.
/// Throws InputError, also for a command in `named` to which the user has not agreed.
Experiment experimentOf(const Invocation& invocation, const std::optional<Experiment>& named,
                        std::vector<ExperimentInput> inputs, std::vector<Entrant> entrants = {});

} // namespace cloudloom
