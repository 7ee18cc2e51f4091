#pragma once

#include "model/problem/platform.h"

namespace cloudloom {

// What a host draws, and what that comes to. Only the validator works these out by arithmetic of its own.

constexpr double kJoulesPerKwh = 3.6e6;

/// For a host that is awake. Above a utilisation of 1 it draws its full power.
inline double wattsAt(const Host& host, double utilisation)
{
    const double share = std::clamp(utilisation, 0.0, 1.0);
    const std::span<const double> curve = host.watts.span();
    if (curve.empty())
        return host.idleWatts + (host.busyWatts - host.idleWatts) * share;
    const int last = static_cast<int>(curve.size()) - 1;
    const double place = share * last;
    const int below = static_cast<int>(place);
    return below == last ? curve[last] : curve[below] + (curve[below + 1] - curve[below]) * (place - below);
}

/// The straight pieces of its power, which are of equal width.
inline int piecesOf(const Host& host)
{
    return std::max(host.watts.size() - 1, 1);
}

/// For each host, the number of its class, from 0 in file order. Hosts of one class differ in nothing but their id.
std::vector<int> hostClassesOf(const Platform& platform);

/// Reads a signal at any time, and adds it up over any span in constant time.
class SignalReader {
public:
    explicit SignalReader(Signal signal);

    double at(double time) const;
    /// Its value x seconds.
    double sumOver(double from, double to) const;
    /// The least value that holds for some time between the two.
    double leastOver(double from, double to) const;

private:
    int indexOf(double step) const;

    Signal m_signal;
    /// The sum of the values before each, and then that of all.
    std::vector<double> m_sums;
};

/// With the datacenters' PUE.
struct PowerBill {
    double joules = 0;
    double carbonGrams = 0;
    double cost = 0;
};

/// Turns the watts of hosts into energy, carbon and money.
class PowerTariffs {
public:
    explicit PowerTariffs(const Scenario& scenario);

    void charge(PowerBill& bill, int datacenter, double from, double to, double watts) const;
    const SignalReader& carbon(int datacenter) const { return m_sites[datacenter].carbon; }
    const SignalReader& price(int datacenter) const { return m_sites[datacenter].price; }

private:
    struct Site {
        double pue;
        SignalReader carbon;
        SignalReader price;
    };

    std::vector<Site> m_sites;
};

} // namespace cloudloom
