#include "engine/simulation/fleet.h"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace cloudloom {

Fleet::Fleet(const Problem& problem, std::span<const int> assignment)
    : m_problem(problem),
      m_vms(problem.vmCount()),
      m_hostOf(problem.placement().hostOf()),
      m_leasedOfType(problem.platform().types().size())
{
    const bool byPlan = problem.onDemand() == OnDemand::ByPlan;
    for (const int vm : assignment)
        m_vms[vm].planned = problem.vm(vm).onDemand();
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        const bool onDemand = problem.vm(vm).onDemand();
        if (byPlan && onDemand && assignment.empty())
            m_vms[vm].planned = problem.usable(vm) || problem.spare(vm);
        if (!onDemand || planned(vm)) {
            powerOn(vm, 0);
            m_live.push_back(vm);
        } else if (byPlan && m_hostOf[vm] != kNone) {
            placement().remove(vm);
            m_hostOf[vm] = kNone;
        }
    }
    if (!problem.canFail())
        return;
    m_hostFaults.resize(problem.platform().hosts().size());
    m_guests.resize(m_hostFaults.size());
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (m_hostOf[vm] != kNone)
            m_guests[m_hostOf[vm]].push_back(vm);
    }
}

Placement& Fleet::placement()
{
    return m_placement ? *m_placement : m_placement.emplace(m_problem.placement());
}

void Fleet::powerOff(int vm, VmState state)
{
    m_vms[vm].state = state;

    m_live.erase(std::ranges::lower_bound(m_live, vm));
    if (state == VmState::Down)
        return;
    if (m_hostOf[vm] != kNone)
        placement().remove(vm);
    if (const int type = m_problem.vm(vm).type; type != kNone && !planned(vm))
        --m_leasedOfType[type];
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
    if (m_vms[vm].faults > 0 ||
        (type != kNone && m_leasedOfType[type] >= m_problem.platform().types()[type].spec->limit) || !findHost(vm))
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
    if (m_hostOf[vm] != kNone)
        return placement().hostOf()[vm] != kNone || placement().placeOn(vm, m_hostOf[vm]);
    if (!placement().place(vm))
        return false;
    m_hostOf[vm] = placement().hostOf()[vm];
    if (!m_guests.empty())
        m_guests[m_hostOf[vm]].push_back(vm);
    return true;
}

bool Fleet::beginUse(int vm, double now)
{
    m_vms[vm].lease = static_cast<int>(m_leases.size());
    m_leases.push_back({vm, now, now});
    if (planned(vm))
        place(vm, std::max(now - m_problem.vm(vm).spec->bootTime, 0.0), now);
    return planned(vm);
}

void Fleet::endLease(int vm, double now)
{
    Lease& lease = m_leases[std::exchange(m_vms[vm].lease, kNone)];
    if (lease.requested)
        lease.to = now;
    m_placements[m_vms[vm].placement].until = lease.to;
}

bool Fleet::release(int vm, double now)
{
    if (m_problem.vm(vm).onDemand() && m_vms[vm].lease == kNone)
        return false;
    if (m_vms[vm].lease == kNone || !(planned(vm) || m_leases[m_vms[vm].lease].requested))
        throw std::logic_error(Text::tr("The algorithm released a VM that it cannot release."));
    endLease(vm, now);
    if (m_problem.vm(vm).type != kNone)
        powerOff(vm, VmState::Gone);
    else if (planned(vm))
        powerOn(vm, now);
    else
        powerOff(vm, VmState::Off);
    return true;
}

