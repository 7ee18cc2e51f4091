#include "engine/simulation/plan.h"

#include "engine/simulation/prefetch.h"

#include <stdexcept>

namespace cloudloom {
namespace {

void checkPlan(const Problem& problem, const Plan& plan)
{
    if (std::ssize(plan.vmOf) != problem.taskCount() || (plan.order && plan.order->size() != plan.vmOf.size()))
        throw std::logic_error(Text::tr("The plan does not have each of the %1 tasks once.").arg(problem.taskCount()));
    std::vector<bool> seen(problem.taskCount());
    for (int i = 0; i < problem.taskCount(); ++i) {
        const int task = plan.order ? (*plan.order)[i] : i;
        if (task < 0 || task >= problem.taskCount() || seen[task])
            throw std::logic_error(
                Text::tr("The plan does not have each of the %1 tasks once.").arg(problem.taskCount()));
        seen[task] = true;
        const int vm = plan.vmOf[task];
        if (vm < 0 || vm >= problem.vmCount() || !problem.fits(task, vm))
            throw std::logic_error(
                Text::tr("The plan puts task %1 where it cannot run.").arg(excerpt(problem.taskId(task))));
    }
}

} // namespace

PlanFollower::PlanFollower(const Problem& problem, const Plan& plan)
    : m_problem(problem),
      m_plan(plan),
      m_next(problem.taskCount(), kNone),
      m_queues(problem.vmCount()),
      m_runnable(problem.taskCount())
{
    checkPlan(problem, plan);
    if (!plan.order)
        return;
    for (const int task : *plan.order) {
        if (followsOrder(plan.vmOf[task]))
            enqueue(task);
    }
}

void PlanFollower::enqueue(int task)
{
    Queue& queue = m_queues[m_plan.vmOf[task]];
    (queue.head == kNone ? queue.head : m_next[queue.tail]) = task;
    queue.tail = task;
}

void PlanFollower::decide(const Events& events, Cloud& cloud)
{
    for (const int task : events.runnable) {
        m_runnable[task] = true;
        if (!followsOrder(m_plan.vmOf[task]))
            enqueue(task);
    }
    for (const AttemptEnd& ended : events.ended)
        serve(ended.vm, cloud);
    for (const int vm : events.booted)
        serve(vm, cloud);
    for (const int task : events.runnable)
        serve(m_plan.vmOf[task], cloud);
}

void PlanFollower::serve(int vm, Cloud& cloud)
{
    for (Queue& queue = m_queues[vm]; queue.head != kNone; queue.head = m_next[queue.head]) {
        const int task = queue.head;
        prefetch(&m_next[task]);
        if (!m_runnable[task] || !cloud.accepts(task, vm))
            return;
        cloud.apply(StartTask{task, vm});
    }
}

} // namespace cloudloom
