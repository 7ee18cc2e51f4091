#pragma once

#include "cli/command.h"
#include "engine/commands/checked_input.h"

namespace cloudloom {

/// Reads INPUT, and prints the import's warnings.
Import readInput(const Invocation& invocation);

void printSummary(const Invocation& invocation, const Import& imported, const CheckedScenario& checked);

Option outputOption(Option::Form form);
/// Checks the scenario, writes it to --output in the format of that file's ending, and prints its summary.
void writeOutput(const Invocation& invocation, const std::string& name, Import imported);

} // namespace cloudloom
