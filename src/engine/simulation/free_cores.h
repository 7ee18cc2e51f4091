#pragma once

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

namespace cloudloom {

/// A tree of maxima over the VMs' free cores, to find the first VM with enough of them in logarithmic time.
class FreeCores {
public:
    explicit FreeCores(int vmCount) : m_leaves(std::bit_ceil(static_cast<unsigned>(vmCount))), m_most(2 * m_leaves, 0)
    {
    }

    void set(int vm, int cores)
    {
        unsigned node = m_leaves + vm;
        for (m_most[node] = cores; m_built && node > 1; node /= 2) {
            cores = std::max(cores, m_most[node ^ 1]);
            m_most[node / 2] = cores;
        }
    }

    int most() const
    {
        build();
        return m_most[1];
    }

    /// The first VM from `fromVm` on with at least so many, or -1.
    int first(int cores, int fromVm) const
    {
        if (static_cast<unsigned>(fromVm) >= m_leaves)
            return -1;
        build();
        unsigned node = m_leaves + fromVm;
        while (m_most[node] < cores) {
            // Climbs while it is a right child, then steps to the subtree on the right.
            node >>= std::countr_one(node);
            if (node == 0)
                return -1;
            ++node;
        }
        while (node < m_leaves)
            node = m_most[2 * node] >= cores ? 2 * node : 2 * node + 1;
        return static_cast<int>(node - m_leaves);
    }

private:
    /// At the first question. A plan asks none, and so keeps only the leaves.
    void build() const
    {
        if (std::exchange(m_built, true))
            return;
        for (std::size_t node = m_leaves - 1; node > 0; --node)
            m_most[node] = std::max(m_most[2 * node], m_most[2 * node + 1]);
    }

    unsigned m_leaves;
    mutable std::vector<int> m_most;
    mutable bool m_built = false;
};

} // namespace cloudloom
