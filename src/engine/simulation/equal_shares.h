#pragma once

#include "model/base/numbers.h"

#include <set>

namespace cloudloom {

/// Jobs that all advance at one changing rate: the tasks of a time-shared VM, or the transfers of one route.
/// It tracks their common progress, not each one's remainder, so every operation is logarithmic.
class EqualShares {
public:
    /// Returns the job's mark, which remove() needs.
    double add(double now, int job, double amount)
    {
        advance(now);
        m_marks.emplace(m_progress + amount, job);
        return m_progress + amount;
    }

    /// Returns the amount that was left.
    double remove(double now, int job, double mark)
    {
        if (m_marks.erase({mark, job}) == 0)
            return 0;
        return std::max(mark - m_progress - m_rate * (now - m_since), 0.0);
    }

    /// What each job has been given, from a zero that holds for as long as there is a job.
    double progressAt(double now) const { return m_progress + m_rate * (now - m_since); }

    void setRate(double now, double rate)
    {
        if (rate != m_rate) {
            advance(now);
            m_rate = rate;
        }
    }

    int size() const { return static_cast<int>(m_marks.size()); }

    double nextFinish() const
    {
        return m_marks.empty() ? kInfinity : m_since + std::max(m_marks.begin()->first - m_progress, 0.0) / m_rate;
    }

    void takeFinished(double now, auto&& onFinished)
    {
        while (!clearlyLess(now, nextFinish()))
            onFinished(m_marks.extract(m_marks.begin()).value().second);
    }

private:
    void advance(double now)
    {
        // Starting again from 0 keeps the precision of a long simulation.
        m_progress = m_marks.empty() ? 0 : progressAt(now);
        m_since = now;
    }

    std::set<std::pair<double, int>> m_marks;
    double m_progress = 0;
    double m_since = 0;
    double m_rate = 1;
};

} // namespace cloudloom
