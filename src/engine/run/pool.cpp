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

std::vector<bool> leasedVms(const Problem& problem, const Schedule& schedule)
{
    std::vector<bool> leased(problem.vmCount());
    for (const VmPlacement& placed : schedule.placements)
        leased[placed.vm] = true;
    return leased;
}

void renumber(Schedule& schedule, const std::vector<int>& indexes)
{
    const auto renumberAll = [&](auto&... tables) {
        (std::ranges::for_each(tables, [&](auto& record) { record.vm = indexes[record.vm]; }), ...);
    };
    renumberAll(schedule.tasks, schedule.cancelled, schedule.leases, schedule.placements);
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

std::shared_ptr<const Problem> withMoreOf(int type, const Problem& problem, const Progress& stop)
{
    std::vector<TypeCount> pool;
    for (const int count : problem.platform().pool())
        pool.push_back({count});
    const int more = std::min(7 * pool[type].usable, limits::kVms - problem.vmCount());
    if (more == 0) {
        throw std::runtime_error(Text::tr("The run leases more VMs than the limit of %1. A longer billing period for "
                                          "the type %2 keeps its VMs for more tasks.")
                                     .arg(limits::kVms, excerpt(problem.platform().types()[type].spec->id)));
    }
    pool[type].usable += more;
    return problem.withPool(pool, stop);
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
    for (const Schedule* schedule : schedules) {
        const std::vector<bool> leased = leasedVms(*problem, *schedule);
        for (std::size_t type = 0; type < types.size(); ++type) {
            const auto count =
                std::count(leased.begin() + types[type].vms.first, leased.begin() + types[type].vms.last, true);
            counts[type] = std::max(counts[type], static_cast<int>(count));
        }
    }
    for (Schedule* schedule : schedules) {
        const std::vector<int> indexes = renumberedVms(*problem, leasedVms(*problem, *schedule), counts);
        renumber(*schedule, indexes);
        schedule->pool = counts;
        if (journal && schedule == schedules.front())
            journal->renumberVms(indexes);
    }
    std::vector<TypeCount> pool(counts.size());
    std::ranges::transform(counts, pool.begin(), [](int count) { return TypeCount{count}; });
    return problem->withPool(pool);
}

} // namespace cloudloom
