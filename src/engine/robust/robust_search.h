#pragma once

#include "engine/robust/aim.h"
#include "engine/search/context.h"

#include <cstdint>

namespace cloudloom {

/// Plans for the times that a context's problem states, and leaves a plan with an order as its Search's best.
using StatedSearch = Answer (*)(Context&);

/// Seeks the best plan by the aim, on draws of its own. Its candidates come from `stated`, on the stated times and on
/// padded ones, and a local search on the draws improves the best. Where nothing is drawn, it is `stated` alone.
Answer searchRobustly(Context& context, const Aim& aim, StatedSearch stated);

/// Its default budget, of which the search on the stated times gets what Loom would have alone.
std::int64_t robustEvaluations(const Problem& problem, const Objective& objective);

} // namespace cloudloom
