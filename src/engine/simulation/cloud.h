#pragma once

#include "model/problem/resources.h"

#include <exception>
#include <span>
#include <variant>
#include <vector>

// All that passes between a simulation and whoever steps it: events out, actions in, and a view of the present.

namespace cloudloom {

class Services;

/// An attempt at a task gave its room on a VM back. The task has finished, unless the attempt was cancelled.
struct AttemptEnd {
    int task;
    int vm;
    bool cancelled = false;
    /// It was cancelled since it failed or its VM went down, and not since another copy had finished.
    bool killed = false;
};

/// What happened in one instant. Each list is in file order.
struct Events {
    std::vector<AttemptEnd> ended;
    /// They are up, after a boot or a repair.
    std::vector<int> booted;
    /// They have arrived, their parents have finished, and any pushed data is there. A task whose last running
    /// attempt was killed is listed again.
    std::vector<int> runnable;
    /// The time of a WakeAt has come.
    bool woken = false;
    /// A scaling policy has leased or released these since the dispatcher last decided. The simulation lists none.
    std::vector<int> scaled;
    /// They were booting or up, and went down. That came before any boot or repair of this instant.
    std::vector<int> failed;
    /// Something has been repaired, so a lease that was declined may now be granted.
    bool repaired = false;
    /// A step of the services' loads begins.
    bool loadStep = false;

    bool empty() const
    {
        return ended.empty() && booted.empty() && runnable.empty() && !woken && scaled.empty() && failed.empty() &&
               !repaired && !loadStep;
    }
};

/// Starts a runnable task, or another copy of a running one, on a VM that accepts it.
struct StartTask {
    int task;
    int vm;
};

/// Leases a VM that is off, and pays from now to its release or to the end of the run. With no boot time it is up at
/// once. It is declined if no host has room, if its type is at its limit, or while it is out of order.
struct LeaseVm {
    int vm;
};

/// The same, but it is paid as a VM that is always on, for the time that it is used.
struct BootVm {
    int vm;
};

/// Ends the lease of an on-demand VM that runs nothing. One of a type is then gone. It is declined if the VM has no
/// lease.
struct ReleaseVm {
    int vm;
};

/// Says that a task which is not running has another destination. Any pushed data is sent there, and the task is
/// runnable only once events say so again.
struct Redirect {
    int task;
};

/// Begins a service's move to another host, at the start of a load step. It is declined if that host cannot take it.
struct MigrateVm {
    int vm;
    int host;
};

/// Asks for events at a later time, whether or not anything else happens then.
struct WakeAt {
    double time;
};

using CloudAction = std::variant<StartTask, LeaseVm, BootVm, ReleaseVm, Redirect, MigrateVm, WakeAt>;

/// A VM that is Down will come back by itself. An on-demand one that a dispatcher has lost is Off or Gone.
enum class VmState { Off, Booting, Up, Down, Gone };

/// A dispatcher has come to the last VM that the problem has of a type. The run starts again with more.
struct PoolExhausted : std::exception {
    explicit PoolExhausted(int exhausted) : type(exhausted) {}

    int type;
};

/// The simulated platform as it is now. It tells nothing of what is to come.
class Cloud {
public:
    virtual ~Cloud() = default;

    /// Takes effect at once. False if it is declined. Throws std::logic_error if the model forbids it.
    virtual bool apply(const CloudAction& action) = 0;

    virtual double now() const = 0;
    virtual VmState state(int vm) const = 0;
    /// Now or, for a VM that is not up, the end of its boot. Infinite if it is off, down or gone.
    virtual double upFrom(int vm) const = 0;
    /// Those that are booting or up, in rising order.
    virtual std::span<const int> liveVms() const = 0;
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
    /// Null in a scenario of tasks.
    virtual const Services* services() const = 0;
};

} // namespace cloudloom
