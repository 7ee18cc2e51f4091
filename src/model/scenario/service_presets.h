#pragma once

#include "model/scenario/scenario.h"

// The VMs and hosts of Beloglazov and Buyya's study of consolidation, for loads that come without a platform.

namespace cloudloom {

constexpr int kStudyHostsPerGroup = 400;

/// From large to small, without ids.
const std::vector<Vm>& studySizes();
/// Gives the VMs those four sizes, in blocks of a quarter.
void giveStudySizes(std::vector<Vm>& vms);

/// Two groups of hosts, g4 and g5, with unlimited RAM.
Datacenter studyDatacenter(int hostsPerGroup);
/// So many in each group hold the VMs at full size.
int studyHostsFor(const std::vector<Vm>& vms);

} // namespace cloudloom
