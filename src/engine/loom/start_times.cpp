#include "engine/loom/start_times.h"

#include "engine/analysis/cleanest_start.h"
#include "engine/analysis/task_power.h"

namespace cloudloom {

StartTimes::StartTimes(const Problem& problem, const Objective& objective)
    : m_problem(problem),
      m_objective(objective),
      m_signal(mindedSignal(problem, objective)),
      m_tariffs(problem.scenario()),
      m_longestWait(m_signal ? longestWait(problem, m_signal) : 0),
      m_lags(problem.graph().edges().size()),
      m_durations(problem.taskCount()),
      m_starts(problem.taskCount()),
      m_latestStarts(problem.taskCount())
{
    m_queues.reserve(problem.vmCount());
    for (int vm = 0; vm < problem.vmCount(); ++vm)
        m_queues.emplace_back(problem, vm);
}

double StartTimes::longestWait(const Problem& problem, Signal Datacenter::* signal)
{
    constexpr double week = 7 * 24 * 3600;
    double seconds = 0;
    // More than one period for each task gains nothing.
    for (const Datacenter& site : problem.scenario().datacenters)
        seconds = std::max(seconds, std::min(problem.taskCount() * periodOf(site.*signal), week));
    return seconds;
}

int StartTimes::siteOf(int vm) const
{
    const int site = m_signal ? m_problem.datacenterOf(vm) : kNone;
    return site != kNone && (m_problem.scenario().datacenters[site].*m_signal).values.size() > 1 ? site : kNone;
}

const SignalReader& StartTimes::readerOf(int site) const
{
    return m_signal == &Datacenter::carbon ? m_tariffs.carbon(site) : m_tariffs.price(site);
}

double StartTimes::findStarts(const Plan& plan, auto&& holdOf)
{
    for (int vm = 0; vm < m_problem.vmCount(); ++vm)
        m_queues[vm].openAt(upFrom(m_problem, vm));
    const Dependency* firstEdge = m_problem.graph().edges().data();
    double makespan = 0;
    for (const int task : *plan.order) {
        Timing timing = timingOfEdges(
            m_problem.graph(), task, m_problem.task(task).arrival, EdgeData::Push,
            [this](int parent) { return finishOf(parent); },
            [&](const Dependency& edge) { return m_lags[&edge - firstEdge]; });
        timing.duration = m_durations[task];
        timing.ready = std::max(timing.ready, holdOf(task, timing));
        m_starts[task] = m_queues[plan.vmOf[task]].append(task, timing);
        makespan = std::max(makespan, finishOf(task));
    }
    return makespan;
}

void StartTimes::findDurations(const Plan& plan)
{
    const bool pulls = edgeDataUnder(plan, m_problem) == EdgeData::Pull;
    const Dependency* firstEdge = m_problem.graph().edges().data();
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        double pulling = 0;
        for (const Dependency& edge : m_problem.graph().incoming(task)) {
            const double seconds = m_problem.transferSeconds(edge.size, plan.vmOf[edge.parent], plan.vmOf[task]);
            m_lags[&edge - firstEdge] = pulls ? 0 : seconds;
            pulling = pulls ? std::max(pulling, seconds) : 0;
        }
        m_durations[task] = pulling + m_problem.serviceSeconds(task, plan.vmOf[task]);
    }
    m_end = m_objective.deadline();
    if (m_end == kAbsent)
        m_end = 2 * findStarts(plan, [](int, const Timing&) { return 0.0; }) + m_longestWait;
}

