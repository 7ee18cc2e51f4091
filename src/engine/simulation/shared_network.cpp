#include "engine/simulation/shared_network.h"

#include <functional>
#include <queue>

namespace cloudloom {

void SharedNetwork::add(double now, int transfer, int from, int to, const Route& route, double megabytes)
{
    const int bundle = bundleFor(from, to, route);
    m_flows[transfer] = {bundle, m_bundles[bundle].transfers.add(now, transfer, megabytes)};
    changed(bundle);
}

std::optional<double> SharedNetwork::remove(double now, int transfer)
{
    const auto node = m_flows.extract(transfer);
    if (!node)
        return std::nullopt;
    const Flow flow = node.mapped();
    const double left = m_bundles[flow.bundle].transfers.remove(now, transfer, flow.mark);
    changed(flow.bundle);
    return left;
}

double SharedNetwork::nextFinish(double now)
{
    if (!m_changedChannels.empty())
        rebalance(now);
    return m_finishes.empty() ? kInfinity : m_finishes.begin()->first;
}

void SharedNetwork::takeFinished(double now, std::vector<int>& transfers)
{
    while (!m_finishes.empty() && !clearlyLess(now, m_finishes.begin()->first)) {
        const int bundle = m_finishes.begin()->second;
        m_bundles[bundle].transfers.takeFinished(now, [&](int transfer) {
            m_flows.erase(transfer);
            transfers.push_back(transfer);
        });
        changed(bundle);
    }
}

int SharedNetwork::bundleFor(int from, int to, const Route& route)
{
    const auto [found, isNew] =
        m_bundleIndex.try_emplace({from, to, route.link, route.reversed}, static_cast<int>(m_bundles.size()));
    if (!isNew)
        return found->second;
    Bundle& bundle = m_bundles.emplace_back();
    forEachChannel(m_platform, from, to, route, [&](const ChannelKey& key, double capacity) {
        const auto [channel, added] = m_channelIndex.try_emplace(key, static_cast<int>(m_channels.size()));
        if (added)
            m_channels.push_back({capacity});
        bundle.channels.push_back(channel->second);
    });
    return found->second;
}

void SharedNetwork::changed(int bundle)
{
    setFinish(bundle, kInfinity);
    for (const int channel : m_bundles[bundle].channels) {
        if (m_bundles[bundle].transfers.size() > 0)
            m_channels[channel].bundles.insert(bundle);
        else
            m_channels[channel].bundles.erase(bundle);
        m_changedChannels.push_back(channel);
    }
}

/// The channels that a change can affect, readied for sharing out. Their bundles are marked open.
std::vector<int> SharedNetwork::reachChannels()
{
    std::vector<int> reached;
    while (!m_changedChannels.empty()) {
        const int index = m_changedChannels.back();
        m_changedChannels.pop_back();
        Channel& channel = m_channels[index];
        if (std::exchange(channel.reached, true))
            continue;
        reached.push_back(index);
        channel.left = channel.capacity;
        channel.sharers = 0;
        for (const int member : channel.bundles) {
            Bundle& bundle = m_bundles[member];
            channel.sharers += bundle.transfers.size();
            if (!std::exchange(bundle.open, true))
                m_changedChannels.insert(m_changedChannels.end(), bundle.channels.begin(), bundle.channels.end());
        }
    }
    return reached;
}

/// Progressive filling: the channel with the smallest equal share fixes the rate of every bundle that crosses it.
void SharedNetwork::rebalance(double now)
{
    using Share = std::pair<double, int>;
    std::priority_queue<Share, std::vector<Share>, std::greater<>> bottlenecks;
    for (const int index : reachChannels()) {
        Channel& channel = m_channels[index];
        channel.reached = false;
        if (channel.sharers > 0)
            bottlenecks.emplace(channel.left / channel.sharers, index);
    }
    while (!bottlenecks.empty()) {
        const auto [queuedShare, index] = bottlenecks.top();
        bottlenecks.pop();
        const Channel& channel = m_channels[index];
        if (channel.sharers == 0)
            continue;
        // Shares only grow as other channels settle, so a stale entry just goes back in.
        if (const double share = channel.left / channel.sharers; share > queuedShare) {
            bottlenecks.emplace(share, index);
            continue;
        }
        for (const int member : channel.bundles) {
            Bundle& bundle = m_bundles[member];
            if (!std::exchange(bundle.open, false))
                continue;
            bundle.transfers.setRate(now, queuedShare);
            setFinish(member, bundle.transfers.nextFinish());
            for (const int crossed : bundle.channels) {
                m_channels[crossed].left -= queuedShare * bundle.transfers.size();
                m_channels[crossed].sharers -= bundle.transfers.size();
            }
        }
    }
}

void SharedNetwork::setFinish(int bundle, double finish)
{
    double& current = m_bundles[bundle].finish;
    if (finish == current)
        return;
    m_finishes.erase({current, bundle});
    current = finish;
    if (finish != kInfinity)
        m_finishes.emplace(finish, bundle);
}

} // namespace cloudloom
