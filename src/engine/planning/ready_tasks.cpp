#include "engine/planning/ready_tasks.h"

#include <iterator>
#include <ranges>

namespace cloudloom {

void ReadyTasks::Contender::compare()
{
    double first = kInfinity;
    double second = kInfinity;
    std::size_t best = 0;
    for (std::size_t index = 0; index < m_vms.size(); ++index) {
        const double finish = finishOn(index);
        if (finish >= second)
            continue;
        if (clearlyLess(finish, first)) {
            second = std::exchange(first, finish);
            m_second = std::exchange(best, index);
        } else {
            second = finish;
            m_second = index;
        }
    }
    m_finish = first;
    m_secondFinish = second;
    m_best = best;
}

ReadyTasks::ReadyTasks(const Problem& problem, const Eligibility& eligibility, Preference preference,
                       const Progress& stop)
    : m_problem(problem),
      m_eligibility(eligibility),
      m_preference(preference),
      m_builder(problem, Insertion::AtEnd),
      m_rankOf(problem.taskCount()),
      m_idOf(problem.taskCount()),
      m_placeOf(problem.taskCount(), kNone),
      m_finishes(preference == Preference::Shortest ? problem.taskCount() : 0)
{
    for (const VmInfo& vm : problem.platform().vms()) {
        for (const auto kind : kResourceKinds) {
            if (vm.capacity.cores > 1 && problem.largestDemand().*kind * vm.capacity.cores > vm.capacity.*kind)
                m_scarce.*kind = 1;
        }
    }
    for (int task = 0; task < problem.taskCount(); ++task)
        m_parentsLeft.push_back(static_cast<int>(problem.graph().incoming(task).size()));
    addRoots(stop);
}

/// On any VM, the longer of two tasks that are otherwise alike finishes later. So a bag of tasks is one contender.
void ReadyTasks::addRoots(const Progress& stop)
{
    std::vector<double> keys(m_problem.taskCount());
    for (int task = 0; task < m_problem.taskCount(); ++task)
        keys[task] = m_preference == Preference::Longest ? -m_problem.task(task).length : m_problem.task(task).length;
    std::map<std::tuple<double, int, int, double>, std::vector<int>> alike;
    for (int rank = 0; const int task : sortedIndexes(keys)) {
        stop.throwIfCancelled(rank);
        m_rankOf[task] = rank++;
        const TaskInfo& info = m_problem.task(task);
        const bool byLength = m_preference != Preference::Unknown && m_problem.needs(task).runtimes.empty();
        if (m_parentsLeft[task] == 0)
            alike[{info.arrival, info.needs, info.cores, byLength ? 0 : info.length}].push_back(task);
    }
    for (auto& [likeness, tasks] : alike) {
        stop.throwIfCancelled();
        add(std::move(tasks));
    }
}

ReadyTasks::DemandKey ReadyTasks::keyOf(int task) const
{
    const Resources demand = m_problem.demand(task);
    return {
        m_eligibility.listOf(task),
        {demand.cores, demand.ram * m_scarce.ram, demand.disk * m_scarce.disk, demand.bandwidth * m_scarce.bandwidth}};
}

double ReadyTasks::freeFrom(const DemandKey& key, int vm) const
{
    const auto& [cores, ram, disk, bandwidth] = key.second;
    return m_builder.freeFrom(vm, {cores, ram, disk, bandwidth});
}

/// The tasks are alike, and in the order of the rule's preference.
void ReadyTasks::add(std::vector<int> tasks)
{
    const int first = tasks.front();
    const DemandKey key = keyOf(first);
    Demand& demand = m_demands[key];
    if (demand.contenders++ == 0) {
        demand.vms = m_eligibility.vmsOf(first);
        demand.freeFrom.resize(m_problem.vmCount());
        for (const int vm : demand.vms)
            demand.freeFrom[vm] = freeFrom(key, vm);
    }
    for (const int task : tasks)
        m_idOf[task] = first;
    m_placeOf[first] = static_cast<int>(m_contenders.size());
    Contender& contender = m_contenders.emplace_back();
    contender.m_id = first;
    contender.m_vms = demand.vms;
    contender.m_tasks = std::move(tasks);
    contender.m_freeFrom = demand.freeFrom.data();
    survey(contender);
    if (m_preference != Preference::Unknown && m_problem.usesOnly(kMergesUnder) &&
        m_problem.needs(first).runtimes.empty()) {
        demand.unmerged.emplace(std::ranges::max(contender.m_timings, {}, &Timing::ready).ready, first);
        mergeBacklog(demand);
    }
}

void ReadyTasks::remove(Contender& contender)
{
    if (const auto demand = m_demands.find(keyOf(contender.m_id)); --demand->second.contenders == 0)
        m_demands.erase(demand);
    m_placeOf[m_contenders.back().m_id] = m_placeOf[contender.m_id];
    m_placeOf[contender.m_id] = kNone;
    std::swap(contender, m_contenders.back());
    m_contenders.pop_back();
}

void ReadyTasks::survey(Contender& contender)
{
    contender.m_timings.resize(contender.m_vms.size());
    std::ranges::transform(contender.m_vms, contender.m_timings.begin(),
                           [&](int vm) { return m_builder.timingOn(contender.task(), vm); });
    contender.compare();
    noteFinish(contender.task(), contender.finish());
}

void ReadyTasks::noteFinish(int task, double finish)
{
    if (m_preference == Preference::Shortest)
        m_finishes.set(task, finish);
}

void ReadyTasks::mergeBacklog(Demand& demand)
{
    constexpr std::size_t fewContenders = 64;
    if (m_contenders.size() <= fewContenders || demand.unmerged.empty())
        return;
    const double firstFree =
        demand.freeFrom[std::ranges::min(demand.vms, {}, [&](int vm) { return demand.freeFrom[vm]; })];
    for (; !demand.unmerged.empty() && demand.unmerged.top().first <= firstFree; demand.unmerged.pop()) {
        const int id = demand.unmerged.top().second;
        if (m_placeOf[id] == kNone)
            continue;
        const TaskNeeds& needs = m_problem.needs(id);
        const double sent = m_problem.uses(Feature::Client) ? 1 : 0;
        const DataKey key{sent * needs.details->input, sent * needs.details->output, needs.reads};
        int& backlog = demand.backlogs.try_emplace(key, id).first->second;
        if (backlog == id || m_placeOf[backlog] == kNone)
            backlog = id;
        else
            merge(m_contenders[m_placeOf[id]], backlog);
    }
}

void ReadyTasks::merge(Contender& from, int intoId)
{
    Contender& into = m_contenders[m_placeOf[intoId]];
    noteFinish(from.task(), kInfinity);
    noteFinish(into.task(), kInfinity);
    for (const int task : from.m_tasks) {
        m_idOf[task] = intoId;
        into.m_tasks.push_back(task);
        std::ranges::push_heap(into.m_tasks, comesLater());
    }
    survey(into);
    remove(from);
}

ReadyTasks::Contender& ReadyTasks::earliest()
{
    if (m_contenders.size() == 1) {
        m_contenders.front().update(false);
        return m_contenders.front();
    }
    const auto updateFirst = [&](auto passes) -> Contender& {
        Contender& contender = m_contenders[m_placeOf[m_idOf[m_finishes.first(passes)]]];
        contender.update(false);
        m_finishes.set(contender.task(), contender.finish());
        return contender;
    };
    // Old times are lower bounds, so only the least of them needs an update, until it holds.
    double least = 0;
    const auto isLeast = [&](double finish) { return finish <= least; };
    do
        least = m_finishes.least();
    while (!isLeast(updateFirst(isLeast).finish()));
    const auto ties = [&](double finish) { return !clearlyLess(least, finish); };
    for (;;) {
        if (Contender& contender = updateFirst(ties); ties(contender.finish()))
            return contender;
    }
}

void ReadyTasks::placeFront(const Contender& contender)
{
    const int task = contender.task();
    const int vm = contender.vm();
    std::ranges::copy_if(m_problem.needs(task).reads, std::back_inserter(m_newlyCopied),
                         [&](int dataset) { return !m_builder.holdsDataset(vm, dataset); });
    m_builder.place(task, m_builder.slotOn(task, vm));
    ++m_placed;
    noteFinish(task, kInfinity);
    for (auto& [key, demand] : m_demands)
        demand.freeFrom[vm] = freeFrom(key, vm);
    for (const Dependency& edge : m_problem.graph().outgoing(task)) {
        if (--m_parentsLeft[edge.child] == 0)
            m_newlyReady.push_back(edge.child);
    }
}

void ReadyTasks::place(std::span<Contender* const> chosen)
{
    // From the back, since removing one moves the last.
    for (Contender* next : std::views::reverse(chosen)) {
        Contender& contender = *next;
        placeFront(contender);
        if (contender.m_tasks.size() == 1) {
            remove(contender);
        } else {
            std::ranges::pop_heap(contender.m_tasks, comesLater());
            contender.m_tasks.pop_back();
            survey(contender);
        }
    }
    for (auto& [key, demand] : m_demands)
        mergeBacklog(demand);
    // A new replica is the one thing that can make a task finish sooner.
    for (const int dataset : std::exchange(m_newlyCopied, {})) {
        for (Contender& contender : m_contenders) {
            if (std::ranges::count(m_problem.needs(contender.task()).reads, dataset) > 0)
                survey(contender);
        }
    }
    for (const int task : std::exchange(m_newlyReady, {}))
        add({task});
}

} // namespace cloudloom
