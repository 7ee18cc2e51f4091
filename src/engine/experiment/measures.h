#pragma once

#include "engine/analysis/metrics.h"

namespace cloudloom {

/// What an experiment keeps in memory of a run.
struct RunFigures {
    RunFigures() = default;
    /// `budget` is the evaluations that the run was given.
    RunFigures(const Result& result, std::int64_t budget);

    static constexpr int kCurveSteps = 100;

    /// Its id in the database.
    std::int64_t run = 0;
    bool failed = false;
    std::string error;
    double value = 0;
    double lowerBound = 0;
    double planSeconds = 0;
    std::int64_t evaluations = 0;
    Metrics metrics;
    /// A search's best value after each hundredth of its budget, from 0 on; kAbsent before it has one.
    std::vector<double> curve;
};

constexpr const char* kObjectiveMeasure = "value";

/// A figure by which runs can be compared: the objective's value, its gap, the planning time or any metric.
struct Measure {
    std::string id;
    std::string label;
    std::string unit;
    bool largerIsBetter = false;

    /// With the unit.
    std::string title() const;
    /// Nothing if the run failed or lacks it.
    std::optional<double> of(const RunFigures& run) const;
    /// Whether the same run always gives the same figure, as a timing does not.
    bool repeatable() const;
};

std::vector<Measure> measuresUnder(const std::string& objective);
/// Throws InputError, naming the valid ids.
Measure findMeasure(std::string_view id, const std::string& objective);

} // namespace cloudloom
