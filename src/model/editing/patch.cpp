#include "model/editing/patch.h"

#include <array>
#include <tuple>

namespace cloudloom {
namespace {

enum PatchSide { Before, After };

template <class Entry>
class ListPatch {
public:
    /// One pass. The result is always right, and is the shortest for an edit that only removes, adds or alters.
    ListPatch(const std::vector<Entry>& before, const std::vector<Entry>& after)
    {
        std::size_t i = 0;
        std::size_t j = 0;
        std::size_t kept = 0;
        while (i < before.size() || j < after.size()) {
            const std::size_t leftBefore = before.size() - i;
            const std::size_t leftAfter = after.size() - j;
            if (leftBefore > 0 && leftAfter > 0 && before[i] == after[j]) {
                ++i, ++j, ++kept;
                continue;
            }
            if (kept > 0 || m_hunks.empty())
                m_hunks.push_back({std::exchange(kept, 0)});
            if (leftBefore >= leftAfter)
                take(Before, before[i++]);
            if (leftAfter >= leftBefore)
                take(After, after[j++]);
        }
    }

    std::size_t size() const { return m_entries[Before].size() + m_entries[After].size(); }

    /// The list of one side, from that of the other.
    std::vector<Entry> rebuilt(const std::vector<Entry>& from, int side) const
    {
        std::vector<Entry> list;
        list.reserve(from.size() + m_entries[side].size() - m_entries[1 - side].size());
        auto source = from.begin();
        auto stored = m_entries[side].begin();
        for (const Hunk& hunk : m_hunks) {
            list.insert(list.end(), source, source + hunk.keptBefore);
            list.insert(list.end(), stored, stored + hunk.length[side]);
            source += hunk.keptBefore + hunk.length[1 - side];
            stored += hunk.length[side];
        }
        list.insert(list.end(), source, from.end());
        return list;
    }

private:
    struct Hunk {
        std::size_t keptBefore;
        std::array<std::size_t, 2> length{};
    };

    void take(PatchSide side, const Entry& entry)
    {
        m_entries[side].push_back(entry);
        ++m_hunks.back().length[side];
    }

    std::vector<Hunk> m_hunks;
    std::array<std::vector<Entry>, 2> m_entries;
};

using PositionList = std::vector<std::pair<std::string, Position>>;

PositionList taskPositionsOf(const Scenario& scenario)
{
    return {scenario.layout.tasks.begin(), scenario.layout.tasks.end()};
}

/// A copy without the long lists. They are moved aside meanwhile, so that no other member has to be named here.
Scenario withoutLongLists(Scenario& scenario)
{
    const auto lists = [](Scenario& s) { return std::tie(s.vms, s.tasks, s.edges, s.layout.tasks); };
    Scenario aside;
    auto own = lists(scenario);
    auto moved = lists(aside);
    own.swap(moved);
    Scenario rest = scenario;
    own.swap(moved);
    return rest;
}

} // namespace

struct Patch::Parts {
    std::array<Scenario, 2> rest;
    ListPatch<Vm> vms;
    ListPatch<Task> tasks;
    ListPatch<Edge> edges;
    ListPatch<PositionList::value_type> positions;
};

Patch::Patch(const Scenario& before, Scenario& draft, const std::function<void(Scenario&)>& change)
{
    Scenario rest = withoutLongLists(draft);
    change(draft);
    m_parts = std::make_shared<Parts>(Parts{{std::move(rest), withoutLongLists(draft)},
                                            {before.vms, draft.vms},
                                            {before.tasks, draft.tasks},
                                            {before.edges, draft.edges},
                                            {taskPositionsOf(before), taskPositionsOf(draft)}});
}

bool Patch::empty() const
{
    return size() == 0 && m_parts->positions.size() == 0 && m_parts->rest[Before] == m_parts->rest[After];
}

std::size_t Patch::size() const
{
    return m_parts->vms.size() + m_parts->tasks.size() + m_parts->edges.size();
}

Scenario Patch::applied(const Scenario& before) const
{
    return rebuilt(before, After);
}

Scenario Patch::reverted(const Scenario& after) const
{
    return rebuilt(after, Before);
}

Scenario Patch::rebuilt(const Scenario& from, int side) const
{
    Scenario scenario = m_parts->rest[side];
    scenario.vms = m_parts->vms.rebuilt(from.vms, side);
    scenario.tasks = m_parts->tasks.rebuilt(from.tasks, side);
    scenario.edges = m_parts->edges.rebuilt(from.edges, side);
    const PositionList positions = m_parts->positions.rebuilt(taskPositionsOf(from), side);
    scenario.layout.tasks = {positions.begin(), positions.end()};
    return scenario;
}

} // namespace cloudloom
