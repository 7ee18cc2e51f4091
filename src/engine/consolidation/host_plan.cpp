#include "engine/consolidation/host_plan.h"

namespace cloudloom {

HostPlan::HostPlan(const Platform& platform)
    : m_platform(platform),
      m_held(platform.hosts().size()),
      m_vmsOn(m_held.size()),
      m_classOf(hostClassesOf(platform)),
      m_nextEmpty(m_held.size()),
      m_demands(platform.vms().size()),
      m_loads(m_demands.size()),
      m_hostOf(m_demands.size()),
      m_placeOf(m_demands.size())
{
    m_hosts.reserve(m_held.size());
    for (const HostInfo& info : platform.hosts())
        m_hosts.push_back({info.spec, info.totalMips()});
    m_sizes.reserve(m_demands.size());
    for (const VmInfo& vm : platform.vms())
        m_sizes.push_back(fullSizeOf(*vm.spec));
}

void HostPlan::begin(const Services& services)
{
    m_services = &services;
    for (int index = 0; index < hostCount(); ++index) {
        m_vmsOn[index].clear();
        m_hosts[index].demand = 0;
        m_held[index] = services.held(index);
    }
    for (int vm = 0; vm < std::ssize(m_hostOf); ++vm) {
        const int planned = services.targetOf(vm) == kNone ? services.hostOf(vm) : services.targetOf(vm);
        m_hostOf[vm] = planned;
        m_demands[vm] = services.demand(vm);
        m_loads[vm] = services.loadsSoFar(vm);
        if (planned == kNone)
            continue;
        m_placeOf[vm] = static_cast<int>(m_vmsOn[planned].size());
        m_vmsOn[planned].push_back(vm);
        m_hosts[planned].demand += m_demands[vm];
    }

    m_candidates.clear();
    std::vector<int> lastEmpty(std::ranges::max(m_classOf) + 1, kNone);
    for (int index = 0; index < hostCount(); ++index) {
        refresh(index);
        m_nextEmpty[index] = kNone;
        const int before = m_held[index].mips > 0 ? kNone : std::exchange(lastEmpty[m_classOf[index]], index);
        if (before == kNone)
            m_candidates.push_back(index);
        else
            m_nextEmpty[before] = index;
    }
}

void HostPlan::refresh(int host)
{
    State& state = m_hosts[host];
    state.vms = static_cast<int>(m_vmsOn[host].size());
    state.demand = state.vms > 0 ? state.demand : 0;
    state.watts = state.vms > 0 ? wattsAt(*state.spec, state.demand / state.capacity) : state.spec->sleepWatts;
    state.ramLeft = state.spec->ram * (1 + 1e-9) - m_held[host].ram;
}

int HostPlan::lift(int vm)
{
    const int from = std::exchange(m_hostOf[vm], kNone);
    std::vector<int>& vms = m_vmsOn[from];
    m_placeOf[vms.back()] = m_placeOf[vm];
    vms[m_placeOf[vm]] = vms.back();
    vms.pop_back();
    m_hosts[from].demand -= m_demands[vm];
    // Its own host holds its RAM until the move has ended.
    if (from != m_services->hostOf(vm))
        m_held[from].add(m_sizes[vm], -1);
    refresh(from);
    return from;
}

void HostPlan::put(int vm, int host)
{
    m_hostOf[vm] = host;
    m_placeOf[vm] = static_cast<int>(m_vmsOn[host].size());
    m_vmsOn[host].push_back(vm);
    m_hosts[host].demand += m_demands[vm];
    if (host != m_services->hostOf(vm))
        m_held[host].add(m_sizes[vm], 1);
    refresh(host);
    if (const int next = std::exchange(m_nextEmpty[host], kNone); next != kNone)
        m_candidates.insert(std::ranges::lower_bound(m_candidates, next), next);
}

void HostPlan::commit(Cloud& cloud) const
{
    for (int vm = 0; vm < std::ssize(m_hostOf); ++vm) {
        if (m_services->targetOf(vm) == kNone && m_hostOf[vm] != m_services->hostOf(vm))
            cloud.apply(MigrateVm{vm, m_hostOf[vm]});
    }
}

} // namespace cloudloom
