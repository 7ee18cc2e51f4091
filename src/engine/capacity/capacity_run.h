#pragma once

#include "model/base/progress.h"
#include "model/result/capacity_answer.h"
#include "model/result/result.h"

namespace cloudloom {

enum class CapacityMethod { Formula, FormulaAndSimulation };

/// Answers the scenario's capacity plan, as a run that can be stored. Its value is the fewest servers by the formula.
/// Throws InputError, or Cancelled.
Result planCapacity(std::shared_ptr<const Scenario> scenario, CapacityMethod method, Progress& progress);

} // namespace cloudloom
