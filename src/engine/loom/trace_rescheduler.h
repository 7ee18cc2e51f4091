#pragma once

#include "engine/base/random.h"
#include "engine/loom/task_penalties.h"
#include "engine/loom/trace_sweep.h"

namespace cloudloom {

/// How a move treats the tasks that it displaces. Each move draws its own.
struct MoveRules {
    double temperature = 0;
    /// The largest rise of the penalties that is accepted.
    double allowance = 0;
    /// A delayed task keeps its turn, and so delays those after it. One of a larger area than this lets them go first,
    /// up to so many times.
    double yieldsAbove = kInfinity;
    int mostYields = 0;
    /// A task may change to the VM with the least start + so much of its run time. Negative if none may.
    double runTimeWeight = -1;
};

/// The tasks of a segment with a cut through them. Those before the cut are fixed. A move puts a task first or holds
/// one back, and the tasks after the cut are then scheduled again in their order, each at its earliest opening, until
/// the rest can stay as they are. So a move costs as much as the stretch of time that it touches.
template <class Amount>
class Rescheduler {
public:
    struct Job : TimedTask {
        Amount demand;
        /// Among the segment's, by arrival.
        int number;
    };

    Rescheduler(const SweepSettings& settings, const Segment& segment, std::span<const TimedTask> tasks, Random& random)
        : m_trace(settings.trace),
          m_problem(settings.trace.problem()),
          m_penalties(settings.penalties),
          m_random(random),
          m_until(segment.until),
          m_fixed(m_trace.profilesFrom<Amount>(segment.from)),
          m_profiles(m_fixed),
          m_copiedIn(m_fixed.size(), -1),
          m_byArrival(tasks.size())
    {
        for (const TimedTask& timed : segment.running)
            m_fixed[timed.vm].holdUntil(timed.end(), demandOf(timed));
        m_byStart.reserve(tasks.size());
        std::vector<double> arrivals(tasks.size());
        for (const TimedTask& timed : tasks) {
            arrivals[m_byStart.size()] = timed.arrival;
            m_byStart.push_back({timed, demandOf(timed), 0});
        }
        int number = 0;
        for (const int place : sortedIndexes(arrivals)) {
            m_byStart[place].number = number;
            m_byArrival[number++] = m_byStart[place];
        }
    }

    /// From the cut on, they are by start.
    const std::vector<Job>& byStart() const { return m_byStart; }
    const std::vector<Job>& byArrival() const { return m_byArrival; }
    int cut() const { return m_cut; }
    std::int64_t work() const { return m_work; }
    /// Of the sum of the penalties, by all accepted moves.
    double change() const { return m_change; }

    /// Fixes the task at the cut at its earliest start, which collects what earlier moves have freed.
    void passTask()
    {
        Job& job = m_byStart[m_cut++];
        ResourceProfile<Amount>& profile = m_fixed[job.vm];
        std::int64_t uncounted = 0;
        const Opening opening = profile.earliest(job.arrival, job.seconds, job.demand, uncounted);
        profile.hold(opening, job.seconds, job.demand, uncounted);
        profile.forgetPast();
        if (opening.start == job.start)
            return;
        m_change -= m_penalties.of(job);
        job.start = opening.start;
        m_change += m_penalties.of(job);
    }

    void beginMove(const MoveRules& rules)
    {
        ++m_moves;
        m_work += kWorkPerMove;
        m_rules = rules;
        m_move = {.next = m_cut, .lastGain = m_cut};
        m_placed.clear();
        m_heldBack.clear();
        m_changedVms.clear();
    }

    /// Gives a task from the cut on the first turn, on a VM that it fits. False if that changes nothing.
    bool putFirst(const Job& job, int vm)
    {
        Job moved = job;
        moveTo(moved, vm);
        const Opening opening = openingOf(moved);
        if (vm == job.vm && opening.start >= job.start)
            return false;
        moved.start = opening.start;
        m_move.first = job.number;
        m_move.change += m_penalties.of(moved) - m_penalties.of(job);
        m_move.takenUntil = std::min(job.start, moved.end());
        return place(moved, opening, job);
    }

    /// The task at the cut loses its turn to those that start before this time. The move is expected to gain about
    /// `hope`.
    void holdBack(double time, double hope)
    {
        const Job& job = m_byStart[m_move.next++];
        m_move.gains += hope;
        defer({job, m_penalties.of(job), 0, 0}, std::max(time, job.start));
    }

