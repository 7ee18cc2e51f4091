#include "engine/simulation/fleet.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace cloudloom {

Fleet::Fleet(const Problem& problem)
    : m_problem(problem),
      m_vms(problem.vmCount()),
      m_hostOf(problem.placement().hostOf()),
      m_leasedOfType(problem.platform().types().size())
{
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (!problem.vm(vm).onDemand() || (planned(vm) && (problem.usable(vm) || problem.spare(vm)))) {
            powerOn(vm, 0);
            m_live.push_back(vm);
        }
    }
}

void Fleet::powerOn(int vm, double now)
{
    const double bootTime = m_problem.vm(vm).spec->bootTime;
    m_vms[vm].upAt = now + bootTime;
    m_vms[vm].state = bootTime > 0 ? VmState::Booting : VmState::Up;
    if (!planned(vm))
        place(vm, now, m_vms[vm].upAt);
}

void Fleet::place(int vm, double from, double up)
{
    m_vms[vm].placement = static_cast<int>(m_placements.size());
    m_placements.push_back({vm, m_hostOf[vm], from, up});
}

bool Fleet::boot(int vm, double now, bool paidFromNow)
{
    if (vm < 0 || vm >= m_problem.vmCount() || state(vm) != VmState::Off || planned(vm))
        throw std::logic_error(Text::tr("The algorithm started a VM that it cannot start."));
    const int type = m_problem.vm(vm).type;
    if ((type != kNone && m_leasedOfType[type] >= m_problem.platform().types()[type].spec->limit) || !findHost(vm))
        return false;
    if (type != kNone) {
        if (vm + 1 == m_problem.platform().types()[type].vms.last)
            throw PoolExhausted(type);
        ++m_leasedOfType[type];
    }
    powerOn(vm, now);
    m_live.insert(std::ranges::lower_bound(m_live, vm), vm);
    if (paidFromNow) {
        m_vms[vm].lease = static_cast<int>(m_leases.size());
        m_leases.push_back({vm, now, now, true});
    }
    return true;
}

bool Fleet::findHost(int vm)
{
    if (m_problem.scenario().datacenters.empty())
        return true;
    if (!m_placement)
        m_placement.emplace(m_problem.placement());
    if (m_hostOf[vm] != kNone)
        return m_placement->hostOf()[vm] != kNone || m_placement->placeOn(vm, m_hostOf[vm]);
    const bool placed = m_placement->place(vm);
    m_hostOf[vm] = m_placement->hostOf()[vm];
    return placed;
}

void Fleet::beginUse(int vm, double now)
{
    m_vms[vm].lease = static_cast<int>(m_leases.size());
    m_leases.push_back({vm, now, now});
    if (planned(vm))
        place(vm, std::max(now - m_problem.vm(vm).spec->bootTime, 0.0), now);
}

void Fleet::endLease(int vm, double now)
{
    Lease& lease = m_leases[std::exchange(m_vms[vm].lease, kNone)];
    if (lease.requested)
        lease.to = now;
    m_placements[m_vms[vm].placement].until = lease.to;
}

void Fleet::release(int vm, double now)
{
    if (m_vms[vm].lease == kNone || state(vm) != VmState::Up || !(planned(vm) || m_leases[m_vms[vm].lease].requested))
        throw std::logic_error(Text::tr("The algorithm released a VM that it cannot release."));
    endLease(vm, now);
    const int type = m_problem.vm(vm).type;
    if (planned(vm) && type == kNone) {
        powerOn(vm, now);
        return;
    }
    m_vms[vm] = {.state = type == kNone ? VmState::Off : VmState::Gone};
    m_live.erase(std::ranges::lower_bound(m_live, vm));
    if (m_placement)
        m_placement->remove(vm);
    if (type != kNone && !planned(vm))
        --m_leasedOfType[type];
}

void Fleet::finish(double now, Schedule& schedule)
{
    for (const int vm : m_live) {
        if (m_vms[vm].lease != kNone && (planned(vm) || m_leases[m_vms[vm].lease].requested))
            endLease(vm, now);
    }
    std::ranges::stable_sort(m_leases, {}, &Lease::vm);
    std::ranges::stable_sort(m_placements, {}, &VmPlacement::vm);
    schedule.leases = std::move(m_leases);
    schedule.placements = std::move(m_placements);
    schedule.pool = m_problem.platform().pool();
}

} // namespace cloudloom
