#include "engine/watch/monitor.h"

#include "model/base/stopwatch.h"

namespace cloudloom {

void RunMonitor::change(const std::function<void()>& edit)
{
    const std::scoped_lock lock(m_mutex);
    edit();
    m_changed.notify_all();
}

void RunMonitor::stop()
{
    change([&] { progress.cancel(); });
}

void RunMonitor::setPaused(bool paused)
{
    change([&] {
        m_paused = paused;
        m_steps = 0;
    });
}

void RunMonitor::step()
{
    change([&] { m_steps += m_paused; });
}

void RunMonitor::setStepSeconds(double seconds)
{
    change([&] { m_stepSeconds = seconds; });
}

void RunMonitor::setShowSeconds(double seconds)
{
    change([&] { m_showSeconds = seconds; });
}

LiveStatus RunMonitor::status() const
{
    const std::scoped_lock lock(m_mutex);
    return m_status;
}

std::vector<ConvergencePoint> RunMonitor::pointsFrom(std::size_t first) const
{
    const std::scoped_lock lock(m_mutex);
    return {m_points.begin() + static_cast<std::ptrdiff_t>(std::min(first, m_points.size())), m_points.end()};
}

std::vector<DrawFigures> RunMonitor::drawsFrom(std::size_t first) const
{
    const std::scoped_lock lock(m_mutex);
    return {m_draws.begin() + static_cast<std::ptrdiff_t>(std::min(first, m_draws.size())), m_draws.end()};
}

void RunMonitor::append(std::span<const DrawFigures> draws)
{
    const std::scoped_lock lock(m_mutex);
    m_draws.insert(m_draws.end(), draws.begin(), draws.end());
}

LiveFront RunMonitor::front() const
{
    const std::scoped_lock lock(m_mutex);
    return m_front;
}

void RunMonitor::publishFront(LiveFront front)
{
    const std::scoped_lock lock(m_mutex);
    m_front = std::move(front);
}

void RunMonitor::publish(const LiveStatus& status)
{
    const std::scoped_lock lock(m_mutex);
    m_status = status;
}

void RunMonitor::append(const ConvergencePoint& point)
{
    const std::scoped_lock lock(m_mutex);
    m_points.push_back(point);
}

bool RunMonitor::paused() const
{
    const std::scoped_lock lock(m_mutex);
    return m_paused;
}

double RunMonitor::shownSeconds(double showSeconds, double from, double to)
{
    // A search of a few steps must not seem to hang.
    constexpr double longestShare = 1.0 / 12;
    return showSeconds * std::clamp(std::sqrt(to) - std::sqrt(from), 0.0, longestShare);
}

double RunMonitor::awaitTurn(double stepSeconds)
{
    const Stopwatch waited;
    std::unique_lock lock(m_mutex);
    const double before = std::exchange(m_spent, std::clamp(progress.fraction(), 0.0, 1.0));
    const auto least = [&] { return std::max(m_stepSeconds, shownSeconds(m_showSeconds, before, m_spent)); };
    while (!progress.cancelled()) {
        if (m_paused && m_steps > 0) {
            --m_steps;
            break;
        }
        if (m_paused) {
            m_changed.wait(lock);
        } else if (const double left = least() - stepSeconds - waited.seconds(); left > 0) {
            m_changed.wait_for(lock, std::chrono::duration<double>(left));
        } else {
            break;
        }
    }
    return waited.seconds();
}

} // namespace cloudloom
