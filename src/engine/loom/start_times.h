#pragma once

#include "engine/analysis/objective.h"
#include "engine/analysis/power.h"
#include "engine/base/random.h"
#include "engine/prediction/vm_queue.h"
#include "engine/simulation/plan.h"

namespace cloudloom {

/// Chooses until when a plan holds its tasks back, where waiting may pay: for cleaner or cheaper power, or so that a
/// host's tasks run together. It estimates times as the Predictor does, and leaves the scoring to an Evaluator. The
/// plans have an order and no successions. Not for several threads.
class StartTimes {
public:
    StartTimes(const Problem& problem, const Objective& objective);

    /// Without a deadline, a plan ends no later than twice its own length and these seconds.
    static double longestWait(const Problem& problem, Signal Datacenter::* signal = &Datacenter::carbon);

    /// Holds each task until its datacenter's signal is within this share of its range from the least value, or else
    /// until the cleanest time that the deadline leaves it. With a `reach` below 1 it uses only that share of the time
    /// that is to spare.
    void waitForCleanPower(Plan& plan, double share, double reach = 1);
    /// One random change to the holds, and maybe to a task's VM and place. `order` is the plan's.
    void change(Plan& plan, std::vector<int>& order, std::span<const int> vmsOfTask, int task, Random& random);
    /// Shortens the holds that would make the plan miss the deadline.
    void keepDeadline(Plan& plan);

private:
    void findDurations(const Plan& plan);
    /// Returns the makespan. holdOf(task, timing) is the time until which it is held.
    double findStarts(const Plan& plan, auto&& holdOf);
    void findLatestStarts(const Plan& plan, double reach);
    double finishOf(int task) const { return m_starts[task] + m_durations[task]; }
    double likelyStart(const Plan& plan, int vm, double seconds, double near, Random& random) const;
    void moveTask(Plan& plan, std::vector<int>& order, int task, int vm, Random& random);
    void moveGroup(Plan& plan, int task, int target, Random& random);
    /// kNone unless the objective minds a signal there.
    int siteOf(int vm) const;
    const SignalReader& readerOf(int site) const;

    const Problem& m_problem;
    const Objective& m_objective;
    /// Null if the objective minds none.
    Signal Datacenter::* m_signal;
    PowerTariffs m_tariffs;
    double m_longestWait;
    /// By which the last plan that it looked at should end.
    double m_end = 0;
    std::vector<VmQueue> m_queues;
    /// By edge: the seconds from the parent's finish to the child's start.
    std::vector<double> m_lags;
    /// By task.
    std::vector<double> m_durations;
    std::vector<double> m_starts;
    std::vector<double> m_latestStarts;
    /// By VM.
    std::vector<double> m_neighbours;
};

} // namespace cloudloom
