#pragma once

#include "engine/consolidation/host_plan.h"

namespace cloudloom {

enum class Detection { Threshold, Iqr, Mad, Regression };

/// The steps of a VM's load that count as its history.
constexpr int kHistorySteps = 30;

/// The last so many of a VM's loads. They are all 0 for one without a load.
std::span<const double> recentLoads(const Services& services, int vm, int steps);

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
    /// With one more VM, unless that is kNone.
    bool overloaded(int host, int added = kNone) const;

private:
    double forecastOf(int vm) const;

    const HostPlan& m_plan;
    Detection m_detection;
    double m_safety;
    /// For this step: the threshold until there is enough history.
    Detection m_method = Detection::Threshold;
    double m_ceiling = 0;
    int m_steps = 0;
    /// In MIPS, by host and by VM. The regression is linear, so a host's forecast is the sum of its VMs'.
    std::vector<std::array<double, kHistorySteps>> m_histories;
    std::vector<double> m_hostForecasts;
    std::vector<double> m_vmForecasts;
};

} // namespace cloudloom
