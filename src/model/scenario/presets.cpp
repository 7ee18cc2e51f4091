#include "model/scenario/presets.h"

namespace cloudloom {
namespace {

Scenario fortyVms()
{
    Scenario platform;
    platform.datacenters = {{.id = "dc", .hosts = {{.id = "h", .count = 2, .cores = 8, .mips = 8000}}}};
    for (int i = 0; i < 40; ++i)
        platform.vms.push_back({.id = "v" + std::to_string(i), .mips = 1000.0 + 100 * i});
    return platform;
}

} // namespace

Scenario defaultPlatform()
{
    Scenario platform;
    for (int i = 0; i < 5; ++i)
        platform.vms.push_back({.id = "vm" + std::to_string(i + 1), .mips = 1000.0 + 250 * i, .bandwidth = 125});
    return platform;
}

const std::vector<PlatformPreset>& platformPresets()
{
    static const std::vector<PlatformPreset> presets{
        {"five-vms", Text::tr("Five VMs of 1000 to 2000 MIPS"), defaultPlatform},
        {"forty-vms", Text::tr("Forty VMs of 1000 to 4900 MIPS on two hosts"), fortyVms},
    };
    return presets;
}

} // namespace cloudloom
