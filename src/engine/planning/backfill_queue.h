#pragma once

#include "model/problem/problem.h"

#include <bit>

namespace cloudloom {

/// A first-in, first-out queue that finds the next task that may be narrow or short enough without visiting the others.
class BackfillQueue {
public:
    /// Of one task, or the least of each among many.
    struct Size {
        double cores = kInfinity;
        double seconds = kInfinity;

        bool operator==(const Size&) const = default;
    };

    /// For so many tasks in all.
    explicit BackfillQueue(int capacity)
        : m_leaves(std::bit_ceil(static_cast<unsigned>(capacity) + 1)), m_least(2 * m_leaves)
    {
    }

    void push(int task, const Size& size)
    {
        set(static_cast<int>(m_tasks.size()), size);
        m_tasks.push_back(task);
    }

    void remove(int place) { set(place, {}); }
    int taskAt(int place) const { return m_tasks[place]; }
    const Size& least() const { return m_least[1]; }

    /// The first place from `from` on whose size passes the test, or kNone. A smaller size must pass it too.
    int next(int from, auto&& passes) const
    {
        for (unsigned node = m_leaves + from;;) {
            if (m_least[node].cores != kInfinity && passes(m_least[node])) {
                if (node >= m_leaves)
                    return static_cast<int>(node - m_leaves);
                node *= 2;
                continue;
            }
            // Climbs while it is a right child, then steps to the subtree on the right.
            node >>= std::countr_one(node);
            if (node++ == 0)
                return kNone;
        }
    }

private:
    void set(int place, const Size& size)
    {
        unsigned node = m_leaves + place;
        for (m_least[node] = size; (node /= 2) > 0;) {
            const Size& left = m_least[2 * node];
            const Size& right = m_least[2 * node + 1];
            const Size least{std::min(left.cores, right.cores), std::min(left.seconds, right.seconds)};
            if (std::exchange(m_least[node], least) == least)
                return;
        }
    }

    unsigned m_leaves;
    std::vector<Size> m_least;
    std::vector<int> m_tasks;
};

} // namespace cloudloom
