#pragma once

#include "engine/analysis/eligibility.h"

namespace cloudloom {

/// The usable VMs that carry one cluster label, or none.
class Cluster {
public:
    Cluster(const Problem& problem, std::vector<int> vms) : m_problem(&problem), m_vms(std::move(vms)) {}

    const std::string& label() const { return m_problem->vm(m_vms.front()).spec->cluster; }
    const std::vector<int>& vms() const { return m_vms; }
    /// Those that the task fits. A pinned task keeps its VM, in whichever cluster that is.
    std::vector<int> vmsOf(int task) const;
    /// The first VM that the task fits, from this position in the cluster on and going round.
    int vmFrom(int task, int position) const;

private:
    const Problem* m_problem;
    std::vector<int> m_vms;
};

/// Those that can run every task that is not pinned, in file order.
std::vector<Cluster> capableClusters(const Problem& problem, const Eligibility& eligibility);

/// The obstacle of a method whose plans use one cluster.
std::optional<std::string> lackOfCluster(const Problem& problem);

/// A note that names the cluster, if it has a label.
Names clusterNotes(const Cluster& cluster);

} // namespace cloudloom
