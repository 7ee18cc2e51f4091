#pragma once

#include "engine/experiment/design.h"
#include "engine/experiment/measures.h"
#include "engine/statistics/samples.h"
#include "model/formats/report_table.h"

namespace cloudloom {

class TrialStore;

using TrialFigures = std::map<Trial, RunFigures>;

/// The runs of an experiment that have been made so far.
struct ExperimentResults {
    std::shared_ptr<const Design> design;
    TrialFigures runs;

    /// A fresh run replaces a failed one.
    void add(TrialFigures fresh);
    /// The finished runs of one cell, feasible or not, by seed.
    std::vector<const RunFigures*> finished(int scenario, int variant) const;
    std::int64_t failedCount() const;
    /// The design's possible measures, without the metrics that no run has and that the experiment does not ask for.
    std::vector<Measure> measures() const;
    /// Of the runs that have one, feasible or not. Throws InputError for a measure that the design does not have.
    std::map<Trial, double> values(const Measure& measure) const;
    /// Scenarios and algorithms have the indexes of the design's cases and variants. It tells of failed and missing
    /// runs.
    Samples samples(const Measure& measure) const;
    /// A row for each run, which readSamples() reads.
    ReportTable rawTable() const;
};

ExperimentResults loadResults(TrialStore& store, std::shared_ptr<const Design> design);
/// Experiment `number` of the database, from 1, or the latest for 0. Throws InputError if there is no such.
ExperimentResults loadStoredResults(const std::string& path, int number = 0);

} // namespace cloudloom
