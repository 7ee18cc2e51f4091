#pragma once

#include "engine/simulation/cloud.h"
#include "model/problem/problem.h"
#include "model/result/schedule.h"

#include <optional>
#include <span>
#include <vector>

namespace cloudloom {

/// Which VMs of one simulation are on, on which hosts, and under which leases. It keeps their record.
///
/// A plan needs no action to lease. Its on-demand VMs count as up from their boot time on, and a VM's lease, with the
/// boot before it, enters the record at its first start.
class Fleet {
public:
    /// `assignment` is as for a Dispatcher.
    Fleet(const Problem& problem, std::span<const int> assignment);

    VmState state(int vm) const { return m_vms[vm].state; }
    /// The end of its last boot.
    double upAt(int vm) const { return m_vms[vm].upAt; }
    std::span<const int> live() const { return m_live; }
    /// A VM that was released keeps its last host, where its data stays.
    std::span<const int> hostOf() const { return m_hostOf; }

    /// False if it is declined. Throws PoolExhausted, or std::logic_error if the model forbids it.
    bool boot(int vm, double now, bool paidFromNow);
    void booted(int vm) { m_vms[vm].state = VmState::Up; }
    /// False if it has no lease.
    bool release(int vm, double now);

    /// Counts one more, or one less, reason for the target to be down. Returns the VMs for which that changes things.
    /// The caller kills their tasks, and then calls goDown or comeBack.
    std::vector<int> mark(const Target& target, int change);
    void goDown(int vm, double now);
    void comeBack(int vm, double now);

    /// True if that begins a planned lease.
    bool taskStarts(int vm, double now) { return m_vms[vm].lease == kNone && beginUse(vm, now); }
    void taskEnds(int vm, double now) { m_leases[m_vms[vm].lease].to = now; }

    /// Releases what is still leased, and moves the record into the schedule.
    void finish(double now, Schedule& schedule);

private:
    struct Status {
        VmState state = VmState::Off;
        /// The open ones, in the record.
        int lease = kNone;
        int placement = kNone;
        double upAt = kInfinity;
        bool planned = false;
        /// The failures and outages that hold for it, for its type and for its host.
        int faults = 0;
        int downtime = kNone;
    };

    bool planned(int vm) const { return m_vms[vm].planned; }
    Placement& placement();
    void markHost(int host, int change, std::vector<int>& vms);
    void powerOff(int vm, VmState state);
    void powerOn(int vm, double now);
    void place(int vm, double from, double up);
    bool beginUse(int vm, double now);
    void endLease(int vm, double now);
    bool findHost(int vm);

    const Problem& m_problem;
    std::vector<Status> m_vms;
    std::vector<int> m_live;
    std::vector<int> m_hostOf;
    std::vector<int> m_leasedOfType;
    std::optional<Placement> m_placement;
    /// By host: its faults, and the VMs that have been on it.
    std::vector<int> m_hostFaults;
    std::vector<std::vector<int>> m_guests;
    std::vector<Downtime> m_downtimes;
    std::vector<Lease> m_leases;
    std::vector<VmPlacement> m_placements;
};

} // namespace cloudloom
