#include "engine/dispatch/admission.h"

#include "engine/base/random.h"

namespace cloudloom {

Admission::Admission(const Problem& problem, Pick pick, Random& random)
    : m_problem(problem),
      m_pick(problem.vmCount() == 1 ? Pick::First : pick),
      m_random(random),
      m_times(problem),
      m_withRoom(problem, m_times, m_pick, random, VmPicker::Among::AnyWithRoom)
{
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (problem.vm(vm).timeShared())
            m_timeShared.push_back(vm);
    }
}

void Admission::trackIdleVms()
{
    m_idle.emplace(m_problem, m_times, m_pick, m_random, VmPicker::Among::Idle);
}

void Admission::refresh(int vm, const Cloud& cloud)
{
    m_withRoom.refresh(vm, cloud);
    if (m_idle)
        m_idle->refresh(vm, cloud);
}

void Admission::update(const Events& events, const Cloud& cloud)
{
    if (!std::exchange(m_begun, true)) {
        for (int vm = 0; vm < m_problem.vmCount(); ++vm)
            refresh(vm, cloud);
    }
    for (const Release& release : events.released)
        refresh(release.vm, cloud);
    for (const int vm : events.booted)
        refresh(vm, cloud);
    if (m_pick == Pick::Fastest)
        m_times.update(events, cloud);
}

void Admission::start(int task, int vm, Cloud& cloud)
{
    if (m_pick == Pick::Fastest)
        m_times.noteStart(task, vm, cloud);
    cloud.start(task, vm);
    refresh(vm, cloud);
}

int Admission::vmFor(int task, const Cloud& cloud, int except) const
{
    const int vm = except == kNone ? m_withRoom.pick(task, cloud)
                                   : m_withRoom.pick(task, cloud, [=](int other) { return other != except; });
    return vm != kNone ? vm : leastCrowded(task, cloud);
}

int Admission::vmWithRoomFor(int task, const Cloud& cloud, const VmPicker::Filter& allowed) const
{
    return m_withRoom.pick(task, cloud, allowed);
}

int Admission::leastCrowded(int task, const Cloud& cloud) const
{
    int chosen = kNone;
    Ties ties(*this, task, cloud, m_pick);
    for (const int vm : m_timeShared) {
        if (cloud.state(vm) == VmState::Up && m_problem.fits(task, vm) &&
            ties.takesLead(vm, cloud.held(vm).cores / m_problem.vm(vm).capacity.cores))
            chosen = vm;
    }
    return chosen;
}

bool Admission::Ties::takesLead(int vm, double measure)
{
    if (clearlyLess(measure, m_measure)) {
        m_leader = vm;
        m_measure = measure;
        m_tied = 1;
        m_leaderSeconds.reset();
        return true;
    }
    if (m_pick == Pick::First || m_leader == kNone || clearlyLess(m_measure, measure))
        return false;
    if (m_pick == Pick::Random)
        return m_admission.m_random.below(++m_tied) == 0;
    if (!m_leaderSeconds)
        m_leaderSeconds = m_admission.m_times.seconds(m_task, m_leader, m_cloud);
    const double seconds = m_admission.m_times.seconds(m_task, vm, m_cloud);
    if (!clearlyLess(seconds, *m_leaderSeconds))
        return false;
    m_leaderSeconds = seconds;
    return true;
}

} // namespace cloudloom
