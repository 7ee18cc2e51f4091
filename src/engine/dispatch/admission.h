#pragma once

#include "engine/dispatch/vm_picker.h"

#include <span>

namespace cloudloom {

/// The rule that the argument `pick` names. The arguments need not have been checked.
Pick pickIn(const Arguments& arguments);

/// Where a queue's task can start now. A policy tells it of all events, and starts its tasks through it.
class Admission {
public:
    /// It picks as the argument `pick` says.
    explicit Admission(const DispatchContext& context);
    Admission(const Admission&) = delete;
    Admission& operator=(const Admission&) = delete;

    /// With one VM there is nothing to pick, and this is Pick::First.
    Pick pick() const { return m_pick; }
    /// Makes the functions for idle VMs work. Before the first update.
    void trackIdleVms();

    void update(const Events& events, const Cloud& cloud);
    void start(int task, int vm, Cloud& cloud);
    /// Tells any listener that the task which starts next goes to the VM that vmFor gave.
    void tellPick(int task, int vm, const Cloud& cloud) const;

    /// One of the VMs with room. Failing that, the least crowded time-shared VM, since no task waits for one of those.
    /// kNone if the task has to wait. The VM `except`, which is not time-shared, is passed over.
    int vmFor(int task, const Cloud& cloud, int except = kNone) const;
    int vmWithRoomFor(int task, const Cloud& cloud, const VmPicker::Filter& allowed) const;
    int leastCrowded(int task, const Cloud& cloud) const;
    /// Those that the task fits and that are booting or up. It holds until the next call.
    std::span<const int> liveVmsOf(int task, const Cloud& cloud) const;
    /// No task at all can start now.
    bool full(const Cloud& cloud) const { return m_timeShared.empty() && cloud.mostFreeCores() == 0; }

    bool anyIdle() const { return !m_idle->empty(); }
    int idleVmFor(int task, const Cloud& cloud) const { return m_idle->pick(task, cloud); }

    /// Settles ties among VMs that are offered in file order, and that are equally good by the caller's measure.
    class Ties {
    public:
        Ties(const Admission& admission, int task, const Cloud& cloud, Pick pick)
            : m_admission(admission), m_task(task), m_cloud(cloud), m_pick(pick)
        {
        }

        /// Whether the VM, with this measure, takes the place of the best so far. Smaller is better.
        bool takesLead(int vm, double measure);

    private:
        const Admission& m_admission;
        int m_task;
        const Cloud& m_cloud;
        Pick m_pick;
        int m_leader = kNone;
        double m_measure = kInfinity;
        int m_tied = 0;
        std::optional<double> m_leaderSeconds;
    };

private:
    void refresh(int vm, const Cloud& cloud);

    const DispatchContext& m_context;
    const Beliefs& m_beliefs;
    Pick m_pick;
    ExpectedTimes m_times;
    VmPicker m_withRoom;
    std::optional<VmPicker> m_idle;
    std::vector<int> m_timeShared;
    mutable std::vector<int> m_fitting;
    bool m_begun = false;
};

} // namespace cloudloom
