#include "engine/dispatch/beliefs.h"

#include "engine/analysis/ranks.h"

#include <stdexcept>

namespace cloudloom {

Beliefs::Beliefs(const Problem& problem, const Eligibility& eligibility)
    : m_problem(problem), m_eligibility(eligibility), m_placeOf(problem.taskCount(), kNone)
{
}

double Beliefs::nominalEstimate(int task) const
{
    const double given = m_problem.spec(known(task)).estimate;
    return given != kAbsent ? given : nominalSeconds(m_problem, m_eligibility, task);
}

double Beliefs::leastEstimate(int task) const
{
    if (!hasTabledTimes(task))
        return estimatedSeconds(task, fastestVmOf(task));
    return m_eligibility.leastOver(task, [&](int vm) { return estimatedSeconds(task, vm); });
}

bool Beliefs::hasTabledTimes(int task) const
{
    return !m_problem.needs(known(task)).runtimes.empty() && m_problem.spec(task).estimate == kAbsent;
}

double Beliefs::expectedSeconds(int task, int vm) const
{
    return inputSeconds(task, vm) + m_problem.estimatedSeconds(task, vm) + m_problem.outputSeconds(task, vm);
}

void Beliefs::refuseUnknownTask()
{
    throw std::logic_error(Text::tr("The algorithm asked about a task that is not ready yet."));
}

} // namespace cloudloom
