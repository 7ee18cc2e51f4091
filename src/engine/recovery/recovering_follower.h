#pragma once

#include "engine/prediction/vm_queue.h"
#include "engine/simulation/plan.h"
#include "model/base/progress.h"
#include "model/result/result.h"

#include <set>
#include <span>
#include <vector>

namespace cloudloom {

/// Runs a plan where attempts can be killed. It knows the stated times and the present, and not when a VM will be back.
/// It throws PoolExhausted if it needs a VM of a type and has none left.
class RecoveringFollower final : public Dispatcher {
public:
    RecoveringFollower(const Problem& problem, Plan plan, Recovery recovery, const Progress& stop);

    std::span<const int> destinations() const override { return m_follower.destinations(); }
    std::span<const int> assignment() const override { return m_plan.vmOf; }
    void decide(const Events& events, Cloud& cloud) override;

private:
    class Forecast;
    class StartWatcher;

    bool isWaiting(int task) const { return m_started[task] == kInfinity; }
    bool isLive(int vm) const { return m_cloud->upFrom(vm) != kInfinity; }
    int nextOf(int type) const;
    void replace(int lost);
    void moveStrandedTasks();
    std::vector<int> candidates() const;
    bool hasRoomIn(int type) const;
    void moveToEarliestFinish(int task, Forecast& forecast, std::vector<int>& vms);
    void reassign(int task, int vm, bool keepsLease);

    const Problem& m_problem;
    Plan m_plan;
    Recovery m_recovery;
    const Progress& m_stop;
    PlanFollower m_follower;
    std::vector<int> m_order;
    Cloud* m_cloud = nullptr;

    /// By task: when its running attempt began. Infinite while it waits, and negative once it has finished.
    std::vector<double> m_started;
    /// By VM.
    std::vector<int> m_unfinished;
    /// The VMs that are not live, and have unfinished tasks.
    std::set<int> m_stranded;
    /// The on-demand VMs whose planned lease has begun, or that were leased here.
    std::set<int> m_leased;
    /// By type. None before it is still to be had.
    mutable std::map<int, int> m_next;
    /// In this instant.
    std::set<int> m_moved;
};

} // namespace cloudloom
