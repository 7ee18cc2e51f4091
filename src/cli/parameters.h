#pragma once

#include "cli/output.h"
#include "engine/commands/catalogue_json.h"

namespace cloudloom {

/// A row of a table for each, indented: NAME=DEFAULT and what it means.
void appendParameterRows(std::vector<Names>& rows, const std::vector<Parameter>& parameters);

} // namespace cloudloom
