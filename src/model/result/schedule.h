#pragma once

#include "model/base/numbers.h"

#include <cstdint>
#include <span>
#include <vector>

namespace cloudloom {

/// One try at a task on a VM. It staged in until computeStart, and out from computeEnd. If it was cut short, the phases
/// that it never reached begin and end at its `finish`.
struct Attempt {
    int task = -1;
    int vm = -1;
    double start = 0;
    double computeStart = 0;
    double computeEnd = 0;
    double finish = 0;
    /// The work that it did, in seconds at its VM's full speed.
    double computedSeconds = 0;

    bool operator==(const Attempt&) const = default;
};

/// Why an attempt did not finish its task.
struct Loss {
    enum Cause : std::uint8_t {
        /// Another copy finished first.
        Beaten,
        VmDown,
        /// By itself, at its end.
        Failed
    };

    Cause cause = Beaten;
    /// Of its computing, what checkpoints have kept.
    double savedSeconds = 0;

    bool operator==(const Loss&) const = default;
};

/// A pause in an attempt's computing. It saves nothing if the attempt ends before it has lasted its whole time.
struct Checkpoint {
    int task = -1;
    int vm = -1;
    double start = 0;
    double end = 0;

    bool operator==(const Checkpoint&) const = default;
};

/// `to` is infinite for a VM that was lost, or was still down when the run ended.
struct Downtime {
    int vm = -1;
    double from = 0;
    double to = kInfinity;

    bool operator==(const Downtime&) const = default;
};

enum class TransferKind : std::uint8_t { Edge, Dataset, Input, Output };

/// Stands for the client at one end of a transfer.
constexpr int kClient = -1;

struct Transfer {
    TransferKind kind = TransferKind::Edge;
    /// Ended early, with the copy that it served. `size` is then what had moved.
    bool cut = false;
    /// The task that it serves.
    int task = 0;
    /// The parent task of an edge, or the dataset.
    int source = 0;
    int from = 0;
    int to = 0;
    double size = 0;
    double start = 0;
    double end = 0;

    bool operator==(const Transfer&) const = default;
};

/// A span for which a VM is paid, before it is rounded up to the billing period.
struct Lease {
    int vm = -1;
    double from = 0;
    double to = 0;
    /// A dispatcher asked for it at `from`, and released it at `to`. Any other runs from the VM's first start to its
    /// last finish, and its boot comes on top.
    bool requested = false;

    bool operator==(const Lease&) const = default;
};

/// A VM began to boot at `from`, took tasks from `up` on, and left its host at `until`. It has no host if the scenario
/// has none.
struct VmPlacement {
    int vm = -1;
    int host = -1;
    double from = kInfinity;
    double up = kInfinity;
    double until = kInfinity;

    bool operator==(const VmPlacement&) const = default;
};

/// A service's move between two hosts. It ends early if the service does.
struct Migration {
    int vm = -1;
    int from = -1;
    int to = -1;
    double start = 0;
    double end = 0;

    bool operator==(const Migration&) const = default;
};

/// The record of one simulation, by the indexes of its Problem. Whatever is told of a run is read from this.
struct Schedule {
    /// By task, the attempt that finished it.
    std::vector<Attempt> tasks;
    /// The others, in the order in which they ended: copies that were beaten, and attempts that were killed or failed.
    std::vector<Attempt> cancelled;
    std::vector<Transfer> transfers;
    /// Both by rising VM, and then by time. Only an on-demand VM of the list can have several, all on one host. One
    /// that stayed off has neither.
    std::vector<Lease> leases;
    std::vector<VmPlacement> placements;
    /// How many VMs of each type its problem has.
    std::vector<int> pool;
    /// For each of `cancelled`. It may be empty if all were beaten.
    std::vector<Loss> losses;
    /// By their start.
    std::vector<Checkpoint> checkpoints;
    /// By rising VM, and then by time. A VM of a type has one only if it was leased.
    std::vector<Downtime> downtimes;
    /// By their start. The placements of services are those at time 0, and last until the service is gone.
    std::vector<Migration> migrations;

    /// All attempts have a number: first the tasks', and then the others.
    int attemptCount() const { return static_cast<int>(tasks.size() + cancelled.size()); }
    const Attempt& attempt(int number) const
    {
        return number < std::ssize(tasks) ? tasks[number] : cancelled[number - tasks.size()];
    }

    /// For the number of an attempt that is among `cancelled`.
    Loss lossOf(int number) const { return losses.empty() ? Loss() : losses[number - tasks.size()]; }
    std::span<const Downtime> downtimesOf(int vm) const;
    /// For each task, with the one that finished it.
    std::vector<int> attemptCounts() const;

    /// The last finish or, without tasks, the end of the last service.
    double makespan() const;
    /// The last that has begun at this time, or else the first. For a VM that stayed off, one without a host that never
    /// begins.
    VmPlacement placementOf(int vm, double time = 0) const;
    std::span<const Lease> leasesOf(int vm) const;
    /// The index of the lease under which it ran.
    int leaseOf(const Attempt& attempt) const;
    /// The host of each of so many VMs.
    std::vector<int> hosts(int vmCount) const;

    bool operator==(const Schedule&) const = default;
};

/// Calls visit(attempt) for each, by number.
void forEachAttempt(const Schedule& schedule, auto&& visit)
{
    for (int number = 0; number < schedule.attemptCount(); ++number)
        visit(schedule.attempt(number));
}

} // namespace cloudloom
