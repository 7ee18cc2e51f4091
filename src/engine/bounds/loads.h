#pragma once

#include "engine/bounds/paths.h"
#include "engine/bounds/prices.h"

namespace cloudloom {

/// The prices of the VMs when each task adds size(task, vm) to its VM, which scales as BestCase::leastOfEach asks.
/// Nothing if the table would be too large.
std::optional<Prices> priceVms(const BestCase& bestCase, const std::function<double(int, int)>& size);

/// Any set of tasks has all its work to do between its least head and its least tail. `seconds` is what each task takes
/// of the whole platform.
double workBetweenHeadsAndTails(const BestCase& bestCase, const Paths& paths, const std::vector<double>& seconds);

/// The best of the bounds that come from the VMs being able to do only so much at a time.
double makespanByLoad(const BestCase& bestCase, const Paths& paths);

double leastMeanResponse(const BestCase& bestCase, const Paths& paths);

} // namespace cloudloom
