#pragma once

#include "engine/experiment/experiment.h"

namespace cloudloom {

constexpr const char* kExperimentFormatName = "cloudloom-experiment";
constexpr int kExperimentVersion = 1;
constexpr const char* kExperimentEnding = ".experiment";

/// By the file's start, without reading all of it.
bool isExperimentFile(const std::string& path);

/// Which of the files that an experiment names may be read.
enum class NamedFiles {
    /// For text that lies in no folder. Its sources are only names, which the caller must not open.
    None,
    /// Those in its own folder or below, and those that the user has allowed for it. Hidden files need that too, and so
    /// does a Lua script with another ending.
    Nearby,
    Any
};

/// An experiment names files that it may not read unasked. None of them has been read.
class FilesNeedConsent : public InputError {
public:
    FilesNeedConsent(const std::string& message, Names files) : InputError(message), files(std::move(files)) {}

    Names files;
};

/// The paths in it are relative to the folder of the file's name. Throws InputError with the place.
Experiment readExperiment(const InputFile& file, NamedFiles named = NamedFiles::None);
Experiment readExperiment(const std::string& path, NamedFiles named = NamedFiles::Nearby);

/// With paths relative to `folder`, or absolute if that is empty.
std::string experimentText(const Experiment& experiment, const std::string& folder = {});
/// The JSON of its member "figures".
std::string figuresText(const std::map<std::string, Arguments>& figures);
/// The files that it names are the user's own choice, so it may read them from then on.
void saveExperiment(const Experiment& experiment, const std::string& path);

/// The experiment's file in a folder that saveWithScenarios() has written.
constexpr const char* kExperimentInFolder = "repeat.experiment";
/// Makes the folder, and writes a Design::asRun() into it, with each scenario as a file of its own.
void saveWithScenarios(Experiment experiment, const std::string& folder);

/// Throws InputError if it cannot.
void makeFolder(const std::string& path);

} // namespace cloudloom
