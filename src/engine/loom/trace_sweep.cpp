#include "engine/loom/trace_sweep.h"

#include "engine/loom/annealing_chain.h"
#include "engine/loom/trace_rescheduler.h"

#include <iterator>

namespace cloudloom {
namespace {

/// Chooses the moves at each cut.
template <class Amount>
class TraceSweep {
public:
    TraceSweep(std::span<TimedTask> tasks, const Segment& segment, const SweepSettings& settings, std::uint64_t seed)
        : m_tasks(tasks),
          m_settings(settings),
          m_effort(std::span(settings.congestion.effort).subspan(segment.first, segment.count)),
          m_severalVms(settings.trace.problem().vmCount() > 1),
          m_random(seed, Random::Stream::Search),
          m_schedule(settings, segment, tasks, m_random),
          m_placeInQueue(tasks.size(), kNone)
    {
    }

    double run(const Progress& stop)
    {
        const double total = m_settings.congestion.totalEffort;
        const double workPerEffort = total > 0 ? m_settings.work / total : 0;
        double granted = 0;
        std::int64_t nextLook = 0;
        for (const double effort : m_effort) {
            stop.throwIfCancelled(m_schedule.cut());
            granted += workPerEffort * effort;
            while (static_cast<double>(m_schedule.work()) < granted) {
                if (m_schedule.work() >= nextLook) {
                    stop.throwIfCancelled();
                    nextLook = m_schedule.work() + 100 * kWorkPerEvaluation;
                }
                admitArrivals();
                tryMove();
            }
            admitArrivals();
            leaveQueue(head().number);
            m_schedule.passTask();
        }
        std::ranges::copy(m_schedule.byStart(), m_tasks.begin());
        return m_schedule.change();
    }

private:
    using Job = typename Rescheduler<Amount>::Job;

    const Job& head() const { return m_schedule.byStart()[m_schedule.cut()]; }

    void admitArrivals()
    {
        const std::vector<Job>& jobs = m_schedule.byArrival();
        for (; m_arrived < std::ssize(jobs) && jobs[m_arrived].arrival <= head().start; ++m_arrived) {
            m_placeInQueue[m_arrived] = static_cast<int>(m_queue.size());
            m_queue.push_back(m_arrived);
        }
    }

    void leaveQueue(int number)
    {
        const int place = m_placeInQueue[number];
        m_placeInQueue[m_queue.back()] = place;
        m_queue[place] = m_queue.back();
        m_queue.pop_back();
    }

    void tryMove()
    {
        const Job& job = head();
        if (m_severalVms && m_random.chance(0.2)) {
            m_schedule.beginMove(drawRules(job.area()));
            if (m_schedule.putFirst(job, m_random.pick(m_settings.trace.vmsOf(job.task))))
                m_schedule.finishMove();
            return;
        }
        const double kind = m_random.uniform();
        const Job* rival = kind < 0.7 ? drawRival() : nullptr;
        if (!rival || rival->number == job.number || rival->wait() == 0) {
            m_schedule.beginMove(drawRules(job.area()));
            holdBackHead();
            m_schedule.finishMove();
            return;
        }
        m_schedule.beginMove(drawRules(std::max(job.area(), rival->area())));
        if (!m_schedule.putFirst(*rival, drawVm(*rival)))
            return;
        // The two change places.
        if (kind < 0.1)
            m_schedule.holdBack(rival->start, 0);
        m_schedule.finishMove();
    }

    MoveRules drawRules(double area)
    {
        MoveRules rules{.temperature = m_settings.heat * m_settings.congestion.penaltyPerSecond * area};
        rules.allowance = -rules.temperature * std::log(1 - m_random.uniform());
        if (m_random.chance(0.8)) {
            rules.yieldsAbove = head().area() * between(0.04, 4, m_random.uniform());
            rules.mostYields = m_random.chance(0.3) ? std::numeric_limits<int>::max() : m_random.between(1, 8);
        }
        if (m_severalVms && m_random.chance(0.7))
            rules.runTimeWeight = std::min(2 * m_random.uniform(), 1.0);
        return rules;
    }

