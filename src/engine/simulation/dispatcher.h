#pragma once

#include "model/problem/problem.h"

namespace cloudloom {

/// A task, or a cancelled copy of it, gave its room on a VM back.
struct Release {
    int task;
    int vm;
    bool cancelled = false;
};

/// What happened in one instant. Each list is in file order.
struct Events {
    std::vector<Release> released;
    std::vector<int> booted;
    /// They have arrived, their parents have finished, and any pushed data is there.
    std::vector<int> runnable;
};

enum class VmState { Off, Booting, Up };

/// The simulated platform, as a dispatcher sees it and acts on it.
class Cloud {
public:
    virtual ~Cloud() = default;

    virtual double now() const = 0;
    virtual VmState state(int vm) const = 0;
    virtual const Resources& held(int vm) const = 0;
    /// The VM is up, the task fits it, and the task's cores, RAM, disk and bandwidth are free.
    /// A time-shared VM takes a task even without room.
    virtual bool hasRoom(int task, int vm) const = 0;
    /// The first VM from `fromVm` on that has room, or kNone.
    virtual int firstWithRoom(int task, int fromVm) const = 0;
    /// On any one VM that is up.
    virtual int mostFreeCores() const = 0;
    virtual bool holdsDataset(int vm, int dataset) const = 0;
    /// The VMs that hold it, in the order in which they got it.
    virtual std::span<const int> holdersOf(int dataset) const = 0;

    /// Starts a runnable task, or another copy of a running one. Throws std::logic_error if the model forbids it.
    virtual void start(int task, int vm) = 0;
    /// Starts a VM that is off; with no boot time it is up at once. False if no host has room.
    virtual bool boot(int vm) = 0;
};

/// Schedulers decide; the simulator acts.
class Dispatcher {
public:
    virtual ~Dispatcher() = default;

    /// Each task's VM, if that is known before time starts. Only then can edge data be pushed.
    virtual std::span<const int> destinations() const { return {}; }

    /// It may never start some tasks. The simulation then ends without them, and their destination is kNone.
    virtual bool leavesTasksOut() const { return false; }

    /// Called after all the events of an instant.
    virtual void decide(const Events& events, Cloud& cloud) = 0;
};

/// How edge data travels under this dispatcher.
inline EdgeData edgeDataUnder(const Dispatcher& dispatcher, const Problem& problem)
{
    return dispatcher.destinations().empty() ? EdgeData::Pull : problem.scenario().network.edgeData;
}

} // namespace cloudloom
