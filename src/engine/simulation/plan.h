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
};

/// Runs a plan, which must outlive it.
class PlanFollower final : public Dispatcher {
public:
    /// Throws std::logic_error unless the plan has every task once, on a VM that it fits.
    PlanFollower(const Problem& problem, const Plan& plan);

    std::span<const int> destinations() const override { return m_plan.vmOf; }
    void decide(const Events& events, Cloud& cloud) override;

private:
    /// A VM's stretch of m_queued.
    struct Queue {
        int head = 0;
        int tail = 0;
    };

    bool followsOrder(int vm) const { return m_plan.order && !m_problem.vm(vm).timeShared(); }
    void serve(int vm, Cloud& cloud);

    const Problem& m_problem;
    const Plan& m_plan;
    std::vector<int> m_queued;
    std::vector<Queue> m_queues;
    std::vector<bool> m_runnable;
};

} // namespace cloudloom