    /// Schedules the other tasks again, and keeps the result if the rules allow it.
    void finishMove()
    {
        for (;;) {
            if (m_move.next < std::ssize(m_byStart) && m_byStart[m_move.next].number == m_move.first)
                ++m_move.next;
            const bool anyLeft = m_move.next < std::ssize(m_byStart);
            const double nextStart = anyLeft ? m_byStart[m_move.next].start : m_until;
            const bool acceptable = m_move.change <= m_rules.allowance;
            if (m_heldBack.empty()) {
                if (acceptable && nextStart >= m_move.takenUntil)
                    return accept();
                if (!anyLeft || (!acceptable && nextStart > m_move.freedUntil))
                    return;
            }
            if ((!acceptable && isHopeless()) || m_move.next - m_cut > kMostTasksInMove)
                return;
            if (!schedule(!m_heldBack.empty() && (!anyLeft || m_heldBack.back().turn < nextStart) ? takeHeldBack()
                                                                                                  : takeNext()))
                return;
        }
    }

private:
    static constexpr int kMostTasksInMove = 5000;
    /// The most tasks that a move which is not yet acceptable schedules without a gain.
    static constexpr double kPatience = 30;
    static constexpr std::int64_t kWorkPerMove = 150;
    static constexpr std::int64_t kWorkPerOpening = 25;

    /// A task that is yet to be placed, with its times from before the move.
    struct Pending {
        Job job;
        /// What the move has counted for it so far.
        double penalty;
        double turn;
        int yields;
    };

    struct Move {
        /// The place of the first task that it has not come to.
        int next = 0;
        int lastGain = 0;
        /// The number of the task that was put first.
        int first = kNone;
        double change = 0;
        double gains = 0;
        /// After these times it holds no more, and no less, than before.
        double takenUntil = 0;
        double freedUntil = 0;
    };

    Amount demandOf(const TimedTask& timed) const { return amountOf<Amount>(m_problem.demand(timed.task)); }

    void moveTo(Job& job, int vm) const
    {
        if (std::exchange(job.vm, vm) != vm)
            job.seconds = m_problem.serviceSeconds(job.task, vm);
    }

    Opening openingOf(const Job& job)
    {
        if (std::exchange(m_copiedIn[job.vm], m_moves) != m_moves) {
            m_profiles[job.vm] = m_fixed[job.vm];
            m_work += m_fixed[job.vm].size() / 2;
        }
        m_work += kWorkPerOpening;
        return m_profiles[job.vm].earliest(job.arrival, job.seconds, job.demand, m_work);
    }

    /// The further a move is from being accepted, the less patience it gets.
    bool isHopeless() const
    {
        const double scale = m_move.gains + 2 * m_rules.temperature;
        return (m_move.next - m_move.lastGain) * (m_move.change - m_rules.allowance + scale) > kPatience * scale;
    }

    Pending takeNext()
    {
        const Job& job = m_byStart[m_move.next++];
        return {job, m_penalties.of(job), 0, 0};
    }

    Pending takeHeldBack()
    {
        const Pending pending = m_heldBack.back();
        m_heldBack.pop_back();
        return pending;
    }

    void defer(Pending pending, double turn)
    {
        TimedTask expected = pending.job;
        expected.start = pending.turn = turn;
        const double penalty = m_penalties.of(expected);
        m_move.change += penalty - std::exchange(pending.penalty, penalty);
        noteFreed(pending.job);
        m_heldBack.insert(std::ranges::lower_bound(m_heldBack, turn, std::greater(), &Pending::turn), pending);
    }

    /// False if the move must be given up.
    bool schedule(Pending pending)
    {
        const Job& before = pending.job;
        Job job = before;
        Opening opening = openingOf(job);
        if (m_rules.runTimeWeight >= 0 && opening.start > job.arrival)
            chooseVm(job, opening);
        job.start = opening.start;
        if (job.start > before.start && pending.yields < m_rules.mostYields && job.area() > m_rules.yieldsAbove &&
            m_move.next < std::ssize(m_byStart) && m_byStart[m_move.next].start < job.start) {
            ++pending.yields;
            defer(pending, job.start);
            return true;
        }
        const double rise = m_penalties.of(job) - pending.penalty;
        m_move.change += rise;
        if (job.start < before.start || job.seconds < before.seconds) {
            m_move.lastGain = m_move.next;
            m_move.gains += std::max(-rise, 0.0);
        }
        return place(job, opening, before);
    }

