#pragma once

#include "model/problem/platform.h"
#include "model/result/schedule.h"

#include <tuple>

namespace cloudloom {

enum class ChannelKind { Uplink, Downlink, Link, DefaultLink };

/// Names a bandwidth that transfers share under contention.
using ChannelKey = std::tuple<ChannelKind, int, int>;

/// Calls cross(key, capacity) for each channel of limited capacity on the route, of which there are three at most.
/// `from` or `to` may be kClient.
void forEachChannel(const Platform& platform, int from, int to, const Route& route, auto&& cross)
{
    const auto offer = [&](ChannelKind kind, int a, int b, double capacity) {
        if (capacity != kInfinity)
            cross(ChannelKey(kind, a, b), capacity);
    };
    const Scenario& scenario = platform.scenario();
    offer(ChannelKind::Uplink, from, 0,
          from == kClient ? scenario.client->upload : platform.vms()[from].capacity.bandwidth);
    offer(ChannelKind::Downlink, to, 0,
          to == kClient ? scenario.client->download : platform.vms()[to].capacity.bandwidth);
    if (route.link != kNone)
        offer(ChannelKind::Link, route.link, route.reversed, scenario.links[route.link].bandwidth);
    else if (from != kClient && to != kClient)
        offer(ChannelKind::DefaultLink, from, to, scenario.network.bandwidth);
    else if (platform.clientDatacenter() != kNone)
        // The route has the default network's bandwidth only if the VM is in another datacenter than the client.
        offer(ChannelKind::DefaultLink, from, to, route.bandwidth);
}

} // namespace cloudloom
