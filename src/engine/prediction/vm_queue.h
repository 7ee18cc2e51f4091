#pragma once

#include "engine/prediction/predictor.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace cloudloom {

/// A space-shared VM that starts its tasks in the order in which it is given them. It finds the starts that a Timeline
/// would, but keeps only the tasks that may still be running, and allocates nothing once it has been used.
class VmQueue {
public:
    VmQueue(const Problem& problem, int vm) : m_problem(&problem), m_capacity(&problem.vm(vm).capacity) {}

    /// Empties it.
    void openAt(double time)
    {
        m_notBefore = time;
        m_held = {};
        m_running.clear();
    }

    /// The start that append would give.
    double startOf(int task, const Timing& timing) const
    {
        const double start = timing.startIfFreeFrom(m_notBefore);
        return m_running.empty() || fitsWithin(m_held + m_problem->demand(task), *m_capacity)
                   ? start
                   : VmQueue(*this).append(task, timing);
    }

    /// Returns the task's start.
    double append(int task, const Timing& timing)
    {
        double start = timing.startIfFreeFrom(m_notBefore);
        if (m_capacity->cores == 1) {
            m_notBefore = start + timing.duration;
            return start;
        }
        const Resources demand = m_problem->demand(task);
        while (!fitsWithin(m_held + demand, *m_capacity)) {
            std::pop_heap(m_running.begin(), m_running.end(), std::greater());
            start = std::max(start, m_running.back().finish);
            m_held = released(m_held, m_problem->demand(m_running.back().task));
            m_running.pop_back();
        }
        m_held = m_held + demand;
        m_running.push_back({start + timing.duration, task});
        std::push_heap(m_running.begin(), m_running.end(), std::greater());
        return m_notBefore = start;
    }

private:
    struct Running {
        double finish;
        int task;

        bool operator>(const Running& other) const { return finish > other.finish; }
    };

    const Problem* m_problem;
    const Resources* m_capacity;
    /// No task starts before the one ahead of it.
    double m_notBefore = 0;
    Resources m_held;
    /// A heap.
    std::vector<Running> m_running;
};

} // namespace cloudloom
