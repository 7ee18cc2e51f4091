#include "ui/gantt/load_curve.h"

#include <algorithm>

namespace cloudloom {

void LoadCurve::set(double time, double cores)
{
    // A load that lasted no time leaves no step.
    if (m_steps.size() > 1 && m_steps.back().time == time)
        m_steps.pop_back();
    if (const Step last = m_steps.back(); cores != last.cores)
        m_steps.push_back({time, cores, last.area + last.cores * (time - last.time)});
}

double LoadCurve::Reader::meanOverSteps(double from, double to)
{
    const double before = areaUpTo(from);
    return (areaUpTo(to) - before) / (to - from);
}

double LoadCurve::Reader::areaUpTo(double time)
{
    std::ptrdiff_t reach = 1;
    for (; reach <= m_last - m_step && m_step[reach].time <= time; reach *= 2)
        m_step += reach;
    for (; reach > 0; reach /= 2) {
        if (reach <= m_last - m_step && m_step[reach].time <= time)
            m_step += reach;
    }
    return m_step->area + m_step->cores * (time - m_step->time);
}

} // namespace cloudloom
