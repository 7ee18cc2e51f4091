#include "engine/dispatch/admission.h"

#include "engine/base/random.h"

#include <algorithm>
#include <iterator>
#include <span>

namespace cloudloom {

Pick pickIn(const Arguments& arguments)
{
    const auto given = arguments.find("pick");
    const auto is = [&](const char* key) {
        return given != arguments.end() && given->second == FieldValue(std::string(key));
    };
    if (is("first"))
        return Pick::First;
    return is("random") ? Pick::Random : Pick::Fastest;
}

Admission::Admission(const DispatchContext& context)
    : m_context(context),
      m_beliefs(context.beliefs),
      m_pick(m_beliefs.vmCount() == 1 ? Pick::First : pickIn(context.arguments)),
      m_times(m_beliefs),
      m_withRoom(m_beliefs, m_times, m_pick, context.random, VmPicker::Among::AnyWithRoom)
{
    for (int vm = 0; vm < m_beliefs.vmCount(); ++vm) {
        if (m_beliefs.vm(vm).timeShared())
            m_timeShared.push_back(vm);
    }
}

void Admission::trackIdleVms()
{
    m_idle.emplace(m_beliefs, m_times, m_pick, m_context.random, VmPicker::Among::Idle);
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
        for (int vm = 0; vm < m_beliefs.vmCount(); ++vm)
            refresh(vm, cloud);
    }
    for (const AttemptEnd& ended : events.ended)
        refresh(ended.vm, cloud);
    for (const int vm : events.booted)
        refresh(vm, cloud);
    for (const int vm : events.scaled)
        refresh(vm, cloud);
    for (const int vm : events.failed)
        refresh(vm, cloud);
    if (m_pick == Pick::Fastest)
        m_times.update(events, cloud);
}

void Admission::start(int task, int vm, Cloud& cloud)
{
    if (m_pick == Pick::Fastest)
        m_times.noteStart(task, vm, cloud);
    cloud.apply(StartTask{task, vm});
    refresh(vm, cloud);
}

void Admission::tellPick(int task, int vm, const Cloud& cloud) const
{
    if (m_context.watched())
        m_context.listener->picked(task, vm, m_pick, cloud);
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

std::span<const int> Admission::liveVmsOf(int task, const Cloud& cloud) const
{
    if (std::ssize(cloud.liveVms()) == m_beliefs.vmCount())
        return m_beliefs.vmsOf(task);
    m_fitting.clear();
    std::ranges::copy_if(cloud.liveVms(), std::back_inserter(m_fitting),
                         [&](int vm) { return m_beliefs.fits(task, vm); });
    return m_fitting;
}

int Admission::leastCrowded(int task, const Cloud& cloud) const
{
    int chosen = kNone;
    Ties ties(*this, task, cloud, m_pick);
    for (const int vm :
         cloud.liveVms().size() < m_timeShared.size() ? cloud.liveVms() : std::span<const int>(m_timeShared)) {
        if (m_beliefs.vm(vm).timeShared() && cloud.accepts(task, vm) &&
            ties.takesLead(vm, cloud.held(vm).cores / m_beliefs.vm(vm).capacity.cores))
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
        return m_admission.m_context.random.below(++m_tied) == 0;
    if (!m_leaderSeconds)
        m_leaderSeconds = m_admission.m_times.seconds(m_task, m_leader, m_cloud);
    const double seconds = m_admission.m_times.seconds(m_task, vm, m_cloud);
    if (!clearlyLess(seconds, *m_leaderSeconds))
        return false;
    m_leaderSeconds = seconds;
    return true;
}

} // namespace cloudloom
