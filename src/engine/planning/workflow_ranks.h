#pragma once

#include "engine/analysis/eligibility.h"

#include <vector>

// What CPOP and PEFT work out before they place a task. Both throw Cancelled.

namespace cloudloom {

struct CriticalPath {
    CriticalPath(const Problem& problem, const Eligibility& eligibility, const Progress& stop);

    /// For each task, its upward and downward rank together.
    std::vector<double> lengthThrough;
    /// Of the VMs that fit the most tasks of the path, the one that runs them in the least time.
    int vm;
    /// For each task: it is on the path, and fits that VM.
    std::vector<bool> bound;
};

/// For each task on each VM, the least time from its finish to the end of the workflow if no VM were ever busy.
class OptimisticCosts {
public:
    OptimisticCosts(const Problem& problem, const Eligibility& eligibility, const Progress& stop);

    double at(int task, int vm) const { return m_rows[task].empty() ? 0 : m_rows[task][vm]; }
    /// For each task, the mean over its VMs.
    const std::vector<double>& ranks() const { return m_ranks; }

private:
    /// Empty for a task without children.
    std::vector<std::vector<double>> m_rows;
    std::vector<double> m_ranks;
};

} // namespace cloudloom
