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
    /// The finished runs of one cell, by seed.
    std::vector<const RunFigures*> finished(int scenario, int variant) const;
    std::int64_t failedCount() const;
    /// Scenarios and algorithms have the indexes of the design's cases and variants. It warns of failed and missing
    /// runs.
    Samples samples(const Measure& measure) const;
    /// A row for each run, which readSamples() reads.
    ReportTable rawTable() const;
};

/// Notes the experiment in the database, which must exist.
void recordExperiment(TrialStore& store, const Design& design);
ExperimentResults loadResults(TrialStore& store, std::shared_ptr<const Design> design);

/// The experiments that ran in a database, oldest first.
std::vector<std::shared_ptr<const Design>> storedDesigns(TrialStore& store, const std::string& path);
/// Experiment `number` of those, from 1, or the latest for 0. Throws InputError if there is no such.
ExperimentResults loadStoredResults(const std::string& path, int number = 0);

} // namespace cloudloom
