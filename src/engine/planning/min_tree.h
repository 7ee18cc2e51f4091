#pragma once

#include "model/base/numbers.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace cloudloom {

/// Numbers by index, at first infinite, of which the least is found in logarithmic time.
class MinTree {
public:
    explicit MinTree(int size) : m_leaves(std::bit_ceil(static_cast<unsigned>(size))), m_least(2 * m_leaves, kInfinity)
    {
    }

    void set(int index, double value)
    {
        for (unsigned node = m_leaves + index; node > 0 && m_least[node] != value; node /= 2) {
            m_least[node] = value;
            value = std::min(value, m_least[node ^ 1]);
        }
    }

    double least() const { return m_least[1]; }

    /// The first index whose number passes the test. The least must pass it, and any under one that does.
    int first(auto&& passes) const
    {
        unsigned node = 1;
        while (node < m_leaves)
            node = passes(m_least[2 * node]) ? 2 * node : 2 * node + 1;
        return static_cast<int>(node - m_leaves);
    }

private:
    unsigned m_leaves;
    std::vector<double> m_least;
};

} // namespace cloudloom