    /// Looks at the VMs that the move has changed. A task that is delayed looks at a few more.
    void chooseVm(Job& job, Opening& opening)
    {
        constexpr std::size_t mostChanged = 8;
        constexpr int mostOthers = 4;
        const bool delayed = opening.start > job.start;
        const auto weighed = [&](const Job& there, const Opening& then) {
            return then.start + m_rules.runTimeWeight * there.seconds;
        };
        const auto consider = [&](int vm) {
            if (vm == job.vm || !m_problem.fits(job.task, vm))
                return;
            Job other = job;
            moveTo(other, vm);
            const Opening then = openingOf(other);
            if ((delayed || then.start < opening.start) && clearlyLess(weighed(other, then), weighed(job, opening))) {
                job = other;
                opening = then;
            }
        };
        for (const int vm : std::span(m_changedVms).last(std::min(m_changedVms.size(), mostChanged)))
            consider(vm);
        if (!delayed || opening.start <= job.start)
            return;
        const std::span<const int> vms = m_trace.vmsOf(job.task);
        const int count = static_cast<int>(vms.size());
        const int first = count > mostOthers ? m_random.below(count) : 0;
        for (int index = 0; index < std::min(count, mostOthers); ++index)
            consider(vms[(first + index) % count]);
    }

    void noteFreed(const Job& before)
    {
        m_move.freedUntil = std::max(m_move.freedUntil, before.end());
        if (m_rules.runTimeWeight < 0)
            return;
        std::erase(m_changedVms, before.vm);
        m_changedVms.push_back(before.vm);
    }

    bool place(const Job& job, const Opening& opening, const Job& before)
    {
        m_profiles[job.vm].hold(opening, job.seconds, job.demand, m_work);
        m_placed.push_back(job);
        if (job.start > before.start || job.vm != before.vm)
            m_move.takenUntil = std::max(m_move.takenUntil, job.end());
        if (job.start < before.start || job.vm != before.vm)
            noteFreed(before);
        return job.finish() <= m_penalties.latestFinish();
    }

    void accept()
    {
        m_change += m_move.change;
        // The task that was put first may come from beyond the stretch, which then grows by its place.
        if (std::ssize(m_placed) > m_move.next - m_cut) {
            const auto rest = m_byStart.begin() + m_move.next;
            const auto tied =
                std::ranges::lower_bound(rest, m_byStart.end(), m_byArrival[m_move.first].start, {}, &Job::start);
            const auto former = std::ranges::find(tied, m_byStart.end(), m_move.first, &Job::number);
            std::move_backward(rest, former, former + 1);
            m_work += 2 * (former - rest);
        }
        // An insertion sort, since few are out of order.
        int end = m_cut;
        for (const Job& job : m_placed) {
            int place = end++;
            for (; place > m_cut && m_byStart[place - 1].start > job.start; --place)
                m_byStart[place] = m_byStart[place - 1];
            m_byStart[place] = m_byArrival[job.number] = job;
            m_work += 5 + 2 * (end - place);
        }
    }

    const Trace& m_trace;
    const Problem& m_problem;
    const TaskPenalties& m_penalties;
    Random& m_random;
    double m_until;
    /// By VM: with the tasks before the cut; with those of a move as well; and the move for which that was copied.
    std::vector<ResourceProfile<Amount>> m_fixed;
    std::vector<ResourceProfile<Amount>> m_profiles;
    std::vector<std::int64_t> m_copiedIn;
    std::vector<Job> m_byStart;
    std::vector<Job> m_byArrival;
    int m_cut = 0;
    std::int64_t m_moves = 0;
    std::int64_t m_work = 0;
    double m_change = 0;

    MoveRules m_rules;
    Move m_move;
    std::vector<Job> m_placed;
    /// The earliest turn last.
    std::vector<Pending> m_heldBack;
    /// Those on which it has freed room, the latest last.
    std::vector<int> m_changedVms;
};

} // namespace cloudloom