/// The plan runs backwards, on a clock that counts from the end.
void StartTimes::findLatestStarts(const Plan& plan, double reach)
{
    const double end =
        reach < 1 ? std::lerp(findStarts(plan, [](int, const Timing&) { return 0.0; }), m_end, reach) : m_end;
    for (VmQueue& queue : m_queues)
        queue.openAt(0);
    m_neighbours.assign(m_problem.vmCount(), 0);
    // Until a task's turn, this holds the time that must follow its finish.
    std::ranges::fill(m_latestStarts, 0.0);
    const Dependency* firstEdge = m_problem.graph().edges().data();
    for (auto next = plan.order->rbegin(); next != plan.order->rend(); ++next) {
        const int task = *next;
        const int vm = plan.vmOf[task];
        const double seconds = m_durations[task];
        // It starts no later than the next task of its VM.
        const double tail = std::max(m_latestStarts[task], m_neighbours[vm] - seconds);
        m_neighbours[vm] = m_queues[vm].append(task, {tail, seconds}) + seconds;
        for (const Dependency& edge : m_problem.graph().incoming(task))
            m_latestStarts[edge.parent] =
                std::max(m_latestStarts[edge.parent], m_neighbours[vm] + m_lags[&edge - firstEdge]);
        m_latestStarts[task] = std::max(end - m_neighbours[vm], 0.0);
    }
}

void StartTimes::keepDeadline(Plan& plan)
{
    if (std::ranges::all_of(plan.notBefore, [](double time) { return time == 0; }))
        return plan.notBefore.clear();
    findDurations(plan);
    findLatestStarts(plan, 1);
    for (int task = 0; task < m_problem.taskCount(); ++task)
        plan.notBefore[task] = std::min(plan.notBefore[task], m_latestStarts[task]);
}

void StartTimes::waitForCleanPower(Plan& plan, double share, double reach)
{
    findDurations(plan);
    findLatestStarts(plan, reach);
    const std::vector<Datacenter>& sites = m_problem.scenario().datacenters;
    std::vector<double> cleanEnough(sites.size());
    for (std::size_t site = 0; site < sites.size(); ++site) {
        const Signal& signal = sites[site].*m_signal;
        const auto steps = static_cast<std::size_t>(std::ceil(stepsToSearch(signal, 0, m_end)));
        if (steps > 0) {
            const auto [least, most] = std::ranges::minmax(signal.values.span().first(steps));
            cleanEnough[site] = std::lerp(least, most, share) * (1 + kTolerance);
        }
    }
    constexpr double mostSteps = 200;
    plan.notBefore.assign(m_problem.taskCount(), 0);
    m_neighbours.assign(m_problem.vmCount(), 0);
    findStarts(plan, [&](int task, const Timing& timing) {
        const int vm = plan.vmOf[task];
        // It shares the holds of the tasks that it follows, so that it stays where it is if one of them moves.
        double hold = m_neighbours[vm];
        for (const Dependency& edge : m_problem.graph().incoming(task))
            hold = std::max(hold, plan.notBefore[edge.parent]);
        if (const int site = siteOf(vm); site != kNone) {
            const Signal& signal = sites[site].*m_signal;
            const double earliest = m_queues[vm].startOf(task, timing);
            const double latest = std::max(m_latestStarts[task], earliest);
            const double time = cleanestStart(signal, readerOf(site), earliest, latest, timing.duration,
                                              cleanEnough[site] * timing.duration,
                                              1 + static_cast<int>(stepsToSearch(signal, earliest, latest) / mostSteps))
                                    .time;
            hold = time > earliest ? time : hold;
        }
        m_neighbours[vm] = plan.notBefore[task] = hold;
        return hold;
    });
}

/// For work of so many seconds that now starts at `near`: a clean time, one beside another task, or one close by.
double StartTimes::likelyStart(const Plan& plan, int vm, double seconds, double near, Random& random) const
{
    const double latest = std::max(m_end - seconds, 0.0);
    const int site = siteOf(vm);
    const int kind = random.below(site == kNone ? 5 : 9);
    const int other = random.below(m_problem.taskCount());
    double time = plan.notBefore[other];
    if (kind < 2) {
        time = (random.chance(0.5) ? m_starts[other] : finishOf(other)) - (random.chance(0.5) ? seconds : 0);
    } else if (kind == 2) {
        time = near + (random.chance(0.5) ? 1 : -1) * latest * std::pow(1e-3, random.uniform());
    } else if (kind == 3) {
        time = random.chance(0.5) ? 0 : latest;
    } else if (kind > 4) {
        constexpr double mostSteps = 48;
        const Signal& signal = m_problem.scenario().datacenters[site].*m_signal;
        const double width = signal.step * std::pow(mostSteps, random.uniform());
        const double middle = random.chance(0.5) ? near : latest * random.uniform();
        const double from = std::clamp(middle - width / 2, 0.0, latest);
        time = cleanestStart(signal, readerOf(site), from, std::min(from + width, latest), seconds, -kInfinity).time;
    }
    return std::clamp(time, 0.0, latest);
}

