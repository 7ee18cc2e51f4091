#pragma once

#include "engine/experiment/experiment.h"

namespace cloudloom {

constexpr const char* kExperimentFormatName = "cloudloom-experiment";
constexpr int kExperimentVersion = 1;
constexpr const char* kExperimentEnding = ".experiment";

/// By the file's start, without reading all of it.
bool isExperimentFile(const std::string& path);

/// The paths in it are relative to the folder of the file's name. Throws InputError with the place.
Experiment readExperiment(const InputFile& file);
Experiment readExperiment(const std::string& path);

/// With paths relative to `folder`, or absolute if that is empty.
std::string experimentText(const Experiment& experiment, const std::string& folder = {});
void saveExperiment(const Experiment& experiment, const std::string& path);

/// The experiment's file in a folder that saveWithInputs() has written.
constexpr const char* kExperimentInFolder = "repeat.experiment";
/// Makes the folder, and writes the experiment into it with copies of its input files, so that it can be moved.
/// Returns a warning for each input that is not there to be copied.
Names saveWithInputs(Experiment experiment, const std::string& folder);

/// Throws InputError if it cannot.
void makeFolder(const std::string& path);
std::string absolutePath(const std::string& path);

} // namespace cloudloom
