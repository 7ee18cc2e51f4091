#pragma once

#include "engine/experiment/design.h"

// An experiment as a database keeps it: with its scenarios and scripts, and with no path. Nothing in a database makes
// Cloudloom read another file.

namespace cloudloom {

class TrialStore;

/// The design must have been prepared. If it has no settings for figures, those of its earlier record stay.
void recordExperiment(TrialStore& store, const Design& design);
/// Replaces them in the design's record, if the database has that. Throws InputError.
void keepFigureSettings(const std::string& database, const Design& design,
                        const std::map<std::string, Arguments>& figures);

/// The experiments that ran in a database, oldest first.
std::vector<std::shared_ptr<const Design>> storedDesigns(TrialStore& store, const std::string& path);

} // namespace cloudloom
