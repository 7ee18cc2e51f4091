#include "model/scenario/service_presets.h"

namespace cloudloom {

const std::vector<Vm>& studySizes()
{
    static const std::vector<Vm> sizes{{.mips = 2500, .ram = 870},
                                       {.mips = 2000, .ram = 1740},
                                       {.mips = 1000, .ram = 1740},
                                       {.mips = 500, .ram = 613}};
    return sizes;
}

void giveStudySizes(std::vector<Vm>& vms)
{
    const std::size_t block = (vms.size() + 3) / 4;
    for (std::size_t index = 0; index < vms.size(); ++index) {
        vms[index].mips = studySizes()[index / block].mips;
        vms[index].ram = studySizes()[index / block].ram;
    }
}

/// The curves are SPECpower's for the HP ProLiant ML110 G4 and G5.
Datacenter studyDatacenter(int hostsPerGroup)
{
    return {.id = "dc",
            .hosts = {{.id = "g4",
                       .count = hostsPerGroup,
                       .cores = 2,
                       .mips = 1860,
                       .watts = {86, 89.4, 92.6, 96, 99.5, 102, 106, 108, 112, 114, 117}},
                      {.id = "g5",
                       .count = hostsPerGroup,
                       .cores = 2,
                       .mips = 2660,
                       .watts = {93.7, 97, 101, 105, 110, 116, 121, 125, 129, 133, 135}}}};
}

int studyHostsFor(const std::vector<Vm>& vms)
{
    // Only a g5 is fast enough for the larger half, and it holds two of them.
    return static_cast<int>((vms.size() + 3) / 4);
}

} // namespace cloudloom
