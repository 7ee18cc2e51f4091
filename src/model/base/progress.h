#pragma once

#include "model/base/errors.h"

#include <atomic>

namespace cloudloom {

/// Shared by a worker, which reports, and any other thread, which watches and may cancel.
class Progress {
public:
    Progress() = default;
    /// For a part of some work: it is cancelled with the whole, but has its own fraction.
    explicit Progress(const Progress* whole) : m_whole(whole) {}

    void set(double fraction) { m_fraction.store(fraction, std::memory_order_relaxed); }

    /// As set(), but throws Cancelled once the work is cancelled.
    void report(double fraction)
    {
        set(fraction);
        if (cancelled())
            throw Cancelled();
    }

    double fraction() const { return m_fraction.load(std::memory_order_relaxed); }
    void cancel() { m_cancelled = true; }
    bool cancelled() const { return m_cancelled.load(std::memory_order_relaxed) || (m_whole && m_whole->cancelled()); }

private:
    const Progress* m_whole = nullptr;
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace cloudloom
