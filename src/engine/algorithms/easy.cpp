#include "engine/algorithms/queue_policy.h"
#include "engine/dispatch/backfill_queue.h"

#include <ranges>

namespace cloudloom {
namespace {

class EasyBackfilling final : public Dispatcher {
public:
    explicit EasyBackfilling(const DispatchContext& context)
        : m_context(context), m_beliefs(context.beliefs), m_admission(context), m_running(m_beliefs.vmCount())
    {
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_admission.update(events, cloud);
        for (const AttemptEnd& ended : events.ended) {
            std::vector<Running>& running = m_running[ended.vm];
            running.erase(std::ranges::lower_bound(
                running, Running{m_expectedEnds.extract(ended.task).mapped(), ended.task}, std::less()));
        }
        for (const int task : events.runnable) {
            const BackfillQueue::Size size{m_beliefs.demand(task).cores, m_beliefs.leastEstimate(task)};
            const int place = m_beliefs.placeOf(task);
            if (place > m_lastPlace)
                m_queue.push(task, size);
            else
                m_queue.insert(task, size, [&](int other) { return m_beliefs.placeOf(other) > place; });
            m_lastPlace = std::max(m_lastPlace, place);
        }
        while ((m_head = m_queue.next(0, [](const auto&) { return true; })) != kNone) {
            const int vm = m_admission.vmFor(m_queue.taskAt(m_head), cloud);
            if (vm == kNone) {
                backfill(cloud);
                return;
            }
            m_admission.tellPick(m_queue.taskAt(m_head), vm, cloud);
            start(m_head, vm, cloud);
        }
    }

private:
    struct Running {
        double expectedEnd;
        int task;
        Resources demand;

        bool operator<(const Running& other) const
        {
            return std::tie(expectedEnd, task) < std::tie(other.expectedEnd, other.task);
        }
    };

    /// Where and when the head is promised its start.
    struct Reservation {
        int vm = kNone;
        double time = kInfinity;
        /// With the head.
        Resources heldThen;
    };

    void start(int place, int vm, Cloud& cloud)
    {
        const int task = m_queue.taskAt(place);
        m_queue.remove(place);
        const Running entry{cloud.now() + m_beliefs.expectedSeconds(task, vm), task, m_beliefs.demand(task)};
        m_expectedEnds[task] = entry.expectedEnd;
        m_running[vm].insert(std::ranges::lower_bound(m_running[vm], entry, std::less()), entry);
        m_admission.start(task, vm, cloud);
    }

    /// A task that has outrun its estimate is expected to end at any moment.
    Reservation reservationOn(int task, int vm, const Cloud& cloud) const
    {
        const Resources& capacity = m_beliefs.vm(vm).capacity;
        const Resources demand = m_beliefs.demand(task);
        double time = cloud.upFrom(vm);
        Resources held = cloud.held(vm);
        for (const Running& running : m_running[vm]) {
            if (fitsWithin(held + demand, capacity) && clearlyLess(time, running.expectedEnd))
                break;
            time = std::max(time, running.expectedEnd);
            held = released(held, running.demand);
        }
        return {vm, time, held + demand};
    }

    Reservation reserve(int task, const Cloud& cloud) const
    {
        Reservation earliest;
        // It draws nothing: a run that is watched reserves more often, and must not differ for that.
        Admission::Ties ties(m_admission, task, cloud,
                             m_admission.pick() == Pick::Fastest ? Pick::Fastest : Pick::First);
        for (const int vm : m_admission.liveVmsOf(task, cloud)) {
            if (const Reservation here = reservationOn(task, vm, cloud); ties.takesLead(vm, here.time))
                earliest = here;
        }
        return earliest;
    }

