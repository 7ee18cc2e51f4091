#pragma once

#include "engine/analysis/ledger.h"
#include "model/result/result.h"

namespace cloudloom {

/// Decides how a figure is shown.
enum class Unit { Seconds, Money, Joules, Megabytes, Count, Share, Factor, Plain };

/// A schedule, with the sums that several metrics need.
struct Observation {
    Observation(const Problem& problem, const Schedule& schedule, const Progress& progress = {});

    const Problem& problem;
    const Schedule& schedule;
    Ledger ledger;
    Outcome outcome;
};

struct MetricInfo {
    std::string id;
    Text label;
    Unit unit;
    Text formula;
    double (*measure)(const Observation&);
    /// What the problem must have for the figure to mean anything. Nothing if it always does.
    std::optional<Feature> needs;

    /// Displays leave out a metric that does not apply; files keep it. True without a problem.
    bool appliesTo(const Problem* problem) const { return !needs || !problem || problem->uses(*needs); }
};

const std::vector<MetricInfo>& metricInfos();
Metrics measure(const Observation& observation);

/// When the task had arrived and its parents had finished. It waits from then to its start.
double readyTime(const Problem& problem, const Schedule& schedule, int task);

} // namespace cloudloom
