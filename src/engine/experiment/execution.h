#pragma once

#include "engine/experiment/results.h"
#include "engine/experiment/scenarios.h"

#include <functional>

namespace cloudloom {

struct ExecutionOptions {
    /// It is made if it is not there.
    std::string database;
    Shard shard;
    /// 0 takes all cores. No result depends on it.
    int threads = 0;
};

struct ExperimentStatus {
    /// Of this shard. `done` counts the failed runs, and those that were in the database before.
    std::int64_t total = 0;
    std::int64_t done = 0;
    std::int64_t resumed = 0;
    /// Nothing until a run has ended.
    std::optional<double> secondsLeft;

    /// Such as "120 of 300 runs, about 4 min left".
    std::string text() const;
};

/// Gets the status several times a second, with the runs that are new since the last call.
using ExperimentWatcher = std::function<void(const ExperimentStatus&, TrialFigures)>;

/// Makes and stores the runs that the database lacks, and tries failed ones again. Each is stored whole under its key,
/// within a tenth of a second, so that neither a stop nor a crash doubles one; those under way are dropped and made
/// anew. The watcher is called on this thread. Returns soon after `stop` is cancelled. Throws if the database fails.
ExperimentStatus runExperiment(const PreparedExperiment& experiment, const ExecutionOptions& options,
                               const Progress& stop, const ExperimentWatcher& watcher);

} // namespace cloudloom