    /// A task that might do better before the head: one in the queue, one that starts soon, or one that arrives while
    /// the head runs. May be null.
    const Job* drawRival()
    {
        const std::vector<Job>& jobs = m_schedule.byArrival();
        const double kind = m_random.uniform();
        if (kind < 0.45 || m_queue.size() < 2) {
            constexpr int mostAhead = 300;
            const auto coming =
                std::span(jobs).subspan(m_arrived).first(std::min<std::size_t>(jobs.size() - m_arrived, mostAhead));
            const auto count = std::ranges::lower_bound(coming, head().finish(), {}, &Job::arrival) - coming.begin();
            for (int tried = 0; tried < 4 && count > 0; ++tried) {
                if (const Job& job = coming[m_random.below(static_cast<int>(count))]; job.wait() > 0)
                    return &job;
            }
            if (m_queue.size() < 2)
                return nullptr;
        }
        if (kind > 1 - 0.15)
            return &jobSoon();
        const Job& one = jobs[m_random.pick(m_queue)];
        const Job& other = jobs[m_random.pick(m_queue)];
        return urgencyOf(one) * other.area() > urgencyOf(other) * one.area() ? &one : &other;
    }

    /// What its wait has cost for each second.
    double urgencyOf(const Job& job) const
    {
        TimedTask atOnce = job;
        atOnce.start = job.arrival;
        return job.wait() > 0 ? (m_settings.penalties.of(job) - m_settings.penalties.of(atOnce)) / job.wait() : 0;
    }

    const Job& jobSoon()
    {
        const std::vector<Job>& jobs = m_schedule.byStart();
        const auto distance = static_cast<std::size_t>(between(1, 100, m_random.uniform()));
        return jobs[std::min(m_schedule.cut() + distance, jobs.size() - 1)];
    }

    int drawVm(const Job& rival)
    {
        if (!m_severalVms)
            return rival.vm;
        const int kind = m_random.below(4);
        if (kind < 2 && m_settings.trace.problem().fits(rival.task, head().vm))
            return head().vm;
        return kind == 2 ? rival.vm : m_random.pick(m_settings.trace.vmsOf(rival.task));
    }

    /// Mostly for about as long as would cost what it blocks.
    void holdBackHead()
    {
        const Congestion& congestion = m_settings.congestion;
        const double blocking = congestion.blocking[head().task];
        if (m_random.chance(0.2))
            return m_schedule.holdBack(jobSoon().start, 0);
        const double seconds = blocking / congestion.penaltyPerSecond + head().area();
        m_schedule.holdBack(head().start + seconds * between(0.06, 6, m_random.uniform()), blocking);
    }

    std::span<TimedTask> m_tasks;
    const SweepSettings& m_settings;
    std::span<const double> m_effort;
    bool m_severalVms;
    Random m_random;
    Rescheduler<Amount> m_schedule;
    /// The numbers of the tasks from the cut on that have arrived, in no order.
    std::vector<int> m_queue;
    std::vector<int> m_placeInQueue;
    int m_arrived = 0;
};

} // namespace

std::vector<Segment> segmentsOf(const Timetable& timetable, std::span<const std::size_t> firsts)
{
    std::vector<Segment> segments{{.count = timetable.size()}};
    for (const std::size_t first : firsts.subspan(1)) {
        Segment& earlier = segments.back();
        earlier.count = first - earlier.first;
        earlier.until = timetable[first].start;
        Segment later{.first = first, .count = timetable.size() - first, .from = earlier.until};
        const auto runs = [&](const TimedTask& timed) { return timed.end() > later.from; };
        std::ranges::copy_if(earlier.running, std::back_inserter(later.running), runs);
        std::ranges::copy_if(std::span(timetable).subspan(earlier.first, earlier.count),
                             std::back_inserter(later.running), runs);
        segments.push_back(std::move(later));
    }
    return segments;
}

double sweepSegment(Timetable& timetable, const Segment& segment, const SweepSettings& settings, std::uint64_t seed,
                    const Progress& stop)
{
    const std::span<TimedTask> tasks = std::span(timetable).subspan(segment.first, segment.count);
    return settings.trace.needsAllResources() ? TraceSweep<Resources>(tasks, segment, settings, seed).run(stop)
                                              : TraceSweep<double>(tasks, segment, settings, seed).run(stop);
}

} // namespace cloudloom
