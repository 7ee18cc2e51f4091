#pragma once

#include "engine/analysis/objective.h"

#include <vector>

namespace cloudloom {

/// What a plan comes to in one draw.
struct DrawOutcome {
    double value = 0;
    /// The makespan as a share of the deadline, or the cost of the budget, whichever is larger. 0 without either.
    double limitShare = 0;
};

DrawOutcome drawOutcomeOf(const Objective& objective, const Outcome& outcome);

/// The same two figures over many draws, as an Aim sums them up. Infinite for a plan that cannot finish.
struct AimEstimate {
    double value = kInfinity;
    double limitShare = kInfinity;

    bool finishes() const { return value != kInfinity; }
    Score score() const { return {limitExcess(limitShare, 1), value}; }
};

/// What a search minimises where the truth is drawn.
struct Aim {
    enum class Kind { Stated, Mean, P95, Chance };

    Kind kind = Kind::Stated;
    double chance = 0.95;
    /// The most on which it compares plans.
    int draws = 2000;

    /// The quantile of the value that counts, and that of the limits' share. kAbsent stands for the mean.
    double valueLevel() const;
    double limitLevel() const;
    /// The limits' level is raised by its standard error, since a search would otherwise end on a plan that keeps them
    /// only in these draws.
    AimEstimate estimate(const std::vector<DrawOutcome>& outcomes) const;
};

std::vector<Parameter> aimParameters();
/// Takes the initial value for an argument that is missing or of the wrong kind.
Aim aimIn(const Arguments& arguments);

/// The mean of a figure of the outcomes if `level` is kAbsent, else its quantile.
double statisticOf(const std::vector<DrawOutcome>& outcomes, double DrawOutcome::* figure, double level);

inline bool hasLimits(const Objective& objective)
{
    return objective.deadline() != kAbsent || objective.budget() != kAbsent;
}

} // namespace cloudloom
