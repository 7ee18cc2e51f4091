#pragma once

#include "engine/simulation/services.h"

namespace cloudloom {

/// What a VM, or the VMs of a host, are expected to demand next, in MIPS.
struct ExpectedDemand {
    double mean = 0;
    double variance = 0;

    void add(const ExpectedDemand& other, double sign)
    {
        mean += sign * other.mean;
        variance = std::max(variance + sign * other.variance, 0.0);
    }
};

/// Smooths each VM's load, and learns from all VMs together how much of a jump lasts into the next step.
class LoadForecast {
public:
    /// Once in every step.
    void learn(const Services& services);
    const ExpectedDemand& of(int vm) const { return m_expected[vm]; }

private:
    struct Track {
        double level = 0;
        /// Of the latest demand from the level.
        double deviation = 0;
    };

    std::vector<Track> m_tracks;
    std::vector<ExpectedDemand> m_expected;
    /// The sums of a regression of each deviation on the one before.
    double m_products = 0;
    double m_squares = 0;
};

} // namespace cloudloom
