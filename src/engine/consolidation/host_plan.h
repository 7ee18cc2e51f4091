#pragma once

#include "engine/analysis/power.h"
#include "engine/simulation/cloud.h"
#include "engine/simulation/services.h"

namespace cloudloom {

/// The hosts as they will be once the moves under way, and those that a policy has chosen in this step, have ended.
class HostPlan {
public:
    explicit HostPlan(const Platform& platform);

    /// Forgets the step before.
    void begin(const Services& services);

    const Services& services() const { return *m_services; }
    int hostCount() const { return static_cast<int>(m_hosts.size()); }
    const HostInfo& host(int host) const { return m_platform.hosts()[host]; }
    int classOf(int host) const { return m_classOf[host]; }
    const std::vector<int>& vmsOn(int host) const { return m_vmsOn[host]; }
    bool on(int host) const { return m_hosts[host].vms > 0; }
    /// In MIPS.
    double capacity(int host) const { return m_hosts[host].capacity; }
    double demandOn(int host) const { return m_hosts[host].demand; }
    double demandOf(int vm) const { return m_demands[vm]; }
    /// Up to now. Empty for a VM without a load.
    std::span<const double> loadsOf(int vm) const { return m_loads[vm]; }
    double mipsOf(int vm) const { return m_sizes[vm].mips; }
    double ramOf(int vm) const { return m_sizes[vm].ram; }
    /// With a margin for rounding. It spares a scan most calls of canTake.
    double ramLeft(int host) const { return m_hosts[host].ramLeft; }
    /// What its power grows by with so many more MIPS. One that is off counts from its sleep power.
    double growth(int host, double mips) const
    {
        const State& state = m_hosts[host];
        return wattsAt(*state.spec, (state.demand + mips) / state.capacity) - state.watts;
    }
    /// It is on its host and not moving, and this step has not moved it.
    bool movable(int vm) const { return m_services->targetOf(vm) == kNone && m_hostOf[vm] == m_services->hostOf(vm); }
    bool canTake(int host, int vm) const
    {
        return host != m_services->hostOf(vm) &&
               canMoveTo(*m_hosts[host].spec, m_held[host], *m_platform.vms()[vm].spec);
    }
    /// In file order: the hosts that hold anything, and of each class the first that is empty.
    const std::vector<int>& candidates() const { return m_candidates; }

    /// Takes a VM off its host, or takes back the move that this step gave it. Returns that host.
    int lift(int vm);
    /// A VM that is put back on its own host stays there.
    void put(int vm, int host);
    void commit(Cloud& cloud) const;

private:
    /// What a scan of all hosts reads.
    struct State {
        const Host* spec;
        double capacity;
        double demand = 0;
        double watts = 0;

        double ramLeft = 0;
        int vms = 0;
    };

    void refresh(int host);

    const Platform& m_platform;
    const Services* m_services = nullptr;
    std::vector<State> m_hosts;
    std::vector<HostLoad> m_held;
    std::vector<std::vector<int>> m_vmsOn;
    std::vector<int> m_classOf;
    std::vector<int> m_candidates;
    /// For a host that was empty as the step began, the next such of its class.
    std::vector<int> m_nextEmpty;
    std::vector<HostLoad> m_sizes;
    std::vector<double> m_demands;
    std::vector<std::span<const double>> m_loads;
    std::vector<int> m_hostOf;
    std::vector<int> m_placeOf;
};

} // namespace cloudloom
