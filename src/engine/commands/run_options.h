#pragma once

#include "engine/commands/invocation.h"
#include "engine/run/runner.h"

namespace cloudloom {

/// The objective, the deadline and the budget.
std::vector<Option> objectiveOptions();
Option threadsOption();
/// Those two, and all else that sets up one run.
std::vector<Option> runOptions();

int threadsOf(const Invocation& invocation);
std::uint64_t seedOf(const Invocation& invocation, std::uint64_t fallback = RunSettings().seed);
/// All that can be read without the scenario, so that a wrong option does not cost a long import.
RunSettings settingsOf(const Invocation& invocation);
/// The rest: the default objective, and the limits that are given as factors.
void fitToScenario(RunRequest& request, const Invocation& invocation);

} // namespace cloudloom
