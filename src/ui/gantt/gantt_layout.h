#pragma once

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
};

/// The tasks' types or users. Those with the most work have a number of their own.
struct Categories {
    static constexpr std::uint8_t kOther = 255;

    Names names;
    std::vector<std::uint8_t> ofTask;
    bool hasOthers = false;
};

/// Where everything of one schedule goes in a Gantt chart. It is immutable, and may be built on any thread.
class GanttLayout {
public:
    GanttLayout(std::shared_ptr<const Problem> problem, std::shared_ptr<const Schedule> schedule);

    const Problem& problem() const { return *m_problem; }
    const Schedule& schedule() const { return *m_schedule; }
    /// By datacenter, host and VM. An on-demand VM that stayed off has none.
    const std::vector<Lane>& lanes() const { return m_lanes; }
    std::span<const Lane> lanesBetween(double top, double bottom) const;
    const Lane& laneOf(int vm) const { return m_lanes[m_laneOfVm[vm]]; }
    bool hasLane(int vm) const { return vm >= 0 && m_laneOfVm[vm] != kNone; }
    double height() const { return m_lanes.back().top + m_lanes.back().height; }
    double lowestLane() const { return m_lowestLane; }
    double makespan() const { return m_makespan; }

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

    /// What a legend has to explain.
    struct Contents {
        bool stageIn = false;
        bool stageOut = false;
        bool transfers = false;
        bool boots = false;
        bool copies = false;

        Contents operator|(const Contents& other) const
        {
            return {stageIn || other.stageIn, stageOut || other.stageOut, transfers || other.transfers,
                    boots || other.boots, copies || other.copies};
        }
    };
    const Contents& contents() const { return m_contents; }

private:
    void orderLanes();
    void placeTasks();
    void stack(Lane& lane, const std::vector<Bar>& spans);
    void placeTransfers();
    void findMeanRuntimes();

    std::shared_ptr<const Problem> m_problem;
    std::shared_ptr<const Schedule> m_schedule;
    std::vector<Lane> m_lanes;
    std::vector<int> m_laneOfVm;
    std::vector<int> m_firstBar;
    double m_lowestLane = kInfinity;
    double m_makespan = 0;
    Categories m_types;
    Categories m_users;
    Contents m_contents;
};

} // namespace cloudloom
