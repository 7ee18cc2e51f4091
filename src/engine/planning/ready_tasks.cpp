#include "engine/planning/ready_tasks.h"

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

ReadyTasks::ReadyTasks(const Problem& problem, const Eligibility& eligibility, Preference preference)
    : m_problem(problem), m_eligibility(eligibility), m_builder(problem, Insertion::AtEnd)
{
    for (int task = 0; task < problem.taskCount(); ++task)
        m_parentsLeft.push_back(static_cast<int>(problem.graph().incoming(task).size()));
    addRoots(preference);
}

/// On any VM, the longer of two tasks that are otherwise alike finishes later. So a bag of tasks is one contender.
void ReadyTasks::addRoots(Preference preference)
{
    std::vector<double> keys(m_problem.taskCount());
    for (int task = 0; task < m_problem.taskCount(); ++task)
        keys[task] = preference == Preference::Longest ? -m_problem.task(task).length : m_problem.task(task).length;
    std::map<std::tuple<double, int, int, double>, std::vector<int>> alike;
    for (const int task : sortedIndexes(keys)) {
        const TaskInfo& info = m_problem.task(task);
        const bool byLength = preference != Preference::Unknown && m_problem.needs(task).runtimes.empty();
        if (m_parentsLeft[task] == 0)
            alike[{info.arrival, info.needs, info.cores, byLength ? 0 : info.length}].push_back(task);
    }
    for (auto& [likeness, tasks] : alike) {
        std::ranges::reverse(tasks);
        add(std::move(tasks));
    }
}

ReadyTasks::DemandKey ReadyTasks::keyOf(int task) const
{
    const Resources demand = m_problem.demand(task);
    return {demand.cores, demand.ram, demand.disk, demand.bandwidth};
}

double ReadyTasks::freeFrom(const DemandKey& demand, int vm) const
{
    return m_builder.freeFrom(vm, {demand[0], demand[1], demand[2], demand[3]});
}

void ReadyTasks::add(std::vector<int> tasks)
{
    const DemandKey key = keyOf(tasks.back());
    Demand& demand = m_demands[key];
    if (demand.contenders++ == 0) {
        for (int vm = 0; vm < m_problem.vmCount(); ++vm)
            demand.freeFrom.push_back(freeFrom(key, vm));
    }
    Contender& contender = m_contenders.emplace_back();
    contender.m_vms = m_eligibility.vmsOf(tasks.back());
    contender.m_tasks = std::move(tasks);
    contender.m_freeFrom = demand.freeFrom.data();
    survey(contender);
}

void ReadyTasks::remove(Contender& contender)
{
    if (const auto demand = m_demands.find(keyOf(contender.task())); --demand->second.contenders == 0)
        m_demands.erase(demand);
    std::swap(contender, m_contenders.back());
    m_contenders.pop_back();
}

void ReadyTasks::survey(Contender& contender) const
{
    contender.m_visits.resize(contender.m_vms.size());
    std::ranges::transform(contender.m_vms, contender.m_visits.begin(),
                           [&](int vm) { return m_builder.visitOf(contender.task(), vm); });
    contender.compare();
}

void ReadyTasks::placeFront(const Contender& contender)
{
    const int task = contender.task();
    const int vm = contender.vm();
    std::ranges::copy_if(m_problem.needs(task).reads, std::back_inserter(m_newlyCopied),
                         [&](int dataset) { return !m_builder.holdsDataset(vm, dataset); });
    m_builder.place(task, m_builder.slotOn(task, vm));
    ++m_placed;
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
            contender.m_tasks.pop_back();
            survey(contender);
        }
    }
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
