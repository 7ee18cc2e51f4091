#pragma once

#include "engine/exact/lease_relaxation.h"
#include "engine/exact/lease_timing.h"
#include "engine/exact/relaxation.h"
#include "engine/exact/symmetry.h"
#include "engine/exact/tree_search.h"

namespace cloudloom {

constexpr int kMostLeaseTreeTasks = 32;

/// Searches the plans that keep the deadline and the budget with any number of leases: first which tasks share a lease
/// of what, then when each task starts. So it holds tasks back, and releases a VM in a gap.
class LeaseTree final : public TreeSearch {
public:
    static constexpr Features kHandles = Relaxation::kTightUnder.with({Feature::VmTypes});

    /// The objective must follow from the times and the leases, which leaves out the hosts' energy and the use.
    static bool handles(const Problem& problem, const Objective& objective);
    /// It handles them, they are small enough, and the choice of leases matters.
    static bool canTake(const Problem& problem, const Objective& objective);

    explicit LeaseTree(Context& context, Interlude interlude = {});

private:
    void explore() override;
    std::optional<Outcome> relax();
    void put(int task, int lease, int offer);
    void assign(int depth, double makespan);
    std::optional<Score> solve(const LeaseTiming& timing, LinearProgram& program);
    void settleTimes(const LeaseTiming& timing, const LinearProgram& solved, const Score& relaxed);
    void scoreLeaf(std::optional<Plan> plan, const Score& relaxed);

    LeaseOffers m_offers;
    LeaseRelaxation m_relaxation;
    std::vector<BranchingTask> m_branching;
    LeaseAssignment m_assignment;
};

} // namespace cloudloom
