#pragma once

#include "engine/statistics/result_columns.h"
#include "engine/statistics/samples.h"

namespace cloudloom {

/// Between the caveats of one run, which share a cell.
constexpr std::string_view kCaveatSeparator = " | ";

/// Reads a table with a row for each run, or with a column for each algorithm, as a spreadsheet or another program
/// saves it. Throws InputError with the line, or UnclearColumns.
Samples readSamples(const InputFile& file, const ColumnRoles& named = {});

} // namespace cloudloom
