#pragma once

#include "model/base/progress.h"

#include <span>
#include <vector>

namespace cloudloom {

struct Dependency {
    int parent;
    int child;
    double size; ///< MB
};

/// Tasks 0 to n - 1 and the edges between them, with each task's edges side by side in memory.
/// Whatever takes `stop` throws Cancelled once that is cancelled.
class TaskGraph {
public:
    TaskGraph() = default;
    TaskGraph(int taskCount, std::vector<Dependency> edges, const Progress& stop = {});

    int taskCount() const { return m_taskCount; }
    /// Ordered by child, then parent.
    const std::vector<Dependency>& edges() const { return m_incoming; }
    bool hasEdges() const { return !m_incoming.empty(); }

    std::span<const Dependency> incoming(int task) const { return slice(m_incoming, m_incomingStart, task); }
    std::span<const Dependency> outgoing(int task) const { return slice(m_outgoing, m_outgoingStart, task); }

    /// File order, over the tasks whose parents have come already. It leaves out the tasks on or behind a cycle.
    std::vector<int> topologicalOrder(const Progress& stop = {}) const;

    /// Likewise, but the highest priority first. Priorities within the tolerance tie, and go by file order.
    std::vector<int> orderBy(std::span<const double> priority, const Progress& stop = {}) const;

    /// The most tasks of which none waits for another, directly or not. There must be no cycle.
    int width(const Progress& stop = {}) const;

    /// The tasks of one cycle, in the direction of its edges; empty if there is none.
    std::vector<int> findCycle(const Progress& stop = {}) const;

private:
    static std::span<const Dependency> slice(const std::vector<Dependency>& edges, const std::vector<int>& start,
                                             int task)
    {
        if (edges.empty())
            return {};
        return {edges.data() + start[task], edges.data() + start[task + 1]};
    }

    std::vector<int> parentsFirst(std::vector<int> wish, const Progress& stop) const;

    int m_taskCount = 0;
    std::vector<Dependency> m_incoming;
    std::vector<Dependency> m_outgoing;
    std::vector<int> m_incomingStart;
    std::vector<int> m_outgoingStart;
};

/// 0 to n - 1 by rising key. Keys within the tolerance tie, and keep their order.
std::vector<int> sortedIndexes(std::span<const double> keys);

} // namespace cloudloom
