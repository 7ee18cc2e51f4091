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
        Lease
    };

    Kind kind;
    /// The task that it waited for, or kNone.
    int other = kNone;
};

/// Reads from any valid schedule why each task started when it did. Both arguments must outlive it.
class Causes {
public:
    Causes(const Problem& problem, const Schedule& schedule);

    Cause of(int task) const;
    /// In whole sentences, with how the task then spent its time.
    std::string describe(int task) const;
    /// In a few words.
    std::string label(int task) const;
    /// The tasks that set the makespan, each the cause of the next. The last is the last to finish.
    std::vector<int> criticalChain() const;

private:
    /// A task or a cancelled copy giving its room back.
    struct Departure {
        double time;
        int vm;
        int task;
        /// What the VM held until then.
        Resources held;
    };

    void findDepartures();
    /// Nothing if the task could have started earlier.
    std::optional<Cause> obstacleOf(int task) const;
    /// Nothing unless the task is among the first of a lease.
    std::optional<Cause> lateLeaseOf(int task) const;
    std::string reasonFor(int task) const;

    const Problem& m_problem;
    const Schedule& m_schedule;
    std::vector<Departure> m_departures;
    std::vector<int> m_byStart;
    /// For each task, the pushed transfer that reached it last.
    std::map<int, const Transfer*> m_lastData;
};

} // namespace cloudloom
