#pragma once

#include "model/base/progress.h"
#include "model/problem/problem.h"

namespace cloudloom {

/// The VMs that each task fits, in file order. Tasks of one shape share one list.
class Eligibility {
public:
    /// Throws Cancelled, or InputError if the lists would not fit in memory.
    explicit Eligibility(const Problem& problem, const Progress& stop = {});

    std::span<const int> vmsOf(int task) const { return m_lists[m_listOf[task]]; }
    /// Each list that vmsOf gives, once.
    const std::vector<std::vector<int>>& lists() const { return m_lists; }
    int listOf(int task) const { return m_listOf[task]; }
    /// Of vmsOf(task), by MIPS.
    int fastestVmOf(int task) const { return m_fastest[m_listOf[task]]; }

    /// The least value(vm) over the task's VMs.
    double leastOver(int task, auto&& value) const
    {
        double least = kInfinity;
        for (const int vm : vmsOf(task))
            least = std::min(least, value(vm));
        return least;
    }

private:
    void addList(const Problem& problem, int task);

    std::vector<std::vector<int>> m_lists;
    std::vector<int> m_fastest;
    std::vector<int> m_listOf;
};

} // namespace cloudloom
