#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// The Standard Workload Format of the Parallel Workloads Archive.
Format swfFormat();

} // namespace cloudloom
