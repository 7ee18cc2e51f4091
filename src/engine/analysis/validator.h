#pragma once

#include "engine/simulation/world.h"
#include "model/base/progress.h"
#include "model/result/result.h"

namespace cloudloom {

/// Checks a finished schedule against the model and the true times, from its record alone and with none of the
/// simulator's code. Returns the first rule that it breaks. Both functions throw Cancelled.
std::optional<std::string> findViolation(const World& world, const Schedule& schedule, EdgeData edgeData,
                                         const Progress& progress = {});

/// Works out the cost and the energy of a schedule that has passed findViolation, with none of the ledger's code.
/// Says which of the metrics differs.
std::optional<std::string> findWrongMetric(const Problem& problem, const Schedule& schedule, const Metrics& metrics,
                                           const Progress& progress = {});

} // namespace cloudloom
