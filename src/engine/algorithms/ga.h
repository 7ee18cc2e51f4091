#pragma once

#include "engine/algorithms/algorithm.h"

namespace cloudloom {

Algorithm gaAlgorithm();

/// Runs the GA of Matos, with the parameters of gaAlgorithm(), until the context's search is exhausted.
void evolve(Context& context);

} // namespace cloudloom
