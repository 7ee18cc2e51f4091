#pragma once

#include "engine/bounds/best_case.h"

#include <map>

namespace cloudloom {

/// The least that each of some hosts draws, with its datacenter's PUE. The four parts add up.
struct PowerFloor {
    int datacenter;
    int hosts = 0;
    /// The most that its VMs can compute at once. 0 if it can have none.
    double mips = 0;
    /// Whether it runs a task or not.
    double always = 0;
    /// Throughout, if it runs any.
    double used = 0;
    /// While one runs.
    double awake = 0;
    double perMips = 0;
};

/// Straight lines that lie under the hosts' power, whatever their curves and their sleep.
class PowerFloors {
public:
    explicit PowerFloors(const BestCase& bestCase);

    const std::vector<PowerFloor>& all() const { return m_floors; }
    const PowerFloor& ofHost(int host) const { return m_floors[m_floorOfHost[host]]; }
    /// The numbers of those that the VM may come to stand on.
    std::span<const int> ofVm(int vm) const { return m_floorsOfRange.at(rangeOf(vm)); }

    /// What the task adds to the parts that its host draws throughout. With `sharesUsed`, it also takes a share of
    /// `used`, since a host is on for as long as its VMs together need for their work.
    double joulesOf(int task, int vm, const PowerFloor& floor, bool sharesUsed) const;

private:
    IndexRange rangeOf(int vm) const;

    const BestCase& m_bestCase;
    std::vector<PowerFloor> m_floors;
    std::vector<int> m_floorOfHost;
    std::map<IndexRange, std::vector<int>> m_floorsOfRange;
};

/// `makespan` is a lower bound.
double leastEnergy(const BestCase& bestCase, double makespan);

} // namespace cloudloom
