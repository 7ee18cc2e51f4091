#pragma once

#include "model/problem/task_graph.h"
#include "model/scenario/scenario.h"

namespace cloudloom {

/// The distances between neighbouring nodes, corner to corner.
struct LayoutSpacing {
    double column = 200;
    double row = 70;
};

/// A position for each task, so that edges run from left to right with few crossings, after Sugiyama, Tagawa and Toda
/// (1981). Tasks without edges stand in a grid below. An edge that closes a cycle is ignored.
std::vector<Position> layeredLayout(const TaskGraph& graph, LayoutSpacing spacing = {});

} // namespace cloudloom
