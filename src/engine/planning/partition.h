#pragma once

#include "model/base/progress.h"
#include "model/problem/task_graph.h"

namespace cloudloom {

/// Splits the tasks into parts whose weights are near the proportions of `shares`, cutting little edge data.
/// Returns each task's part. With fewer tasks than parts, the first parts are used.
std::vector<int> partitionGraph(const TaskGraph& graph, std::span<const double> weights, std::span<const double> shares,
                                const Progress& progress);

} // namespace cloudloom
