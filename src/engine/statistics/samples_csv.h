#pragma once

#include "engine/statistics/samples.h"
#include "model/formats/input_file.h"

namespace cloudloom {

/// Reads a table with a row for each run, as a spreadsheet or another program saves it. It needs the columns
/// `algorithm` and `valueColumn`; `scenario`, `seed` and `deterministic` are optional, and any others are passed over.
/// Throws InputError with the line.
Samples readSamples(const InputFile& file, const std::string& valueColumn = "value");

} // namespace cloudloom
