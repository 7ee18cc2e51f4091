#pragma once

#include "model/formats/import.h"

// A matrix of run times whose machines, or tasks, or both have names.

namespace cloudloom {

/// None if the text has no such names.
Confidence confidenceInNamedMatrix(std::string_view text, const ImportOptions& options);
Import readNamedMatrix(const InputFile& file, const ImportOptions& options, Progress& progress);

} // namespace cloudloom
