#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// CSV, TSV or pasted cells with one row a task, or a single column of lengths.
Format taskTableFormat();

/// Whether some row near the top names the columns of a task table.
bool hasTaskTableHeader(std::string_view text);

} // namespace cloudloom
