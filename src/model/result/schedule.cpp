#include "model/result/schedule.h"

#include <algorithm>

namespace cloudloom {

double Schedule::makespan() const
{
    double last = 0;
    for (const Attempt& attempt : tasks)
        last = std::max(last, attempt.finish);
    return last;
}

VmPlacement Schedule::placementOf(int vm) const
{
    // Most often every VM is on, which saves the bisection.
    if (vm >= 0 && vm < std::ssize(placements) && placements[vm].vm == vm)
        return placements[vm];
    const auto found = std::ranges::lower_bound(placements, vm, {}, &VmPlacement::vm);
    return found != placements.end() && found->vm == vm ? *found : VmPlacement{.vm = vm};
}

std::vector<int> Schedule::hosts(int vmCount) const
{
    std::vector<int> hostOf(vmCount, -1);
    for (const VmPlacement& placement : placements)
        hostOf[placement.vm] = placement.host;
    return hostOf;
}

} // namespace cloudloom
