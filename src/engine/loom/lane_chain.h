#pragma once

#include "engine/loom/annealing_chain.h"
#include "engine/loom/lane_transfers.h"

#include <optional>
#include <vector>

namespace cloudloom {

/// What the chains for the makespan of workflows share: a schedule on the lanes, and the best plan so far. Where the
/// lanes' times are only estimates, a plan's score is always that of its Replay.
///
/// Their moves differ much in the work that they take, so each counts as its part or multiple of an evaluation.
class LaneChain : public AnnealingChain {
public:
    // Rough models, which only size budgets.
    static double nanosecondsToPlace(const Problem& problem);
    /// That, or a replay where plans need one.
    static double nanosecondsToEvaluate(const Problem& problem);
    /// For so many moves of one task each.
    static std::int64_t evaluationsToPlace(const Problem& problem, std::int64_t tasks);

    LaneChain(const Lanes& lanes, const Objective& objective, std::uint64_t seed);

    void restart(const Candidate& from, Progress& progress) final;
    double walk(const Round& round, Progress& progress) final;
    Plan bestPlan() const final { return m_best; }

protected:
    /// After a restart. The schedule has its times and tails.
    virtual void begin() = 0;
    virtual void setRound(const Round& round) = 0;
    virtual void move(Progress& progress) = 0;

    void spend(double nanoseconds) { m_credit -= nanoseconds; }
    bool estimates() const { return m_replay.has_value(); }
    double meanSeconds() const { return m_work / m_graph.taskCount(); }
    double tailOf(int task) const { return task == kNone ? 0 : m_tails[task]; }
    double weightOfMakespan() const { return m_weight; }

    /// Gives the task its times, after those that `freeFrom` has seen. Returns its traffic.
    double append(int task, int lane, double& freeFrom)
    {
        const LaneTransfers::Times times =
            m_transfers.timesOn(task, lane, m_laneOf, m_finishes, m_transfers.fetchSeconds(task, lane));
        m_starts[task] = times.startIfFreeFrom(freeFrom);
        freeFrom = m_finishes[task] = m_starts[task] + times.duration;
        if (m_fetches)
            spend(m_transfers.addCopies(task, lane) * (10 + 3.0 * m_lanes.problem().vmCount()));
        return times.traffic;
    }

    /// The times of all tasks, from their lanes and their order.
    void retime();
    /// Returns the true makespan of a schedule that has its times, and keeps its plan if that is the best.
    /// Throws Cancelled.
    double score(Progress& progress);
    /// Corrects the estimates by this share, from the schedule that was scored last, and retimes it.
    void learn(double share);
    void traceTails();
    void reorder();

    const Lanes& m_lanes;
    const TaskGraph& m_graph;
    const std::vector<double> m_bootTimes;
    const bool m_pulls;
    const bool m_contends;
    const bool m_fetches;
    LaneTransfers m_transfers;

    std::vector<int> m_laneOf;
    /// Parents first.
    std::vector<int> m_order;
    /// By the lanes' times, and in truth.
    double m_makespan = 0;
    double m_trueMakespan = 0;

    // For each task. A tail includes the task's own time, and `next` is on its lane.
    std::vector<double> m_starts;
    std::vector<double> m_finishes;
    std::vector<double> m_tails;
    std::vector<int> m_next;
    /// The first task of each lane, as traceTails leaves it.
    std::vector<int> m_front;
    std::vector<double> m_freeFrom;

private:
    Plan currentPlan() const;

    const Objective& m_objective;
    double m_weight;
    double m_nanosecondsToEvaluate;
    double m_nanosecondsToPass;
    std::optional<Replay> m_replay;
    Plan m_best;
    /// The work that it may still do in this round, in nanoseconds. A debt carries over.
    double m_credit = 0;
    double m_work = 0;
    std::vector<double> m_keys;
};

} // namespace cloudloom
