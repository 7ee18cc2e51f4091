#include "model/result/schedule.h"

#include <algorithm>
#include <span>
#include <utility>

namespace cloudloom {

double Schedule::makespan() const
{
    double last = 0;
    for (const Attempt& attempt : tasks)
        last = std::max(last, attempt.finish);
    return last;
}

VmPlacement Schedule::placementOf(int vm, double time) const
{
    const auto own = std::ranges::equal_range(placements, vm, {}, &VmPlacement::vm);
    if (own.empty())
        return {.vm = vm};
    return *(std::ranges::upper_bound(own.begin() + 1, own.end(), time, {}, &VmPlacement::from) - 1);
}

std::span<const Lease> Schedule::leasesOf(int vm) const
{
    const auto own = std::ranges::equal_range(leases, vm, {}, &Lease::vm);
    return {own.begin(), own.end()};
}

int Schedule::leaseOf(const Attempt& attempt) const
{
    const auto found = std::ranges::lower_bound(leases, std::pair(attempt.vm, attempt.finish), {},
                                                [](const Lease& lease) { return std::pair(lease.vm, lease.to); });
    return static_cast<int>(found - leases.begin());
}

std::vector<int> Schedule::hosts(int vmCount) const
{
    std::vector<int> hostOf(vmCount, -1);
    for (const VmPlacement& placement : placements)
        hostOf[placement.vm] = placement.host;
    return hostOf;
}

} // namespace cloudloom
