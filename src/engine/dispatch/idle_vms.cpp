#include "engine/dispatch/idle_vms.h"

namespace cloudloom {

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
    for (const AttemptEnd& ended : events.ended)
        look(ended.vm);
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
