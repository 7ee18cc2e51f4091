#include "model/editing/demand_profile.h"

#include <numeric>

namespace cloudloom {

DemandProfile demandProfileOf(const Scenario& scenario)
{
    DemandProfile profile{.step = scenario.loadStep};
    for (const Datacenter& datacenter : scenario.datacenters) {
        profile.hosts += expandedCount(datacenter.hosts);
        for (const Host& host : datacenter.hosts)
            profile.capacity += host.mips * host.cores * memberCount(host);
    }
    double values = 0;
    for (const Vm& vm : scenario.vms) {
        const double size = vm.mips * vm.cores * memberCount(vm);
        profile.fullSize += size;
        profile.services += vm.load.empty() ? 0 : memberCount(vm);
        profile.mips.resize(std::max(profile.mips.size(), vm.load.span().size()));
        for (int step = 0; step < vm.load.size(); ++step)
            profile.mips[step] += vm.load[step] * size;
        const double weight = static_cast<double>(vm.load.size()) * memberCount(vm);
        profile.meanLoad += meanOfList(vm.load) * weight;
        values += weight;
    }
    profile.meanLoad /= std::max(values, 1.0);
    return profile;
}

double meanOfList(const NumberList& numbers)
{
    return std::accumulate(numbers.begin(), numbers.end(), 0.0) / std::max(numbers.size(), 1);
}

} // namespace cloudloom
