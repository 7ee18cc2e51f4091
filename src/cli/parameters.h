#pragma once

#include "cli/output.h"

namespace cloudloom {

OutputJson parametersJson(const std::vector<Parameter>& parameters);

/// A row of a table for each, indented: NAME=DEFAULT and what it means.
void appendParameterRows(std::vector<Names>& rows, const std::vector<Parameter>& parameters);

} // namespace cloudloom
