#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// A Graphviz digraph, as daggen, SimGrid, Snakemake and our own export write it.
Format dotFormat();

} // namespace cloudloom
