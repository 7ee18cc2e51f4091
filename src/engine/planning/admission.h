#pragma once

#include "engine/simulation/dispatcher.h"

namespace cloudloom {

/// Where a queue's task can start now.
class Admission {
public:
    explicit Admission(const Problem& problem);

    /// The first VM with room. Failing that, the least crowded time-shared VM, since no task waits for one of those.
    /// kNone if the task has to wait. The VM `except`, which is not time-shared, is passed over.
    int vmFor(int task, const Cloud& cloud, int except = kNone) const;
    int leastCrowded(int task, const Cloud& cloud) const;
    /// No task at all can start now.
    bool full(const Cloud& cloud) const { return m_timeShared.empty() && cloud.mostFreeCores() == 0; }

private:
    const Problem& m_problem;
    std::vector<int> m_timeShared;
};

/// How long a dispatcher expects the task to hold the VM: its estimate, and its transfers with the client.
double expectedSeconds(const Problem& problem, int task, int vm);

/// The VMs that are up and run nothing, as the events tell.
class IdleVms {
public:
    void update(const Events& events, const Cloud& cloud, int vmCount);
    bool empty() const { return m_vms.empty(); }
    /// Removes and returns the first that has room for the task, from `turn` on and going round, or kNone.
    int take(int task, int turn, const Cloud& cloud);
    void remove(int vm) { m_vms.erase(vm); }

private:
    std::set<int> m_vms;
    bool m_begun = false;
};

} // namespace cloudloom
