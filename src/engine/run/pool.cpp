#include "engine/run/pool.h"

#include "engine/planning/vm_supply.h"
#include "engine/watch/journal.h"

#include <algorithm>
#include <memory>

#include <stdexcept>
#include <vector>

namespace cloudloom {
namespace {

/// Each type's even share of the VMs that a run may have.
int mostOfOneType(const Platform& platform)
{
    return (limits::kVms - platform.namedVmCount()) / static_cast<int>(platform.types().size());
}

/// Where VMs fail, none changes its name, since an outage may name it.
TypeMembers leasedMembers(int namedVms, const Schedule& schedule, bool keepNames)
{

    TypeMembers leased(schedule.pool.size());
    std::size_t type = 0;
    int first = namedVms;
    for (const VmPlacement& placed : schedule.placements) {
        const int vm = placed.vm;
        if (vm < namedVms)
            continue;
        while (vm >= first + schedule.pool[type])
            first += schedule.pool[type++];
        for (int member = keepNames ? static_cast<int>(leased[type].size()) : vm - first; member <= vm - first;
             ++member)
            leased[type].push_back(member);
    }
    return leased;
}

void renumber(Schedule& schedule, const std::vector<int>& indexes)
{
    const auto renumberAll = [&](auto&... tables) {
        (std::ranges::for_each(tables, [&](auto& record) { record.vm = indexes[record.vm]; }), ...);
    };
    renumberAll(schedule.tasks, schedule.cancelled, schedule.leases, schedule.placements, schedule.checkpoints,
                schedule.downtimes);

    for (Transfer& transfer : schedule.transfers) {
        for (int* end : {&transfer.from, &transfer.to})
            *end = *end == kClient ? kClient : indexes[*end];
    }
}

} // namespace

std::shared_ptr<const Problem> withPoolFor(Leasing leasing, const std::shared_ptr<const Problem>& problem,
                                           const Progress& stop)
{
    if (problem->platform().types().empty())
        return problem;
    constexpr int mostAtFirst = 256;
    const int most = mostOfOneType(problem->platform());
    const int tasks = std::min(problem->taskCount(), most);
    const bool byWidth = leasing == Leasing::Pool || leasing == Leasing::AnyNumber;
    const int wanted = byWidth ? std::min(problem->graph().width(stop), most) : tasks;
    std::vector<TypeCount> pool;
    for (const TypeInfo& type : problem->platform().types()) {
        TypeCount& count = pool.emplace_back();
        if (type.spec->limit == 0)
            continue;
        if (problem->onDemand() == OnDemand::ByDispatcher) {
            count.usable = std::min(std::min(tasks, mostAtFirst) + 1, most);
            continue;
        }
        count.usable = static_cast<int>(std::min<double>(wanted, type.spec->limit));
        if (leasing == Leasing::AnyNumber && !problem->uses(Feature::Hosts))
            count.spare = tasks - count.usable;
    }
    return problem->withPool(pool, stop);
}

bool poolIsCut(const Problem& problem)
{
    const Platform& platform = problem.platform();
    return problem.onDemand() == OnDemand::ByPlan && std::ranges::any_of(platform.types(), [&](const TypeInfo& type) {
               const int count = type.vms.last - type.vms.first;
               return count == mostOfOneType(platform) &&
                      count < std::min<double>(type.spec->limit, problem.taskCount());
           });
}

std::shared_ptr<const Problem> keepLeasedVms(const std::shared_ptr<const Problem>& problem,
                                             const std::vector<Schedule*>& schedules, Journal* journal)
{
    const std::vector<TypeInfo>& types = problem->platform().types();
    if (types.empty())
        return problem;
    std::vector<int> counts(types.size());
    const int named = problem->platform().namedVmCount();
    std::vector<TypeMembers> leased;
    for (const Schedule* schedule : schedules) {
        const TypeMembers& members = leased.emplace_back(leasedMembers(named, *schedule, problem->canFail()));
        for (std::size_t type = 0; type < types.size(); ++type)
            counts[type] = std::max(counts[type], static_cast<int>(members[type].size()));
    }
    if (journal)
        journal->renumberVms(renumberedVms(named, problem->platform().pool(), leased.front(), counts));
    for (std::size_t index = 0; index < schedules.size(); ++index) {
        renumber(*schedules[index], renumberedVms(named, schedules[index]->pool, leased[index], counts));
        schedules[index]->pool = counts;
    }
    std::vector<TypeCount> pool(counts.size());
    std::ranges::transform(counts, pool.begin(), [](int count) { return TypeCount{count}; });
    return problem->withPool(pool);
}

} // namespace cloudloom
