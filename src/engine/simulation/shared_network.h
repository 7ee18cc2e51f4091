#pragma once

#include "engine/simulation/channels.h"
#include "engine/simulation/equal_shares.h"
#include "model/problem/platform.h"

#include <tuple>

namespace cloudloom {

/// Max-min fair sharing of uplinks, downlinks and links among the transfers that are past their latency.
/// Transfers with the same two ends and link form one bundle, and a change recomputes only the bundles that it can
/// reach.
class SharedNetwork {
public:
    explicit SharedNetwork(const Platform& platform) : m_platform(platform) {}

    /// The route's bandwidth must be finite. `from` or `to` may be kClient.
    void add(double now, int transfer, int from, int to, const Route& route, double megabytes);
    /// Returns the megabytes that were left, or nothing if the transfer is not under way here.
    std::optional<double> remove(double now, int transfer);
    /// Sets the rates that hold from `now` on, and returns when the next transfer ends.
    double nextFinish(double now);
    void takeFinished(double now, std::vector<int>& transfers);

private:
    struct Channel {
        double capacity;
        std::set<int> bundles;
        // Working values of one rebalancing.
        double left = 0;
        int sharers = 0;
        bool reached = false;
    };

    struct Bundle {
        std::vector<int> channels;
        EqualShares transfers;
        double finish = kInfinity;
        bool open = false;
    };

    struct Flow {
        int bundle;
        double mark;
    };

    int bundleFor(int from, int to, const Route& route);
    void changed(int bundle);
    std::vector<int> reachChannels();
    void rebalance(double now);
    void setFinish(int bundle, double finish);

    const Platform& m_platform;
    std::vector<Channel> m_channels;
    std::map<ChannelKey, int> m_channelIndex;
    std::vector<Bundle> m_bundles;
    /// By ends and link, since an on-demand VM may run in another datacenter than its replicas lie in.
    std::map<std::tuple<int, int, int, bool>, int> m_bundleIndex;
    std::unordered_map<int, Flow> m_flows;
    std::set<std::pair<double, int>> m_finishes;
    std::vector<int> m_changedChannels;
};

} // namespace cloudloom
