#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// The columns of a task table beyond the fields of a task.
constexpr const char* kParentsColumn = "parents";
constexpr const char* kParentSizesColumn = "parentSizes";

/// CSV, TSV or pasted cells with one row a task, or a single column of lengths.
Format taskTableFormat();

/// Whether some row near the top names the columns of a task table.
bool hasTaskTableHeader(std::string_view text);

} // namespace cloudloom
