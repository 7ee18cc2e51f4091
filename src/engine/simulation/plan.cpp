#include "engine/simulation/plan.h"

#include "engine/simulation/prefetch.h"

#include <algorithm>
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
        if (vm < 0 || vm >= problem.vmCount() || !problem.canRun(task, vm))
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
    if (problem.canFail()) {
        m_position.resize(problem.taskCount(), kNone);
        m_queued.resize(problem.taskCount());
    }
    if (!plan.order)
        return;
    for (const int task : *plan.order) {
        if (!m_position.empty())
            m_position[task] = m_positions++;
        if (followsOrder(plan.vmOf[task]))
            enqueue(task);
    }
    if (!plan.successions.empty())
        findLeases();
}

void PlanFollower::findLeases()
{
    std::vector<bool> beginsLease(m_problem.taskCount());
    for (const Succession& succession : m_plan.successions)
        beginsLease[succession.firstTask] = true;
    m_leaseOf.resize(m_problem.taskCount());
    std::vector<int> current(m_problem.vmCount(), kNone);
    for (const int task : *m_plan.order) {
        int& lease = current[m_plan.vmOf[task]];
        if (lease == kNone || beginsLease[task]) {
            lease = static_cast<int>(m_leases.size());
            m_leases.push_back({.bootTime = m_problem.vm(m_plan.vmOf[task]).spec->bootTime,
                                .chained = beginsLease[task],
                                .upFrom = beginsLease[task] ? kInfinity : 0});
        }
        m_leaseOf[task] = lease;
        ++m_leases[lease].unfinished;
    }
    for (const Succession& succession : m_plan.successions) {
        m_leases[m_leaseOf[succession.earlierTask]].successor = m_leaseOf[succession.firstTask];
        m_leases[m_leaseOf[succession.earlierTask]].chained = true;
    }
    // For the tasks that are withdrawn.
    m_leases.emplace_back();
}

void PlanFollower::endLeases(const Events& events, Cloud& cloud)
{
    for (const AttemptEnd& ended : events.ended) {
        PlannedLease& lease = m_leases[m_leaseOf[ended.task]];
        lease.unfinished -= ended.cancelled ? 0 : 1;
        if (ended.cancelled || lease.unfinished > 0 || lease.successor == kNone)
            continue;
        cloud.apply(ReleaseVm{ended.vm});
        openSuccessor(m_leaseOf[ended.task], cloud);
    }
}

/// And so on, past any whose tasks have all been withdrawn.
void PlanFollower::openSuccessor(int lease, Cloud& cloud)
{
    while (m_leases[lease].unfinished == 0 && m_leases[lease].upFrom != kInfinity &&
           m_leases[lease].successor != kNone) {
        lease = std::exchange(m_leases[lease].successor, kNone);
        m_leases[lease].upFrom = cloud.now() + m_leases[lease].bootTime;
        for (const int task : std::exchange(m_leases[lease].waiting, {}))
            admit(task, cloud);
    }
}

void PlanFollower::withdraw(int task, bool keepsLease, Cloud& cloud)
{
    m_runnable[task] = false;
    std::erase_if(m_heldBack, [&](const auto& held) { return held.second == task; });
    std::erase(m_admitted, task);
    if (m_queued[task]) {
        Queue& queue = m_queues[m_plan.vmOf[task]];
        int before = kNone;
        for (int at = queue.head; at != task; at = m_next[at])
            before = at;
        (before == kNone ? queue.head : m_next[before]) = m_next[task];
        queue.tail = queue.tail == task ? before : queue.tail;
        m_queued[task] = false;
    }
    if (m_leases.empty())
        return;
    const int lease = m_leaseOf[task];
    std::erase(m_leases[lease].waiting, task);
    if (keepsLease)
        return;
    m_leaseOf[task] = static_cast<int>(m_leases.size()) - 1;
    ++m_leases.back().unfinished;
    --m_leases[lease].unfinished;
    openSuccessor(lease, cloud);
}

void PlanFollower::reinsert(int task)
{
    if (followsOrder(m_plan.vmOf[task]))
        insertInOrder(task);
}

void PlanFollower::insertInOrder(int task)
{
    if (m_position[task] == kNone)
        m_position[task] = m_positions++;
    Queue& queue = m_queues[m_plan.vmOf[task]];
    m_next[task] = kNone;
    if (queue.head == kNone || m_position[queue.tail] < m_position[task])
        return enqueue(task);
    int* link = &queue.head;
    while (m_position[*link] < m_position[task])
        link = &m_next[*link];
    m_next[task] = std::exchange(*link, task);
    m_queued[task] = true;
}

void PlanFollower::enqueue(int task)
{
    Queue& queue = m_queues[m_plan.vmOf[task]];
    (queue.head == kNone ? queue.head : m_next[queue.tail]) = task;
    queue.tail = task;
    if (!m_queued.empty())
        m_queued[task] = true;
}

/// A runnable task joins its VM's queue once its time has come.
void PlanFollower::admit(int task, Cloud& cloud)
{
    if (m_plan.waits()) {
        const double held = m_plan.notBefore.empty() ? 0 : m_plan.notBefore[task];
        const double time = m_leases.empty() ? held : std::max(held, m_leases[m_leaseOf[task]].upFrom);
        if (time == kInfinity) {
            m_leases[m_leaseOf[task]].waiting.push_back(task);
            return;
        }
        if (clearlyLess(cloud.now(), time)) {
            m_heldBack.emplace(time, task);
            cloud.apply(WakeAt{time});
            return;
        }
        m_admitted.push_back(task);
    }
    m_runnable[task] = true;
    if (!m_queued.empty() && !m_queued[task])
        insertInOrder(task);
    else if (m_queued.empty() && !followsOrder(m_plan.vmOf[task]))
        enqueue(task);
}

void PlanFollower::decide(const Events& events, Cloud& cloud)
{
    if (!m_leases.empty())
        endLeases(events, cloud);
    while (!m_heldBack.empty() && !clearlyLess(cloud.now(), m_heldBack.begin()->first))
        admit(m_heldBack.extract(m_heldBack.begin()).value().second, cloud);
    for (const int task : events.runnable)
        admit(task, cloud);

    for (const AttemptEnd& ended : events.ended)
        serve(ended.vm, cloud);
    for (const int vm : events.booted)
        serve(vm, cloud);
    for (const int task : m_plan.waits() ? m_admitted : events.runnable)
        serve(m_plan.vmOf[task], cloud);
    m_admitted.clear();
}

void PlanFollower::serve(int vm, Cloud& cloud)
{
    for (Queue& queue = m_queues[vm]; queue.head != kNone; queue.head = m_next[queue.head]) {
        const int task = queue.head;
        prefetch(&m_next[task]);
        if (!m_runnable[task] || !cloud.accepts(task, vm))
            return;
        cloud.apply(StartTask{task, vm});
        if (!m_queued.empty())
            m_queued[task] = false;
    }
}

} // namespace cloudloom
