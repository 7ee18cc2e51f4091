#pragma once

#include "engine/commands/invocation.h"
#include "model/formats/import.h"

namespace cloudloom {

/// The flags that give datacenters their carbon intensity and their price of power.
std::vector<Option> signalFlags();

/// Copies the signals that they name into the scenario, and adds to the warnings.
void applySignalFlags(const Invocation& invocation, Import& imported);

} // namespace cloudloom
