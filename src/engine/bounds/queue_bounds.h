#pragma once

#include "engine/bounds/paths.h"

namespace cloudloom {

enum class QueueFigure { Response, Wait, BoundedSlowdown };

/// A lower bound on the figure's mean over the tasks, from their having to queue for cores. It is 0 where it does not
/// hold: with time sharing, for the wait with edges, and for the slowdown also if any data moves.
double leastMeanByQueueing(const BestCase& bestCase, const Paths& paths, QueueFigure figure);

} // namespace cloudloom
