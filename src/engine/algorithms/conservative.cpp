#include "engine/algorithms/queue_policy.h"
#include "engine/planning/plan_builder.h"

#include <algorithm>
#include <deque>
#include <ranges>

namespace cloudloom {
namespace {

class ConservativeBackfilling final : public Dispatcher {
public:
    explicit ConservativeBackfilling(const DispatchContext& context)
        : m_context(context), m_beliefs(context.beliefs), m_admission(context), m_slots(m_beliefs.taskCount())
    {
        for (int vm = 0; vm < m_beliefs.vmCount(); ++vm)
            m_timelines.emplace_back(m_beliefs.vm(vm).capacity);
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_admission.update(events, cloud);
        bool roomCameFree = false;
        for (const AttemptEnd& ended : events.ended)
            roomCameFree |= cancel(ended.task, cloud.now());
        const bool released = !events.failed.empty() ||
                              std::ranges::any_of(events.scaled, [&](int vm) { return cloud.upFrom(vm) == kInfinity; });
        // A task that was killed takes its old place, ahead of the promises that came after it.
        bool returned = false;
        for (const int task : events.runnable) {
            if (m_beliefs.placeOf(task) < m_arrivals) {
                enqueue(task);
                book(task, {});
                returned = true;
            }
        }
        if (!m_waiting.empty() && (released || returned || clearlyLess(m_byStart.begin()->first, cloud.now())))
            planAfresh(cloud);
        else if (roomCameFree || !events.booted.empty() || !events.scaled.empty() || events.repaired ||
                 (!m_settled && !events.ended.empty()))
            compress(cloud);
        for (const int task : events.runnable) {
            if (m_beliefs.placeOf(task) < m_arrivals)
                continue;
            ++m_arrivals;
            enqueue(task);
            book(task, earliestSlot(task, cloud));
            const bool waits = clearlyLess(cloud.now(), m_slots[task].start);
            if (waits && m_slots[task].vm != kNone && m_context.watched())
                tellPromises(cloud.now());
            // The next job's pick goes by what the VMs hold and fetch.
            if (!waits && m_admission.pick() != Pick::First)
                startDue(cloud);
        }
        startDue(cloud);
    }

private:
    /// With what compress() reads of every job, so that it reads them in a row.
    struct Waiting {
        int place;
        int task;
        Resources demand;
        /// Only where there is one VM.
        double seconds;
    };

    void enqueue(int task)
    {
        const Waiting job{m_beliefs.placeOf(task), task, m_beliefs.demand(task),
                          m_beliefs.vmCount() == 1 ? m_beliefs.expectedSeconds(task, 0) : 0};
        m_waiting.insert(std::ranges::lower_bound(m_waiting, job.place, {}, &Waiting::place), job);
    }

    void tellPromises(double now) const
    {
        std::vector<Booking> promises;
        for (const int task : m_waiting | std::views::reverse | std::views::take(QueueListener::kMostListed) |
                                  std::views::transform(&Waiting::task)) {
            if (m_slots[task].vm != kNone)
                promises.push_back({task, m_slots[task].vm, m_slots[task].start, m_slots[task].finish});
        }
        m_context.listener->promised(promises, now);
    }

    Slot slotFrom(int task, int vm, double start) const
    {
        // Even a job of no length has to be seen on the timeline.
        return {vm, start, std::max(start + m_beliefs.expectedSeconds(task, vm), std::nextafter(start, kInfinity))};
    }

    /// The task may hold a reservation already, which then stands unless there is an earlier slot.
    Slot earliestSlot(int task, const Cloud& cloud, const Slot& own = {}) const
    {
        if (!clearlyLess(cloud.now(), own.start))
            return own;
        m_context.progress.throwIfCancelled();
        const auto startOn = [&](int vm) {
            const double seconds = m_beliefs.expectedSeconds(task, vm);
            return vm == own.vm
                       ? m_timelines[vm].earlierStart(cloud.upFrom(vm), seconds, m_beliefs.demand(task), own.start)
                       : m_timelines[vm].earliestStart(cloud.upFrom(vm), seconds, m_beliefs.demand(task));
        };
        const bool first = m_admission.pick() == Pick::First;
        const auto freeNow = [&](int vm) { return !clearlyLess(cloud.now(), startOn(vm)); };
        if (const int vm = first ? kNone : m_admission.vmWithRoomFor(task, cloud, freeNow); vm != kNone)
            return slotFrom(task, vm, startOn(vm));
        Slot best = own;
        Admission::Ties ties(m_admission, task, cloud, m_admission.pick());
        for (const int vm : m_admission.liveVmsOf(task, cloud)) {
            if (const double start = startOn(vm); clearlyLess(start, own.start) && ties.takesLead(vm, start))
                best = slotFrom(task, vm, start);
            if (first && !clearlyLess(cloud.now(), best.start))
                break;
        }
        const int shared = clearlyLess(cloud.now(), best.start) ? m_admission.leastCrowded(task, cloud) : kNone;
        return shared == kNone ? best : slotFrom(task, shared, cloud.now());
    }

