#pragma once

#include "engine/simulation/cloud.h"
#include "model/problem/platform.h"

#include <set>

namespace cloudloom {

/// The VMs that are up and run nothing, as the events tell.
class IdleVms {
public:
    void update(const Events& events, const Cloud& cloud, int vmCount);
    /// Removes and returns the first that has room for the task, from `turn` on and going round, or kNone.
    int take(int task, int turn, const Cloud& cloud);
    void remove(int vm) { m_vms.erase(vm); }

private:
    std::set<int> m_vms;
    bool m_begun = false;
};

} // namespace cloudloom
