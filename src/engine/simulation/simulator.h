#pragma once

#include "engine/simulation/plan.h"
#include "model/base/progress.h"
#include "model/result/schedule.h"

namespace cloudloom {

/// Runs the problem to its end, exactly and event by event.
/// Throws Cancelled, or std::logic_error if the dispatcher breaks the model or leaves tasks waiting.
Schedule simulate(const Problem& problem, Dispatcher& dispatcher, Progress& progress);
Schedule simulate(const Problem& problem, const Plan& plan, Progress& progress);
Schedule simulate(const Problem& problem, const Plan& plan);

} // namespace cloudloom
