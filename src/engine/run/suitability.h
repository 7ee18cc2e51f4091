#pragma once

#include "engine/algorithms/algorithm.h"
#include "engine/analysis/objective.h"

namespace cloudloom {

/// Whole sentences on why the algorithm, or the objective, is for another kind of work than the scenario has.
std::optional<std::string> whyUnsuited(const Algorithm& algorithm, bool services);
std::optional<std::string> whyUnsuited(const Objective& objective, bool services);

/// Why the scenario gives the run's objective, or another of its Pareto front, no meaning or a misleading one.
std::optional<std::string> whyUnmodelled(const RunSettings& settings, const Problem& problem);
/// On those that a run may have all the same.
Names notesOnUnmodelledTerms(const Objective& objective, const Problem& problem);

} // namespace cloudloom
