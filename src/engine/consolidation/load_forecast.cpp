#include "engine/consolidation/load_forecast.h"

namespace cloudloom {

void LoadForecast::learn(const Services& services)
{
    constexpr double levelWeight = 0.15;
    constexpr double varianceWeight = 0.03;
    constexpr double regressionMemory = 0.95;
    const std::vector<VmInfo>& vms = services.platform().vms();
    m_tracks.resize(vms.size());
    m_expected.resize(vms.size());
    const double seen = services.step() + 1;

    m_products *= regressionMemory;
    m_squares *= regressionMemory;
    for (int vm = 0; vm < std::ssize(vms); ++vm) {
        if (services.hostOf(vm) == kNone)
            continue;
        Track& track = m_tracks[vm];
        const double demand = services.demand(vm);
        double& variance = m_expected[vm].variance;
        if (services.step() == 0) {
            // One value says nothing of how it varies, so a guess stands in, and fades.
            const double guess = 0.4 * std::min(demand, vms[vm].totalMips() - demand) + 0.04 * vms[vm].totalMips();
            variance = guess * guess;
        } else {
            const double error = demand - m_expected[vm].mean;
            variance += std::max(1 / seen, varianceWeight) * (error * error - variance);
            m_products += track.deviation * (demand - track.level);
            m_squares += track.deviation * track.deviation;
        }
        track.level += std::max(1 / seen, levelWeight) * (demand - track.level);
        track.deviation = demand - track.level;
    }
    // Above 1, the loads follow a trend.
    const double lasting = m_squares > 0 ? std::clamp(m_products / m_squares, 0.0, 1.25) : 0;
    for (std::size_t vm = 0; vm < vms.size(); ++vm)
        m_expected[vm].mean =
            std::clamp(m_tracks[vm].level + lasting * m_tracks[vm].deviation, 0.0, vms[vm].totalMips());
}

} // namespace cloudloom
