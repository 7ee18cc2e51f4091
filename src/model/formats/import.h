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
    /// Task tables: FIELD=HEADER or FIELD=HEADER:UNIT for each column that the user names.
    Names columns;
    /// WfFormat up to 1.3: sizes are in KB, as its schema says, and not in bytes, as most files have them.
    bool sizesInKilobytes = false;
    /// The file to read from an archive that holds several.
    std::string member;
    /// Load tables: what a load of 1 is written as, 1 or 100. With 0, the file must show it.
    double fullLoad = 0;
    /// Load tables: the seconds of a step. With 0, it is the usual time between rows.
    double loadStep = 0;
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
    /// Task tables: how each column was read, as ImportOptions::columns would say it.
    Names columns;

    /// Adds a warning in which %1 is the count, unless that is 0.
    void warnOf(std::int64_t count, Text warning);
    /// The same for records that gave no task.
    void skip(std::int64_t count, Text warning);
};

/// How sure a format is that a text is its own.
enum class Confidence {
    None,
    /// Hardly, but its reader could say what is wrong.
    Faint,
    /// The shape is right, as it would be for other formats.
    Possible,
    Likely,
    /// The text has a mark that only this format has.
    Certain
};

struct Format {
    std::string id;
    Text name;
    /// For file dialogs only.
    std::vector<std::string> patterns;
    Confidence (*confidence)(std::string_view text, const ImportOptions& options);
    Import (*read)(const InputFile& file, const ImportOptions& options, Progress& progress);
    /// The keys of importParameters() that change what it gives, besides those that every format takes.
    Names options;
};

const std::vector<Format>& formats();
const Format& findFormat(std::string_view id);

struct Recognition {
    /// The format that the options name, else those that fit best. Several are a tie, which the user must settle.
    std::vector<const Format*> formats;
    /// Why the text is not read, with the way out. Empty if there is just one format.
    std::string refusal;
};

Recognition recognise(std::string_view text, const ImportOptions& options);
Recognition recognise(const InputFile& file, const ImportOptions& options);

/// Reads any supported input and applies the options. The scenario may still be an invalid draft.
/// Throws InputError, naming the file and the place, or Cancelled.
Import importFile(const InputFile& file, const ImportOptions& options, Progress& progress);
Import importFile(const std::string& path, const ImportOptions& options = {});

} // namespace cloudloom
