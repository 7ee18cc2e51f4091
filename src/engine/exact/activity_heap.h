#pragma once

#include "model/problem/platform.h"

#include <vector>

namespace cloudloom {

/// Variables by how often they took part in recent conflicts, the most active first (VSIDS).
class ActivityHeap {
public:
    /// Adds the next variable, outside the heap.
    void grow()
    {
        m_activities.push_back(0);
        m_places.push_back(kNone);
    }

    bool empty() const { return m_heap.empty(); }
    double activity(int variable) const { return m_activities[variable]; }

    void insert(int variable)
    {
        if (m_places[variable] != kNone)
            return;
        m_heap.push_back(variable);
        rise(variable, static_cast<int>(m_heap.size()) - 1);
    }

    int pop()
    {
        const int top = m_heap.front();
        const int last = m_heap.back();
        m_heap.pop_back();
        m_places[top] = kNone;
        if (!m_heap.empty())
            sink(last);
        return top;
    }

    /// By a multiple of what a conflict adds now.
    void bump(int variable, double times = 1)
    {
        m_activities[variable] += times * m_bump;
        if (m_places[variable] != kNone)
            rise(variable, m_places[variable]);
    }

    /// Makes all earlier bumps count for less.
    void decay(double factor)
    {
        constexpr double largest = 1e100;
        m_bump /= factor;
        if (m_bump < largest)
            return;
        for (double& activity : m_activities)
            activity /= largest;
        m_bump /= largest;
    }

private:
    void put(int variable, int place)
    {
        m_heap[place] = variable;
        m_places[variable] = place;
    }

    void rise(int variable, int place)
    {
        for (; place > 0 && m_activities[m_heap[(place - 1) / 2]] < m_activities[variable]; place = (place - 1) / 2)
            put(m_heap[(place - 1) / 2], place);
        put(variable, place);
    }

    void sink(int variable)
    {
        const int size = static_cast<int>(m_heap.size());
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            child += child + 1 < size && m_activities[m_heap[child + 1]] > m_activities[m_heap[child]] ? 1 : 0;
            if (m_activities[m_heap[child]] <= m_activities[variable])
                break;
            put(m_heap[child], place);
            place = child;
        }
        put(variable, place);
    }

    std::vector<double> m_activities;
    std::vector<int> m_heap;
    std::vector<int> m_places;
    double m_bump = 1;
};

} // namespace cloudloom
