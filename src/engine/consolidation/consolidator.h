#pragma once

#include "engine/consolidation/overload_detector.h"
#include "engine/consolidation/vm_selection.h"
#include "engine/simulation/dispatcher.h"

namespace cloudloom {

/// Beloglazov and Buyya 2012: relieves the hosts that its detector finds overloaded, and then empties the least used.
class Consolidator final : public Dispatcher {
public:
    Consolidator(const Platform& platform, Detection detection, double safety, VmSelection selection, Random& random,
                 const Progress& progress);

    void decide(const Events& events, Cloud& cloud) override;

private:
    std::vector<int> takeOffOverloadedHosts();
    void emptyHosts();
    void tryToEmpty(int host);
    int cheapestHost(int vm, bool mayWake);
    void sortByFallingDemand(std::vector<int>& vms) const;
    void lift(int vm);
    void put(int vm, int host);

    HostPlan m_plan;
    OverloadDetector m_detector;
    VmSelection m_selection;
    Random& m_random;
    const Progress& m_progress;
    /// By host, in this step.
    std::vector<char> m_wasOverloaded;
    std::vector<char> m_received;
};

} // namespace cloudloom
