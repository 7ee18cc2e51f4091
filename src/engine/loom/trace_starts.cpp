#include "engine/loom/trace_starts.h"

#include "engine/dispatch/backfill_queue.h"

#include <queue>

namespace cloudloom {
namespace {

/// Smaller goes first.
using TracePriority = std::function<double(const Problem& problem, const TimedTask& atBest)>;

/// Without a reservation, wide tasks wait until the queue is nearly empty. Under overload, that lowers a mean.
enum class HeadRule { Reserve, Overtake };

/// Backfilling as a planner. It needs no simulation, and so is several times as fast as a dispatcher.
class BackfillPlanner {
public:
    BackfillPlanner(const Trace& trace, TracePriority priority, HeadRule rule)
        : m_trace(trace),
          m_problem(trace.problem()),
          m_priority(std::move(priority)),
          m_rule(rule),
          m_held(m_problem.vmCount()),
          m_running(m_problem.vmCount())
    {
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            // A boot is a task that takes the whole VM.
            if (upFrom(m_problem, vm) > 0 && m_problem.usable(vm))
                occupy(vm, upFrom(m_problem, vm), {.cores = m_problem.vm(vm).capacity.cores});
        }
    }

    Plan plan(const Progress& stop)
    {
        const std::vector<int>& byArrival = m_trace.byArrival();
        m_timetable.reserve(byArrival.size());
        std::vector<std::pair<double, int>> arrivals;
        std::size_t arrived = 0;
        const auto nextArrival = [&] {
            return arrived < byArrival.size() ? m_trace.atBest(byArrival[arrived]).arrival : kInfinity;
        };
        for (std::size_t instant = 0; m_timetable.size() < byArrival.size(); ++instant) {
            stop.throwIfCancelled(instant);
            m_now = std::min(nextArrival(), m_ends.empty() ? kInfinity : m_ends.top().first);
            for (; !m_ends.empty() && m_ends.top().first <= m_now; m_ends.pop()) {
                const int vm = m_ends.top().second;
                m_held[vm] = released(m_held[vm], m_running[vm].back().demand);
                m_running[vm].pop_back();
            }
            // In their order, which lets the queue find the first of a large batch quickly.
            arrivals.clear();
            for (; nextArrival() <= m_now; ++arrived)
                arrivals.emplace_back(m_priority(m_problem, m_trace.atBest(byArrival[arrived])), byArrival[arrived]);
            std::ranges::sort(arrivals);
            for (const auto& [priority, task] : arrivals)
                m_queue.push(task, {m_problem.demand(task).cores, m_trace.atBest(task).seconds, priority});
            serveQueue();
        }
        return Trace::planOf(m_timetable);
    }

private:
    struct Running {
        double end;
        Resources demand;
    };

    struct Reservation {
        int vm = kNone;
        double time = kInfinity;
        /// With the head.
        Resources heldThen;
    };

    void occupy(int vm, double end, const Resources& demand)
    {
        std::vector<Running>& running = m_running[vm];
        running.insert(std::ranges::upper_bound(running, end, std::greater(), &Running::end), {end, demand});
        m_held[vm] = m_held[vm] + demand;
        m_ends.emplace(end, vm);
    }

    bool hasRoom(int vm, const Resources& held, int task) const
    {
        return fitsWithin(held + m_problem.demand(task), m_problem.vm(vm).capacity);
    }

    /// Starts the task where it would finish first, of the VMs where it has room and does not delay the head.
    bool tryToStart(int place, Reservation& head)
    {
        const int task = m_queue.taskAt(place);
        TimedTask best{.start = m_now, .seconds = kInfinity, .task = task, .vm = kNone};
        for (const int vm : m_trace.vmsOf(task)) {
            if (!hasRoom(vm, m_held[vm], task))
                continue;
            const double seconds = m_problem.serviceSeconds(task, vm);
            if (seconds < best.seconds &&
                (vm != head.vm || m_now + seconds <= head.time || hasRoom(vm, head.heldThen, task))) {
                best.seconds = seconds;
                best.vm = vm;
            }
        }
        if (best.vm == kNone)
            return false;
        if (best.vm == head.vm && best.finish() > head.time)
            head.heldThen = head.heldThen + m_problem.demand(task);
        occupy(best.vm, best.finish(), m_problem.demand(task));
        m_timetable.push_back(best);
        m_queue.remove(place);
        return true;
    }

    Reservation reserve(int task) const
    {
        Reservation earliest;
        for (const int vm : m_trace.vmsOf(task)) {
            Reservation here{vm, m_now, m_held[vm]};
            for (auto running = m_running[vm].rbegin(); !hasRoom(vm, here.heldThen, task); ++running) {
                here.time = running->end;
                here.heldThen = released(here.heldThen, running->demand);
            }
            if (here.time < earliest.time)
                earliest = {vm, here.time, here.heldThen + m_problem.demand(task)};
        }
        return earliest;
    }

