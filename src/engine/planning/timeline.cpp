#include "engine/planning/timeline.h"

namespace cloudloom {

std::size_t Timeline::stepAt(double time) const
{
    if (time >= m_steps.back().time)
        return m_steps.size() - 1;
    return std::ranges::upper_bound(m_steps, time, {}, &Step::time) - m_steps.begin() - 1;
}

double Timeline::earliestStart(double notBefore, double duration, const Resources& demand) const
{
    double start = notBefore;
    // The last step holds nothing.
    for (std::size_t i = stepAt(start); i + 1 < m_steps.size(); ++i) {
        if (!fitsWithin(m_steps[i].held + demand, m_capacity))
            start = m_steps[i + 1].time;
        else if (!clearlyLess(m_steps[i + 1].time, start + duration))
            break;
    }
    return start;
}

/// Returns the last step that begins at this time, making one if need be.
std::size_t Timeline::split(double time)
{
    const std::size_t at = stepAt(time);
    if (m_steps[at].time == time)
        return at;
    m_steps.insert(m_steps.begin() + static_cast<std::ptrdiff_t>(at) + 1, {time, m_steps[at].held});
    return at + 1;
}

void Timeline::reserve(double start, double finish, const Resources& demand)
{
    const std::size_t first = split(start);
    if (finish == start) {
        m_steps.insert(m_steps.begin() + static_cast<std::ptrdiff_t>(first), {start, m_steps[first].held + demand});
        return;
    }
    split(finish);
    std::size_t last = first;
    for (; m_steps[last].time < finish; ++last)
        m_steps[last].held = m_steps[last].held + demand;
    // Joining equal neighbours keeps a VM without gaps at two steps, however many tasks it has.
    for (const std::size_t i : {last, first}) {
        if (i > 0 && m_steps[i].held == m_steps[i - 1].held)
            m_steps.erase(m_steps.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

} // namespace cloudloom
