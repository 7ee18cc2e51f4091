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

Vm sizedVm(int cores, double mips, double pricePerHour)
{
    return {.cores = cores,
            .mips = mips,
            .ram = 2000.0 * cores,
            .disk = 40'000.0 * cores,
            .bandwidth = 125,
            .pricePerHour = pricePerHour};
}

Vm presetVm(int size, const char* id, int count = 0, const char* host = "")
{
    Vm vm = vmPresets()[size].vm;
    vm.id = id;
    vm.count = count;
    vm.host = host;
    return vm;
}

Scenario twoSites()
{
    const auto site = [](const std::string& id) {
        return Datacenter{.id = id, .hosts = {{id + "-host", 0, 8, 4000, 32'000, 1'000'000, 100, 250}}};
    };
    return {.datacenters = {site("east"), site("west")},
            .vms = {presetVm(0, "east-small", 0, "east"), presetVm(2, "east-large", 0, "east"),
                    presetVm(0, "west-small", 0, "west"), presetVm(1, "west-medium", 0, "west")},
            .links = {{"east", "west", 20, 0.04, 0.00002}}};
}

Scenario publicCloud()
{
    Scenario platform{.vms = {presetVm(0, "small", 4), presetVm(1, "medium", 2), presetVm(2, "large", 2)},
                      .client = Client{12.5, 50}};
    for (Vm& vm : platform.vms) {
        vm.billingPeriod = 60;
        vm.bootTime = 30;
    }
    return platform;
}

/// The prices are Amazon's for Linux on demand in us-east-1, in US dollars, as of 19 January 2026. The speeds, the
/// bandwidth and the boot time are our assumptions. Whole minutes stand for billing by the second after the first
/// minute.
Scenario ec2Types()
{
    const auto type = [](const char* id, int cores, double mips, double pricePerHour) {
        return VmType{{.id = id,
                       .cores = cores,
                       .mips = mips,
                       .ram = 2048.0 * cores,
                       .bandwidth = 125,
                       .pricePerHour = pricePerHour,
                       .billingPeriod = 60,
                       .bootTime = 30}};
    };
    return {.vmTypes = {type("a1.medium", 1, 1000, 0.0255), type("c6g.medium", 1, 1300, 0.034),
                        type("c7a.medium", 1, 1800, 0.05132), type("c7a.large", 2, 1800, 0.10264),
                        type("c7a.xlarge", 4, 1800, 0.20528), type("c7a.2xlarge", 8, 1800, 0.41056)}};
}

Scenario thousandVms()
{
    return {.datacenters = {{.id = "dc", .hosts = {{"rack", 50, 16, 3000, 128'000, 4'000'000, 150, 400}}}},
            .vms = {presetVm(0, "small", 700), presetVm(1, "medium", 300)}};
}

} // namespace

const std::vector<VmPreset>& vmPresets()
{
    static const std::vector<VmPreset> presets{{Text::tr("Small VM"), sizedVm(1, 1000, 0.05)},
                                               {Text::tr("Medium VM"), sizedVm(2, 2000, 0.25)},
                                               {Text::tr("Large VM"), sizedVm(4, 3000, 0.9)}};
    return presets;
}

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
        {"two-sites", Text::tr("Two datacenters with a slow link"), twoSites},
        {"public-cloud", Text::tr("Three VM sizes, billed by the minute"), publicCloud},
        {"ec2", Text::tr("Amazon EC2: prices of 19 Jan 2026, assumed speeds"), ec2Types},
        {"thousand-vms", Text::tr("A thousand VMs on fifty hosts"), thousandVms},
    };
    return presets;
}

} // namespace cloudloom
