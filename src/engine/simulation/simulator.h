#pragma once

#include "engine/simulation/plan.h"
#include "engine/simulation/world.h"
#include "model/base/progress.h"
#include "model/result/schedule.h"

namespace cloudloom {

/// Steps a Simulation to its end, and lets the dispatcher decide at each instant.
/// Throws Cancelled, or std::logic_error if the dispatcher breaks the model or leaves tasks waiting.
Schedule simulate(const World& world, Dispatcher& dispatcher, Progress& progress);
Schedule simulate(const World& world, const Plan& plan, Progress& progress);
Schedule simulate(const World& world, const Plan& plan);

} // namespace cloudloom
