#pragma once

#include "engine/dispatch/beliefs.h"

namespace cloudloom {

/// Adds to Beliefs::expectedSeconds the data that a task would have to fetch if it started now, without contention.
/// It knows only what has happened so far, and must be told of all events and of every start.
class ExpectedTimes {
public:
    explicit ExpectedTimes(const Beliefs& beliefs);

    void update(const Events& events, const Cloud& cloud);
    /// Before the task is started.
    void noteStart(int task, int vm, const Cloud& cloud);

    /// From start to finish, for a runnable task.
    double seconds(int task, int vm, const Cloud& cloud) const;

    /// The VM whose edge data would reach `vm` last. kNone if none has to travel.
    int slowestSender(int task, int vm) const { return slowestPull(task, vm).second; }
    /// The VMs that have been given a task that reads the dataset, and did not hold it from the start.
    std::span<const int> readersOf(int dataset) const { return m_readers[dataset]; }

private:
    /// The quickest fetch from among the first so many holders.
    struct Nearest {
        std::size_t holdersSeen = 0;
        double seconds = kInfinity;
    };

    std::pair<double, int> slowestPull(int task, int vm) const;
    double fetchSeconds(int dataset, int vm, double time, const Cloud& cloud) const;

    const Beliefs& m_beliefs;
    /// Where each finished task ran. Empty without edges.
    std::vector<int> m_vmOf;
    std::vector<std::vector<int>> m_readers;
    /// By dataset and reader: when the copy should be there.
    std::map<std::pair<int, int>, double> m_due;
    /// By dataset and network class, for the datasets with many holders.
    mutable std::map<std::pair<int, int>, Nearest> m_nearest;
};

} // namespace cloudloom