std::vector<int> Fleet::mark(const Target& target, int change)
{
    const Platform& platform = m_problem.platform();
    IndexRange range{target.index, target.index + 1};
    if (target.kind == Target::Datacenter)
        range = platform.hostsOf(target.index);
    if (target.kind == Target::Type || target.kind == Target::VmOfType)
        range = platform.types()[target.index].vms;
    if (target.kind == Target::VmOfType)
        range = {range.first + target.member, std::min(range.first + target.member + 1, range.last)};
    std::vector<int> vms;
    for (int index = range.first; index < range.last; ++index) {
        if (target.kind == Target::Host || target.kind == Target::Datacenter)
            markHost(index, change, vms);
        else
            vms.push_back(index);
    }
    std::vector<int> changed;
    for (const int vm : vms) {
        m_vms[vm].faults += change;
        if (m_vms[vm].faults == std::max(change, 0) && state(vm) != VmState::Gone)
            changed.push_back(vm);
    }
    return changed;
}

void Fleet::markHost(int host, int change, std::vector<int>& vms)
{
    m_hostFaults[host] += change;
    if (m_hostFaults[host] != std::max(change, 0))
        return;
    placement().setDown(host, change > 0);
    // A type's next VM gives up the room that was kept for it, so that another host can take it.
    std::erase_if(m_guests[host], [this](int vm) {
        if (m_problem.vm(vm).type != kNone && state(vm) == VmState::Off) {
            placement().remove(vm);
            m_hostOf[vm] = kNone;
        }
        return m_hostOf[vm] == kNone || state(vm) == VmState::Gone;
    });
    vms.insert(vms.end(), m_guests[host].begin(), m_guests[host].end());
}

void Fleet::goDown(int vm, double now)
{
    Status& status = m_vms[vm];
    const VmInfo& info = m_problem.vm(vm);
    const bool leased = info.onDemand() && status.state != VmState::Off && (!planned(vm) || status.lease != kNone);
    if (info.type == kNone || leased) {
        status.downtime = static_cast<int>(m_downtimes.size());
        m_downtimes.push_back({vm, now});
    }
    if (status.state == VmState::Off)
        return;
    if (leased) {
        // One that was booted, and not leased, is paid for its use alone.
        if (status.lease != kNone && (planned(vm) || m_leases[status.lease].requested))
            m_leases[status.lease].to = now;
        status.lease = kNone;
        m_placements[status.placement].until = now;
    }
    if (leased && info.type != kNone)
        powerOff(vm, VmState::Gone);
    else
        powerOff(vm, leased && !planned(vm) ? VmState::Off : VmState::Down);
}

void Fleet::comeBack(int vm, double now)
{
    Status& status = m_vms[vm];
    if (status.downtime != kNone)
        m_downtimes[std::exchange(status.downtime, kNone)].to = now;
    if (status.state != VmState::Down)
        return;
    m_live.insert(std::ranges::lower_bound(m_live, vm), vm);
    if (planned(vm))
        powerOn(vm, now);
    else
        status.state = clearlyLess(now, status.upAt) ? VmState::Booting : VmState::Up;
}

void Fleet::finish(double now, Schedule& schedule)
{
    for (const int vm : m_live) {
        if (m_vms[vm].lease != kNone && (planned(vm) || m_leases[m_vms[vm].lease].requested))
            endLease(vm, now);
    }
    // A planned VM whose tasks all moved was never leased. If data was pushed to it, the record needs its host.
    for (const Transfer& transfer : m_problem.canFail() ? std::span(schedule.transfers) : std::span<Transfer>()) {
        if (const int vm = transfer.to; vm != kClient && m_vms[vm].placement == kNone) {
            place(vm, 0, m_problem.vm(vm).spec->bootTime);
            m_placements.back().until = 0;
        }
    }
    std::ranges::stable_sort(m_leases, {}, &Lease::vm);
    std::ranges::stable_sort(m_placements, {}, &VmPlacement::vm);
    std::ranges::stable_sort(m_downtimes, {}, &Downtime::vm);
    schedule.downtimes = std::move(m_downtimes);
    schedule.leases = std::move(m_leases);
    schedule.placements = std::move(m_placements);
    schedule.pool = m_problem.platform().pool();
}

} // namespace cloudloom
