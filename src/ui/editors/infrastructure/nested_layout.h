#pragma once

#include "ui/editors/canvas/diagram.h"

namespace cloudloom {

/// Sizes each container round its contents. The outermost shapes go where the scenario says, else in rows, and make
/// way for datacenters that have grown.
void layOutNested(const Scenario& scenario, Diagram& diagram);

} // namespace cloudloom
