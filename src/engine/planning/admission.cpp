#include "engine/planning/admission.h"

namespace cloudloom {

Admission::Admission(const Problem& problem) : m_problem(problem)
{
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (problem.vm(vm).timeShared())
            m_timeShared.push_back(vm);
    }
}

int Admission::vmFor(int task, const Cloud& cloud, int except) const
{
    int vm = cloud.firstWithRoom(task, 0);
    if (vm != kNone && vm == except)
        vm = cloud.firstWithRoom(task, vm + 1);
    return vm != kNone ? vm : leastCrowded(task, cloud);
}

int Admission::leastCrowded(int task, const Cloud& cloud) const
{
    int chosen = kNone;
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

double expectedSeconds(const Problem& problem, int task, int vm)
{
    return problem.inputSeconds(task, vm) + problem.estimatedSeconds(task, vm) + problem.outputSeconds(task, vm);
}

void IdleVms::update(const Events& events, const Cloud& cloud, int vmCount)
{
    const auto look = [&](int vm) {
        if (cloud.state(vm) == VmState::Up && cloud.held(vm).cores == 0)
            m_vms.insert(vm);
    };
    if (!std::exchange(m_begun, true)) {
        for (int vm = 0; vm < vmCount; ++vm)
            look(vm);
    }
    for (const Release& release : events.released)
        look(release.vm);
    for (const int vm : events.booted)
        look(vm);
}

int IdleVms::take(int task, int turn, const Cloud& cloud)
{
    const auto hasRoom = [&](int vm) { return cloud.hasRoom(task, vm); };
    const auto first = m_vms.lower_bound(turn);
    auto found = std::find_if(first, m_vms.end(), hasRoom);
    if (found == m_vms.end()) {
        found = std::find_if(m_vms.begin(), first, hasRoom);
        if (found == first)
            return kNone;
    }
    return m_vms.extract(found).value();
}

} // namespace cloudloom
