#pragma once

#include "engine/loom/lanes.h"
#include "engine/prediction/replay.h"

#include <span>
#include <vector>

namespace cloudloom {

/// What a task's data takes on each lane, for one chain. Under contention and with datasets these are estimates, which
/// it corrects by the times of the plans that are replayed.
class LaneTransfers {
public:
    struct Times : Timing {
        /// The seconds of all transfers to the task, if each had the network to itself.
        double traffic;
    };

    explicit LaneTransfers(const Lanes& lanes);

    /// Given its parents' lanes and finishes, and the seconds that it takes to fetch its datasets.
    Times timesOn(int task, int lane, std::span<const int> laneOf, std::span<const double> finishes,
                  double fetchSeconds) const
    {
        return m_pushesAlone ? unhinderedTimes<EdgeData::Push>(task, lane, laneOf, finishes, 1)
                             : generalTimes(task, lane, laneOf, finishes, fetchSeconds);
    }

    /// By which contention stretches the task's transfers.
    double slowdownOf(int task) const { return m_slowdowns[task]; }
    /// For a task that pulls so many megabytes at once, of which the slowest would take `longest` alone.
    double pullSeconds(int lane, double longest, double megabytes) const
    {
        return std::max(longest, megabytes * m_downlinkSecondsPerMB[lane]);
    }

    /// Goes back to the scenario's replicas.
    void dropCopies();
    /// The lane's VM holds the task's datasets from now on, and others may fetch them there. Returns how many are new.
    int addCopies(int task, int lane);
    double fetchSeconds(int task, int lane) const
    {
        double seconds = 0;
        if (m_fetches) {
            for (const int dataset : m_problem.needs(task).reads)
                seconds += m_fetchSeconds[cellOf(dataset, lane)];
        }
        return seconds;
    }

    /// Numbers the pairs of a dataset and the lane's VM.
    std::size_t cellOf(int dataset, int lane) const
    {
        return static_cast<std::size_t>(dataset) * m_problem.vmCount() + m_lanes.vmOf(lane);
    }
    /// By cell: from the nearest copy so far, and from the scenario's replicas alone.
    std::span<const double> fetchTable() const { return m_fetchSeconds; }
    std::span<const double> firstFetchTable() const { return m_firstFetchSeconds; }

    /// Under contention, moves each task's slowdowns by this share towards what the replay of these lanes and this
    /// order showed.
    void learn(const Replay& replay, std::span<const int> laneOf, std::span<const int> order, double share);

private:
    template <EdgeData Way>
    Times unhinderedTimes(int task, int lane, std::span<const int> laneOf, std::span<const double> finishes,
                          double slowdown) const
    {
        double traffic = 0;
        const auto finishOf = [&](int parent) { return finishes[parent]; };
        const auto secondsOf = [&](const Dependency& edge) {
            const double seconds = m_lanes.transferSeconds(edge.size, laneOf[edge.parent], lane);
            traffic += seconds;
            return slowdown * seconds;
        };
        const Timing timing =
            timingOfEdges(m_problem.graph(), task, m_problem.task(task).arrival, Way, finishOf, secondsOf);
        return {{timing.ready, timing.duration + m_lanes.seconds(task, lane)}, traffic};
    }

    Times generalTimes(int task, int lane, std::span<const int> laneOf, std::span<const double> finishes,
                       double fetchSeconds) const;
    double stagingSeconds(int task, int lane, std::span<const int> laneOf, double fetchSeconds) const;
    void offerCopy(std::span<double> table, int dataset, int vm) const;

    const Lanes& m_lanes;
    const Problem& m_problem;
    bool m_pulls;
    bool m_contends;
    bool m_fetches;
    bool m_pushesAlone;
    /// By lane. 0 without contention.
    std::vector<double> m_downlinkSecondsPerMB;
    // By task: of the edges' data, and of all that it moves while it holds its lane. With pulled data they are equal.
    std::vector<double> m_slowdowns;
    std::vector<double> m_stagingSlowdowns;
    std::vector<double> m_firstFetchSeconds;
    std::vector<double> m_fetchSeconds;
    /// The datasets whose rows differ in those two, some of them more than once.
    std::vector<int> m_copied;
};

} // namespace cloudloom
