#pragma once

#include "engine/simulation/channels.h"
#include "model/problem/problem.h"

#include <array>
#include <cstdint>
#include <map>
#include <vector>

namespace cloudloom {

/// The network of a Replay. It gives the max-min fair shares that SharedNetwork gives, from flat arrays that it keeps
/// from one plan to the next. A change recomputes every share, which is quicker while few pairs of VMs are sending.
class ReplayNetwork {
public:
    explicit ReplayNetwork(const Problem& problem);

    /// Numbers the pair of ends, of which one may be kClient.
    int pairOf(int from, int to)
    {
        const std::vector<int>& row = m_pairsFrom[from - kClient];
        return row.empty() || row[to - kClient] == kNone ? addPair(from, to) : row[to - kClient];
    }
    const Route& routeOf(int pair) const { return m_pairs[pair].route; }

    /// Drops all transfers, and goes back to time 0.
    void clear();
    /// For a transfer that is past its latency. The route's bandwidth must be finite.
    void add(double now, int pair, double megabytes, int task);
    /// Sets the rates that hold from the last change on, and returns when the next transfer ends.
    double nextFinish();
    /// Appends the task of each transfer that ends now.
    void takeFinished(double now, std::vector<int>& tasks);
    /// How many shares it has worked out since clear().
    std::int64_t steps() const { return m_steps; }

private:
    /// Stands in where a route crosses fewer than three.
    static constexpr int kUnlimited = 0;

    struct Channel {
        double capacity;
        int transfers = 0;
        bool listed = false;
        // Working values of one rebalancing.
        int sharers = 0;
        double left = 0;
        double share = kInfinity;
        double leastRate = 0;
    };

    /// A transfer ends when its bundle's progress reaches this.
    struct Mark {
        double megabytes;
        int task;

        bool operator>(const Mark& other) const { return megabytes > other.megabytes; }
    };

    struct Pair {
        Route route;
        std::array<int, 3> channels{};
        int bundle = kNone;
        /// A heap.
        std::vector<Mark> marks;
    };

    /// The transfers under way between one pair, which all have the same rate.
    struct Bundle {
        int pair;
        std::array<int, 3> channels;
        int transfers = 0;
        int bottleneck = kUnlimited;
        double firstMark = 0;
        double progress = 0;
        double rate = 0;
        double finish = kInfinity;
    };

    int addPair(int from, int to);
    void advance(double now);
    void count(Bundle& bundle, int change);
    void rebalance();
    void settleBottlenecks();

    const Problem& m_problem;
    /// By sender and receiver, the client first. A row is made when it is needed.
    std::vector<std::vector<int>> m_pairsFrom;
    std::vector<Pair> m_pairs;
    std::vector<Channel> m_channels{{kInfinity, 0, true}};
    std::map<ChannelKey, int> m_channelIndex;

    std::vector<Bundle> m_bundles;
    /// Those that have had a transfer since the last rebalancing.
    std::vector<int> m_listedChannels;
    std::vector<Bundle*> m_openBundles;
    std::vector<Channel*> m_openChannels;
    /// The time of the bundles' progress.
    double m_since = 0;
    double m_nextFinish = kInfinity;
    bool m_changed = false;
    std::int64_t m_steps = 0;
};

} // namespace cloudloom
