#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/analysis/ledger.h"

namespace cloudloom {

/// Figures that no schedule of the problem can beat, each on its own: lower bounds, and 1 for the resource use.
Outcome bestConceivable(const Problem& problem, const Eligibility& eligibility);

} // namespace cloudloom
