#pragma once

#include "engine/analysis/objective.h"
#include "engine/simulation/plan.h"

#include <string>

// Slow and plain, to hold the engine's quick ways to.

namespace cloudloom::test {

/// The best score over every assignment and every order.
Score bestByEnumeration(const Problem& problem, const Objective& objective);

/// Min-min and its kin as published: every ready task on every VM, each round.
Plan plainRounds(const Problem& problem, const std::string& rule);

} // namespace cloudloom::test
