#pragma once

#include "engine/commands/output_json.h"
#include "model/formats/import.h"
#include "model/problem/check.h"

namespace cloudloom {

/// Takes the scenario out of the import and checks it. Throws InputError for any error but a lack of tasks or VMs,
/// since a platform alone, or a workload alone, is a whole file.
CheckedScenario checkInput(const std::string& name, Import& imported);

/// With groups expanded.
double totalEdgeData(const Scenario& scenario);
/// What the input holds, with the warnings of the import and of the check.
OutputJson summaryJson(const Import& imported, const CheckedScenario& checked);

/// In the format of the file's ending. Returns what that format could not hold. Throws InputError.
Names writeScenario(const std::string& name, const Scenario& scenario, const std::string& path);

} // namespace cloudloom
