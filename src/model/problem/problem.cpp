#include "model/problem/problem.h"

namespace cloudloom {

double Problem::estimatedSeconds(int task, int vm) const
{
    const double estimate = spec(task).estimate;
    return estimate == kAbsent ? computeSeconds(task, vm) : estimate * (m_scenario->referenceMips / this->vm(vm).mips);
}

double Problem::inputSeconds(int task, int vm) const
{
    return m_scenario->client ? fromClient(vm).seconds(details(task).input) : 0;
}

double Problem::outputSeconds(int task, int vm) const
{
    return m_scenario->client ? toClient(vm).seconds(details(task).output) : 0;
}

double Problem::serviceSeconds(int task, int vm) const
{
    const double compute = computeSeconds(task, vm);
    return m_scenario->client ? inputSeconds(task, vm) + compute + outputSeconds(task, vm) : compute;
}

double Problem::taskCost(int task, int vm) const
{
    const double* cost = needs(task).costs.find(this->vm(vm).column);
    return cost ? *cost : 0;
}

Problem Problem::claiming(Feature feature) const
{
    Problem copy = *this;
    copy.m_features.add(feature);
    return copy;
}

} // namespace cloudloom
