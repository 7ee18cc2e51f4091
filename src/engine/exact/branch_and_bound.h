#pragma once

#include "engine/exact/relaxation.h"
#include "engine/exact/symmetry.h"
#include "engine/exact/tree_search.h"
#include "engine/prediction/vm_queue.h"

namespace cloudloom {

/// Searches the plans that hold no task back and lease each VM once: each task's VM, then the order on each VM.
class BranchAndBound final : public TreeSearch {
public:
    static bool canTake(const Problem& problem);

    explicit BranchAndBound(Context& context, Interlude interlude = {});

private:
    void explore() override;
    bool coversAllSchedules() const override;
    void assign(const Domains& domains, int depth, Bits used);
    void beginOrder(const Domains& domains);
    void extendOrder();
    void findFloors();
    bool onlyActiveSchedules() const { return m_relaxation.tight() && !problem().uses(Feature::MultiCoreVms); }
    Bits candidates(std::span<const double> starts) const;

    /// Setting up takes no time worth stopping.
    Progress m_unwatched;
    BestCase m_bestCase;
    Relaxation m_relaxation;
    std::vector<int> m_twinVms;
    std::vector<BranchingTask> m_branching;
    std::vector<Bits> m_parents;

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
