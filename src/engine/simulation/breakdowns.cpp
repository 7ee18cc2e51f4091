#include "engine/simulation/breakdowns.h"

namespace cloudloom {

Breakdowns::Breakdowns(const World& world) : m_world(world)
{
    const Platform& platform = world.stated().platform();
    for (const Outage& outage : world.uncertainty().outages) {
        for (const Target& target : platform.findTargets(outage.on)) {
            m_changes.push({outage.from, false, target});
            m_changes.push({outage.to, true, target});
        }
    }
    for (int entry = 0; entry < std::ssize(world.uncertainty().failures); ++entry) {
        for (const Target& target : platform.findTargets(world.uncertainty().failures[entry].on)) {
            if (target.kind == Target::Type || target.kind == Target::VmOfType)
                m_onTypes.emplace_back(entry, target);
            else
                expect(entry, target, 0, 0);
        }
    }
}

void Breakdowns::expect(int entry, const Target& member, int number, double since)
{
    m_changes.push({since + m_world.upSeconds(entry, member, number), false, member, entry, number});
}

Breakdowns::Change Breakdowns::take()
{
    const Change change = m_changes.top();
    m_changes.pop();
    if (change.entry == kNone || change.target.kind == Target::VmOfType)
        return change;
    if (change.repairs)
        expect(change.entry, change.target, change.number + 1, change.time);
    else
        m_changes.push({change.time + m_world.uncertainty().failures[change.entry].repair, true, change.target,
                        change.entry, change.number});
    return change;
}

void Breakdowns::leased(int vm, double up)
{
    const Target member = m_world.stated().platform().targetOf(vm);
    for (const auto& [entry, target] : m_onTypes) {
        if (target == member ||
            (target.kind == Target::Type && member.kind == Target::VmOfType && target.index == member.index))
            expect(entry, member, 0, up);
    }
}

} // namespace cloudloom
