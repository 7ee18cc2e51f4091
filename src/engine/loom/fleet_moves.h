#pragma once

#include "engine/base/random.h"
#include "engine/loom/fleet_timetable.h"

#include <span>
#include <vector>

namespace cloudloom {

/// Proposes small changes to a FleetPlan. For the move of one task or the swap of two it weighs several places by the
/// longest paths through them, which takes no pass over the graph, and proposes the best.
class FleetMoves {
public:
    /// What an estimate is made of.
    struct Weights {
        double horizon;
        /// For a second by which one machine passes the horizon, and for a unit of money.
        double lateness;
        double cost;
        /// What a new machine may cost.
        double spareCost;
    };

    FleetMoves(const VmOffers& offers, Random& random);

    /// Call it whenever the plan, its order or the horizon has changed. `times` has its tails. Both must stay.
    void lookAt(const FleetPlan& plan, const FleetTimetable& times, double horizon);
    /// Sets `trial` to a neighbour of that plan. False if it found none whose estimate rises by less than `allowance`.
    bool propose(FleetPlan& trial, const Weights& weights, double allowance);

    /// How many places and edges it has weighed since the last call.
    std::int64_t takeWork() { return std::exchange(m_weighed, 0); }

private:
    /// What a task's edges allow on a machine.
    struct Fit {
        double ready;
        double duration;
        double dataTail;
        /// The places in the order of its last parent and its first child.
        int after;
        int before;

        double path(double room, double machineTail) const
        {
            return std::max(ready, room) + duration + std::max(dataTail, machineTail);
        }
    };

    struct Move {
        double rise = kInfinity;
        /// Or kNone, for a new one of the offer.
        int machine = kNone;
        int offer = kNone;
        /// It goes before the task that has this place now.
        int place = kNone;
        /// The task that goes the other way, if any.
        int other = kNone;
        int otherPlace = kNone;
    };

    int someTask();
    int kinOf(int task);
    int placeNear(int place, int first, int last);
    Fit fitOn(int task, int machine, int offer);
    double lateness(double path) const { return std::max(path - m_weights.horizon, 0.0); }
    double costOf(int task, int offer, double duration) const;
    std::span<const int> placesOn(int machine) const;
    std::pair<int, int> placesAround(int task) const;

    bool moveTask(FleetPlan& trial, double allowance);
    void weighInsertion(int task, const Fit& fit, int machine, int place, double relief, Move& best);
    void weighSwap(int task, const Fit& fit, int other, Move& best);
    void weighNewMachine(int task, double relief, Move& best);
    void reorder(FleetPlan& trial, int task, int place, int moved = kNone) const;
    bool shiftTask(FleetPlan& trial);
    bool moveWithKin(FleetPlan& trial);
    bool moveStretch(FleetPlan& trial);
    bool changeMachine(FleetPlan& trial);
    int someTarget(FleetPlan& trial, int task);
    bool assign(FleetPlan& trial, int task, int machine) const;

    const VmOffers& m_offers;

    Random& m_random;
    int m_tasks;
    const FleetPlan* m_plan = nullptr;
    const FleetTimetable* m_times = nullptr;
    Weights m_weights{};
    std::vector<int> m_placeOf;
    /// The places of each machine's tasks, side by side.
    std::vector<int> m_places;
    std::vector<int> m_firstOf;
    std::vector<int> m_lateTasks;
    std::int64_t m_weighed = 0;
};

} // namespace cloudloom