void StartTimes::moveTask(Plan& plan, std::vector<int>& order, int task, int vm, Random& random)
{
    const double time = likelyStart(plan, vm, m_problem.serviceSeconds(task, vm), m_starts[task], random);
    // The tasks that waited behind it may take its time, but no earlier one.
    const auto leaveHoldTo = [&](int other) {
        plan.notBefore[other] = std::max(plan.notBefore[other], plan.notBefore[task]);
    };
    if (random.chance(0.7)) {
        const auto next = std::find_if(std::ranges::find(order, task) + 1, order.end(),
                                       [&](int other) { return plan.vmOf[other] == plan.vmOf[task]; });
        if (next != order.end())
            leaveHoldTo(*next);
        for (const Dependency& edge : m_problem.graph().outgoing(task))
            leaveHoldTo(edge.child);
    }
    plan.vmOf[task] = vm;
    plan.notBefore[task] = time;
    if (random.chance(0.7)) {
        m_starts[task] = time;
        for (double& start : m_starts)
            start = -start;
        order = m_problem.graph().orderBy(m_starts);
    }
}

/// The tasks that are held until about the same time as this one: all, or those of its VM or its datacenter. The task
/// goes to the VM `target`, and the others to those beside it.
void StartTimes::moveGroup(Plan& plan, int task, int target, Random& random)
{
    const int vm = plan.vmOf[task];
    const double hold = plan.notBefore[task];
    const double width = random.chance(0.5) ? 0 : m_end * std::pow(1e-2, random.uniform());
    const int scope = random.below(3);
    const auto belongs = [&](int other) {
        const int there = plan.vmOf[other];
        return std::abs(plan.notBefore[other] - hold) <= width &&
               (scope == 0 || there == vm ||
                (scope == 1 && m_problem.datacenterOf(there) == m_problem.datacenterOf(vm)));
    };
    double first = kInfinity;
    double last = 0;
    for (int other = 0; other < m_problem.taskCount(); ++other) {
        first = belongs(other) ? std::min(first, m_starts[other]) : first;
        last = belongs(other) ? std::max(last, finishOf(other)) : last;
    }
    const double time = likelyStart(plan, target, last - first, first, random);
    for (int other = 0; other < m_problem.taskCount(); ++other) {
        if (!belongs(other))
            continue;
        plan.notBefore[other] = time;
        if (const int there = plan.vmOf[other] + target - vm;
            there >= 0 && there < m_problem.vmCount() && m_problem.fits(other, there))
            plan.vmOf[other] = there;
    }
}

void StartTimes::change(Plan& plan, std::vector<int>& order, std::span<const int> vmsOfTask, int task, Random& random)
{
    const int kind = random.below(100);
    if (kind < 3 && m_signal)
        return waitForCleanPower(plan, std::pow(random.uniform(), 2), random.chance(0.5) ? 1 : random.uniform());
    plan.notBefore.resize(m_problem.taskCount());
    findDurations(plan);
    findStarts(plan, [&](int each, const Timing&) { return plan.notBefore[each]; });
    if (kind < 30)
        moveGroup(plan, task, kind < 22 ? plan.vmOf[task] : random.pick(vmsOfTask), random);
    else
        moveTask(plan, order, task, kind < 65 ? plan.vmOf[task] : random.pick(vmsOfTask), random);
}

} // namespace cloudloom
