#pragma once

#include "engine/bounds/best_case.h"

namespace cloudloom {

/// What arrivals, boots, edges and transfers alone allow.
struct Paths {
    /// For each task, the least time before it can start, and after it has finished.
    std::vector<double> heads;
    std::vector<double> tails;
    std::vector<double> finishes;
    /// The critical path.
    double makespan = 0;
};

Paths longestPaths(const BestCase& bestCase);

/// Calls visit(task, vm, head, tail) for each VM that a task fits, given that tasks run only on those that are `used`.
/// On the others, head and tail are infinite.
void forHeadsAndTails(const BestCase& bestCase, const std::vector<bool>& used,
                      const std::function<void(int, int, double, double)>& visit);
/// The work of that: tasks and edges by VMs.
std::int64_t cellsToTrace(const Problem& problem);

} // namespace cloudloom
