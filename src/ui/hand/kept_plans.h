#pragma once

#include "model/scenario/scenario.h"

#include <QString>

// Plans made by hand, which are kept in the user's data folder: one for each scenario, whatever its name or its file.

namespace cloudloom {

/// Where the plan for this scenario is kept. Scenarios that give the same results have the same.
QString keptPlanFile(const Scenario& scenario);
/// Empty if there is none.
std::string readKeptPlan(const QString& file);
/// An empty plan removes the file. False if it cannot be written.
bool keepPlan(const QString& file, const std::string& plan);

} // namespace cloudloom
