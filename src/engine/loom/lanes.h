#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/prediction/predictor.h"
#include "engine/simulation/plan.h"

namespace cloudloom {

/// The platform as lanes, one for each core, that run one task at a time: the textbook model, in dense tables.
/// Any schedule on the lanes gives a plan that ends no later, unless its times are estimates.
class Lanes {
public:
    enum class Fit {
        /// Tasks get in each other's way by more than taking a core, or the tables would be too large.
        None,
        /// The order and the edges count.
        Paths,
        /// The makespan is the largest sum of run times on a lane.
        Loads
    };

    /// With contention and datasets too, if a Replay handles them. The lanes' times are then estimates.
    static constexpr Features kPathsUnder =
        kBasicFeatures.with({Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals,
                             Feature::MultiCoreTasks, Feature::RuntimeTables, Feature::Client, Feature::ClientSite,
                             Feature::MultiCoreVms, Feature::BootTimes, Feature::VmTypes});
    /// If all VMs boot alike, and only VMs of one core share time, without a client.
    static constexpr Features kLoadsUnder =
        kBasicFeatures.with({Feature::MultiCoreTasks, Feature::RuntimeTables, Feature::Client, Feature::ClientSite,
                             Feature::MultiCoreVms, Feature::TimeSharing, Feature::BootTimes, Feature::VmTypes});

    static Fit fitOf(const Problem& problem);
    static bool estimates(const Problem& problem)
    {
        return problem.uses(Feature::Contention) || problem.uses(Feature::Datasets);
    }

    /// The fit must not be None.
    Lanes(const Problem& problem, const Eligibility& eligibility);

    const Problem& problem() const { return m_problem; }
    int count() const { return m_count; }
    int vmOf(int lane) const { return m_vmOf[lane]; }
    IndexRange lanesOf(int vm) const { return {m_firstOf[vm], m_firstOf[vm + 1]}; }
    /// Infinite where the task does not fit.
    double seconds(int task, int lane) const { return m_seconds[static_cast<std::size_t>(task) * m_count + lane]; }
    std::span<const double> table() const { return m_seconds; }

    /// Needs edges or datasets.
    double transferSeconds(double megabytes, int from, int to) const
    {
        const Way& way = m_ways[from * m_count + to];
        return megabytes > 0 ? way.latency + megabytes * way.secondsPerMB : 0;
    }

    std::vector<double> bootTimes() const;
    /// Each task takes the core of its VM that is free first. The plan must have an order.
    std::vector<int> lanesFor(const Plan& plan) const;
    /// Each lane runs its tasks in this order, which has parents first.
    Plan planFor(std::span<const int> laneOf, std::vector<int> order) const;
    /// The same, for a caller that knows the tasks' starts.
    Plan planFor(std::span<const int> laneOf, std::vector<int> order, std::span<const double> starts) const;

private:
    struct Way {
        double latency;
        double secondsPerMB;
    };

    /// Returns the starts, with each task on the lane that choose(task, freeFrom) gives.
    std::vector<double> run(std::span<const int> order, std::span<int> laneOf, auto&& choose) const;

    const Problem& m_problem;
    int m_count = 0;
    std::vector<int> m_vmOf;
    std::vector<int> m_firstOf;
    std::vector<double> m_seconds;
    std::vector<Way> m_ways;
};

} // namespace cloudloom
