#pragma once

#include "engine/planning/vm_supply.h"
#include "engine/prediction/vm_queue.h"
#include "engine/simulation/plan.h"
#include "model/base/progress.h"
#include "model/result/result.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace cloudloom {

/// Lets one plan live through any number of draws of its scenario's uncertainty. One for each thread.
class PlanRunner {
public:
    /// The problem must outlive it.
    PlanRunner(const Problem& problem, Plan plan, Recovery recovery);

    /// It has the VMs of types that the plan needs, and grows when they are lost. So it numbers them in its own way,
    /// and holds only until the next draw.
    const Problem& problem() const { return *m_problem; }
    EdgeData edgeData() const { return edgeDataUnder(m_plan, *m_problem); }

    /// Throws Cancelled, or std::runtime_error if the plan can hardly ever finish.
    Schedule simulated(std::uint64_t seed, Progress& progress);
    /// As that, and much quicker where only times are drawn; but then its transfers keep the times of an earlier draw.
    /// It holds until the next.
    const Schedule& drawn(std::uint64_t seed, Progress& progress);

    /// Where `drawn` needs no simulation.
    static bool onlyRetimes(const Problem& problem, const Plan& plan);

private:
    void setPool(const std::vector<TypeCount>& pool);
    void retime(std::uint64_t seed);

    const Problem* m_problem;
    /// Set if m_problem is our own.
    std::shared_ptr<const Problem> m_pooled;
    Plan m_plan;
    Recovery m_recovery;
    bool m_onlyRetimes;

    Schedule m_schedule;
    std::vector<VmQueue> m_queues;
    std::vector<Span> m_spans;
    /// By the graph's edges, as the plan has them: the route, and what it takes without noise.
    std::vector<Route> m_routes;
    std::vector<double> m_edgeSeconds;
};

} // namespace cloudloom
