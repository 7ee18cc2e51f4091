#pragma once

#include "engine/dispatch/beliefs.h"

#include <list>

namespace cloudloom {

/// What a task asks of a VM: its pin, cores, RAM, disk and bandwidth.
using TaskShape = std::tuple<int, double, double, double, double>;

inline TaskShape shapeOf(const Beliefs& beliefs, int task)
{
    const Resources demand = beliefs.demand(task);
    return {beliefs.pinnedVm(task), demand.cores, demand.ram, demand.disk, demand.bandwidth};
}

/// A queue in which a task that cannot start holds nobody up. Tasks that ask for the same stand in one line, so that
/// one refusal answers for all of them.
class WaitingTasks {
public:
    explicit WaitingTasks(const Beliefs& beliefs) : m_beliefs(beliefs) {}

    void add(int task)
    {

        const auto [line, isNew] = m_lines.try_emplace(shapeOf(m_beliefs, task));
        std::list<Entry>& entries = line->second;
        const int place = m_beliefs.placeOf(task);
        const auto later = isNew || entries.back().place < place
                               ? entries.end()
                               : std::ranges::find_if(entries, [&](const Entry& entry) { return entry.place > place; });
        if (later == entries.begin()) {
            if (!isNew)
                m_heads.erase(later->place);
            m_heads.emplace(place, line);
        }
        entries.insert(later, {place, task});
    }

    /// Offers the tasks in order to `take`, which says whether it took one, until `full` says that none can be taken.
    void serve(auto&& take, auto&& full)
    {
        for (auto head = m_heads.begin(); head != m_heads.end() && !full();) {
            const Lines::iterator line = head->second;
            if (!take(line->second.front().task)) {
                ++head;
                continue;
            }
            line->second.pop_front();
            if (line->second.empty())
                m_lines.erase(line);
            else
                m_heads.emplace(line->second.front().place, line);
            head = m_heads.erase(head);
        }
    }

private:
    struct Entry {
        int place;
        int task;
    };
    using Lines = std::map<TaskShape, std::list<Entry>>;

    const Beliefs& m_beliefs;
    Lines m_lines;
    std::map<int, Lines::iterator> m_heads;
};

} // namespace cloudloom
