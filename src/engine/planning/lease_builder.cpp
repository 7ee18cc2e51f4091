#include "engine/planning/lease_builder.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace cloudloom {

LeaseBuilder::LeaseBuilder(const Problem& problem)
    : m_problem(problem), m_predictor(problem), m_supply(problem), m_before(problem.taskCount(), kNone)
{
    for (const int vm : m_supply.alwaysOn())
        m_taken.push_back(unused(vm));
}

LeaseBuilder::Taken LeaseBuilder::unused(int vm) const
{
    Taken taken{vm, {m_problem, vm}};
    taken.queue.openAt(upFrom(m_problem, vm));
    return taken;
}

void LeaseBuilder::bidsFor(int task, std::vector<Bid>& bids) const
{
    bids.clear();
    for (const Taken& taken : m_taken) {
        if (m_problem.canRun(task, taken.vm))
            bids.push_back(bidOn(task, taken));
    }
    for (const int vm : m_supply.offers()) {
        if (m_problem.canRun(task, vm))
            bids.emplace_back(bidOn(task, unused(vm))).fresh = true;
    }
}

Bid LeaseBuilder::bidOn(int task, int vm) const
{
    return bidOn(task, *std::ranges::find(m_taken, vm, &Taken::vm));
}

Bid LeaseBuilder::bidOn(int task, const Taken& taken) const
{
    const int vm = taken.vm;
    double cost = m_problem.taskCost(task, vm);
    Timing timing = m_predictor.timingWithoutDatasets(task, vm, [&](int, double price) { cost += price; });
    if (!m_problem.needs(task).reads.empty())
        timing = m_predictor.timingOn(task, vm);
    const double start = taken.queue.startOf(task, timing);
    const double finish = start + timing.duration;
    const Vm& spec = *m_problem.vm(vm).spec;
    return {{vm, start, finish}, cost + (taken.span.with(start, finish).rentOn(spec) - taken.span.rentOn(spec))};
}

void LeaseBuilder::place(int task, const Bid& bid)
{
    if (bid.fresh) {
        m_supply.take(bid.slot.vm);
        m_taken.push_back(unused(bid.slot.vm));
    }
    append(task, bid, *std::ranges::find(m_taken, bid.slot.vm, &Taken::vm));
}

void LeaseBuilder::append(int task, const Bid& bid, Taken& taken)
{
    taken.queue.append(task, {bid.slot.start, bid.slot.finish - bid.slot.start});
    taken.span = taken.span.with(bid.slot.start, bid.slot.finish);
    taken.cost += bid.cost;
    m_before[task] = std::exchange(taken.last, task);
    m_predictor.place(task, bid.slot);
    m_makespan = std::max(m_makespan, bid.slot.finish);
    m_cost += bid.cost;
}

std::vector<int> LeaseBuilder::tasksOn(int vm) const
{
    std::vector<int> tasks;
    for (int task = std::ranges::find(m_taken, vm, &Taken::vm)->last; task != kNone; task = m_before[task])
        tasks.push_back(task);
    std::ranges::reverse(tasks);
    return tasks;
}

std::vector<int> LeaseBuilder::replacementsFor(int vm) const
{
    const std::vector<int> tasks = tasksOn(vm);
    std::vector<int> vms;
    for (const int fresh : m_supply.offers()) {
        if (std::ranges::all_of(tasks, [&](int task) { return m_problem.canRun(task, fresh); }))
            vms.push_back(fresh);
    }
    return vms;
}

void LeaseBuilder::replace(int vm, int fresh)
{
    const std::vector<int> tasks = tasksOn(vm);
    Taken& taken = *std::ranges::find(m_taken, vm, &Taken::vm);
    m_supply.giveBack(vm);
    m_supply.take(fresh);
    m_cost -= taken.cost;
    taken = unused(fresh);
    for (const int task : tasks)
        append(task, bidOn(task, taken), taken);
}

Plan LeaseBuilder::plan(std::vector<int> order) const
{
    Plan plan{std::vector<int>(order.size()), makeOrder(std::move(order))};
    for (int task = 0; task < m_problem.taskCount(); ++task)
        plan.vmOf[task] = slotOf(task).vm;
    return plan;
}

} // namespace cloudloom
