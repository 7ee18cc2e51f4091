#include "engine/analysis/power.h"

#include <numeric>

namespace cloudloom {

std::vector<int> hostClassesOf(const Platform& platform)
{
    std::map<std::vector<double>, int> known;
    std::vector<int> classes;
    classes.reserve(platform.hosts().size());
    for (const HostInfo& host : platform.hosts()) {
        if (host.member > 0) {
            classes.push_back(classes.back());
            continue;
        }
        const Host& spec = *host.spec;
        std::vector<double> key{static_cast<double>(host.ref.datacenter),
                                static_cast<double>(spec.cores),
                                spec.mips,
                                spec.ram,
                                spec.disk,
                                spec.idleWatts,
                                spec.busyWatts,
                                spec.sleepAfter,
                                spec.sleepWatts};
        key.insert(key.end(), spec.watts.begin(), spec.watts.end());
        const int next = static_cast<int>(known.size());
        classes.push_back(known.try_emplace(std::move(key), next).first->second);
    }
    return classes;
}

SignalReader::SignalReader(Signal signal) : m_signal(std::move(signal)), m_sums(m_signal.values.size() + 1)
{
    std::partial_sum(m_signal.values.begin(), m_signal.values.end(), m_sums.begin() + 1);
}

int SignalReader::indexOf(double step) const
{
    const int count = m_signal.values.size();
    return static_cast<int>(step < count ? step : std::fmod(step, count));
}

double SignalReader::at(double time) const
{
    return m_signal.empty() ? 0 : m_signal.values[indexOf(std::floor(time * (1 + kTolerance) / m_signal.step))];
}

double SignalReader::sumOver(double from, double to) const
{
    if (m_signal.empty() || !(to > from))
        return 0;
    const double step = m_signal.step;
    const double first = std::floor(from / step);
    const double last = std::floor(to / step);
    const int head = indexOf(first);
    if (first == last || m_signal.values.size() == 1)
        return m_signal.values[head] * (to - from);
    // The ends are added by themselves, since a short span would be lost in the difference of two long sums.
    const int tail = indexOf(last);
    const double rounds = std::round((last - first - (tail - head)) / m_signal.values.size());
    const double between = last - first > 1 ? rounds * m_sums.back() + (m_sums[tail] - m_sums[head + 1]) : 0;
    return m_signal.values[head] * std::max((first + 1) * step - from, 0.0) + between * step +
           m_signal.values[tail] * std::max(to - last * step, 0.0);
}

double SignalReader::leastOver(double from, double to) const
{
    if (m_signal.empty())
        return 0;
    const double first = std::floor(from / m_signal.step);
    const int count =
        static_cast<int>(std::clamp<double>(std::ceil(to / m_signal.step) - first, 1, m_signal.values.size()));
    double least = kInfinity;
    for (int offset = 0, head = indexOf(first); offset < count; ++offset)
        least = std::min(least, m_signal.values[(head + offset) % m_signal.values.size()]);
    return least;
}

PowerTariffs::PowerTariffs(const Scenario& scenario)
{
    m_sites.reserve(scenario.datacenters.size());
    for (const Datacenter& datacenter : scenario.datacenters)
        m_sites.push_back({datacenter.pue, SignalReader(datacenter.carbon), SignalReader(datacenter.pricePerKwh)});
}

void PowerTariffs::charge(PowerBill& bill, int datacenter, double from, double to, double watts) const
{
    const Site& site = m_sites[datacenter];
    const double drawn = watts * site.pue;
    bill.joules += drawn * (to - from);
    bill.carbonGrams += drawn * site.carbon.sumOver(from, to) / kJoulesPerKwh;
    bill.cost += drawn * site.price.sumOver(from, to) / kJoulesPerKwh;
}

} // namespace cloudloom
