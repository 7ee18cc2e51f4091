#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// Pegasus DAX, versions 2 and 3.
Format daxFormat();

} // namespace cloudloom
