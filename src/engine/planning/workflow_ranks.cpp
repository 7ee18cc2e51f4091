#include "engine/planning/workflow_ranks.h"

#include "engine/analysis/ranks.h"

#include <algorithm>
#include <functional>
#include <ranges>

namespace cloudloom {
namespace {

/// From the entry task of the highest rank, always on to the child through which the longest path runs.
std::vector<int> criticalPath(const TaskGraph& graph, const MeanCosts& costs, const std::vector<double>& upward,
                              const Progress& stop)
{
    std::vector<int> path;
    for (int task = graph.orderBy(upward, stop).front(); task != kNone;) {
        path.push_back(std::exchange(task, kNone));
        double longest = -1;
        for (const Dependency& edge : graph.outgoing(path.back())) {
            if (const double onward = costs.transferSeconds(edge.size) + upward[edge.child];
                clearlyLess(longest, onward)) {
                longest = onward;
                task = edge.child;
            }
        }
    }
    return path;
}

int criticalPathVm(const Problem& problem, const Eligibility& eligibility, const std::vector<int>& path,
                   const Progress& stop)
{
    std::vector<int> fitting(problem.vmCount());
    std::vector<double> seconds(problem.vmCount());
    for (const int task : path) {
        stop.throwIfCancelled();
        for (const int vm : eligibility.vmsOf(task)) {
            ++fitting[vm];
            seconds[vm] += problem.serviceSeconds(task, vm);
        }
    }
    const int most = std::ranges::max(fitting);
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (fitting[vm] < most)
            seconds[vm] = kInfinity;
    }
    return sortedIndexes(seconds).front();
}

} // namespace

CriticalPath::CriticalPath(const Problem& problem, const Eligibility& eligibility, const Progress& stop)
    : bound(problem.taskCount())
{
    const MeanCosts costs(problem, eligibility, stop);
    lengthThrough = costs.upwardRanks(stop);
    const std::vector<int> path = criticalPath(problem.graph(), costs, lengthThrough, stop);
    std::ranges::transform(lengthThrough, costs.downwardRanks(stop), lengthThrough.begin(), std::plus());
    vm = criticalPathVm(problem, eligibility, path, stop);
    for (const int task : path)
        bound[task] = problem.fits(task, vm);
}

OptimisticCosts::OptimisticCosts(const Problem& problem, const Eligibility& eligibility, const Progress& stop)
    : m_rows(problem.taskCount()), m_ranks(problem.taskCount())
{
    const MeanCosts costs(problem, eligibility, stop);
    const std::vector<int> order = problem.graph().topologicalOrder(stop);
    std::vector<double> onward;
    for (const int child : std::views::reverse(order)) {
        stop.throwIfCancelled();
        const std::span<const int> vms = eligibility.vmsOf(child);
        for (const int vm : m_rows[child].empty() ? std::span<const int>() : vms)
            m_ranks[child] += at(child, vm) / static_cast<double>(vms.size());
        if (problem.graph().incoming(child).empty())
            continue;
        onward.assign(problem.vmCount(), kInfinity);
        for (const int vm : vms)
            onward[vm] = problem.serviceSeconds(child, vm) + at(child, vm);
        const double least = std::ranges::min(onward);
        for (const Dependency& edge : problem.graph().incoming(child)) {
            stop.throwIfCancelled(edge.parent);
            std::vector<double>& row = m_rows[edge.parent];
            row.resize(onward.size());
            const double elsewhere = least + costs.transferSeconds(edge.size);
            for (std::size_t vm = 0; vm < row.size(); ++vm)
                row[vm] = std::max(row[vm], std::min(onward[vm], elsewhere));
        }
    }
}

} // namespace cloudloom
