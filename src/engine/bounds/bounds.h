#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/analysis/objective.h"
#include "model/base/progress.h"

namespace cloudloom {

/// What the bounds on times, and those on money and energy, are known to hold under. With any other feature they are 0.
inline constexpr Features kTimeBoundsUnder = kBasicFeatures.with(
    {Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals, Feature::MultiCoreTasks,
     Feature::RuntimeTables, Feature::Datasets, Feature::Client, Feature::ClientSite, Feature::Contention,
     Feature::MultiCoreVms, Feature::TimeSharing, Feature::BootTimes, Feature::VmTypes});
inline constexpr Features kCostBoundsUnder = kBasicFeatures.with(
    {Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals, Feature::MultiCoreTasks,
     Feature::RuntimeTables, Feature::Datasets, Feature::Client, Feature::ClientSite, Feature::Contention,
     Feature::MultiCoreVms, Feature::TimeSharing, Feature::BootTimes, Feature::VmTypes});

/// Figures that no schedule can beat while it keeps the deadline and the budget, each on its own: lower bounds, and 1
/// for the resource use. They are the same whichever VMs the problem has of the types, or leaves off. Apart from the
/// makespan, those that the objective does not name are left at 0. Throws Cancelled.
Outcome bestConceivable(const Problem& problem, const Eligibility& eligibility, const Objective& objective,
                        Progress& progress);

} // namespace cloudloom
