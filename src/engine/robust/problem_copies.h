#pragma once

#include "model/base/progress.h"
#include "model/problem/problem.h"

#include <memory>

// Both number the tasks and the VMs as the original does, so they share its plans. Both throw Cancelled.

namespace cloudloom {

/// With the distributions of the uncertainty, but without overruns and outages, which no algorithm may know.
std::shared_ptr<const Problem> foreseeableCopy(const Problem& problem, const Progress& stop);

/// With every compute time multiplied by `padding`.
std::shared_ptr<const Problem> paddedCopy(const Problem& problem, double padding, const Progress& stop);

} // namespace cloudloom
