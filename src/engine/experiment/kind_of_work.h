#pragma once

#include "engine/experiment/experiment.h"

// An experiment is on tasks or on services, since they have no algorithm and few measures in common.

namespace cloudloom {

/// What the scenarios have, without reading any file. Both while there is none, or only files.
WorkScope workOfInputs(const Experiment& experiment);
/// By the scenarios or, where those do not tell, by the algorithms.
WorkScope workOf(const Experiment& experiment);
/// The one that it names, or else the usual one for its kind of work.
std::string objectiveOf(const Experiment& experiment);

/// Removes the built-in algorithms for the other kind of work, unless that would leave none, and returns their names.
/// So a list of all algorithms can be compared on any scenario.
Names leaveOutUnsuited(Experiment& experiment, WorkScope work);

/// Throws InputError for scenarios, algorithms, an objective or limits that do not go together.
void requireOneKindOfWork(const Experiment& experiment);

} // namespace cloudloom
