#include "engine/consolidation/overload_detector.h"

#include <numeric>

namespace cloudloom {

namespace {

constexpr int kRegressionSteps = 10;

/// What each of the last loads counts for in the next value of a straight line through them, with tricube weights.
constexpr auto kRegressionWeights = [] {
    std::array<double, kRegressionSteps> weights{};
    double total = 0;
    double centre = 0;
    for (int step = 0; step < kRegressionSteps; ++step) {
        const double age = 1 - step / (kRegressionSteps - 1.0);
        const double root = 1 - age * age * age;
        weights[step] = root * root * root;
        total += weights[step];
        centre += weights[step] * step;
    }
    centre /= total;
    double spread = 0;
    for (int step = 0; step < kRegressionSteps; ++step)
        spread += weights[step] * (step - centre) * (step - centre);
    for (int step = 0; step < kRegressionSteps; ++step)
        weights[step] *= 1 / total + (step - centre) * (kRegressionSteps - centre) / spread;
    return weights;
}();

} // namespace

std::span<const double> recentLoads(const HostPlan& plan, int vm, int steps)
{
    static constexpr LoadWindow<double> idle{};
    const std::span<const double> loads = plan.loadsOf(vm);
    return loads.empty() ? std::span(idle).first(steps) : loads.last(steps);
}

OverloadDetector::OverloadDetector(const HostPlan& plan, Detection detection, double safety)
    : m_plan(plan),
      m_detection(detection),
      m_safety(safety != kAbsent ? safety : std::array{0.8, 1.5, 2.5, 1.2}[static_cast<int>(detection)])
{
}

void OverloadDetector::begin()
{
    constexpr double fallbackThreshold = 0.7;
    constexpr int stepsForSpread = 12;
    m_steps = std::min(m_plan.services().step() + 1, kHistorySteps);
    const bool ready = m_steps >= (m_detection == Detection::Regression ? kRegressionSteps : stepsForSpread);
    m_method = ready ? m_detection : Detection::Threshold;
    if (m_method == Detection::Threshold) {
        m_ceiling = (m_detection == Detection::Threshold ? m_safety : fallbackThreshold) * (1 + kTolerance);
        return;
    }
    m_ceiling = m_method == Detection::Regression ? kInfinity : 1 + kTolerance;
    if (m_method == Detection::Regression) {
        m_hostForecasts.assign(m_plan.hostCount(), 0);
        m_vmForecasts.resize(m_plan.services().platform().vms().size());
    } else {
        m_histories.assign(m_plan.hostCount(), {});
        m_roughHistories.assign(m_plan.hostCount() / kLanes + 1, {});
    }
    for (int host = 0; host < m_plan.hostCount(); ++host) {
        for (const int vm : m_plan.vmsOn(host)) {
            if (m_method == Detection::Regression)
                m_vmForecasts[vm] = forecastOf(vm);
            changed(host, vm, 1);
        }
    }
}

double OverloadDetector::forecastOf(int vm) const
{
    const std::span<const double> loads = recentLoads(m_plan, vm, kRegressionSteps);
    return std::inner_product(loads.begin(), loads.end(), kRegressionWeights.begin(), 0.0) * m_plan.mipsOf(vm);
}

void OverloadDetector::changed(int host, int vm, double sign)
{
    if (m_method == Detection::Regression) {
        m_hostForecasts[host] += sign * m_vmForecasts[vm];
    } else if (m_method != Detection::Threshold) {
        const std::span<const double> loads = recentLoads(m_plan, vm, m_steps);
        const double size = sign * m_plan.mipsOf(vm);
        for (int step = 0; step < m_steps; ++step) {
            m_histories[host][step] += size * loads[step];
            m_roughHistories[host / kLanes][step][host % kLanes] = static_cast<float>(m_histories[host][step]);
        }
    }
}

void OverloadDetector::offer(int vm)
{
    m_offer = {.demand = m_plan.demandOf(vm)};
    if (m_method == Detection::Regression) {
        m_offer.forecast = m_vmForecasts[vm];
    } else if (m_method != Detection::Threshold) {
        const std::span<const double> loads = recentLoads(m_plan, vm, m_steps);
        for (int step = 0; step < m_steps; ++step) {
            m_offer.history[step] = m_plan.mipsOf(vm) * loads[step];
            m_roughOffer[step] = HostLanes{} + static_cast<float>(m_offer.history[step]);
        }
        m_screenedBlock = kNone;
    }
}

bool OverloadDetector::overloaded(int host) const
{
    return overloadedWith(host, {});
}

bool OverloadDetector::overloadedByOffer(int host)
{
    // Nearly every host that is asked is full, which single precision shows for several at once.
    if (m_method == Detection::Iqr || m_method == Detection::Mad) {
        if (std::exchange(m_screenedBlock, host / kLanes) != host / kLanes) {
            const auto rough =
                spreadOfSums(m_roughHistories[m_screenedBlock], m_roughOffer, m_steps, m_method == Detection::Mad);
            m_leastSpreads = rough.spread - 1e-6F * rough.largest;
        }
        if (m_plan.demandOn(host) + m_offer.demand + m_safety * m_leastSpreads[host % kLanes] > ceiling(host))
            return true;
    }
    return overloadedWith(host, m_offer);
}

bool OverloadDetector::overloadedWith(int host, const Addition& added) const
{
    const double demand = m_plan.demandOn(host) + added.demand;
    if (m_method == Detection::Threshold)
        return demand > ceiling(host);
    if (m_method == Detection::Regression)
        return !clearlyLess(m_safety * (m_hostForecasts[host] + added.forecast), m_plan.capacity(host));
    return demand +
               m_safety * spreadOfSums(m_histories[host], added.history, m_steps, m_method == Detection::Mad).spread >
           ceiling(host);
}

} // namespace cloudloom
