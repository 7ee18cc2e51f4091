#pragma once

#include "model/problem/problem.h"

#include <algorithm>

namespace cloudloom {

/// Where and when a task is expected to run.
struct Slot {
    int vm = kNone;
    double start = kInfinity;
    double finish = kInfinity;
};

/// What a task on a VM takes, however busy the VM is.
struct Timing {
    /// When it has arrived, its parents have finished and any pushed data is there.
    double ready;
    /// For how long it then holds the VM.
    double duration;

    double startIfFreeFrom(double time) const { return std::max(ready, time); }
    double finishIfFreeFrom(double time) const { return startIfFreeFrom(time) + duration; }
};

/// The model's rule for a task's edges: pushed data delays its start, and pulled data, all at once, adds to its
/// duration. finishOf(parent) and secondsOf(edge) say what the caller expects, so tables and bounds use it too.
Timing timingOfEdges(const TaskGraph& graph, int task, double arrival, EdgeData edgeData, auto&& finishOf,
                     auto&& secondsOf)
{
    const bool pulled = edgeData == EdgeData::Pull;
    Timing timing{arrival, 0};
    for (const Dependency& edge : graph.incoming(task)) {
        const double transfer = secondsOf(edge);
        timing.ready = std::max(timing.ready, finishOf(edge.parent) + (pulled ? 0 : transfer));
        timing.duration = pulled ? std::max(timing.duration, transfer) : 0;
    }
    return timing;
}

} // namespace cloudloom
