#include "engine/consolidation/overload_detector.h"

#include "engine/base/summary.h"

#include <numeric>

namespace cloudloom {

namespace {

constexpr int kRegressionSteps = 10;

using Window = std::array<double, kHistorySteps>;

/// The exchanges of Batcher's merge sort for a whole window, and how many they are.
constexpr auto kExchanges = [] {
    std::pair<std::array<std::pair<int, int>, 200>, std::size_t> found{};
    for (int size = 1; size < kHistorySteps; size *= 2) {
        for (int gap = size; gap >= 1; gap /= 2) {
            for (int first = gap % size; first + gap < kHistorySteps; first += 2 * gap) {
                for (int low = first; low < std::min(first + gap, kHistorySteps - gap); ++low) {
                    if (low / (2 * size) == (low + gap) / (2 * size))
                        found.first[found.second++] = {low, low + gap};
                }
            }
        }
    }
    return found;
}();

/// Without branches. It is several times as quick as std::sort here, and most of a run goes into it.
template <std::size_t... Step>
void sortWindow(Window& window, std::index_sequence<Step...>)
{
    const auto exchange = [](double& low, double& high) {
        const double least = std::min(low, high);
        high = std::max(high, low);
        low = least;
    };
    (exchange(window[kExchanges.first[Step].first], window[kExchanges.first[Step].second]), ...);
}

double medianDeviation(std::span<const double> sorted)
{
    const double median = quantileOf(sorted, 0.5);
    // The values that are nearest to the median lie side by side.
    const auto deviation = [&](std::size_t rank) {
        double least = kInfinity;
        for (std::size_t first = 0; first + rank < sorted.size(); ++first)
            least = std::min(least, std::max(median - sorted[first], sorted[first + rank] - median));
        return least;
    };
    return (deviation((sorted.size() - 1) / 2) + deviation(sorted.size() / 2)) / 2;
}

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

std::span<const double> recentLoads(const Services& services, int vm, int steps)
{
    static constexpr Window idle{};
    const std::span<const double> loads = services.loadsSoFar(vm);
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
    const std::span<const double> loads = recentLoads(m_plan.services(), vm, kRegressionSteps);
    return std::inner_product(loads.begin(), loads.end(), kRegressionWeights.begin(), 0.0) *
           m_plan.services().platform().vms()[vm].totalMips();
}

void OverloadDetector::changed(int host, int vm, double sign)
{
    if (m_method == Detection::Regression) {
        m_hostForecasts[host] += sign * m_vmForecasts[vm];
    } else if (m_method != Detection::Threshold) {
        const std::span<const double> loads = recentLoads(m_plan.services(), vm, m_steps);
        const double size = sign * m_plan.services().platform().vms()[vm].totalMips();
        for (int step = 0; step < m_steps; ++step)
            m_histories[host][step] += size * loads[step];
    }
}

bool OverloadDetector::overloaded(int host, int added) const
{
    const double demand = m_plan.demandOn(host) + (added == kNone ? 0 : m_plan.demandOf(added));
    if (m_method == Detection::Threshold)
        return demand > ceiling(host);
    if (m_method == Detection::Regression)
        return !clearlyLess(m_safety * (m_hostForecasts[host] + (added == kNone ? 0 : m_vmForecasts[added])),
                            m_plan.capacity(host));

    Window window = m_histories[host];
    if (added != kNone) {
        const std::span<const double> loads = recentLoads(m_plan.services(), added, m_steps);
        const double size = m_plan.services().platform().vms()[added].totalMips();
        for (int step = 0; step < m_steps; ++step)
            window[step] += size * loads[step];
    }
    std::fill(window.begin() + m_steps, window.end(), kInfinity);
    sortWindow(window, std::make_index_sequence<kExchanges.second>());
    const std::span<const double> sorted = std::span(window).first(m_steps);
    const double spread =
        m_method == Detection::Iqr ? quantileOf(sorted, 0.75) - quantileOf(sorted, 0.25) : medianDeviation(sorted);
    return demand + m_safety * spread > ceiling(host);
}

} // namespace cloudloom
