#pragma once

#include "engine/analysis/metrics.h"

#include <QString>

namespace cloudloom {

/// A value of the run's objective, with its unit.
QString valueText(const RunSettings& settings, double value);
Unit objectiveUnit(const RunSettings& settings);
bool objectiveIsSum(const RunSettings& settings);
QString objectiveTitle(const RunSettings& settings);
/// What the run's bound on its objective is called. One that its search has raised is not the scenario's lower bound.
QString boundTitle(const Result& result);
/// Such as "2 VMs · 9 VM types".
QString platformSizeText(const Scenario& scenario);
/// The same, after the workflows and the tasks.
QString scenarioSizeText(const Scenario& scenario);
/// The objective, the seed, the limits and the parameters, one a line.
/// If it is `drawn`, the seed matters to any algorithm.
QString settingsText(const RunSettings& settings, bool drawn = false);

/// By how much a schedule passes each limit. 0 for one that it keeps.
struct Misses {
    double deadline;
    double budget;

    bool any() const { return deadline > 0 || budget > 0; }
};
Misses missesOf(const RunSettings& settings, const Metrics& metrics);
/// In a few words, to follow a name or a value. Empty if nothing is missed.
QString missText(const Misses& misses);
/// Which limits are missed and by how much, or that they are kept. Empty if there are none.
QString limitsText(const RunSettings& settings, const Metrics& metrics);
/// How good one of the result's solutions is: its limits and, unless it misses them, its distance from the best
/// possible.
QString standingText(const Result& result, const Solution& solution);

} // namespace cloudloom
