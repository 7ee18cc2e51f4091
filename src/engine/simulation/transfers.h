#pragma once

#include "engine/simulation/shared_network.h"
#include "model/result/schedule.h"

#include <functional>
#include <queue>

namespace cloudloom {

/// Times the transfers of one simulation, under either contention model, and keeps their record.
class Transfers {
public:
    explicit Transfers(const Platform& platform);

    /// The transfer starts at its `start`, which is now, and moves `factor` times as fast as its share of the route
    /// says. Returns its index.
    int begin(const Transfer& transfer, const Route& route, double factor);
    /// Ends one early. False if it has ended already.
    bool cut(double now, int transfer);
    double nextEvent(double now);
    /// Appends those that end now.
    void takeEnded(double now, std::vector<int>& ended);

    const Transfer& operator[](int transfer) const { return m_record[transfer]; }
    std::vector<Transfer> takeRecord() { return std::move(m_record); }

private:
    bool contends(const Route& route) const { return m_shared && route.bandwidth != kInfinity; }

    double factorOf(int transfer) const { return transfer < std::ssize(m_factors) ? m_factors[transfer] : 1; }

    using Timer = std::pair<double, int>;

    std::vector<Transfer> m_record;
    /// By transfer, up to the last whose factor is not 1.
    std::vector<double> m_factors;
    /// Of the transfers that wait on a timer: for their end or, if they contend, for their latency.
    std::unordered_map<int, Route> m_routes;
    std::priority_queue<Timer, std::vector<Timer>, std::greater<>> m_timers;
    std::optional<SharedNetwork> m_shared;
};

} // namespace cloudloom
