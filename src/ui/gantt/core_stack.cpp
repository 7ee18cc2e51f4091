#include "ui/gantt/core_stack.h"

#include <algorithm>
#include <iterator>

namespace cloudloom {

CoreStack::Stretch CoreStack::take(std::int64_t wanted)
{
    const auto [count, first] = *m_byCount.lower_bound({std::min(wanted, m_byCount.rbegin()->first), 0});
    remove({first, count});
    if (count > wanted)
        give({first + wanted, count - wanted});
    return {first, std::min(count, wanted)};
}

void CoreStack::give(Stretch stretch)
{
    if (const auto after = m_countAt.find(stretch.first + stretch.count); after != m_countAt.end()) {
        stretch.count += after->second;
        remove({after->first, after->second});
    }
    if (const auto after = m_countAt.lower_bound(stretch.first); after != m_countAt.begin()) {
        if (const auto [first, count] = *std::prev(after); first + count == stretch.first) {
            stretch = {first, count + stretch.count};
            remove({first, count});
        }
    }
    m_countAt[stretch.first] = stretch.count;
    m_byCount.emplace(stretch.count, stretch.first);
}

void CoreStack::remove(Stretch stretch)
{
    m_countAt.erase(stretch.first);
    m_byCount.erase({stretch.count, stretch.first});
}

} // namespace cloudloom
