#include "engine/prediction/replay_network.h"

#include <algorithm>
#include <functional>

namespace cloudloom {

ReplayNetwork::ReplayNetwork(const Problem& problem) : m_problem(problem), m_pairsFrom(problem.vmCount() + 1) {}

int ReplayNetwork::addPair(int from, int to)
{
    Pair& pair = m_pairs.emplace_back();
    if (from == kClient)
        pair.route = m_problem.fromClient(to);
    else
        pair.route = to == kClient ? m_problem.toClient(from) : m_problem.route(from, to);
    std::size_t crossed = 0;
    forEachChannel(m_problem.platform(), from, to, pair.route, [&](const ChannelKey& key, double capacity) {
        const auto [channel, added] = m_channelIndex.try_emplace(key, static_cast<int>(m_channels.size()));
        if (added)
            m_channels.push_back({capacity});
        pair.channels[crossed++] = channel->second;
    });
    std::vector<int>& row = m_pairsFrom[from - kClient];
    row.resize(m_pairsFrom.size(), kNone);
    row[to - kClient] = static_cast<int>(m_pairs.size()) - 1;
    return row[to - kClient];
}

void ReplayNetwork::clear()
{
    for (Bundle& bundle : m_bundles) {
        count(bundle, -bundle.transfers);
        m_pairs[bundle.pair].bundle = kNone;
        m_pairs[bundle.pair].marks.clear();
    }
    m_bundles.clear();
    m_since = 0;
    m_nextFinish = kInfinity;
    m_steps = 0;
}

void ReplayNetwork::advance(double now)
{
    if (now == m_since)
        return;
    for (Bundle& bundle : m_bundles)
        bundle.progress += bundle.rate * (now - m_since);
    m_since = now;
}

void ReplayNetwork::count(Bundle& bundle, int change)
{
    bundle.transfers += change;
    for (const int index : bundle.channels) {
        m_channels[index].transfers += change;
        if (!std::exchange(m_channels[index].listed, true))
            m_listedChannels.push_back(index);
    }
    m_changed = true;
}

void ReplayNetwork::add(double now, int pair, double megabytes, int task)
{
    advance(now);
    Pair& ends = m_pairs[pair];
    if (ends.bundle == kNone) {
        ends.bundle = static_cast<int>(m_bundles.size());
        m_bundles.push_back({pair, ends.channels});
    }
    Bundle& bundle = m_bundles[ends.bundle];
    ends.marks.push_back({bundle.progress + megabytes, task});
    std::ranges::push_heap(ends.marks, std::greater());
    bundle.firstMark = ends.marks.front().megabytes;
    count(bundle, 1);
}

void ReplayNetwork::takeFinished(double now, std::vector<int>& tasks)
{
    if (clearlyLess(now, m_nextFinish))
        return;
    m_nextFinish = kInfinity;
    for (int index = static_cast<int>(m_bundles.size()) - 1; index >= 0; --index) {
        Bundle& bundle = m_bundles[index];
        if (clearlyLess(now, bundle.finish))
            continue;
        Pair& pair = m_pairs[bundle.pair];
        while (!clearlyLess(now, bundle.finish)) {
            tasks.push_back(pair.marks.front().task);
            std::ranges::pop_heap(pair.marks, std::greater());
            pair.marks.pop_back();
            count(bundle, -1);
            bundle.firstMark = pair.marks.empty() ? kInfinity : pair.marks.front().megabytes;
            bundle.finish = m_since + (bundle.firstMark - bundle.progress) / bundle.rate;
        }
        if (pair.marks.empty()) {
            bundle = m_bundles.back();
            m_pairs[bundle.pair].bundle = index;
            pair.bundle = kNone;
            m_bundles.pop_back();
        }
    }
    advance(now);
}

double ReplayNetwork::nextFinish()
{
    if (std::exchange(m_changed, false))
        rebalance();
    return m_nextFinish;
}

void ReplayNetwork::rebalance()
{
    m_openChannels.clear();
    std::erase_if(m_listedChannels, [&](int index) {
        Channel& channel = m_channels[index];
        channel.listed = channel.transfers > 0;
        channel.sharers = channel.transfers;
        channel.left = channel.capacity;
        if (channel.listed)
            m_openChannels.push_back(&channel);
        return !channel.listed;
    });
    m_openBundles.clear();
    for (Bundle& bundle : m_bundles)
        m_openBundles.push_back(&bundle);
    while (!m_openBundles.empty())
        settleBottlenecks();
    m_nextFinish = kInfinity;
    for (Bundle& bundle : m_bundles) {
        bundle.finish = m_since + std::max(bundle.firstMark - bundle.progress, 0.0) / bundle.rate;
        m_nextFinish = std::min(m_nextFinish, bundle.finish);
    }
}

/// A channel's equal share only grows as others settle. So each channel whose bundles get no less anywhere else fixes
/// their rates, and all of these can settle at once.
void ReplayNetwork::settleBottlenecks()
{
    m_steps += std::ssize(m_openBundles);
    std::size_t kept = 0;
    for (Channel* channel : m_openChannels) {
        channel->share = channel->leastRate = channel->left / std::max(channel->sharers, 1);
        m_openChannels[kept] = channel;
        kept += channel->sharers > 0 ? 1 : 0;
    }
    m_openChannels.resize(kept);
    for (Bundle* bundle : m_openBundles) {
        const auto [first, second, third] = bundle->channels;
        const int narrower = m_channels[second].share < m_channels[first].share ? second : first;
        bundle->bottleneck = m_channels[third].share < m_channels[narrower].share ? third : narrower;
        const double rate = bundle->rate = m_channels[bundle->bottleneck].share;
        for (const int index : bundle->channels)
            m_channels[index].leastRate = std::min(m_channels[index].leastRate, rate);
    }
    kept = 0;
    for (Bundle* bundle : m_openBundles) {
        if (m_channels[bundle->bottleneck].leastRate < bundle->rate) {
            m_openBundles[kept++] = bundle;
            continue;
        }
        for (const int index : bundle->channels) {
            if (index != kUnlimited) {
                m_channels[index].left -= bundle->rate * bundle->transfers;
                m_channels[index].sharers -= bundle->transfers;
            }
        }
    }
    m_openBundles.resize(kept);
}

} // namespace cloudloom
