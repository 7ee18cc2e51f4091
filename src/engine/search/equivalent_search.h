#pragma once

#include "engine/analysis/objective.h"
#include "engine/search/context.h"

#include <functional>

namespace cloudloom {

/// A bounded objective that puts all plans in the same order, as the makespan does for the speed-up. Else itself.
Objective equivalentOf(const Objective& objective);

/// Runs a search for that objective, which has fast moves, bounds and proofs. The context's own search gets its best
/// plans, its evaluations and its bound.
Answer searchByEquivalent(Context& context, const std::function<Answer(Context&)>& solve);

} // namespace cloudloom
