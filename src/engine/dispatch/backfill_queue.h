#pragma once

#include "engine/dispatch/queue_order.h"
#include "model/problem/platform.h"

#include <bit>

namespace cloudloom {

/// The waiting tasks by arrival. It finds the first in any order that may be narrow or short enough, without visiting
/// the others.
class BackfillQueue {
public:
    using Size = JobSize;

    /// It may give all tasks new places.
    void push(int task, const Size& size)
    {
        if (m_tasks.size() + 1 >= m_leaves)
            closeUp();
        set(static_cast<int>(m_tasks.size()), size);
        m_tasks.push_back(task);
    }

    /// Puts it before the first waiting task for which isLater(task) holds. It gives all tasks new places.
    void insert(int task, const Size& size, auto&& isLater)
    {
        BackfillQueue longer;
        bool inserted = false;
        for (int place = 0; place < std::ssize(m_tasks); ++place) {
            if (m_least[m_leaves + place] == Size())
                continue;
            if (!inserted && isLater(m_tasks[place])) {
                longer.push(task, size);
                inserted = true;
            }
            longer.push(m_tasks[place], m_least[m_leaves + place]);
        }
        if (!inserted)
            longer.push(task, size);
        *this = std::move(longer);
    }

    void remove(int place) { set(place, {}); }
    /// Undoes remove(), if no task has come since.
    void restore(int place, const Size& size) { set(place, size); }
    const Size& sizeAt(int place) const { return m_least[m_leaves + place]; }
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

    /// Of the places whose size passes the test, the first in this order, or kNone. A smaller size must pass it too.
    int first(QueueOrder order, double now, auto&& passes) const
    {
        if (order == QueueOrder::Arrival)
            return next(0, passes);
        const auto rankOf = [&](unsigned node) {
            const bool any = m_least[node].cores != kInfinity && passes(m_least[node]);
            const unsigned firstLeaf = node << (std::bit_width(m_leaves) - std::bit_width(node));
            return any ? Ranked(m_least[node].rank(order, now), firstLeaf) : kNoRank;
        };
        Ranked best = kNoRank;
        improve(1, rankOf(1), best, rankOf);
        return best == kNoRank ? kNone : static_cast<int>(best.second - m_leaves);
    }

private:
    /// A rank and a leaf. That of a subtree is at most that of any task in it.
    using Ranked = std::pair<double, unsigned>;
    static constexpr Ranked kNoRank{kInfinity, std::numeric_limits<unsigned>::max()};

    /// Branch and bound.
    void improve(unsigned node, const Ranked& bound, Ranked& best, const auto& rankOf) const
    {
        if (bound >= best)
            return;
        if (node >= m_leaves) {
            best = bound;
            return;
        }
        const std::array children{rankOf(2 * node), rankOf(2 * node + 1)};
        const unsigned better = children[1] < children[0] ? 1 : 0;
        improve(2 * node + better, children[better], best, rankOf);
        improve(2 * node + 1 - better, children[1 - better], best, rankOf);
    }

    /// Drops the places of the tasks that have left, so that the tree has the size of the queue and not of the trace.
    void closeUp()
    {
        const std::vector<int> tasks = std::exchange(m_tasks, {});
        const std::vector<Size> tree = std::exchange(m_least, {});
        const std::span<const Size> sizes = std::span(tree).subspan(m_leaves, tasks.size());
        const auto waiting = static_cast<unsigned>(std::ssize(sizes) - std::ranges::count(sizes, Size()));
        m_leaves = std::bit_ceil(2 * waiting + kLeastLeaves);
        m_least.resize(2 * m_leaves);
        for (std::size_t place = 0; place < tasks.size(); ++place) {
            if (sizes[place] != Size())
                push(tasks[place], sizes[place]);
        }
    }

    void set(int place, const Size& size)
    {
        unsigned node = m_leaves + place;
        for (m_least[node] = size; (node /= 2) > 0;) {
            const Size least = Size::leastOf(m_least[2 * node], m_least[2 * node + 1]);
            if (std::exchange(m_least[node], least) == least)
                return;
        }
    }

    static constexpr unsigned kLeastLeaves = 16;

    unsigned m_leaves = kLeastLeaves;
    std::vector<Size> m_least = std::vector<Size>(2 * kLeastLeaves);
    std::vector<int> m_tasks;
};

} // namespace cloudloom
