#pragma once

#include "engine/consolidation/host_plan.h"
#include "engine/consolidation/window_spread.h"

namespace cloudloom {

enum class Detection { Threshold, Iqr, Mad, Regression };

/// The last so many of a VM's loads. They are all 0 for one without a load.
std::span<const double> recentLoads(const HostPlan& plan, int vm, int steps);

/// Beloglazov and Buyya's tests for an overloaded host. A host's history is that of the VMs which the plan has on it.
class OverloadDetector {
public:
    /// With kAbsent, the safety is the one that they found best.
    OverloadDetector(const HostPlan& plan, Detection detection, double safety);

    /// After the plan has begun the step.
    void begin();
    /// The plan has put the VM on the host (1), or lifted it from there (-1).
    void changed(int host, int vm, double sign);

    /// A demand above this overloads the host, whatever its history.
    double ceiling(int host) const { return m_ceiling * m_plan.capacity(host); }
    bool overloaded(int host) const;
    /// Names the VM that overloadedByOffer adds to a host. It holds until the plan changes.
    void offer(int vm);
    bool overloadedByOffer(int host);

private:
    static constexpr int kLanes = 4;
    using HostLanes [[gnu::vector_size(kLanes * sizeof(float))]] = float;

    struct Addition {
        double demand = 0;
        double forecast = 0;
        LoadWindow<double> history{};
    };

    double forecastOf(int vm) const;
    bool overloadedWith(int host, const Addition& added) const;

    const HostPlan& m_plan;
    Detection m_detection;
    double m_safety;
    /// For this step: the threshold until there is enough history.
    Detection m_method = Detection::Threshold;
    double m_ceiling = 0;
    int m_steps = 0;
    /// In MIPS, by host and by VM. The regression is linear, so a host's forecast is the sum of its VMs'.
    std::vector<LoadWindow<double>> m_histories;
    std::vector<double> m_hostForecasts;
    std::vector<double> m_vmForecasts;
    Addition m_offer;
    /// The same in single precision, with the hosts in blocks; and what the latest block's spreads are at the least.
    std::vector<LoadWindow<HostLanes>> m_roughHistories;
    LoadWindow<HostLanes> m_roughOffer{};
    int m_screenedBlock = kNone;
    HostLanes m_leastSpreads{};
};

} // namespace cloudloom
