#pragma once

#include "engine/analysis/spending.h"
#include "model/problem/problem.h"
#include "model/result/schedule.h"
#include "ui/gantt/load_curve.h"

namespace cloudloom {

/// A stretch of time on a stretch of a lane. A task whose cores are not side by side has several.
struct Bar {
    double start;
    double finish;
    /// As shares of the lane's height.
    float top;
    float bottom;
    /// A transfer, a task, or the task count plus the number of a cancelled copy.
    int item;
};

/// Bars by rising start.
class Track {
public:
    void append(const Bar& bar);
    const std::vector<Bar>& bars() const { return m_bars; }
    /// All that touch this span of time, with any that lie between them.
    std::span<const Bar> during(double from, double to) const;

private:
    std::vector<Bar> m_bars;
    /// The latest finish up to each bar.
    std::vector<double> m_reach;
};

struct Lane {
    int vm;
    int host;
    int datacenter;
    /// A one-core VM's lane is 1 high.
    double top = 0;
    double height = 1;
    /// What the height stands for: the VM's cores, or the most that its tasks asked at once.
    std::int64_t cores = 1;
    /// Where run times are given for each VM: their mean over all tasks. Else 0.
    double meanRuntime = 0;
    Track tasks;
    LoadCurve load;
    /// What the VM received from other VMs.
    Track transfers;
    /// Both are empty unless the VM is on demand.
    std::span<const VmPlacement> placements;
    std::span<const LeaseBill> bills;

    /// When an on-demand VM first began to boot. 0 for any other, and for one that stayed off.
    double appears() const { return placements.empty() ? 0 : placements.front().from; }
};

/// The tasks' types, users or workflows. Those with the most work have a number of their own.
struct Categories {
    static constexpr std::uint8_t kOther = 255;

    Names names;
    std::vector<std::uint8_t> ofTask;
    bool hasOthers = false;
};

/// For a schedule in the making.
struct LaneOptions {
    /// On-demand VMs that get a lane although they are not leased.
    std::vector<int> offered;
    /// Otherwise leased VMs go by the time of their lease.
    bool inVmOrder = false;
};

/// The two have the same tasks, and differ at most in how many VMs they have of each type.
bool differOnlyInPool(const Problem& a, const Problem& b);

/// Where everything of one schedule goes in a Gantt chart. It is immutable, and may be built on any thread.
class GanttLayout {
public:
    GanttLayout(std::shared_ptr<const Problem> problem, std::shared_ptr<const Schedule> schedule,
                const LaneOptions& options = {});

    const Problem& problem() const { return *m_problem; }
    const Schedule& schedule() const { return *m_schedule; }
    /// By datacenter and host, and then by the time of the lease. An on-demand VM that stayed off has none.
    const std::vector<Lane>& lanes() const { return m_lanes; }
    std::span<const Lane> lanesBetween(double top, double bottom) const;
    const Lane& laneOf(int vm) const { return m_lanes[m_laneOfVm[vm]]; }
    bool hasLane(int vm) const { return vm >= 0 && m_laneOfVm[vm] != kNone; }
    double height() const { return m_lanes.back().top + m_lanes.back().height; }
    double lowestLane() const { return m_lowestLane; }
    double makespan() const { return m_makespan; }
    /// Null unless the problem has on-demand VMs or types.
    const Spending* spending() const { return m_spending.get(); }
    /// The end of the last billing period of an on-demand VM.
    double paidUntil() const { return m_paidUntil; }

    /// A schedule in the making has tasks without a VM, and so without a bar.
    bool shows(int task) const
    {
        return task >= 0 && task < m_problem->taskCount() && m_schedule->tasks[task].vm != kNone;
    }

    /// For the item of a task's bar.
    bool isCopy(int item) const { return item >= m_problem->taskCount(); }
    int taskOf(int item) const { return isCopy(item) ? attemptOf(item).task : item; }
    const Attempt& attemptOf(int item) const { return m_schedule->attempt(item); }
    std::span<const Bar> barsOf(int task) const;

    const Categories& types() const { return m_types; }
    const Categories& users() const { return m_users; }
    /// Without names if there are more than colours, which then repeat. Empty if the scenario has none.
    const Categories& workflows() const { return m_workflows; }

    /// What a legend has to explain.
    struct Contents {
        bool stageIn = false;
        bool stageOut = false;
        bool transfers = false;
        bool boots = false;
        bool copies = false;
        bool leases = false;
        /// Time that is paid for after a release.
        bool unused = false;
        bool periods = false;

        Contents operator|(const Contents& other) const
        {
            return {stageIn || other.stageIn, stageOut || other.stageOut, transfers || other.transfers,
                    boots || other.boots,     copies || other.copies,     leases || other.leases,
                    unused || other.unused,   periods || other.periods};
        }
    };
    const Contents& contents() const { return m_contents; }

private:
    void orderLanes(const LaneOptions& options);
    void addLane(int vm);
    void placeTasks();
    void stack(Lane& lane, const std::vector<Bar>& spans);
    void placeTransfers();
    void findMeanRuntimes();

    std::shared_ptr<const Problem> m_problem;
    std::shared_ptr<const Schedule> m_schedule;
    std::unique_ptr<const Spending> m_spending;
    std::vector<Lane> m_lanes;
    std::vector<int> m_laneOfVm;
    std::vector<int> m_firstBar;
    double m_lowestLane = kInfinity;
    double m_makespan = 0;
    double m_paidUntil = 0;
    Categories m_types;
    Categories m_users;
    Categories m_workflows;
    Contents m_contents;
};

} // namespace cloudloom
