#pragma once

#include "model/formats/import.h"
#include "ui/charts/histogram_chart.h"

namespace cloudloom {

/// What a file gives under some options. It is made off the window's thread.
struct ImportPreview {
    /// Throws only Cancelled: a file that these options cannot read leaves its `error`.
    ImportPreview(std::shared_ptr<const InputFile> file, const ImportOptions& options, Progress& progress);

    std::shared_ptr<const InputFile> file;
    std::string format;
    /// Null if there is an error.
    std::shared_ptr<const Scenario> scenario;
    std::string error;
    std::int64_t skipped = 0;
    std::int64_t edges = 0;
    int rejected = 0;
    /// What was skipped or changed, and what would stop a run.
    Names warnings;
    WorkloadProfile profile;
    double seconds = 0;
};

} // namespace cloudloom
