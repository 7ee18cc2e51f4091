#pragma once

#include "engine/planning/vm_supply.h"
#include "engine/prediction/vm_queue.h"
#include "engine/simulation/plan.h"

#include <vector>

namespace cloudloom {

/// The bookkeeping of list scheduling that leases VMs as it goes. Tasks are placed parents first, each after the last
/// on its VM. Unlike a PlanBuilder's, its size follows the VMs in use, so it is cheap to copy.
class LeaseBuilder {
public:
    explicit LeaseBuilder(const Problem& problem);

    /// For each VM in use that the task fits, in the order in which they were taken, and then for each on offer.
    void bidsFor(int task, std::vector<Bid>& bids) const;
    Bid bidOn(int task, int vm) const;
    void place(int task, const Bid& bid);

    /// The VMs on offer to which this one's tasks could all move.
    std::vector<int> replacementsFor(int vm) const;
    /// Moves them, and works out their times again. Those of other VMs' tasks stay as they were.
    void replace(int vm, int fresh);

    const Slot& slotOf(int task) const { return m_predictor.slotOf(task); }
    double makespan() const { return m_makespan; }
    double cost() const { return m_cost; }

    /// Once every task is placed. `order` is the one in which they were.
    Plan plan(std::vector<int> order) const;

private:
    struct Taken {
        int vm;
        VmQueue queue;
        Span span;
        /// The last task, from which m_before leads to the others.
        int last = kNone;
        double cost = 0;
    };

    Taken unused(int vm) const;
    Bid bidOn(int task, const Taken& taken) const;
    void append(int task, const Bid& bid, Taken& taken);
    std::vector<int> tasksOn(int vm) const;

    const Problem& m_problem;
    Predictor m_predictor;
    VmSupply m_supply;
    std::vector<Taken> m_taken;
    /// By task, the one before it on its VM.
    std::vector<int> m_before;
    double m_makespan = 0;
    double m_cost = 0;
};

} // namespace cloudloom
