#include "engine/planning/admission.h"

namespace cloudloom {

Admission::Admission(const Problem& problem) : m_problem(problem)
{
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (problem.vm(vm).timeShared())
            m_timeShared.push_back(vm);
    }
}

int Admission::vmFor(int task, const Cloud& cloud) const
{
    int chosen = cloud.firstWithRoom(task, 0);
    if (chosen != kNone)
        return chosen;
    double least = kInfinity;
    for (const int vm : m_timeShared) {
        const double crowding = cloud.held(vm).cores / m_problem.vm(vm).capacity.cores;
        if (clearlyLess(crowding, least) && cloud.state(vm) == VmState::Up && m_problem.fits(task, vm)) {
            least = crowding;
            chosen = vm;
        }
    }
    return chosen;
}

} // namespace cloudloom
