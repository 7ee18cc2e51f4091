#pragma once

#include "engine/analysis/metrics.h"
#include "engine/statistics/front_quality.h"
#include "engine/statistics/samples.h"

namespace cloudloom {

/// What an experiment keeps in memory of a run.
struct RunFigures {
    RunFigures() = default;
    /// With the settings of a Pareto search, it also keeps its front in the objectives of that search.
    explicit RunFigures(const Result& result, const std::optional<RunSettings>& paretoSearch = {});

    bool feasible() const { return !failed && excess == 0; }

    static constexpr int kCurveSteps = 100;

    /// Its id in the database.
    std::int64_t run = 0;
    bool failed = false;
    std::string error;
    double value = 0;
    /// See constraintExcess().
    double excess = 0;
    double deadline = kAbsent;
    double budget = kAbsent;
    double lowerBound = 0;
    double planSeconds = 0;
    std::int64_t evaluations = 0;
    Metrics metrics;
    /// A search's best value after each hundredth of its budget, from 0 on; kAbsent before it has one.
    std::vector<double> curve;
    /// Its feasible solutions, with what is maximised negated. An algorithm with one answer has one point.
    Front front;
    /// Its notes, without those that say what `excess` says.
    Names caveats;
};

constexpr const char* kObjectiveMeasure = "value";
constexpr const char* kSuccessMeasure = "successRate";
constexpr const char* kNormalisedCostMeasure = "normalisedCost";
constexpr const char* kHypervolumeMeasure = "hypervolume";
constexpr const char* kIgdMeasure = "igd";

/// A figure by which runs can be compared: the objective's value, its gap, the planning time, the success rate,
/// any metric, or the quality of a front.
struct Measure {
    std::string id;
    std::string label;
    std::string unit;
    bool largerIsBetter = false;
    /// For Samples::forReaders().
    std::optional<Unit> convertibleUnit;
    WorkScope scope = WorkScope::Both;

    /// With the unit.
    std::string title() const;
    /// Nothing if the run failed or lacks it, and for a measure of fronts.
    std::optional<double> of(const RunFigures& run) const;
    /// It depends on the fronts of all runs on the scenario; see ExperimentResults::values().
    bool ofFronts() const { return id == kHypervolumeMeasure || id == kIgdMeasure; }
    bool suits(WorkScope work) const { return scope == WorkScope::Both || work == WorkScope::Both || scope == work; }
    /// Throws InputError if it needs fronts, a deadline or a budget, or a kind of work, and the runs have none.
    void require(bool fronts, bool constrained, WorkScope work) const;
    /// The run's excess, as it counts under this measure: the success rate is of all runs.
    double excessOf(const RunFigures& run) const { return id == kSuccessMeasure ? 0 : run.excess; }
    /// Gives samples of it their title and their kind.
    void describe(Samples& samples, bool constrained) const;
    /// Whether the same run always gives the same figure, as a timing does not.
    bool repeatable() const;
};

std::vector<Measure> measuresUnder(const std::string& objective);
/// Throws InputError, naming the valid ids.
Measure findMeasure(std::string_view id, const std::string& objective);

} // namespace cloudloom
