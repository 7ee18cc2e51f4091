#pragma once

#include "model/base/numbers.h"

#include <vector>

namespace cloudloom {

enum class TimerKind { ComputeEnd, SharedComputeEnd, BootEnd, WakeUp, Redirected, LoadStep };

struct Timer {
    double time;
    TimerKind kind;
    int subject;
    int stamp;
};

/// A binary heap with the earliest on top. std::priority_queue branches on which child is earlier, which a processor
/// cannot predict, and leaves the order of equal times to the library.
class TimerQueue {
public:
    bool empty() const { return m_heap.empty(); }
    double nextTime() const { return empty() ? kInfinity : m_heap.front().time; }

    void push(const Timer& timer)
    {
        m_heap.emplace_back();
        placeFrom(m_heap.size() - 1, timer);
    }

    Timer pop()
    {
        const Timer first = m_heap.front();
        const std::size_t last = m_heap.size() - 1;
        std::size_t hole = 0;
        for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
            child += static_cast<std::size_t>((child + 1 < last) & (m_heap[child + 1].time <= m_heap[child].time));
            m_heap[hole] = m_heap[child];
            hole = child;
        }
        placeFrom(hole, m_heap[last]);
        m_heap.pop_back();
        return first;
    }

private:
    void placeFrom(std::size_t hole, const Timer timer)
    {
        for (; hole > 0 && m_heap[(hole - 1) / 2].time > timer.time; hole = (hole - 1) / 2)
            m_heap[hole] = m_heap[(hole - 1) / 2];
        m_heap[hole] = timer;
    }

    std::vector<Timer> m_heap;
};

} // namespace cloudloom
