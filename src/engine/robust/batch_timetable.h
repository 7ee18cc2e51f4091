#pragma once

#include "engine/analysis/objective.h"
#include "engine/robust/draws.h"
#include "engine/simulation/plan.h"

#include <array>
#include <vector>

namespace cloudloom {

/// A plan's times in a whole batch of draws, from one pass over its tasks. It is PlanRunner's retiming turned inside
/// out for speed, and gives only the makespan, the cost and the mean response. One for each thread.
class BatchTimetable {
public:
    static constexpr Features kExactFor = kBasicFeatures.with(
        {Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals, Feature::RuntimeTables,
         Feature::Client, Feature::ClientSite, Feature::MultiCoreVms, Feature::BootTimes, Feature::VmTypes});

    /// Only times are drawn, and tasks compete for nothing but one core each.
    static bool suits(const Problem& problem, const Objective& objective);

    BatchTimetable(const Problem& problem, const Objective& objective);

    /// The plan has an order. False if a lease in it follows one that ends later in that order.
    bool setPlan(const Plan& plan);
    /// With the factors of Draws.
    void run(const DrawBatch* factors, std::array<Outcome, kBatchDraws>& outcomes);

private:
    /// It takes `fixed` + `scaled` x the draw's factor.
    struct TimedTransfer {
        double fixed = 0;
        double scaled = 0;
        double price = 0;
    };

    /// What holds for a task for as long as it stays on its VM.
    struct PlacedTask {
        int vm = kNone;
        double seconds = 0;
        double charges = 0;
        TimedTransfer input;
        TimedTransfer output;
    };

    struct Step {
        int task;
        int lease;
        double notBefore;
        bool beginsLease;
    };

    struct TimedLease {
        int vm;
        /// The lease that must end first.
        int earlier;
        bool followed = false;
        /// In m_coresFree. It has no more than it has tasks.
        int firstCore = 0;
        int cores = 0;
    };

    TimedTransfer transferOver(const Route& route, double megabytes) const;
    void place(const Plan& plan);
    bool findLeases(const Plan& plan);
    void awaitData(int task, const DrawBatch* factors, DrawBatch& ready, DrawBatch& duration) const;
    void openLease(const TimedLease& lease);
    void runStep(const Step& step, const DrawBatch* factors);
    const DrawBatch& endOf(const TimedLease& lease) const { return m_coresFree[lease.firstCore + lease.cores - 1]; }
    void addRent(int lease, DrawBatch& cost) const;

    const Problem& m_problem;
    bool m_noisyTransfers;
    bool m_needsCost;
    bool m_needsResponse;

    bool m_pulls = false;
    std::vector<PlacedTask> m_tasks;
    std::vector<TimedTransfer> m_edges;
    /// All of the cost but the rent.
    double m_charges = 0;
    std::vector<Step> m_steps;
    std::vector<TimedLease> m_leases;

    /// By task.
    std::vector<DrawBatch> m_finishes;
    /// By lease.
    std::vector<DrawBatch> m_firstStarts;
    std::vector<DrawBatch> m_lastStarts;
    /// Each lease's in rising order, in every draw.
    std::vector<DrawBatch> m_coresFree;

    /// Scratch space.
    std::vector<char> m_moved;
    std::vector<int> m_leaseOfVm;
    std::vector<int> m_leaseOfTask;
    std::vector<int> m_earlierTask;
};

} // namespace cloudloom
