#pragma once

#include "model/base/field.h"

namespace cloudloom {

struct MergeCounts {
    std::int64_t added = 0;
    /// The runs that the target had already.
    std::int64_t repeated = 0;
};

/// Adds to `target`, which may be new, the runs and experiments that it lacks. Each source goes in one transaction.
/// Two runs are one if they are the same trial of an experiment, or have the same scenario, settings and ending.
/// Throws InputError, changing nothing, if a source is not a database of runs.
MergeCounts mergeDatabases(const std::string& target, const Names& sources);

} // namespace cloudloom
