#pragma once

#include "engine/simulation/dispatcher.h"

#include <set>
#include <utility>

namespace cloudloom {

/// Shared, since all the plans of a search may follow one order.
using TaskOrder = std::shared_ptr<const std::vector<int>>;

inline TaskOrder makeOrder(std::vector<int> tasks)
{
    return std::make_shared<const std::vector<int>>(std::move(tasks));
}

/// A lease that is asked for only once another has been released. That keeps a type within its limit whatever the times
/// turn out to be, and lets an on-demand VM be leased again.
struct Succession {
    /// The first task, in the plan's order, of the later lease. The VM's tasks before it are in an earlier one.
    int firstTask;
    /// Any task of the lease that ends first. A lease has one successor at most.
    int earlierTask;
};

/// An assignment and an order, made before time starts.
struct Plan {
    std::vector<int> vmOf;
    /// Every task once, parents first. A space-shared VM starts its tasks in this order.
    /// Null means the order in which they become runnable.
    TaskOrder order;
    /// It is made for a dispatcher, so edge data is pulled whatever the scenario says.
    bool pulls = false;
    /// By task, a time until which it is held back. Empty if none is.
    std::vector<double> notBefore;
    /// Only with an order, and between on-demand VMs.
    std::vector<Succession> successions;

    /// Some task may have to wait although it could start.
    bool waits() const { return !notBefore.empty() || !successions.empty(); }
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

    /// Takes a task that is not running from its VM, before the plan gives it another. Unless it `keepsLease`, as when
    /// a new VM stands in for a lost one, it has no part in any succession from now on.
    void withdraw(int task, bool keepsLease, Cloud& cloud);
    /// It then takes its place among the new VM's tasks, by the plan's order.
    void reinsert(int task);
    /// Only where attempts can be killed.
    bool isChained(int task) const { return !m_leases.empty() && m_leases[m_leaseOf[task]].chained; }

private:
    /// The ends of a VM's list, which m_next links.
    struct Queue {
        int head = kNone;
        int tail = kNone;
    };

    /// What the successions need to know of a lease.
    struct PlannedLease {
        int unfinished = 0;
        int successor = kNone;
        double bootTime = 0;
        /// It has a successor, or is one.
        bool chained = false;
        /// Infinite until the lease before it has ended.
        double upFrom = 0;
        /// Its tasks that became runnable before then.
        std::vector<int> waiting;
    };

    void findLeases();
    void endLeases(const Events& events, Cloud& cloud);
    void openSuccessor(int lease, Cloud& cloud);
    void admit(int task, Cloud& cloud);
    bool followsOrder(int vm) const { return m_plan.order && !m_problem.vm(vm).timeShared(); }
    void enqueue(int task);
    void insertInOrder(int task);
    void serve(int vm, Cloud& cloud);

    const Problem& m_problem;
    const Plan& m_plan;
    std::vector<int> m_next;
    std::vector<Queue> m_queues;
    std::vector<bool> m_runnable;
    /// Where attempts can be killed: each task's place in the order, or in which it first became runnable, and whether
    /// it is in a queue.
    std::vector<int> m_position;
    std::vector<bool> m_queued;
    int m_positions = 0;
    /// Both empty without successions.
    std::vector<int> m_leaseOf;
    std::vector<PlannedLease> m_leases;
    /// The tasks that wait only for their time, by that time.
    std::set<std::pair<double, int>> m_heldBack;
    /// Those whose time has come in this instant, if the plan waits.
    std::vector<int> m_admitted;
};

} // namespace cloudloom
