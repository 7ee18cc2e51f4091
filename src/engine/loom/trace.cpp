#include "engine/loom/trace.h"

namespace cloudloom {

Trace::Trace(const Problem& problem, const Eligibility& eligibility) : m_problem(problem), m_eligibility(eligibility)
{
    Resources total;
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (!problem.usable(vm))
            continue;
        const Resources& capacity = problem.vm(vm).capacity;
        total = total + capacity;
        Resources most = problem.largestDemand() * capacity.cores;
        most.cores = 0;
        m_needsAllResources = m_needsAllResources || (capacity.cores > 1 && !fitsWithin(most, capacity));
    }
    std::vector<double> arrivals(problem.taskCount());
    m_atBest.reserve(problem.taskCount());
    double areas = 0;
    for (int task = 0; task < problem.taskCount(); ++task) {
        const Resources demand = problem.demand(task);
        double share = 0;
        for (const auto kind : kResourceKinds)
            share = demand.*kind > 0 ? std::max(share, demand.*kind / total.*kind) : share;
        const int vm = eligibility.fastestVmOf(task);
        arrivals[task] = problem.task(task).arrival;
        m_atBest.push_back({arrivals[task], problem.serviceSeconds(task, vm), arrivals[task], share, task, vm});
        areas += m_atBest.back().area();
        m_typicalArea += m_atBest.back().area() * m_atBest.back().area();
    }
    m_typicalArea = areas > 0 ? m_typicalArea / areas : 1;
    m_byArrival = sortedIndexes(arrivals);
}

template <class Amount>
Timetable Trace::follow(const Plan& plan, const Progress& stop) const
{
    std::vector<ResourceProfile<Amount>> profiles = profilesFrom<Amount>(0);
    Timetable timetable;
    timetable.reserve(plan.vmOf.size());
    std::int64_t work = 0;
    for (const int task : *plan.order) {
        stop.throwIfCancelled(timetable.size());
        TimedTask& timed = timetable.emplace_back(m_atBest[task]);
        timed.vm = plan.vmOf[task];
        timed.seconds = m_problem.serviceSeconds(task, timed.vm);
        const auto demand = amountOf<Amount>(m_problem.demand(task));
        ResourceProfile<Amount>& profile = profiles[timed.vm];
        const Opening opening = profile.earliest(timed.arrival, timed.seconds, demand, work);
        profile.hold(opening, timed.seconds, demand, work);
        profile.forgetPast();
        timed.start = opening.start;
    }
    sortByStart(timetable);
    return timetable;
}

Timetable Trace::timetableOf(const Plan& plan, const Progress& stop) const
{
    return m_needsAllResources ? follow<Resources>(plan, stop) : follow<double>(plan, stop);
}

Plan Trace::planOf(const Timetable& timetable)
{
    Plan plan{std::vector<int>(timetable.size())};
    std::vector<int> order;
    order.reserve(timetable.size());
    for (const TimedTask& timed : timetable) {
        plan.vmOf[timed.task] = timed.vm;
        order.push_back(timed.task);
    }
    plan.order = makeOrder(std::move(order));
    return plan;
}

void sortByStart(std::span<TimedTask> tasks)
{
    if (!std::ranges::is_sorted(tasks, {}, &TimedTask::start))
        std::ranges::stable_sort(tasks, {}, &TimedTask::start);
}

} // namespace cloudloom
