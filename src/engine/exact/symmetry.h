#pragma once

#include "model/problem/problem.h"

namespace cloudloom {

/// Under any others nothing has a twin: replicas, shared links and ties between events tell equals apart.
inline constexpr Features kTwinsUnder = kBasicFeatures.with(
    {Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals, Feature::MultiCoreTasks,
     Feature::RuntimeTables, Feature::Client, Feature::MultiCoreVms, Feature::TimeSharing, Feature::BootTimes});

/// For each VM, the last one before it that could take its place in any plan with no change to any figure, or kNone.
std::vector<int> twinVms(const Problem& problem, bool hostsMatter);

/// Whether two tasks could take each other's places likewise.
bool areTwinTasks(const Problem& problem, int task, int other);

} // namespace cloudloom
