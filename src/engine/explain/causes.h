#pragma once

#include "model/problem/problem.h"
#include "model/result/schedule.h"

namespace cloudloom {

/// The last thing that a task waited for.
struct Cause {
    enum Kind {
        /// It started at time 0.
        Nothing,
        Arrival,
        Parent,
        ParentData,
        Boot,
        /// Until `other` left it.
        BusyVm,
        /// It had room, but stood behind `other`, which started in the same instant.
        Turn,
        /// It had room, and the algorithm held it back, until `other` finished if there is one.
        HeldBack,
        /// Its VM was not leased before, and then only when `other` finished, if there is one.
        Lease,
        /// Its attempt before was killed just then, when `vm` went down.
        Killed,
        /// Its attempt before failed just then.
        Failed,
        /// Its VM was down.
        Repair,
        /// `vm` went down, and so it came to its own VM, or that was leased.
        Moved
    };

    Kind kind;
    /// The task that it waited for, or kNone.
    int other = kNone;
    /// The number of the killed or failed attempt that it waited for, its own or that of `other`. Else kNone.
    int lostAttempt = kNone;
    /// The VM whose failure is the cause, or kNone.
    int vm = kNone;
};

/// Reads from any valid schedule why each task started when it did. Both arguments must outlive it.
class Causes {
public:
    Causes(const Problem& problem, const Schedule& schedule);

    /// Of its last attempt.
    Cause of(int task) const { return causeOf(m_schedule.tasks[task]); }
    /// In whole sentences, with how the task then spent its time.
    std::string describe(int task) const;
    /// In a few words.
    std::string label(int task) const;
    /// The tasks that set the makespan, each the cause of the next. The last is the last to finish. A VM's
    /// failure has no cause, so the chain begins after it.
    std::vector<int> criticalChain() const;

private:
    /// An attempt giving its room back.
    struct Departure {
        double time;
        int vm;
        int task;
        int lostAttempt;
        /// What the VM held until then.
        Resources held;
    };

    void findDepartures();
    /// Nothing if the task could have started earlier.
    std::optional<Cause> obstacleOf(const Attempt& ran) const;
    /// Nothing unless it started when its own attempt was lost, or when its VM was repaired.
    std::optional<Cause> setbackOf(const Attempt& ran) const;
    /// Nothing unless the task is among the first of a lease.
    std::optional<Cause> lateLeaseOf(const Attempt& ran) const;
    Cause causeOf(const Attempt& ran) const;
    /// The pushed transfer that reached it just as it started, or null.
    const Transfer* lastDataOf(const Attempt& ran) const;
    /// The down time of its VM after which it started at once, or null.
    const Downtime* repairBefore(const Attempt& ran) const;
    /// A VM that went down at this time, or kNone.
    int vmLostAt(double time) const;
    /// The numbers of the task's killed and failed attempts that ended before this one began, in their order.
    std::vector<int> lostBefore(const Attempt& ran) const;
    /// The task's true compute time over its stated one.
    double timeFactor(int task) const;
    /// The task that it waited for took longer than stated.
    bool isOverrun(const Cause& cause) const;
    Names historyOf(int task) const;
    std::string reasonFor(int task) const;

    const Problem& m_problem;
    const Schedule& m_schedule;
    std::vector<Departure> m_departures;
    std::vector<int> m_byStart;
    /// Both by task: the transfers of edges that ended before its last start, and the numbers of its lost attempts.
    std::multimap<int, const Transfer*> m_data;
    std::multimap<int, int> m_lost;
    /// By their start.
    std::vector<Downtime> m_downtimes;
};

} // namespace cloudloom
