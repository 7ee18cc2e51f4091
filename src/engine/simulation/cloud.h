#pragma once

#include "model/problem/resources.h"

#include <span>
#include <variant>
#include <vector>

// All that passes between a simulation and whoever steps it: events out, actions in, and a view of the present.

namespace cloudloom {

/// An attempt at a task gave its room on a VM back. The task has finished, unless this was a cancelled copy of it.
struct AttemptEnd {
    int task;
    int vm;
    bool cancelled = false;
};

/// What happened in one instant. Each list is in file order.
struct Events {
    std::vector<AttemptEnd> ended;
    std::vector<int> booted;
    /// They have arrived, their parents have finished, and any pushed data is there.
    std::vector<int> runnable;
    /// The time of a WakeAt has come.
    bool woken = false;

    bool empty() const { return ended.empty() && booted.empty() && runnable.empty() && !woken; }
};

/// Starts a runnable task, or another copy of a running one, on a VM that accepts it.
struct StartTask {
    int task;
    int vm;
};

/// Starts a VM that is off; with no boot time it is up at once. It is declined if no host has room.
struct BootVm {
    int vm;
};

/// Asks for events at a later time, whether or not anything else happens then.
struct WakeAt {
    double time;
};

using CloudAction = std::variant<StartTask, BootVm, WakeAt>;

enum class VmState { Off, Booting, Up };

/// The simulated platform as it is now. It tells nothing of what is to come.
class Cloud {
public:
    virtual ~Cloud() = default;

    /// Takes effect at once. False if it is declined. Throws std::logic_error if the model forbids it.
    virtual bool apply(const CloudAction& action) = 0;

    virtual double now() const = 0;
    virtual VmState state(int vm) const = 0;
    /// Now or, for a VM that is not up, the end of its boot. Infinite while it is off.
    virtual double upFrom(int vm) const = 0;
    virtual const Resources& held(int vm) const = 0;
    /// The VM is up, the task fits it, and the task's cores, RAM, disk and bandwidth are free.
    virtual bool hasRoom(int task, int vm) const = 0;
    /// The rule for a runnable task's start: as hasRoom, but a time-shared VM takes a task even without room.
    virtual bool accepts(int task, int vm) const = 0;
    /// The first VM from `fromVm` on that has room, or kNone.
    virtual int firstWithRoom(int task, int fromVm) const = 0;
    /// On any one VM that is up.
    virtual int mostFreeCores() const = 0;
    virtual bool holdsDataset(int vm, int dataset) const = 0;
    /// The VMs that hold it, in the order in which they got it.
    virtual std::span<const int> holdersOf(int dataset) const = 0;
};

} // namespace cloudloom
