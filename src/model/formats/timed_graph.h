#pragma once

#include "model/formats/import.h"

// What the readers of plain task graphs have in common.

namespace cloudloom {

/// An edge that is given twice counts once, with its largest size.
void mergeRepeatedEdges(Import& imported);

/// The edges' sizes are seconds so far. They become the MB that take so long between the VMs of the default platform.
void sizeEdgesByTime(Import& imported);

} // namespace cloudloom
