#pragma once

#include "engine/statistics/samples.h"

namespace cloudloom {

/// One measure of all the finished runs in a database, whatever made them. Runs with other settings or versions are
/// other algorithms, those with another objective, deadline or budget are on another scenario, and a seed counts once.
/// An empty `measure` takes the one that the latest experiment counts by.
Samples samplesInDatabase(const std::string& path, const std::string& measure = {});

} // namespace cloudloom
