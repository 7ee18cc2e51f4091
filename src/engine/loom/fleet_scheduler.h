#pragma once

#include "engine/loom/fleet_timetable.h"

#include <span>
#include <tuple>
#include <vector>

namespace cloudloom {

/// List scheduling on a fleet. Each function takes the tasks in the plan's order, gives each a machine, and leaves out
/// the machines that get none. A task that fits no machine gets a new one. They throw Cancelled.
class FleetScheduler {
public:
    /// As a machine's `until`: it gets only the tasks that fit no other.
    static constexpr double kClosed = -1e200;

    explicit FleetScheduler(const VmOffers& offers);

    /// The earliest finish. `until` is empty, or has for each machine a time after which it is avoided.
    void byEarliestFinish(FleetPlan& plan, std::span<const double> until, const Progress& stop);
    /// The least added cost, on a new machine too, at which the task leaves its `rest` before the horizon.
    void byLeastCost(FleetPlan& plan, std::span<const double> rests, double horizon, const Progress& stop);
    /// Moves only the tasks that pass `until` or lie on a path past the horizon. `times` is the plan's, with its tails.
    /// They may go to new machines of the offers from `firstNew` on.
    void repair(FleetPlan& plan, const FleetTimetable& times, std::span<const double> until, double horizon,
                int firstNew, const Progress& stop);

    /// How many places it has weighed since the last call.
    std::int64_t takeWork() { return std::exchange(m_weighed, 0); }

private:
    struct Choice {
        /// Past the machine's `until`, and past the horizon.
        double overrun = kInfinity;
        double lateness = kInfinity;
        double cost = kInfinity;
        double path = kInfinity;
        double wait = kInfinity;
        /// Or kNone, for a new one of the offer.
        int machine = kNone;
        int offer = kNone;

        auto rank() const { return std::tie(overrun, lateness, cost, path, wait); }
    };

    void begin(FleetPlan& plan, std::span<const double> until, double horizon);
    void beginTask(int task, double rest);
    void weighMachines();
    void weigh(int machine);
    void weighNewMachines(int firstOffer);
    const Timing& edgesElsewhere(int networkClass);
    void placeTask();

    const VmOffers& m_offers;
    FleetTimetable m_times;
    FleetPlan* m_plan = nullptr;
    double m_horizon = 0;
    /// By machine: its `until`, the tail of its tasks to come, and the last task that had a parent there.
    std::vector<double> m_until;
    std::vector<double> m_tails;
    std::vector<int> m_hasParentOf;
    /// By offer: its machines, and the task and the `until` with which an unused one was last weighed.
    std::vector<int> m_machineCounts;
    std::vector<std::pair<int, double>> m_lastUnused;
    int m_nextMachine = 0;
    std::int64_t m_weighed = 0;

    int m_task = kNone;
    double m_rest = 0;
    double m_parentsDone = 0;
    /// By network class, with the task for which it holds.
    std::vector<std::pair<int, Timing>> m_elsewhere;
    Choice m_best;
};

} // namespace cloudloom
