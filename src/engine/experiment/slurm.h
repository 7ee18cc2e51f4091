#pragma once

#include "engine/experiment/experiment.h"

namespace cloudloom {

struct SlurmOptions {
    /// The path of this program on the cluster's nodes.
    std::string program;
    int shards = 1;
    int cpusPerShard = 1;
};

/// Writes a folder that holds the experiment with its inputs, a job array of shards, the job that merges them, and
/// submit.sh, which submits both. It takes a Design::asRun(). Throws InputError.
void writeSlurmJobs(const Experiment& experiment, const SlurmOptions& options, const std::string& folder);

} // namespace cloudloom
