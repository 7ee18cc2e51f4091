#pragma once

#include "model/result/result.h"

namespace cloudloom {

/// Whether the algorithm sees true run times and later arrivals. False for one that is not known.
bool knowsFuture(const RunSettings& settings);

/// Dispatchers can only pull edge data. So in such a race or experiment all pull, unless the user says otherwise.
bool mixesPlannersAndDispatchers(const std::vector<RunSettings>& entrants);

} // namespace cloudloom
