#include "engine/loom/lane_transfers.h"

#include <algorithm>
#include <cmath>

namespace cloudloom {

LaneTransfers::LaneTransfers(const Lanes& lanes)
    : m_lanes(lanes),
      m_problem(lanes.problem()),
      m_pulls(m_problem.uses(Feature::PulledData)),
      m_contends(m_problem.uses(Feature::Contention)),
      m_fetches(m_problem.uses(Feature::Datasets)),
      m_pushesAlone(!m_pulls && !m_contends && !m_fetches),
      m_downlinkSecondsPerMB(lanes.count()),
      m_slowdowns(m_problem.taskCount(), 1),
      m_stagingSlowdowns(m_slowdowns)
{
    for (int lane = 0; lane < lanes.count() && m_contends; ++lane)
        m_downlinkSecondsPerMB[lane] = 1 / m_problem.vm(lanes.vmOf(lane)).capacity.bandwidth;
    if (!m_fetches)
        return;
    m_firstFetchSeconds.resize(m_problem.datasets().size() * m_problem.vmCount(), kInfinity);
    for (int dataset = 0; dataset < std::ssize(m_problem.datasets()); ++dataset) {
        // To all others, the VMs of a network class are equally near.
        std::set<int> classes;
        for (const int vm : m_problem.datasets()[dataset].replicas) {
            if (classes.insert(m_problem.networkClassOf(vm)).second)
                offerCopy(m_firstFetchSeconds, dataset, vm);
            m_firstFetchSeconds[static_cast<std::size_t>(dataset) * m_problem.vmCount() + vm] = 0;
        }
    }
    m_fetchSeconds = m_firstFetchSeconds;
}

LaneTransfers::Times LaneTransfers::generalTimes(int task, int lane, std::span<const int> laneOf,
                                                 std::span<const double> finishes, double fetchSeconds) const
{
    Times times = m_pulls ? unhinderedTimes<EdgeData::Pull>(task, lane, laneOf, finishes, 1)
                          : unhinderedTimes<EdgeData::Push>(task, lane, laneOf, finishes, m_slowdowns[task]);
    times.traffic += fetchSeconds;
    times.duration = m_contends ? m_problem.computeSeconds(task, m_lanes.vmOf(lane)) +
                                      m_stagingSlowdowns[task] * stagingSeconds(task, lane, laneOf, fetchSeconds)
                                : times.duration + fetchSeconds;
    return times;
}

/// All of its duration but the computing, if no other task moved any data.
double LaneTransfers::stagingSeconds(int task, int lane, std::span<const int> laneOf, double fetchSeconds) const
{
    double longest = 0;
    double megabytes = 0;
    for (const Dependency& edge : m_pulls ? m_problem.graph().incoming(task) : std::span<const Dependency>()) {
        const double seconds = m_lanes.transferSeconds(edge.size, laneOf[edge.parent], lane);
        longest = std::max(longest, seconds);
        megabytes += seconds > 0 ? edge.size : 0;
    }
    const double forClient = m_problem.uses(Feature::Client)
                                 ? m_lanes.seconds(task, lane) - m_problem.computeSeconds(task, m_lanes.vmOf(lane))
                                 : 0;
    return pullSeconds(lane, longest, megabytes) + forClient + fetchSeconds;
}

void LaneTransfers::offerCopy(std::span<double> table, int dataset, int vm) const
{
    const double size = m_problem.datasets()[dataset].size;
    const std::span<double> row = table.subspan(static_cast<std::size_t>(dataset) * m_problem.vmCount());
    const IndexRange from = m_lanes.lanesOf(vm);
    for (int to = 0; to < m_problem.vmCount(); ++to) {
        // A VM that stays off has no lane, but its replicas can be fetched.
        if (const IndexRange lanes = m_lanes.lanesOf(to); lanes.first < lanes.last) {
            row[to] = std::min(row[to], from.first < from.last ? m_lanes.transferSeconds(size, from.first, lanes.first)
                                                               : m_problem.transferSeconds(size, vm, to));
        }
    }
}

void LaneTransfers::dropCopies()
{
    for (const int dataset : m_copied) {
        const auto first = static_cast<std::ptrdiff_t>(dataset) * m_problem.vmCount();
        std::copy_n(m_firstFetchSeconds.begin() + first, m_problem.vmCount(), m_fetchSeconds.begin() + first);
    }
    m_copied.clear();
}

int LaneTransfers::addCopies(int task, int lane)
{
    const std::size_t before = m_copied.size();
    for (const int dataset : m_problem.needs(task).reads) {
        if (m_fetchSeconds[cellOf(dataset, lane)] > 0) {
            offerCopy(m_fetchSeconds, dataset, m_lanes.vmOf(lane));
            m_copied.push_back(dataset);
        }
    }
    return static_cast<int>(m_copied.size() - before);
}

void LaneTransfers::learn(const Replay& replay, std::span<const int> laneOf, std::span<const int> order, double share)
{
    // Rounding would show as a slowdown of a transfer that takes next to no time.
    constexpr double leastShareOfClock = 1e-9;
    // A short transfer may have waited beside hundreds, which says little about the task's other transfers.
    constexpr double mostSlowdown = 100;
    const auto approach = [&](double& slowdown, double seen) {
        if (seen != kInfinity)
            slowdown = std::lerp(slowdown, std::min(seen, mostSlowdown), share);
    };
    dropCopies();
    for (const int task : order) {
        const int lane = laneOf[task];
        const Replay::Times& times = replay.timesOf(task);
        const auto ratio = [&](double taken, double alone) {
            return alone > leastShareOfClock * times.finish ? std::max(taken, 0.0) / alone : kInfinity;
        };
        approach(m_stagingSlowdowns[task], ratio(times.computeStart - times.start + times.finish - times.computeEnd,
                                                 stagingSeconds(task, lane, laneOf, fetchSeconds(task, lane))));
        addCopies(task, lane);
        if (m_pulls) {
            m_slowdowns[task] = m_stagingSlowdowns[task];
            continue;
        }
        // The least that explains when its last data came.
        double seen = kInfinity;
        for (const Dependency& edge : m_problem.graph().incoming(task)) {
            seen = std::min(seen, ratio(times.ready - replay.timesOf(edge.parent).finish,
                                        m_lanes.transferSeconds(edge.size, laneOf[edge.parent], lane)));
        }
        approach(m_slowdowns[task], seen);
    }
}

} // namespace cloudloom
