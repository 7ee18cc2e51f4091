#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// A workload of the Batsim simulator, with delay profiles.
Format batsimFormat();

} // namespace cloudloom
