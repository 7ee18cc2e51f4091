#pragma once

#include "engine/analysis/host_history.h"
#include "engine/analysis/ledger.h"
#include "model/result/result.h"

namespace cloudloom {

/// Decides how a figure is shown.
enum class Unit { Seconds, Money, Joules, Grams, Megabytes, Count, Share, Factor, Plain };

/// A schedule, with the sums that several metrics need.
struct Observation {
    Observation(const Problem& problem, const Schedule& schedule, const Progress& progress = {});
    /// For a schedule of tasks whose outcome is known.
    Observation(const Problem& problem, const Schedule& schedule, Outcome known);

    const Problem& problem;
    const Schedule& schedule;
    Ledger ledger;
    Outcome outcome;
    /// All 0 for tasks.
    ServiceFigures services;
};

struct MetricInfo {
    std::string id;
    Text label;
    Unit unit;
    Text formula;
    double (*measure)(const Observation&);
    /// What the problem must have for the figure to mean anything. Nothing if it always does.
    std::optional<Feature> needs;

    /// Likewise, where no single feature says it. Null if `needs` is enough.
    bool (*modelledIn)(const Problem&) = nullptr;
    /// A result has only the metrics of its kind of work.
    WorkScope scope = WorkScope::Tasks;

    bool alwaysApplies() const { return !needs && !modelledIn; }
    /// Whether the scenario models it. Displays leave out a metric that does not apply; files keep it. True without a
    /// problem.
    bool appliesTo(const Problem* problem) const
    {
        return !problem || (covers(scope, problem->hasServices()) && (!needs || problem->uses(*needs)) &&
                            (!modelledIn || modelledIn(*problem)));
    }
    /// Also true for a figure that arose in some other way, as lost work does from cancelled copies.
    bool appliesTo(const Problem* problem, double figure) const
    {
        return appliesTo(problem) || (modelledIn && figure != 0);
    }
};

const std::vector<MetricInfo>& metricInfos();
/// For an objective, a chart or a tooltip: whether some metric in this unit applies.
bool modelsUnit(const Problem& problem, Unit unit);
/// Those of the problem's kind of work, in the order of metricInfos().
Metrics measure(const Observation& observation);

using MetricList = std::vector<const MetricInfo*>;
/// Its outcome, with these metrics measured.
Outcome outcomeWith(const Observation& observation, const MetricList& metrics);
/// 0 if it was not measured.
double measuredIn(const Outcome& outcome, const MetricInfo& metric);

/// When the task had arrived and its parents had finished. It waits from then to its start.
double readyTime(const Problem& problem, const Schedule& schedule, int task);

} // namespace cloudloom
