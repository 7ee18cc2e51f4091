#pragma once

#include "model/editing/demand_profile.h"
#include "model/formats/import.h"
#include "model/formats/table_head.h"
#include "ui/charts/histogram_chart.h"

namespace cloudloom {

/// A file on disk, and what has been read of it.
struct ImportSource {
    std::string path;
    /// Empty unless it is an archive of several files.
    Names members;
    std::string member;
    /// Null until a member is chosen.
    std::shared_ptr<const InputFile> file;
};

/// What a file gives under some options. It is made off the window's thread.
struct ImportPreview {
    /// A file that these options cannot read leaves its `error`. Throws InputError if no options could, or Cancelled.
    ImportPreview(ImportSource input, const ImportOptions& options, Progress& progress);

    ImportSource source;
    /// Empty if it is not known.
    std::string format;
    /// The formats that fit equally well, if there are several.
    std::vector<const Format*> tied;
    /// If it is, or may be, a task table.
    std::optional<TableHead> table;
    /// Null if there is an error.
    std::shared_ptr<const Scenario> scenario;
    std::string error;
    std::int64_t skipped = 0;
    std::int64_t edges = 0;
    int rejected = 0;
    /// What was skipped or changed, and what would stop a run.
    Names warnings;
    WorkloadProfile profile;
    DemandProfile demand;
    double seconds = 0;

private:
    void readSource(const std::string& member, Progress& progress);
    void findKind(const ImportOptions& options);
    void import(const ImportOptions& options, Progress& progress);
};

} // namespace cloudloom
