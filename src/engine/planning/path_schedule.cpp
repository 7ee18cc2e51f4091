#include "engine/planning/path_schedule.h"

#include <algorithm>
#include <functional>
#include <queue>
#include <ranges>
#include <span>
#include <utility>
#include <vector>

namespace cloudloom {

PathSchedule::PathSchedule(const Problem& problem, double deadline, const Progress& stop)
    : m_problem(problem),
      m_deadline(deadline),
      m_stop(stop),
      m_edgeData(problem.scenario().network.edgeData),
      m_replicas(problem),
      m_quickest(quickestVms(problem, stop)),
      m_vmOf(problem.taskCount(), kNone),
      m_before(m_vmOf),
      m_after(m_vmOf),
      m_ends(problem.vmCount()),
      m_start(m_vmOf.size()),
      m_duration(m_vmOf.size()),
      m_latestFinish(m_vmOf.size()),
      m_queued(m_vmOf.size()),
      m_waitsFor(m_vmOf)
{
    const std::vector<int> order = problem.graph().topologicalOrder(stop);
    for (const int task : order) {
        stop.throwIfCancelled(task);
        const Timing timing = timingOf(task);
        m_start[task] = timing.ready;
        m_duration[task] = timing.duration;
    }
    for (const int task : std::views::reverse(order))
        m_latestFinish[task] = latestFinishOf(task);
}

double PathSchedule::secondsOf(const Dependency& edge) const
{
    const int from = m_vmOf[edge.parent];
    return from != kNone && from == m_vmOf[edge.child]
               ? 0
               : secondsApart(m_problem, edge.size, placeOf(edge.parent), placeOf(edge.child));
}

/// `ready` is its start.
Timing PathSchedule::timingOf(int task) const
{
    const int vm = placeOf(task);
    Timing timing = timingOfEdges(
        m_problem.graph(), task, m_problem.task(task).arrival, m_edgeData,
        [this](int parent) { return earliestFinish(parent); },
        [this](const Dependency& edge) { return secondsOf(edge); });
    timing.ready =
        timing.startIfFreeFrom(m_before[task] == kNone ? upFrom(m_problem, vm) : earliestFinish(m_before[task]));
    timing.duration += m_problem.serviceSeconds(task, vm);
    for (const int dataset : m_problem.needs(task).reads)
        timing.duration += m_replicas.fetchSeconds(dataset, vm, 0);
    return timing;
}

double PathSchedule::latestFinishFor(const Dependency& edge) const
{
    return m_latestFinish[edge.child] - m_duration[edge.child] - (m_edgeData == EdgeData::Push ? secondsOf(edge) : 0);
}

double PathSchedule::latestFinishOf(int task) const
{
    const int after = m_after[task];
    double latest = after == kNone ? m_deadline : m_latestFinish[after] - m_duration[after];
    for (const Dependency& edge : m_problem.graph().outgoing(task))
        latest = std::min(latest, latestFinishFor(edge));
    return latest;
}

PathSchedule::PathBid PathSchedule::bidOn(std::span<const int> path, int vm)
{
    // The path stands on the VM for a moment, and no other task's times change.
    m_saved.clear();
    int before = m_ends[vm].last;
    PathBid bid{{{vm}, 0}};
    for (const int task : path) {
        m_saved.push_back({m_start[task], m_duration[task]});
        m_vmOf[task] = vm;
        m_before[task] = std::exchange(before, task);
        const Timing timing = timingOf(task);
        m_start[task] = timing.ready;
        m_duration[task] = timing.duration;
        bid.cost += m_problem.taskCost(task, vm);
        for (const Dependency& edge :
             m_problem.uses(Feature::DataPrices) ? m_problem.graph().incoming(task) : std::span<const Dependency>())
            bid.cost += edge.size * m_problem.route(placeOf(edge.parent), vm).pricePerMB;
    }
    bid.slot = {vm, m_start[path.front()], earliestFinish(path.back())};
    for (const int task : path) {
        bid.inTime = bid.inTime && isInTime(task, m_deadline) &&
                     std::ranges::all_of(m_problem.graph().outgoing(task), [&](const Dependency& edge) {
                         return m_vmOf[edge.child] == vm || isInTime(task, latestFinishFor(edge));
                     });
    }
    for (std::size_t at = 0; at < path.size(); ++at) {
        m_vmOf[path[at]] = m_before[path[at]] = kNone;
        m_start[path[at]] = m_saved[at].ready;
        m_duration[path[at]] = m_saved[at].duration;
    }
    const Ends& ends = m_ends[vm];
    const Span span = ends.first == kNone ? Span() : Span{m_start[ends.first], earliestFinish(ends.last)};
    const Vm& spec = *m_problem.vm(vm).spec;
    bid.cost += span.with(bid.slot.start, bid.slot.finish).rentOn(spec) - span.rentOn(spec);
    return bid;
}

std::vector<int> PathSchedule::withTimeFor(std::span<const int> path, std::vector<int> vms) const
{
    double latest = m_deadline;
    for (const Dependency& edge : m_problem.graph().outgoing(path.back()))
        latest = std::min(latest, m_latestFinish[edge.child] - m_duration[edge.child]);
    std::erase_if(vms, [&](int vm) {
        const int last = m_ends[vm].last;
        return last != kNone &&
               earliestFinish(last) + m_problem.computeSeconds(path.back(), vm) > latest + kTolerance * m_deadline;
    });
    return vms;
}

/// A latest finish is counted back from the deadline, and so is rounded as that is.
bool PathSchedule::isInTime(int task, double latest) const
{
    return m_deadline == kAbsent || earliestFinish(task) <= latest + kTolerance * m_deadline / 2;
}

bool PathSchedule::mayFollow(std::span<const int> path, int vm)
{
    const int last = m_ends[vm].last;
    const int first = path.front();
    if (last == kNone || m_start[last] < m_start[first])
        return true;
    if (m_waitsFor[first] != first) {
        std::vector<int> open{first};
        const auto reach = [&](int task) {
            if (task != kNone && std::exchange(m_waitsFor[task], first) != first)
                open.push_back(task);
        };
        for (m_waitsFor[first] = first; !open.empty();) {
            const int task = open.back();
            open.pop_back();
            reach(m_after[task]);
            for (const Dependency& edge : m_problem.graph().outgoing(task))
                reach(edge.child);
        }
    }
    return m_waitsFor[last] != first;
}

bool PathSchedule::append(std::span<const int> path, int vm)
{
    Ends& ends = m_ends[vm];
    for (const int task : path) {
        m_vmOf[task] = vm;
        (ends.last == kNone ? ends.first : m_after[ends.last]) = task;
        m_before[task] = std::exchange(ends.last, task);
    }
    update(path, m_before[path.front()]);
    return std::ranges::all_of(path, [this](int task) { return isInTime(task, m_latestFinish[task]); });
}

void PathSchedule::undoAppend(std::span<const int> path)
{
    Ends& ends = m_ends[m_vmOf[path.front()]];
    ends.last = m_before[path.front()];
    (ends.last == kNone ? ends.first : m_after[ends.last]) = kNone;
    for (const int task : path)
        m_vmOf[task] = m_before[task] = m_after[task] = kNone;
    update(path, ends.last);
}

void PathSchedule::squeezeIn(std::span<const int> path, int vm)
{
    for (const int task : path)
        m_vmOf[task] = vm;
    update(path, kNone);
}

/// Passes changes on only as far as they reach, forwards and then backwards. The old times give a good order for that.
void PathSchedule::update(std::span<const int> path, int before)
{
    const TaskGraph& graph = m_problem.graph();
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto visit = [&](int task, double key) {
        if (task != kNone && !m_queued[task]) {
            m_queued[task] = true;
            open.emplace(key, task);
        }
    };
    const auto next = [&] {
        m_stop.throwIfCancelled();
        const int task = open.top().second;
        open.pop();
        m_queued[task] = false;
        return task;
    };
    const auto visitLater = [&](int task) {
        visit(m_after[task], m_after[task] == kNone ? 0 : m_start[m_after[task]]);
        for (const Dependency& edge : graph.outgoing(task))
            visit(edge.child, m_start[edge.child]);
    };
    const auto visitEarlier = [&](int task) {
        visit(m_before[task], m_before[task] == kNone ? 0 : -m_start[m_before[task]]);
        for (const Dependency& edge : graph.incoming(task))
            visit(edge.parent, -m_start[edge.parent]);
    };

    std::vector<int> resized(path.begin(), path.end());
    for (const int task : path) {
        visit(task, m_start[task]);
        visitLater(task);
    }
    while (!open.empty()) {
        const int task = next();
        const Timing timing = timingOf(task);
        if (timing.duration != m_duration[task])
            resized.push_back(task);
        if (timing.ready != m_start[task] || timing.duration != m_duration[task])
            visitLater(task);
        m_start[task] = timing.ready;
        m_duration[task] = timing.duration;
    }

    visit(before, 0);
    for (const int task : resized) {
        visit(task, -m_start[task]);
        visitEarlier(task);
    }
    while (!open.empty()) {
        const int task = next();
        if (const double latest = latestFinishOf(task); std::exchange(m_latestFinish[task], latest) != latest)
            visitEarlier(task);
    }
}

Plan PathSchedule::plan() const
{
    std::vector<int> order = m_problem.graph().topologicalOrder(m_stop);
    std::ranges::stable_sort(order, {}, [this](int task) { return std::pair(m_start[task], m_duration[task] > 0); });
    return {m_vmOf, makeOrder(std::move(order))};
}

} // namespace cloudloom
