#pragma once

#include "engine/prediction/timing.h"

#include <functional>
#include <limits>
#include <vector>

namespace cloudloom {

/// Finds a task's earliest finish among thousands of VMs. They are the leaves of a tree, in order of speed, and it
/// passes over a subtree whose best speed and first free core together cannot beat the best finish so far.
class VmIndex {
public:
    /// None of these lets a task end before its length at the VM's speed has passed.
    static constexpr Features kHandles = kBasicFeatures.with(
        {Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals, Feature::MultiCoreTasks,
         Feature::RuntimeTables, Feature::Datasets, Feature::Client, Feature::ClientSite, Feature::Contention,
         Feature::MultiCoreVms, Feature::TimeSharing, Feature::BootTimes, Feature::VmTypes});

    /// Whether it is right, and quicker than a look at each, for a task that fits so many VMs.
    static bool pays(const Problem& problem, int task, std::size_t vms)
    {
        return vms >= 256 && problem.usesOnly(kHandles) && problem.needs(task).runtimes.empty();
    }

    explicit VmIndex(const Problem& problem);

    /// No task starts on the VM before this time.
    double freeFrom(int vm) const { return m_nodes[m_leafOf[vm]].freeFrom; }
    void setFreeFrom(int vm, double time);

    /// `best`, or the slotOn(vm) that finishes sooner, or as soon on an earlier VM. `least` is what the task takes at
    /// the least, beside its computing, on each VM that could do so.
    Slot earliestFinish(int task, const Timing& least, Slot best, const std::function<Slot(int)>& slotOn) const;

private:
    /// The best of each among the VMs under it.
    struct Node {
        double freeFrom = kInfinity;
        double mips = 0;
        Resources capacity;
        int firstVm = std::numeric_limits<int>::max();
    };

    struct Query;

    const Problem& m_problem;
    /// As a heap: the children of n are 2n and 2n + 1.
    std::vector<Node> m_nodes;
    std::vector<std::size_t> m_leafOf;
};

} // namespace cloudloom
