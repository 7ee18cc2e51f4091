#pragma once

#include "engine/algorithms/algorithm.h"
#include "model/problem/check.h"
#include "model/result/result.h"

namespace cloudloom {

/// On-demand VMs of the list for which a plan has no host.
int vmsLeftOff(const Problem& problem);

/// What a reader of the run's figures should know: rejected tasks, warnings, and where the method meets the model.
Names notesBeforeRun(const CheckedScenario& checked, const Algorithm& algorithm);

/// Adds what is known of the input from before the run, behind the count of rejected tasks.
void addInputNotes(Result& result, const Names& notes);

/// A sentence for the deadline and for the budget, if the schedule passes them.
Names brokenConstraints(const RunSettings& settings, const Metrics& metrics);

} // namespace cloudloom
