#pragma once

#include "model/problem/resources.h"

#include <cstdint>
#include <type_traits>
#include <vector>

namespace cloudloom {

/// Near 0, times under this are sums of instants, which the simulator counts as 0.
inline constexpr double kManyInstants = 1e-50;

/// A task of no duration needs room for an instant, so in a profile it lasts until the next time that a double can
/// hold.
inline double endOfHolding(double start, double seconds)
{
    return start + std::max(seconds, start * 2.3e-16 + 1e-100);
}

/// As an Amount: all resources, or the cores alone where nothing else can run short.
template <class Amount>
Amount amountOf(const Resources& resources)
{
    if constexpr (std::is_same_v<Amount, Resources>)
        return resources;
    else
        return resources.cores;
}

/// The first time at which a task has room, and the step of the profile that this time lies in.
struct Opening {
    double start;
    int step;
};

/// What one VM holds over a short stretch of time. It finds the starts that a Timeline would, but is one flat array, so
/// that every move of a search can take a copy.
template <class Amount>
class ResourceProfile {
public:
    ResourceProfile(const Resources& capacity, double from)
        : m_capacity(amountOf<Amount>(capacity)), m_steps{{from, {}}, {kInfinity, {}}}
    {
    }

    int size() const { return static_cast<int>(m_steps.size()); }

    /// The demand must fit the capacity. Adds the steps that it visits to `work`.
    Opening earliest(double notBefore, double seconds, const Amount& demand, std::int64_t& work) const
    {
        const Step* steps = m_steps.data();
        const auto hasRoom = [&](int step) { return fitsWithin(steps[step].held + demand, m_capacity); };
        const int first = stepAt(notBefore);
        Opening opening{std::max(notBefore, steps[0].time), first};
        for (;;) {
            while (!hasRoom(opening.step))
                opening.start = steps[++opening.step].time;
            const double end = endOfHolding(opening.start, seconds);
            int next = opening.step + 1;
            while (next <= m_latest && steps[next].time < end && hasRoom(next))
                ++next;
            if (next > m_latest || steps[next].time >= end) {
                work += std::max(next, m_latest) - std::min(first, m_latest);
                return opening;
            }
            opening.step = next;
        }
    }

    /// From an opening that it has given since its last change.
    void hold(const Opening& opening, double seconds, const Amount& demand, std::int64_t& work)
    {
        int step = opening.step;
        if (m_steps[step].time < opening.start)
            split(++step, opening.start, m_steps[opening.step].held);
        m_latest = std::max(m_latest, step);
        step = add(step, endOfHolding(opening.start, seconds), demand);
        work += (size() + step) / 2 - opening.step;
    }

    /// For a task that is running when the profile begins.
    void holdUntil(double end, const Amount& demand) { add(0, end, demand); }

    /// No task will start before the latest so far.
    void forgetPast() { m_steps.erase(m_steps.begin(), m_steps.begin() + std::exchange(m_latest, 0)); }

private:
    /// Lasts until the next one. The last two hold nothing.
    struct Step {
        double time;
        Amount held;
    };

    int stepAt(double time) const
    {
        if (time <= m_steps[0].time)
            return 0;
        int step = m_latest;
        while (m_steps[step].time > time)
            --step;
        while (m_steps[step + 1].time <= time)
            ++step;
        return step;
    }

    /// Returns the step that begins at `end`.
    int add(int step, double end, const Amount& demand)
    {
        Amount before{};
        for (; m_steps[step].time < end; ++step)
            before = std::exchange(m_steps[step].held, m_steps[step].held + demand);
        if (m_steps[step].time > end)
            split(step, end, before);
        return step;
    }

    void split(int step, double time, Amount held)
    {
        m_steps.insert(m_steps.begin() + step, Step{time, held});
        m_latest += m_latest >= step ? 1 : 0;
    }

    Amount m_capacity;
    std::vector<Step> m_steps;
    /// The step of the latest start. From there on, what is held only falls.
    int m_latest = 0;
};

} // namespace cloudloom
