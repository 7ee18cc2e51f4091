#pragma once

#include "engine/simulation/dispatcher.h"

namespace cloudloom {

/// Shared, since all the plans of a search may follow one order.
using TaskOrder = std::shared_ptr<const std::vector<int>>;

inline TaskOrder makeOrder(std::vector<int> tasks)
{
    return std::make_shared<const std::vector<int>>(std::move(tasks));
}

/// An assignment and an order, made before time starts.
struct Plan {
    std::vector<int> vmOf;
    /// Every task once, parents first. A space-shared VM starts its tasks in this order.
    /// Null means the order in which they become runnable.
    TaskOrder order;
    /// It is made for a dispatcher, so edge data is pulled whatever the scenario says.
    bool pulls = false;
};

inline EdgeData edgeDataUnder(const Plan& plan, const Problem& problem)
{
    return plan.pulls ? EdgeData::Pull : problem.scenario().network.edgeData;
}

/// Runs a plan, which must outlive it. If it pulls and has no order, a task's VM may change until it is runnable.
class PlanFollower final : public Dispatcher {
public:
    /// Throws std::logic_error unless the plan has every task once, on a VM that it fits.
    PlanFollower(const Problem& problem, const Plan& plan);

    std::span<const int> destinations() const override { return m_plan.pulls ? std::span<const int>() : m_plan.vmOf; }
    void decide(const Events& events, Cloud& cloud) override;

private:
    /// The ends of a VM's list, which m_next links.
    struct Queue {
        int head = kNone;
        int tail = kNone;
    };

    bool followsOrder(int vm) const { return m_plan.order && !m_problem.vm(vm).timeShared(); }
    void enqueue(int task);
    void serve(int vm, Cloud& cloud);

    const Problem& m_problem;
    const Plan& m_plan;
    std::vector<int> m_next;
    std::vector<Queue> m_queues;
    std::vector<bool> m_runnable;
};

} // namespace cloudloom
