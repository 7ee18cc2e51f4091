#include "model/problem/task_graph.h"

#include "model/base/numbers.h"

#include <functional>
#include <numeric>
#include <queue>
#include <utility>

namespace cloudloom {
namespace {

/// A stable counting sort by one end of the edges.
void groupBy(int Dependency::* end, const std::vector<Dependency>& edges, std::vector<Dependency>& grouped,
             std::vector<int>& start, const Progress& stop)
{
    std::ranges::fill(start, 0);
    grouped.reserve(edges.size());
    for (std::size_t i = 0; i < edges.size(); ++i) {
        stop.throwIfCancelled(i);
        ++start[edges[i].*end + 1];
        // Bit by bit, since the first touch of so much memory takes long too.
        if (i == grouped.size())
            grouped.resize(std::min(edges.size(), i + 65'536));
    }
    std::partial_sum(start.begin(), start.end(), start.begin());
    std::vector<int> next = start;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        stop.throwIfCancelled(i);
        grouped[next[edges[i].*end]++] = edges[i];
    }
}

std::vector<int> countingUp(std::size_t size)
{
    std::vector<int> indexes(size);
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

} // namespace

TaskGraph::TaskGraph(int taskCount, std::vector<Dependency> edges, const Progress& stop)
    : m_taskCount(taskCount), m_incoming(std::move(edges))
{
    if (m_incoming.empty())
        return;
    m_incomingStart.resize(taskCount + 1);
    m_outgoingStart.resize(taskCount + 1);
    groupBy(&Dependency::parent, m_incoming, m_outgoing, m_outgoingStart, stop);
    groupBy(&Dependency::child, m_outgoing, m_incoming, m_incomingStart, stop);
    groupBy(&Dependency::parent, m_incoming, m_outgoing, m_outgoingStart, stop);
}

std::vector<int> TaskGraph::topologicalOrder(const Progress& stop) const
{
    return parentsFirst(countingUp(m_taskCount), stop);
}

std::vector<int> TaskGraph::orderBy(std::span<const double> priority, const Progress& stop) const
{
    std::vector<double> keys(priority.size());
    std::ranges::transform(priority, keys.begin(), std::negate());
    return parentsFirst(sortedIndexes(keys), stop);
}

std::vector<int> TaskGraph::parentsFirst(std::vector<int> wish, const Progress& stop) const
{
    if (!hasEdges())
        return wish;
    std::vector<int> place(m_taskCount);
    std::vector<int> waiting(m_taskCount);
    std::priority_queue<int, std::vector<int>, std::greater<>> ready;
    for (int i = 0; i < m_taskCount; ++i) {
        place[wish[i]] = i;
        waiting[wish[i]] = static_cast<int>(incoming(wish[i]).size());
        if (waiting[wish[i]] == 0)
            ready.push(i);
    }
    std::vector<int> order;
    order.reserve(m_taskCount);
    while (!ready.empty()) {
        stop.throwIfCancelled(order.size());
        order.push_back(wish[ready.top()]);
        ready.pop();
        for (const Dependency& edge : outgoing(order.back())) {
            if (--waiting[edge.child] == 0)
                ready.push(place[edge.child]);
        }
    }
    return order;
}

/// By Dilworth's theorem, the fewest chains that cover the tasks: each starts as one, and a matching of tasks to
/// descendants joins them. One round's searches for augmenting paths share their marks, so it takes linear time.
int TaskGraph::width(const Progress& stop) const
{
    constexpr int none = -1;
    int chains = m_taskCount;
    std::vector<int> next(m_taskCount, none);
    std::vector<int> previous(m_taskCount, none);
    std::vector<int> reachedFrom;
    // A task whose children are to be tried, and the ancestor for which they are.
    std::vector<std::pair<int, int>> open;
    const auto findFreeDescendant = [&](int first) {
        open.assign(1, {first, first});
        for (std::size_t at = 0; at < open.size(); ++at) {
            stop.throwIfCancelled(at);
            const auto [task, ancestor] = open[at];
            for (const Dependency& edge : outgoing(task)) {
                if (reachedFrom[edge.child] != none)
                    continue;
                reachedFrom[edge.child] = ancestor;
                if (previous[edge.child] == none)
                    return edge.child;
                open.emplace_back(edge.child, ancestor);
                open.emplace_back(previous[edge.child], previous[edge.child]);
            }
        }
        return none;
    };
    for (int before = 0; hasEdges() && chains != before;) {
        before = chains;
        reachedFrom.assign(m_taskCount, none);
        for (int first = 0; first < m_taskCount; ++first) {
            int task = next[first] == none ? findFreeDescendant(first) : none;
            chains -= static_cast<int>(task != none);
            while (task != none) {
                previous[task] = reachedFrom[task];
                task = std::exchange(next[previous[task]], task);
            }
        }
    }
    return chains;
}

std::vector<int> TaskGraph::findCycle(const Progress& stop) const
{
    if (!hasEdges())
        return {};
    std::vector<bool> stuck(m_taskCount, true);
    for (const int task : topologicalOrder(stop))
        stuck[task] = false;
    int task = static_cast<int>(std::find(stuck.begin(), stuck.end(), true) - stuck.begin());
    if (task == m_taskCount)
        return {};
    // Every stuck task has a stuck parent, so walking up must come round.
    std::vector<int> path;
    std::vector<bool> seen(m_taskCount);
    while (!seen[task]) {
        seen[task] = true;
        path.push_back(task);
        task = std::ranges::find_if(incoming(task), [&](const Dependency& e) { return stuck[e.parent]; })->parent;
    }
    path.erase(path.begin(), std::ranges::find(path, task));
    std::reverse(path.begin() + 1, path.end());
    return path;
}

std::vector<int> sortedIndexes(std::span<const double> keys)
{
    std::vector<int> order = countingUp(keys.size());
    if (std::ranges::is_sorted(keys))
        return order;
    std::ranges::stable_sort(order, {}, [&](int i) { return keys[i]; });
    for (auto first = order.begin(); first != order.end();) {
        const auto last = std::find_if(first, order.end(), [&](int i) { return clearlyLess(keys[*first], keys[i]); });
        if (keys[*first] != keys[*(last - 1)])
            std::sort(first, last);
        first = last;
    }
    return order;
}

} // namespace cloudloom
