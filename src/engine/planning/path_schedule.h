#pragma once

#include "engine/planning/vm_supply.h"
#include "engine/simulation/plan.h"

#include <span>
#include <vector>

namespace cloudloom {

/// Every task's earliest start and latest finish under a deadline, while paths of tasks are given to VMs in any order.
/// A task without a VM counts as running on its quickest, apart from all others. A VM runs one task at a time.
class PathSchedule {
public:
    PathSchedule(const Problem& problem, double deadline, const Progress& stop);

    /// kNone while it has none.
    int vmOf(int task) const { return m_vmOf[task]; }
    double earliestStart(int task) const { return m_start[task]; }
    double earliestFinish(int task) const { return m_start[task] + m_duration[task]; }
    double latestFinish(int task) const { return m_latestFinish[task]; }
    /// When the edge's data could be at the child.
    double dataArrival(const Dependency& edge) const { return earliestFinish(edge.parent) + secondsOf(edge); }

    struct PathBid : Bid {
        /// Each task ends by its latest finish.
        bool inTime = true;
    };

    /// For a chain of tasks without a VM, after the last task on this one.
    PathBid bidOn(std::span<const int> path, int vm);
    /// Leaves out the VMs on which the path's last task would be late even if it came alone and sent no data.
    std::vector<int> withTimeFor(std::span<const int> path, std::vector<int> vms) const;
    /// The VM's last task does not wait for the path.
    bool mayFollow(std::span<const int> path, int vm);
    /// The path must be able to follow. False if one of its tasks then ends after its latest finish.
    bool append(std::span<const int> path, int vm);
    void undoAppend(std::span<const int> path);
    /// For a path that cannot follow: its tasks go between the VM's others, which these times leave out of account.
    void squeezeIn(std::span<const int> path, int vm);

    /// Once every task has a VM.
    Plan plan() const;

private:
    struct Ends {
        int first = kNone;
        int last = kNone;
    };

    int placeOf(int task) const { return m_vmOf[task] == kNone ? m_quickest[task] : m_vmOf[task]; }
    double secondsOf(const Dependency& edge) const;
    Timing timingOf(int task) const;
    /// For the child's sake, with the child's own latest finish.
    double latestFinishFor(const Dependency& edge) const;
    double latestFinishOf(int task) const;
    bool isInTime(int task, double latest) const;
    void update(std::span<const int> path, int before);

    const Problem& m_problem;
    double m_deadline;
    const Progress& m_stop;
    EdgeData m_edgeData;
    PlannedReplicas m_replicas;
    std::vector<int> m_quickest;
    std::vector<int> m_vmOf;
    /// By task, its neighbours on its VM.
    std::vector<int> m_before;
    std::vector<int> m_after;
    /// By VM.
    std::vector<Ends> m_ends;
    std::vector<double> m_start;
    std::vector<double> m_duration;
    std::vector<double> m_latestFinish;
    /// Scratch space.
    std::vector<Timing> m_saved;
    std::vector<bool> m_queued;
    /// By task, the first of the last path that it was found to wait for.
    std::vector<int> m_waitsFor;
};

} // namespace cloudloom
