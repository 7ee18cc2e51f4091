#pragma once

#include "engine/exact/relaxation.h"
#include "engine/prediction/vm_queue.h"
#include "engine/search/context.h"
#include "engine/search/search.h"

namespace cloudloom {

/// Searches all plans depth first: each task's VM, then the order on each VM. Every node is one evaluation.
///
/// It works in passes. Each looks only for plans under a cutoff, and the cutoffs rise from the lower bound to the best
/// value, so a search that ends early has still raised the bound. That bound holds for every schedule, also for those
/// that no plan gives, such as one that holds a task back: it comes from the relaxation, never from a plan's own score.
class BranchAndBound {
public:
    static bool canTake(const Problem& problem);

    /// The search must have a plan already. Each time the nodes have doubled, `interlude` is told their number, and may
    /// look for a better plan by other means.
    explicit BranchAndBound(Context& context, std::function<void(std::int64_t)> interlude = {});

    /// Gives up the pass after so many nodes. Returns how many it visited.
    std::int64_t runPass(std::int64_t mostNodes);
    /// No plan is better than the search's best.
    bool complete() const { return m_complete; }
    /// Once complete: no schedule meets the constraints.
    bool provenInfeasible() const { return m_infeasible; }

private:
    /// Unwinds a pass.
    struct GiveUp {};

    double makespanLimit() const;
    void countNode();
    std::optional<Score> promise(const std::optional<Outcome>& relaxed) const;
    bool promising(const Score& score) const;
    void assign(const Domains& domains, int depth, Bits used);
    void beginOrder(const Domains& domains);
    void extendOrder();
    void findFloors();
    bool onlyActiveSchedules() const { return m_relaxation.tight() && !m_problem.uses(Feature::MultiCoreVms); }
    Bits candidates(std::span<const double> starts) const;
    void scoreLeaf(const Score& relaxed);

    const Problem& m_problem;
    const Objective& m_objective;
    Search& m_search;
    std::function<void(std::int64_t)> m_interlude;
    /// Setting up takes no time worth stopping.
    Progress m_unwatched;
    BestCase m_bestCase;
    Relaxation m_relaxation;
    std::vector<int> m_twinVms;
    /// The order in which tasks get their VMs, and for each place the last earlier one with a twin task.
    std::vector<int> m_branching;
    std::vector<int> m_twinPlaces;
    std::vector<Bits> m_parents;

    double m_cutoff = kInfinity;
    /// The share of the gap that the next pass tries to close.
    double m_stride = 1.0 / 16;
    /// No plan has a smaller value.
    double m_cleared = 0;
    /// The least relaxed score among the plans scored.
    Score m_leastLeaf;
    std::uint64_t m_allNodes = 0;
    std::int64_t m_nodes = 0;
    std::int64_t m_mostNodes = 0;
    std::int64_t m_formerNodes = 0;
    bool m_complete = false;
    bool m_infeasible = false;

    // The plan whose order is being built.
    Domains m_domains{};
    std::vector<int> m_vmOf;
    std::vector<int> m_order;
    Bits m_placed = 0;
    std::vector<double> m_starts;
    std::vector<double> m_floors;
    /// For each VM, and one to try a task on.
    std::vector<VmQueue> m_queues;
    VmQueue m_trial;
};

} // namespace cloudloom
