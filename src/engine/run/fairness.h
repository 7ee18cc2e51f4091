#pragma once

#include "model/result/result.h"

namespace cloudloom {

/// Whether the algorithm sees true run times and later arrivals. False for one that is not known.
bool knowsFuture(const RunSettings& settings);
/// Whether knowsFuture can tell: not for an unknown algorithm, nor for a program that declares no kind.
bool foresightKnown(const RunSettings& settings);

/// Dispatchers can only pull edge data. So in such a race or experiment all pull, unless the user says otherwise.
/// A program that declares no kind may be either, and so makes a mix with any other entrant.
bool mixesPlannersAndDispatchers(const std::vector<RunSettings>& entrants);

} // namespace cloudloom
