#pragma once

#include "engine/algorithms/algorithm.h"
#include "engine/analysis/objective.h"

namespace cloudloom {

/// Whole sentences on why the algorithm, or the objective, is for another kind of work than the scenario has.
std::optional<std::string> whyUnsuited(const Algorithm& algorithm, bool services);
std::optional<std::string> whyUnsuited(const Objective& objective, bool services);

} // namespace cloudloom
