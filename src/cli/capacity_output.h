#pragma once

#include "cli/output.h"
#include "model/result/result.h"

namespace cloudloom {

// For a capacity run that is read whole.

/// Adds its keys to those that every run has.
void addCapacityJson(const Result& result, OutputJson& json);
void printCapacityTables(const Result& result);

} // namespace cloudloom
