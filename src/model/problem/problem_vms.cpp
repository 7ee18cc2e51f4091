#include "model/problem/problem.h"

#include <algorithm>
#include <map>
#include <memory>
#include <span>
#include <tuple>
#include <vector>

namespace cloudloom {

std::shared_ptr<const Problem> Problem::withPool(std::span<const TypeCount> pool, const Progress& stop) const
{
    std::vector<int> counts;
    for (const TypeCount& count : pool)
        counts.push_back(count.usable + count.spare);
    // The scenario has passed its check, so nothing is reported.
    Diagnostics none(*m_scenario);
    const auto platform = std::make_shared<const Platform>(*m_scenario, none, counts);
    const auto placement = std::make_shared<Placement>(*platform);
    placement->placeAlwaysOn(none, stop);

    const auto pooled = std::make_shared<Problem>(*this);
    pooled->m_platform = platform;
    pooled->m_placement = placement;
    pooled->m_availability.clear();
    for (const VmInfo& vm : platform->vms()) {
        const bool isSpare = vm.type != kNone && vm.member >= pool[vm.type].usable;
        pooled->m_availability.push_back(isSpare ? Availability::Spare : Availability::Usable);
    }
    for (const int column : m_needed) {
        const int type = column - platform->namedVmCount();
        if (type < 0 || counts[type] > 0)
            placement->place(type < 0 ? column : platform->types()[type].vms.first);
    }
    pooled->settleVms(*placement, stop);
    return pooled;
}

void Problem::settleVms(Placement& placement, const Progress& stop)
{
    if (m_onDemand == OnDemand::ByPlan && !m_scenario->datacenters.empty()) {
        std::vector<int> order;
        for (int index = 0; index < vmCount(); ++index) {
            if (vm(index).onDemand() && !spare(index))
                order.push_back(index);
        }
        // One of each type in turn, so that the first does not fill the hosts.
        std::ranges::stable_sort(order, {}, [&](int index) { return vm(index).type == kNone ? 0 : vm(index).member; });
        for (const int index : order) {
            stop.throwIfCancelled();
            m_availability[index] = placement.place(index) ? Availability::Usable : Availability::Off;
        }
    }

    m_datacenterOf.clear();
    m_networkClassOf.clear();
    std::map<std::tuple<double, int, int>, int> classes;
    for (int index = 0; index < vmCount(); ++index) {
        stop.throwIfCancelled();
        const int datacenter = m_datacenterOf.emplace_back(placement.datacenterFor(index));
        const std::tuple key(vm(index).capacity.bandwidth, m_platform->linkEndOf(index),
                             m_scenario->links.empty() && m_platform->clientDatacenter() == kNone ? kNone : datacenter);
        const int known = static_cast<int>(classes.size());
        m_networkClassOf.push_back(m_movesData ? classes.try_emplace(key, known).first->second : 0);
    }
}

} // namespace cloudloom
