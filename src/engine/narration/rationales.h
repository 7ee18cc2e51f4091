#pragma once

#include "engine/narration/narration.h"

// How each planner explains itself. Only a run with a journal asks, and works the planner's ranks out again.

namespace cloudloom {

Rationale roundRobinRationale(const Context& context);
Rationale mctRationale(const Context& context);
Rationale metRationale(const Context& context);
Rationale minMinRationale(const Context& context);
Rationale maxMinRationale(const Context& context);
Rationale sufferageRationale(const Context& context);
Rationale heftRationale(const Context& context);
Rationale cpopRationale(const Context& context);
Rationale peftRationale(const Context& context);
Rationale greedyRationale(const Context& context);
Rationale localityGreedyRationale(const Context& context);

} // namespace cloudloom