    double mostFreeCoresBut(int reserved) const
    {
        double most = 0;
        for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
            if (vm != reserved && m_problem.usable(vm))
                most = std::max(most, m_problem.vm(vm).capacity.cores - m_held[vm].cores);
        }
        return most;
    }

    void serveQueue()
    {
        // The queue knows only of cores, so it may offer any number of tasks that lack something else.
        constexpr std::size_t mostPassedOver = 32;
        Reservation head;
        m_passedOver.clear();
        while (m_queue.least().cores != kInfinity && m_passedOver.size() < mostPassedOver) {
            const double elsewhere = mostFreeCoresBut(head.vm);
            const bool seeksHead = m_rule == HeadRule::Reserve && head.vm == kNone;
            if (seeksHead && m_queue.least().cores > elsewhere)
                break;
            const double cores = head.vm == kNone ? 0 : m_problem.vm(head.vm).capacity.cores;
            const double free = head.vm == kNone ? 0 : cores - m_held[head.vm].cores;
            const int place = m_queue.first(QueueOrder::SmallestArea, m_now, [&](const JobSize& size) {
                return seeksHead || size.cores <= elsewhere ||
                       (size.cores <= free &&
                        (m_now + size.seconds <= head.time || size.cores <= cores - head.heldThen.cores));
            });
            if (place == kNone)
                break;
            if (tryToStart(place, head))
                continue;
            if (seeksHead)
                head = reserve(m_queue.taskAt(place));
            m_passedOver.emplace_back(place, m_queue.sizeAt(place));
            m_queue.remove(place);
        }
        for (const auto& [place, size] : m_passedOver)
            m_queue.restore(place, size);
    }

    const Trace& m_trace;
    const Problem& m_problem;
    TracePriority m_priority;
    HeadRule m_rule;
    double m_now = 0;
    /// A task's priority stands in for its area.
    BackfillQueue m_queue;
    std::vector<std::pair<int, JobSize>> m_passedOver;
    /// By VM, the first to end last.
    std::vector<Resources> m_held;
    std::vector<std::vector<Running>> m_running;
    /// With their VMs.
    std::priority_queue<std::pair<double, int>, std::vector<std::pair<double, int>>, std::greater<>> m_ends;
    Timetable m_timetable;
};

} // namespace

std::vector<std::function<Plan()>> traceStarts(const Trace& trace, const Objective& objective, const Progress& stop)
{
    std::vector<std::function<Plan()>> starts;
    // It looks at every VM for every task.
    constexpr double mostCells = 5e7;
    if (static_cast<double>(trace.problem().taskCount()) * trace.problem().vmCount() > mostCells)
        return starts;
    const auto add = [&](HeadRule rule, const TracePriority& priority) {
        starts.emplace_back(
            [&trace, &stop, rule, priority] { return BackfillPlanner(trace, priority, rule).plan(stop); });
    };
    const bool mindsEnd = objective.names("makespan") || objective.deadline() != kAbsent;
    if (objective.names("maxWait") || mindsEnd)
        add(HeadRule::Reserve, [](const Problem&, const TimedTask& task) { return task.arrival; });
    if (mindsEnd) {
        add(HeadRule::Reserve, [](const Problem&, const TimedTask& task) { return -task.area(); });
        add(HeadRule::Overtake,
            [](const Problem&, const TimedTask& task) { return -task.share * std::pow(task.seconds, 0.01); });
        add(HeadRule::Reserve, [](const Problem&, const TimedTask& task) { return -task.seconds; });
    }
    if (objective.names("deadlineMisses")) {
        add(HeadRule::Reserve, [](const Problem& problem, const TimedTask& task) {
            return std::min(problem.details(task.task).deadline, limits::kLargest);
        });
    }
    if (objective.onlyMakespan())
        return starts;
    add(HeadRule::Reserve, [](const Problem&, const TimedTask& task) { return task.area(); });
    add(HeadRule::Reserve, [](const Problem&, const TimedTask& task) { return task.seconds; });
    add(HeadRule::Overtake, [](const Problem&, const TimedTask& task) { return task.seconds; });
    if (objective.names("meanBoundedSlowdown"))
        add(HeadRule::Reserve, [](const Problem&, const TimedTask& task) { return task.area() * task.seconds; });
    if (!mindsEnd && (!objective.names("maxWait") || objective.terms().size() == 1))
        return starts;
    // Between the order of arrival, which suits a maximum, and small tasks first, which suits a mean.
    for (const double weight : {2, 6, 20, 60, 200}) {
        add(HeadRule::Reserve,
            [weight](const Problem&, const TimedTask& task) { return task.arrival + weight * task.area(); });
        add(HeadRule::Reserve,
            [weight](const Problem&, const TimedTask& task) { return task.arrival + weight * task.seconds; });
    }
    return starts;
}

} // namespace cloudloom
