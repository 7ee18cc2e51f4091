#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// The jobs of a Slurm cluster, as `sacct -P` prints them.
Format sacctFormat();

} // namespace cloudloom
