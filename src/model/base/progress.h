#pragma once

#include "model/base/errors.h"
#include "model/base/stopwatch.h"

#include <atomic>
#include <cstddef>
#include <limits>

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
        throwIfCancelled();
    }

    void throwIfCancelled() const
    {
        if (cancelled())
            throw Cancelled();
    }

    /// For a loop of short steps: it looks at every 256th.
    void throwIfCancelled(std::size_t step) const
    {
        if (step % 256 == 255)
            throwIfCancelled();
    }

    double fraction() const { return m_fraction.load(std::memory_order_relaxed); }
    void cancel() { m_cancelled = true; }
    /// It counts as cancelled from so many seconds after now. A later call replaces this one, and infinity means never.
    void cancelAfter(double seconds) { m_deadline = m_clock.seconds() + seconds; }

    bool cancelled() const
    {
        const double deadline = m_deadline.load(std::memory_order_relaxed);
        return m_cancelled.load(std::memory_order_relaxed) || (m_whole && m_whole->cancelled()) ||
               (deadline != kNever && m_clock.seconds() >= deadline);
    }

private:
    static constexpr double kNever = std::numeric_limits<double>::infinity();

    const Progress* m_whole = nullptr;
    Stopwatch m_clock;
    std::atomic<double> m_deadline = kNever;
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
};

} // namespace cloudloom