    /// The widest task that could start now on another VM.
    double widestElsewhere(int reserved, const Cloud& cloud) const
    {
        if (m_beliefs.anyTimeShared())
            return kInfinity;
        double widest = 0;
        for (const int vm : cloud.liveVms()) {
            if (vm != reserved && cloud.state(vm) == VmState::Up)
                widest = std::max(widest, m_beliefs.vm(vm).capacity.cores - cloud.held(vm).cores);
        }
        return widest;
    }

    Booking bookingOf(int task, int vm, double start) const
    {
        return {task, vm, start, start + m_beliefs.expectedSeconds(task, vm)};
    }

    void tellReservation(const Reservation& head, const Cloud& cloud) const
    {
        std::vector<Booking> there;
        for (const Running& running : m_running[head.vm] | std::views::take(QueueListener::kMostListed))
            there.push_back({running.task, head.vm, cloud.now(), running.expectedEnd});
        m_context.listener->reserved(bookingOf(m_queue.taskAt(m_head), head.vm, head.time), there, cloud);
    }

    void backfill(Cloud& cloud)
    {
        const bool timeSharing = m_beliefs.anyTimeShared();
        if (!m_context.watched() && !timeSharing && m_queue.least().cores > cloud.mostFreeCores())
            return;
        m_context.progress.throwIfCancelled();
        Reservation head = reserve(m_queue.taskAt(m_head), cloud);
        // While no VM that the head fits is on, it has no reservation, and any task may overtake it.
        const bool watched = m_context.watched() && head.vm != kNone;
        if (watched)
            tellReservation(head, cloud);
        const Resources capacity = head.vm == kNone ? Resources() : m_beliefs.vm(head.vm).capacity;
        const double elsewhere = widestElsewhere(head.vm, cloud);
        const double now = cloud.now();
        const auto endsInTime = [&](double seconds) { return !clearlyLess(head.time, now + seconds); };
        double widest = timeSharing ? kInfinity : cloud.mostFreeCores();
        const auto mayStart = [&](const BackfillQueue::Size& size) {
            return size.cores <= widest &&
                   (size.cores <= elsewhere || size.cores <= capacity.cores - head.heldThen.cores ||
                    endsInTime(size.seconds));
        };
        for (int place = m_head; (place = m_queue.next(place + 1, mayStart)) != kNone;) {
            const int task = m_queue.taskAt(place);
            int vm = m_admission.vmFor(task, cloud);
            if (vm == head.vm && vm != kNone && !endsInTime(m_beliefs.expectedSeconds(task, vm))) {
                if (const Resources withTask = head.heldThen + m_beliefs.demand(task); fitsWithin(withTask, capacity))
                    head.heldThen = withTask;
                else
                    vm = m_admission.vmFor(task, cloud, head.vm);
            }
            if (vm == kNone)
                continue;
            if (watched && m_context.watched())
                m_context.listener->overtakes(bookingOf(task, vm, now));
            start(place, vm, cloud);
            widest = timeSharing ? kInfinity : cloud.mostFreeCores();
        }
    }

    const DispatchContext& m_context;
    const Beliefs& m_beliefs;
    Admission m_admission;
    BackfillQueue m_queue;
    /// The place of the first in the queue.
    int m_head = 0;
    /// Among all that have come so far.
    int m_lastPlace = kNone;
    /// On each VM, in order.
    std::vector<std::vector<Running>> m_running;
    /// Of the running tasks.
    std::unordered_map<int, double> m_expectedEnds;
};

} // namespace

Algorithm easyAlgorithm()
{
    return asQueuePolicy(
        {.id = "easy",
         .name = Text::tr("EASY backfilling"),
         .family = Family::Queue,
         .kind = AlgorithmKind::Dispatcher,
         .summary =
             Text::tr("A later job may start early if, according to the estimates, it does not delay the first job in "
                      "the queue. Most clusters use this method. It is good for traces of jobs that need many cores."),
         .source = "Lifka 1995; Mu'alem and Feitelson 2001",
         .solve = online<EasyBackfilling>});
}

} // namespace cloudloom
