#pragma once

#include "engine/algorithms/algorithm.h"

namespace cloudloom {

/// The built-in ones and those that run the user's code, in the order of the chooser.
const std::vector<Algorithm>& algorithms();
/// Those of them that take services, or those that take tasks.
const std::vector<Algorithm>& algorithmsFor(bool services);
/// Also finds those for what was made by hand or in Python, which no list offers. Null for an unknown id.
const Algorithm* knownAlgorithm(std::string_view id);
/// Throws InputError, naming the valid ids.
const Algorithm& findAlgorithm(std::string_view id);

} // namespace cloudloom
