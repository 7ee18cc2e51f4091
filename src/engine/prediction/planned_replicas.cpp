#include "engine/prediction/planned_replicas.h"

#include <algorithm>
#include <iterator>

namespace cloudloom {

PlannedReplicas::PlannedReplicas(const Problem& problem) : m_problem(problem), m_copies(problem.datasets().size())
{
    for (int vm = 0; vm < problem.vmCount() && problem.uses(Feature::Datasets); ++vm) {
        if (problem.networkClassOf(vm) == std::ssize(m_classEnds))
            m_classEnds.emplace_back(vm, vm);
        m_classEnds[problem.networkClassOf(vm)].second = vm;
    }
}

double PlannedReplicas::heldFrom(int dataset, int vm) const
{
    if (std::ranges::binary_search(m_problem.datasets()[dataset].replicas, vm))
        return 0;
    const auto copy = m_copiedAt.find(keyOf(dataset, vm));
    return copy == m_copiedAt.end() ? kInfinity : copy->second;
}

void PlannedReplicas::add(int dataset, int vm, double time)
{
    if (time < heldFrom(dataset, vm)) {
        m_copiedAt[keyOf(dataset, vm)] = time;
        m_copies[dataset].push_back({vm, time});
    }
}

double PlannedReplicas::fetchSeconds(int dataset, int vm, double time) const
{
    const double since = heldFrom(dataset, vm);
    if (since == kInfinity)
        return nearestSeconds(dataset, vm, time);
    return clearlyLess(time, since) ? std::min(since - time, nearestSeconds(dataset, vm, time)) : 0;
}

PlannedReplicas::Copy PlannedReplicas::holder(int dataset, std::size_t index) const
{
    const std::vector<int>& listed = m_problem.datasets()[dataset].replicas;
    return index < listed.size() ? Copy{listed[index], 0} : m_copies[dataset][index - listed.size()];
}

double PlannedReplicas::nearestSeconds(int dataset, int vm, double time) const
{
    constexpr std::size_t fewHolders = 8;
    const DatasetInfo& info = m_problem.datasets()[dataset];
    const std::size_t holders = info.replicas.size() + m_copies[dataset].size();
    if (holders <= fewHolders) {
        double least = kInfinity;
        for (std::size_t index = 0; index < holders; ++index) {
            if (const Copy copy = holder(dataset, index); !clearlyLess(time, copy.since))
                least = std::min(least, m_problem.transferSeconds(info.size, copy.vm, vm));
        }
        return least;
    }
    const auto [first, last] = m_classEnds[m_problem.networkClassOf(vm)];
    Nearest& nearest = m_nearest[keyOf(dataset, m_problem.networkClassOf(vm))];
    while (nearest.holdersSeen < holders) {
        const Copy copy = holder(dataset, nearest.holdersSeen++);
        // Any member but the holder itself stands for the class.
        nearest.add(copy.since, m_problem.transferSeconds(info.size, copy.vm, copy.vm == first ? last : first));
    }
    auto later = nearest.secondsFrom.upper_bound(time);
    while (later != nearest.secondsFrom.end() && !clearlyLess(time, later->first))
        ++later;
    return std::prev(later)->second;
}

void PlannedReplicas::Nearest::add(double since, double seconds)
{
    auto later = secondsFrom.upper_bound(since);
    if (later != secondsFrom.begin() && std::prev(later)->second <= seconds)
        return;
    while (later != secondsFrom.end() && later->second >= seconds)
        later = secondsFrom.erase(later);
    secondsFrom[since] = seconds;
}

} // namespace cloudloom
