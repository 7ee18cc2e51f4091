#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/analysis/objective.h"
#include "model/base/progress.h"

namespace cloudloom {

/// Figures that no schedule on the problem's usable VMs can beat, each on its own: lower bounds, and 1 for the resource
/// use. Apart from the makespan, those that the objective does not name are left at 0. Throws Cancelled.
Outcome bestConceivable(const Problem& problem, const Eligibility& eligibility, const Objective& objective,
                        Progress& progress);

} // namespace cloudloom
