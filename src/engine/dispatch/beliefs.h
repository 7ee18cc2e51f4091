#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/simulation/cloud.h"

#include <span>
#include <string>
#include <vector>

namespace cloudloom {

/// All that a dispatcher may know of a problem: the platform, and what the tasks that have become runnable ask for.
/// No function leads to a task's length, its arrival, its children or the scenario, and a question about a task that
/// no event has announced throws std::logic_error.
class Beliefs {
public:
    Beliefs(const Problem& problem, const Eligibility& eligibility);

    /// For its owner. A dispatcher has it as a constant.
    void learn(const Events& events)
    {
        for (const int task : events.runnable) {
            if (!knows(task))
                m_placeOf[task] = m_known++;
        }
    }

    int vmCount() const { return m_problem.vmCount(); }
    const VmInfo& vm(int vm) const { return m_problem.vm(vm); }
    bool anyHosts() const { return m_problem.uses(Feature::Hosts); }
    bool anyTimeShared() const { return m_problem.uses(Feature::TimeSharing); }
    const std::vector<DatasetInfo>& datasets() const { return m_problem.datasets(); }
    /// Without contention.
    double transferSeconds(double megabytes, int from, int to) const
    {
        return m_problem.transferSeconds(megabytes, from, to);
    }
    /// A transfer takes equally long to any VM of one class, from any other VM and from the client.
    int networkClassOf(int vm) const { return m_problem.networkClassOf(vm); }

    // These three only size a table or skip needless work.
    int taskCount() const { return m_problem.taskCount(); }
    bool anyEdges() const { return m_problem.graph().hasEdges(); }
    bool anyTransfers() const { return m_problem.movesData(); }

    bool knows(int task) const { return m_placeOf[task] != kNone; }
    /// In the order in which tasks first became runnable. One that is killed returns to its place.
    int placeOf(int task) const { return m_placeOf[known(task)]; }
    std::string taskId(int task) const { return m_problem.taskId(known(task)); }
    /// Empty if it has none.
    const Label& user(int task) const { return m_problem.spec(known(task)).user; }
    int cores(int task) const { return m_problem.task(known(task)).cores; }
    Resources demand(int task) const { return m_problem.demand(known(task)); }
    int pinnedVm(int task) const { return m_problem.needs(known(task)).pinnedVm; }
    std::span<const int> reads(int task) const { return m_problem.needs(known(task)).reads; }
    std::span<const Dependency> incoming(int task) const { return m_problem.graph().incoming(known(task)); }
    bool fits(int task, int vm) const { return m_problem.fits(known(task), vm); }
    std::span<const int> vmsOf(int task) const { return m_eligibility.vmsOf(known(task)); }
    int fastestVmOf(int task) const { return m_eligibility.fastestVmOf(known(task)); }

    /// Of computing. Where a task has no estimate, it is the stated time.
    double estimatedSeconds(int task, int vm) const { return m_problem.estimatedSeconds(known(task), vm); }
    /// The same for no VM in particular, at the reference speed.
    double nominalEstimate(int task) const;
    /// On any of its VMs.
    double leastEstimate(int task) const;
    /// Its estimates come from a table, so a VM's speed says nothing about them.
    bool hasTabledTimes(int task) const;
    double inputSeconds(int task, int vm) const { return m_problem.inputSeconds(known(task), vm); }
    /// How long it should hold the VM: its estimate, and its transfers with the client.
    double expectedSeconds(int task, int vm) const;

private:
    int known(int task) const
    {
        if (!knows(task))
            refuseUnknownTask();
        return task;
    }
    [[noreturn]] static void refuseUnknownTask();

    const Problem& m_problem;
    const Eligibility& m_eligibility;
    std::vector<int> m_placeOf;
    int m_known = 0;
};

} // namespace cloudloom
