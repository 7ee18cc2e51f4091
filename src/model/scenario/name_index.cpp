#include "model/scenario/name_index.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <functional>
#include <memory>

namespace cloudloom {

void NameIndex::append(std::string_view id, int count)
{
    m_entries.push_back({id, m_size, count});
    m_size += std::max(count, 1);
    m_hasGroups = m_hasGroups || count > 0;
}

void NameIndex::seal(const Progress& stop)
{
    m_slots.assign(std::bit_ceil(2 * m_entries.size() + 1), -1);
    for (int i = 0; i < std::ssize(m_entries); ++i) {
        stop.throwIfCancelled(i);
        int& slot = m_slots[slotOf(m_entries[i].id)];
        if (slot < 0)
            slot = i;
        else if (!m_entries[i].id.empty())
            m_repeated.push_back(i);
    }
    for (int i = 0; m_hasGroups && i < std::ssize(m_entries); ++i) {
        stop.throwIfCancelled(i);
        if (findMember(m_entries[i].id))
            m_repeated.push_back(i);
    }
}

std::optional<NameMatch> NameIndex::find(std::string_view id) const
{
    const int index = m_slots[slotOf(id)];
    return index >= 0 ? entry(index) : findMember(id);
}

NameMatch NameIndex::entry(int index) const
{
    return {index, m_entries[index].first, std::max(m_entries[index].count, 1)};
}

std::size_t NameIndex::slotOf(std::string_view id) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = std::hash<std::string_view>()(id) & mask;
    while (m_slots[slot] >= 0 && m_entries[m_slots[slot]].id != id)
        slot = (slot + 1) & mask;
    return slot;
}

std::optional<NameMatch> NameIndex::findMember(std::string_view id) const
{
    const std::size_t dash = id.rfind('-');
    if (dash == std::string_view::npos || id.substr(dash + 1).starts_with('0'))
        return std::nullopt;
    const char* last = std::to_address(id.end());
    int number = 0;
    if (std::from_chars(std::to_address(id.begin() + dash + 1), last, number).ptr != last)
        return std::nullopt;
    const int group = m_slots[slotOf(id.substr(0, dash))];
    if (group < 0 || number < 1 || number > m_entries[group].count)
        return std::nullopt;
    return NameMatch{group, m_entries[group].first + number - 1, 1};
}

} // namespace cloudloom
