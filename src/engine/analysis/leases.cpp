#include "engine/analysis/leases.h"

#include <algorithm>
#include <vector>

namespace cloudloom {

std::vector<ListedLease> listLeases(const Problem& problem, const Schedule& schedule)
{
    std::vector<ListedLease> listed;
    if (!problem.leases())
        return listed;
    const Ledger ledger(problem, schedule);
    for (std::size_t index = 0; index < schedule.leases.size(); ++index) {
        const int vm = schedule.leases[index].vm;
        if (const VmInfo& info = problem.vm(vm); info.onDemand())
            listed.push_back({ledger.bills()[index], vm, info.id(), info.type == kNone ? info.id() : info.spec->id});
    }
    std::ranges::stable_sort(listed, {}, &ListedLease::from);
    return listed;
}

} // namespace cloudloom
