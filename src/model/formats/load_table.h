#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// Services from a table of times and loads, with a column for each VM, or with rows of time, VM and load.
Format loadTableFormat();

} // namespace cloudloom
