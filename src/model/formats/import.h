#pragma once

#include "model/formats/input_file.h"
#include "model/scenario/scenario.h"

namespace cloudloom {

struct ImportOptions {
    /// Empty lets the content decide.
    std::string format;
    /// Keeps the first so many tasks; 0 keeps all.
    int limit = 0;
    bool zeroArrivals = false;
    /// Turns a task of n cores into one of a single core and n times the length.
    bool foldWidth = false;
    double referenceMips = kDefaultMips;
    /// The columns of a matrix that does not state them; 0 if not given.
    int machines = 0;
    /// SWF: fields 17 and 18 become edges.
    bool dependencies = false;
    /// Workflows: tasks take the cores that the file gives them, not one.
    bool fileCores = false;
    /// Replaces the platform that comes with the input.
    std::shared_ptr<const Scenario> platform;
};

struct Import {
    Scenario scenario;
    std::string format;
    /// Records that gave no task.
    std::int64_t skipped = 0;
    /// What was skipped or changed, and why.
    std::vector<std::string> warnings;

    /// Adds a warning in which %1 is the count, unless that is 0.
    void warnOf(std::int64_t count, Text warning);
};

struct Format {
    std::string id;
    Text name;
    /// For file dialogs only.
    std::vector<std::string> patterns;
    bool (*recognises)(std::string_view text, const ImportOptions& options);
    Import (*read)(const InputFile& file, const ImportOptions& options, Progress& progress);
};

/// In the order in which they are tried.
const std::vector<Format>& formats();
const Format& findFormat(std::string_view id);

/// Reads any supported input and applies the options. The scenario may still be an invalid draft.
/// Throws InputError, naming the file and the place, or Cancelled.
Import importFile(const InputFile& file, const ImportOptions& options, Progress& progress);
Import importFile(const std::string& path, const ImportOptions& options = {});

} // namespace cloudloom
