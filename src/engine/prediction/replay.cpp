#include "engine/prediction/replay.h"

#include "engine/simulation/routes.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

namespace cloudloom {

bool Replay::handles(const Problem& problem)
{
    constexpr int mostVms = 1024;
    constexpr std::size_t mostCopies = 1'000'000;
    // The replicas of an on-demand VM may lie in another datacenter than it runs in.
    const auto staysWithItsVm = [&](const DatasetInfo& dataset) {
        return std::ranges::all_of(dataset.replicas, [&](int vm) {
            return !problem.vm(vm).onDemand() || problem.replicaDatacenterOf(vm) == problem.datacenterOf(vm);
        });
    };
    return problem.usesOnly(kExactFor) && problem.vmCount() <= mostVms &&
           problem.datasets().size() * problem.vmCount() <= mostCopies &&
           std::ranges::all_of(problem.datasets(), staysWithItsVm);
}

double Replay::nanoseconds(const Problem& problem)
{
    auto transfers = static_cast<double>(problem.graph().edges().size());
    for (int task = 0; task < problem.taskCount(); ++task) {
        transfers += 0.5 * static_cast<double>(problem.needs(task).reads.size());
        if (problem.uses(Feature::Client))
            transfers += (problem.details(task).input > 0 ? 1 : 0) + (problem.details(task).output > 0 ? 1 : 0);
    }
    const double sharing = problem.uses(Feature::Contention) ? 30.0 * std::min(problem.vmCount(), 64) : 0;
    return 200 + 5 * problem.vmCount() + 80 * problem.taskCount() + (40 + sharing) * transfers;
}

double Replay::nanosecondsTaken() const
{
    return 200 + 5 * m_problem.vmCount() + 40 * m_problem.taskCount() + 40 * static_cast<double>(m_waits) +
           30 * static_cast<double>(m_network.steps());
}

Replay::Replay(const Problem& problem)
    : m_problem(problem),
      m_contends(problem.uses(Feature::Contention)),
      m_network(problem),
      m_tasks(problem.taskCount()),
      m_vms(problem.vmCount()),
      m_copies(problem.datasets().size() * problem.vmCount(), kNone)
{
    for (int dataset = 0; dataset < std::ssize(problem.datasets()); ++dataset) {
        for (const int vm : m_holders.emplace_back(problem.datasets()[dataset].replicas))
            copyOf(dataset, vm) = kHeld;
    }
}

bool Replay::takes(const Plan& plan) const
{
    return plan.order && plan.successions.empty() &&
           !(m_problem.uses(Feature::Hosts) && m_problem.uses(Feature::VmTypes) &&
             std::ranges::any_of(plan.vmOf, [&](int vm) { return m_problem.spare(vm); }));
}

double Replay::run(const Plan& plan, const Progress& stop)
{
    begin(plan);
    for (std::size_t instant = 0;; ++instant) {
        stop.throwIfCancelled(instant);
        settleInstant();
        if (m_unfinished == 0)
            return m_now;
        for (const int vm : m_vmsToServe)
            serve(vm);
        m_vmsToServe.clear();
        const double next = std::min(m_timers.empty() ? kInfinity : m_timers.front().time, m_network.nextFinish());
        if (next == kInfinity)
            throw std::logic_error(
                Text::tr("The algorithm never starts task %1.")
                    .arg(excerpt(m_problem.taskId(std::ranges::max(m_vms, {}, &Machine::head).head))));
        if (clearlyLess(m_now, next))
            m_now = next;
    }
}

void Replay::begin(const Plan& plan)
{
    m_plan = &plan;
    m_pulls = edgeDataUnder(plan, m_problem) == EdgeData::Pull;
    m_now = 0;
    m_waits = 0;
    m_unfinished = m_problem.taskCount();
    m_network.clear();
    m_timers.clear();
    m_vmsToServe.clear();
    for (const auto& [dataset, vm] : m_downloads) {
        copyOf(dataset, vm) = kNone;
        m_holders[dataset].resize(m_problem.datasets()[dataset].replicas.size());
    }
    m_downloads.clear();
    std::ranges::fill(m_vms, Machine());
    for (auto task = plan.order->rbegin(); task != plan.order->rend(); ++task) {
        m_tasks[*task] = {.awaited = static_cast<int>(m_problem.graph().incoming(*task).size()),
                          .nextOnVm = std::exchange(m_vms[plan.vmOf[*task]].head, *task)};
    }
    for (int vm = 0; vm < m_problem.vmCount(); ++vm)
        m_vmsToServe.push_back(vm);
}

/// In the simulator's order: all that is due ends before any task goes on, and all tasks go on before any starts.
void Replay::settleInstant()
{
    do {
        m_ended.clear();
        m_advancing.clear();
        m_network.takeFinished(m_now, m_ended);
        while (!m_timers.empty() && !clearlyLess(m_now, m_timers.front().time)) {
            std::ranges::pop_heap(m_timers, std::greater());
            if (const Timer& timer = m_timers.back(); timer.pair == kNone)
                m_ended.push_back(timer.task);
            else
                m_network.add(m_now, timer.pair, timer.megabytes, timer.task);
            m_timers.pop_back();
        }
        for (const int task : m_ended)
            endWait(task);
        for (const int task : m_advancing)
            proceed(task);
    } while (!m_advancing.empty());
}

void Replay::setTimer(const Timer& timer)
{
    m_timers.push_back(timer);
    std::ranges::push_heap(m_timers, std::greater());
}

void Replay::endWait(int task)
{
    ++m_waits;
    TaskState& state = m_tasks[task];
    if (--state.awaited > 0)
        return;
    const int vm = m_plan->vmOf[task];
    if (state.next == Step::Queued) {
        state.times.ready = m_now;
        state.next = Step::PullEdges;
    }
    if (state.next == Step::PullEdges) {
        m_vmsToServe.push_back(vm);
        return;
    }
    m_advancing.push_back(task);
    if (const int dataset = std::exchange(state.downloads, kNone); dataset != kNone) {
        copyOf(dataset, vm) = kHeld;
        m_holders[dataset].push_back(vm);
        for (int reader = std::exchange(state.nextReader, kNone); reader != kNone;
             reader = std::exchange(m_tasks[reader].nextReader, kNone))
            endWait(reader);
    }
}

void Replay::serve(int vm)
{
    Machine& machine = m_vms[vm];
    for (int task = machine.head; task != kNone && m_tasks[task].awaited == 0; task = machine.head) {
        const Resources held = machine.held + m_problem.demand(task);
        if (!fitsWithin(held, m_problem.vm(vm).capacity))
            return;
        TaskState& state = m_tasks[task];
        state.next = Step::PullEdges;
        const double earliest = std::max({m_problem.task(task).arrival, upFrom(m_problem, vm),
                                          m_plan->notBefore.empty() ? 0 : m_plan->notBefore[task]});
        if (clearlyLess(m_now, earliest)) {
            state.awaited = 1;
            setTimer({earliest, task});
            return;
        }
        machine.held = held;
        machine.head = state.nextOnVm;
        state.times.start = m_now;
        proceed(task);
    }
}

/// Takes a task that has started through its steps, until it has to wait.
void Replay::proceed(int task)
{
    TaskState& state = m_tasks[task];
    const int vm = m_plan->vmOf[task];
    const TaskNeeds& needs = m_problem.needs(task);
    while (state.awaited == 0) {
        switch (state.next) {
        case Step::Queued:
        case Step::PullEdges:
            state.next = Step::Input;
            for (const Dependency& edge : m_pulls ? m_problem.graph().incoming(task) : std::span<const Dependency>())
                state.awaited += send(m_plan->vmOf[edge.parent], vm, edge.size, task) ? 1 : 0;
            break;
        case Step::Input:
            state.next = Step::Datasets;
            if (m_problem.uses(Feature::Client) && send(kClient, vm, needs.details->input, task))
                state.awaited = 1;
            break;
        case Step::Datasets:
            if (state.datasetsRead < std::ssize(needs.reads)) {
                fetch(task, needs.reads[state.datasetsRead++]);
                break;
            }
            state.next = Step::Output;
            state.times.computeStart = m_now;
            state.awaited = 1;
            setTimer({m_now + m_problem.computeSeconds(task, vm), task});
            break;
        case Step::Output:
            state.next = Step::Finish;
            state.times.computeEnd = m_now;
            if (m_problem.uses(Feature::Client) && send(vm, kClient, needs.details->output, task))
                state.awaited = 1;
            break;
        case Step::Finish:
            finish(task);
            return;
        }
    }
}

void Replay::fetch(int task, int dataset)
{
    const int vm = m_plan->vmOf[task];
    const double size = m_problem.datasets()[dataset].size;
    int& copy = copyOf(dataset, vm);
    if (copy == kHeld || size == 0)
        return;
    m_tasks[task].awaited = 1;
    if (copy != kNone) {
        m_tasks[task].nextReader = std::exchange(m_tasks[copy].nextReader, task);
        return;
    }
    int nearest = kNone;
    double shortest = kInfinity;
    for (const int holder : m_holders[dataset]) {
        const double seconds = m_network.routeOf(m_network.pairOf(holder, vm)).seconds(size);
        if (nearlyEqual(seconds, shortest) ? holder < nearest : seconds < shortest) {
            nearest = holder;
            shortest = seconds;
        }
    }
    copy = task;
    m_tasks[task].downloads = dataset;
    m_downloads.emplace_back(dataset, vm);
    send(nearest, vm, size, task);
}

void Replay::finish(int task)
{
    const int vm = m_plan->vmOf[task];
    m_tasks[task].times.finish = m_now;
    m_vms[vm].held = released(m_vms[vm].held, m_problem.demand(task));
    m_vmsToServe.push_back(vm);
    --m_unfinished;
    for (const Dependency& edge : m_problem.graph().outgoing(task)) {
        if (m_pulls || !send(vm, m_plan->vmOf[edge.child], edge.size, edge.child))
            endWait(edge.child);
    }
}

bool Replay::send(int from, int to, double megabytes, int task)
{
    if (from == to || megabytes == 0)
        return false;
    const int pair = m_network.pairOf(from, to);
    const Route& route = m_network.routeOf(pair);
    m_vms[payerOf({.from = from, .to = to})].dataCharges += megabytes * route.pricePerMB;
    if (!m_contends || route.bandwidth == kInfinity)
        setTimer({m_now + route.seconds(megabytes), task});
    else if (route.latency > 0)
        setTimer({m_now + route.latency, task, pair, megabytes});
    else
        m_network.add(m_now, pair, megabytes, task);
    return true;
}

} // namespace cloudloom
