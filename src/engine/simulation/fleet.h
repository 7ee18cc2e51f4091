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
    explicit Fleet(const Problem& problem);

    VmState state(int vm) const { return m_vms[vm].state; }
    /// The end of its last boot.
    double upAt(int vm) const { return m_vms[vm].upAt; }
    std::span<const int> live() const { return m_live; }
    /// A VM that was released keeps its last host, where its data stays.
    std::span<const int> hostOf() const { return m_hostOf; }

    /// False if it is declined. Throws PoolExhausted, or std::logic_error if the model forbids it.
    bool boot(int vm, double now, bool paidFromNow);
    void booted(int vm) { m_vms[vm].state = VmState::Up; }
    void release(int vm, double now);

    void taskStarts(int vm, double now)
    {
        if (m_vms[vm].lease == kNone)
            beginUse(vm, now);
    }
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
    };

    bool planned(int vm) const { return m_problem.onDemand() == OnDemand::ByPlan && m_problem.vm(vm).onDemand(); }
    void powerOn(int vm, double now);
    void place(int vm, double from, double up);
    void beginUse(int vm, double now);
    void endLease(int vm, double now);
    bool findHost(int vm);

    const Problem& m_problem;
    std::vector<Status> m_vms;
    std::vector<int> m_live;
    std::vector<int> m_hostOf;
    std::vector<int> m_leasedOfType;
    std::optional<Placement> m_placement;
    std::vector<Lease> m_leases;
    std::vector<VmPlacement> m_placements;
};

} // namespace cloudloom
