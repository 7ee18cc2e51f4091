#pragma once

#include "engine/bounds/best_case.h"

namespace cloudloom {

/// A problem's times in whole ticks, rounded down. A schedule whose times are rounded down keeps every rule "a + b <=
/// c" that it kept before, so what is impossible in ticks is impossible.
struct DeadlineTables {
    static constexpr Features kHandles = kBasicFeatures.with(
        {Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals, Feature::MultiCoreTasks,
         Feature::RuntimeTables, Feature::Datasets, Feature::Client, Feature::ClientSite, Feature::Contention,
         Feature::MultiCoreVms, Feature::TimeSharing, Feature::BootTimes, Feature::VmTypes});
    /// Times are cut off here, which is later than any deadline.
    static constexpr int kNever = 1 << 17;
    static constexpr int kMostTasks = 250;

    struct Machine {
        /// In the problem. A type's VM stands for as many machines as can be up at once.
        int vm;
        int cores;
        bool timeShared;
        /// The last machine before it that no figure here tells from it, or kNone.
        int twin = kNone;
    };

    /// What a task needs on a machine.
    struct Option {
        bool fits = false;
        int release = 0;
        /// From the end of its edges' transfers to its finish.
        int duration = 0;
        /// For how long of that it uses up its cores.
        int busy = 0;
        int earliestFinish = 0;
    };

    struct Edge {
        int parent;
        int child;
        /// By sender, then receiver.
        std::vector<int> transfers;
        /// By machine, for how long it fills the uplink or the downlink. Empty without contention.
        std::vector<int> linkTimes;
    };

    /// Whether it is small enough, and has only features under which the tables hold.
    static bool canTake(const BestCase& bestCase);
    /// No deadline will be later than `horizon` seconds.
    DeadlineTables(const BestCase& bestCase, double horizon);

    int ticks(double seconds) const { return static_cast<int>(std::min<double>(seconds / tick, kNever)); }
    int taskCount() const { return static_cast<int>(cores.size()); }
    int machineCount() const { return static_cast<int>(machines.size()); }
    const Option& option(int task, int machine) const { return options[task * machines.size() + machine]; }

    /// In seconds.
    double tick;
    bool pulled;
    /// Parents first.
    std::vector<int> order;
    /// By task.
    std::vector<int> cores;
    std::vector<Machine> machines;
    std::vector<Option> options;
    std::vector<Edge> edges;
};

} // namespace cloudloom
