#pragma once

#include "cli/command.h"
#include "model/formats/import.h"
#include "model/problem/check.h"

namespace cloudloom {

/// Takes the scenario out of the import and checks it. Throws InputError for any error but a lack of tasks or VMs,
/// since a platform alone, or a workload alone, is a whole file.
CheckedScenario checkInput(const std::string& name, Import& imported);

void printSummary(const Invocation& invocation, const Import& imported, const CheckedScenario& checked);

Option outputOption(Option::Form form);
/// Checks the scenario, writes it to --output in the format of that file's ending, and prints its summary.
void writeOutput(const Invocation& invocation, const std::string& name, Import imported);

} // namespace cloudloom