    void book(int task, const Slot& slot)
    {
        m_slots[task] = slot;
        // Without a VM until one that it fits is leased.
        if (slot.vm != kNone)
            m_timelines[slot.vm].reserve(slot.start, slot.finish, m_beliefs.demand(task));
        m_byStart.emplace(slot.start, task);
    }

    /// Gives back what is left of the task's slot from this time on. False if nothing is.
    bool cancel(int task, double from)
    {
        const Slot& slot = m_slots[task];
        from = std::max(from, slot.start);
        if (from < slot.finish)
            m_timelines[slot.vm].release(from, slot.finish, m_beliefs.demand(task));
        return from < slot.finish;
    }

    void withdraw(int task)
    {
        cancel(task, 0);
        m_byStart.erase({m_slots[task].start, task});
    }

    /// Moves each waiting job forward in turn, around the others' reservations. None moves back.
    void compress(const Cloud& cloud)
    {
        m_settled = true;
        if (m_beliefs.vmCount() == 1 && !m_beliefs.anyTimeShared() && cloud.state(0) == VmState::Up)
            return compressOnOneVm(cloud.now());
        for (const Waiting& job : m_waiting) {
            if (const Slot slot = earliestSlot(job.task, cloud, m_slots[job.task]);
                slot.start != m_slots[job.task].start)
                moveUp(job.task, slot);
        }
    }

    /// The same, where there is no VM to pick. Users submit many jobs alike, and such a job cannot start before the
    /// earliest start that was found for the one ahead of it.
    void compressOnOneVm(double now)
    {
        m_context.progress.throwIfCancelled();
        const Waiting* ahead = nullptr;
        double start = now;
        for (const Waiting& job : m_waiting) {
            const double own = m_slots[job.task].start;
            if (!clearlyLess(now, own))
                continue;
            if (!ahead || own < start || job.seconds < ahead->seconds || job.demand != ahead->demand)
                start = now;
            ahead = &job;
            if (start < own)
                start = m_timelines[0].earlierStart(start, job.seconds, job.demand, own);
            if (clearlyLess(start, own))
                moveUp(job.task, slotFrom(job.task, 0, start));
        }
    }

    void moveUp(int task, const Slot& slot)
    {
        m_context.progress.throwIfCancelled();
        withdraw(task);
        book(task, slot);
        m_settled = false;
    }

    /// For when a promise may be broken: a job has outrun its estimate, or a VM is gone.
    void planAfresh(const Cloud& cloud)
    {
        for (const Waiting& job : m_waiting)
            withdraw(job.task);
        for (const Waiting& job : m_waiting)
            book(job.task, earliestSlot(job.task, cloud));
        m_settled = true;
    }

    void startDue(Cloud& cloud)
    {
        std::map<int, int> due;
        for (auto next = m_byStart.begin(); next != m_byStart.end() && !clearlyLess(cloud.now(), next->first); ++next)
            due.emplace(m_beliefs.placeOf(next->second), next->second);
        for (const auto& [place, task] : due) {
            const int vm = m_slots[task].vm;
            if (cloud.accepts(task, vm)) {
                m_waiting.erase(std::ranges::lower_bound(m_waiting, place, {}, &Waiting::place));
                m_byStart.erase({m_slots[task].start, task});
                m_admission.start(task, vm, cloud);
            }
        }
    }

    const DispatchContext& m_context;
    const Beliefs& m_beliefs;
    Admission m_admission;
    std::vector<Timeline> m_timelines;
    std::vector<Slot> m_slots;
    /// The tasks by their place in the queue, and by their promised start.
    std::deque<Waiting> m_waiting;
    std::set<std::pair<double, int>> m_byStart;

    int m_arrivals = 0;
    /// No waiting job could move forward.
    bool m_settled = true;
};

} // namespace

Algorithm conservativeAlgorithm()
{
    return asQueuePolicy(
        {.id = "conservative",
         .name = Text::tr("Conservative backfilling"),
         .family = Family::Queue,
         .kind = AlgorithmKind::Dispatcher,
         .summary = Text::tr(
             "Reserves a start time for every job when it arrives. A later job may start earlier only if it delays no "
             "reservation. It is good for traces in which jobs with many cores must not be delayed."),
         .source = "Mu'alem and Feitelson 2001",
         .solve = online<ConservativeBackfilling>});
}

} // namespace cloudloom
