#pragma once

#include "engine/simulation/cloud.h"
#include "model/problem/problem.h"

namespace cloudloom {

/// Schedulers decide; the simulator acts.
class Dispatcher {
public:
    virtual ~Dispatcher() = default;

    /// Each task's VM, if that is known before time starts. Only then can edge data be pushed.
    virtual std::span<const int> destinations() const { return {}; }

    /// Where attempts can be killed, each task's VM in a plan. The other on-demand VMs are then off, and can be leased.
    virtual std::span<const int> assignment() const { return {}; }

    /// It may never start some tasks. The simulation then ends without them, and their destination is kNone.
    virtual bool leavesTasksOut() const { return false; }

    /// Called after all the events of an instant.
    virtual void decide(const Events& events, Cloud& cloud) = 0;
};

/// How edge data travels if these are the tasks' destinations.
inline EdgeData edgeDataUnder(std::span<const int> destinations, const Problem& problem)
{
    return destinations.empty() ? EdgeData::Pull : problem.scenario().network.edgeData;
}

} // namespace cloudloom
