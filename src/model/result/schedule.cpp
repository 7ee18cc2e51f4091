#include "model/result/schedule.h"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>

namespace cloudloom {

namespace {

/// In a table by rising VM. Where every VM has one record, no search is needed.
template <class Record>
std::span<const Record> recordsOf(const std::vector<Record>& table, int vm)
{
    const auto isAt = [&](int index) { return index >= 0 && index < std::ssize(table) && table[index].vm == vm; };
    if (isAt(vm) && !isAt(vm - 1) && !isAt(vm + 1))
        return {&table[vm], 1};
    const auto own = std::ranges::equal_range(table, vm, {}, &Record::vm);
    return {own.begin(), own.end()};
}

} // namespace

double Schedule::makespan() const
{
    double last = 0;
    for (const Attempt& attempt : tasks)
        last = std::max(last, attempt.finish);
    for (const Lease& lease : tasks.empty() ? std::span(leases) : std::span<const Lease>())
        last = std::max(last, lease.to);
    return last;
}

VmPlacement Schedule::placementOf(int vm, double time) const
{
    const std::span<const VmPlacement> own = recordsOf(placements, vm);
    if (own.empty())
        return {.vm = vm};
    return *(std::ranges::upper_bound(own.begin() + 1, own.end(), time, {}, &VmPlacement::from) - 1);
}

std::span<const Lease> Schedule::leasesOf(int vm) const
{
    return recordsOf(leases, vm);
}

std::span<const Downtime> Schedule::downtimesOf(int vm) const
{
    return recordsOf(downtimes, vm);
}

std::vector<int> Schedule::attemptCounts() const
{
    std::vector<int> counts(tasks.size(), 1);
    for (const Attempt& attempt : cancelled)
        ++counts[attempt.task];
    return counts;
}

int Schedule::leaseOf(const Attempt& attempt) const
{
    const std::span<const Lease> own = leasesOf(attempt.vm);
    return static_cast<int>(std::to_address(std::ranges::lower_bound(own, attempt.finish, {}, &Lease::to)) -
                            leases.data());
}

std::vector<int> Schedule::hosts(int vmCount) const
{
    std::vector<int> hostOf(vmCount, -1);
    for (const VmPlacement& placement : placements)
        hostOf[placement.vm] = placement.host;
    return hostOf;
}

} // namespace cloudloom
