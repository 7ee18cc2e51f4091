#pragma once

#include "engine/loom/annealing_chain.h"
#include "engine/loom/fleet_moves.h"

#include <vector>

namespace cloudloom {

/// A FleetPlan with its times and figures.
struct TimedFleetPlan {
    FleetPlan plan;
    FleetTimetable times;
    Outcome outcome;
};

/// What a lease chain anneals, in one of three forms:
/// - the objective, with a penalty for missing the constraints that rises until they are met;
/// - the miss alone, while no plan is known that meets them;
/// - where bills come in large steps that small moves cannot climb, the lateness under a cap on the cost. The cap is
///   the budget, or just under the best cost.
class FleetEnergy {
public:
    explicit FleetEnergy(const VmOffers& offers);

    /// Chooses the form and its terms, to beat the best plan so far. `fleet` is that plan's, or one like it.
    void aimBelow(const Outcome& best, const FleetPlan& fleet, const Round& round);
    /// Raises the penalty if the walk stands outside the constraints, and else lowers it.
    void adaptTo(const Outcome& outcome);

    bool capped() const { return m_cap != kInfinity; }
    double cap() const { return m_cap; }
    /// The cap is just under the best cost.
    bool undercuts() const { return m_undercuts; }
    bool seeksFeasible() const { return m_seeksFeasible; }
    /// Of a plan that is in time and costs just the cap.
    double atCap() const;
    bool overCap(const TimedFleetPlan& timed) const { return cappedCost(timed) > m_cap; }
    /// When the tasks should be done, on the timetable's clock. That differs from the simulator's where it estimates.
    double horizon(const TimedFleetPlan& timed) const;

    /// The energy is the sum of these two. The second finds the tails, and is never negative.
    double ofFigures(const TimedFleetPlan& timed) const;
    double ofPaths(TimedFleetPlan& timed) const;
    FleetMoves::Weights weightsFor(const TimedFleetPlan& timed) const;

private:
    double latenessWeight() const;
    double cappedCostWeight() const;
    double cappedCost(const TimedFleetPlan& timed) const;

    const VmOffers& m_offers;
    const Objective& m_objective;
    double m_costWeight;
    bool m_mindsTime;
    /// Each task's part in the lateness.
    std::vector<double> m_shares;

    bool m_seeksFeasible = false;
    bool m_undercuts = false;
    /// The run's, or the best makespan if that misses it.
    double m_deadline = kInfinity;
    double m_horizon = kInfinity;
    double m_cap = kInfinity;
    double m_valueScale = 1;
    double m_costScale = 1;
    double m_guidance = 0;
    double m_penalty = 5;
};

} // namespace cloudloom
