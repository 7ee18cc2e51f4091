#pragma once

#include "model/scenario/scenario.h"

namespace cloudloom {

struct PlatformPreset {
    std::string id;
    Text name;
    /// A scenario without tasks.
    Scenario (*build)();
};

const std::vector<PlatformPreset>& platformPresets();

struct VmPreset {
    Text name;
    /// Without an id.
    Vm vm;
};

/// From small to large. One of each fits on a new host.
const std::vector<VmPreset>& vmPresets();

/// Five one-core VMs of 1000 to 2000 MIPS at 125 MB/s, for inputs that bring no platform.
Scenario defaultPlatform();

} // namespace cloudloom
