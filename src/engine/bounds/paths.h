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

} // namespace cloudloom
