#pragma once

#include "engine/bounds/best_case.h"

namespace cloudloom {

/// Under any others nothing has a twin: replicas, shared links and ties between events tell equals apart.
inline constexpr Features kTwinsUnder =
    kBasicFeatures.with({Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals,
                         Feature::MultiCoreTasks, Feature::RuntimeTables, Feature::Client, Feature::ClientSite,
                         Feature::MultiCoreVms, Feature::TimeSharing, Feature::BootTimes, Feature::VmTypes});

/// For each VM, the last one before it that could take its place in any plan with no change to any figure, or kNone.
std::vector<int> twinVms(const Problem& problem, bool hostsMatter);

/// Whether two tasks could take each other's places likewise.
bool areTwinTasks(const Problem& problem, int task, int other);

struct BranchingTask {
    int task;
    /// The last twin that comes before it, or kNone.
    int twin;
};

/// The order in which a tree places the tasks. Those that weigh most come first, so that a bad choice shows early.
std::vector<BranchingTask> branchingOrder(const BestCase& bestCase,
                                          const std::function<double(const Dependency&)>& transferSeconds);

} // namespace cloudloom
