#pragma once

#include "engine/prediction/predictor.h"
#include "engine/prediction/replay_network.h"
#include "engine/simulation/plan.h"

#include <cstdint>
#include <vector>

namespace cloudloom {

/// The simulator's times for one plan after another, where a task's times depend on later tasks too: under contention,
/// and with datasets. It follows the same events, but records no schedule and allocates nothing once it has been used.
/// Not for several threads.
class Replay {
public:
    static constexpr Features kExactFor = kBasicFeatures.with(
        {Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals, Feature::MultiCoreTasks,
         Feature::RuntimeTables, Feature::Client, Feature::ClientSite, Feature::MultiCoreVms, Feature::BootTimes,
         Feature::VmTypes, Feature::Contention, Feature::Datasets});

    struct Times {
        /// When its parents have finished and any pushed data is there.
        double ready;
        double start;
        double computeStart;
        double computeEnd;
        double finish;
    };

    /// It uses only those features, and is small enough for the tables.
    static bool handles(const Problem& problem);
    /// A rough model of one run. It only sizes budgets, which must not depend on the clock.
    static double nanoseconds(const Problem& problem);

    explicit Replay(const Problem& problem);

    /// The plan has an order, and each of its VMs has one lease on a host that is known beforehand.
    bool takes(const Plan& plan) const;
    /// Returns the makespan. Throws Cancelled.
    double run(const Plan& plan, const Progress& stop);

    // Of the last run.
    const Times& timesOf(int task) const { return m_tasks[task].times; }
    double dataChargesOf(int vm) const { return m_vms[vm].dataCharges; }
    /// As nanoseconds(), but from the steps that it took.
    double nanosecondsTaken() const;

private:
    enum class Step { Queued, PullEdges, Input, Datasets, Output, Finish };

    struct TaskState {
        Times times{};
        Step next = Step::Queued;
        /// Parents, transfers and timers.
        int awaited = 0;
        int nextOnVm = kNone;
        int datasetsRead = 0;
        /// The dataset whose download it began, and the next task that waits for the same download.
        int downloads = kNone;
        int nextReader = kNone;
    };

    struct Machine {
        /// The first task that has not started.
        int head = kNone;
        Resources held;
        double dataCharges = 0;
    };

    /// Ends a wait of the task or, with a pair, the latency of a transfer that it waits for.
    struct Timer {
        double time;
        int task;
        int pair = kNone;
        double megabytes = 0;

        bool operator>(const Timer& other) const { return time > other.time; }
    };

    /// In m_copies, beside kNone and the task that has begun the download.
    static constexpr int kHeld = -2;

    void begin(const Plan& plan);
    void settleInstant();
    void setTimer(const Timer& timer);
    void endWait(int task);
    void serve(int vm);
    void proceed(int task);
    void fetch(int task, int dataset);
    void finish(int task);
    /// False if nothing has to move.
    bool send(int from, int to, double megabytes, int task);
    int& copyOf(int dataset, int vm) { return m_copies[static_cast<std::size_t>(dataset) * m_vms.size() + vm]; }

    const Problem& m_problem;
    bool m_contends;
    ReplayNetwork m_network;
    const Plan* m_plan = nullptr;
    bool m_pulls = false;
    double m_now = 0;
    int m_unfinished = 0;
    std::int64_t m_waits = 0;

    std::vector<TaskState> m_tasks;
    std::vector<Machine> m_vms;
    /// A heap.
    std::vector<Timer> m_timers;
    /// By dataset and VM.
    std::vector<int> m_copies;
    /// By dataset: the scenario's replicas, and then the copies.
    std::vector<std::vector<int>> m_holders;
    /// The datasets and VMs of all downloads that have begun.
    std::vector<std::pair<int, int>> m_downloads;

    // Within an instant.
    std::vector<int> m_ended;
    std::vector<int> m_advancing;
    std::vector<int> m_vmsToServe;
};

} // namespace cloudloom
