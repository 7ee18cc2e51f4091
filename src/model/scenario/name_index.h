#pragma once

#include "model/base/progress.h"

#include <optional>
#include <string_view>
#include <vector>

namespace cloudloom {

/// What an id stands for once groups are expanded: `size` objects from `first` on.
struct NameMatch {
    int entry = 0;
    int first = 0;
    int size = 1;
};

/// Resolves ids, group ids and member ids such as "vm-3" without spelling out the members.
/// It keeps views of the ids, which must outlive it.
class NameIndex {
public:
    NameIndex() = default;

    /// Indexes a list of entries that have an `id` and may have a `count`. Throws Cancelled.
    template <class Entry>
    explicit NameIndex(const std::vector<Entry>& entries, const Progress& stop = {})
    {
        m_entries.reserve(entries.size());
        for (const Entry& entry : entries) {
            stop.throwIfCancelled(m_entries.size());
            if constexpr (requires { entry.count; })
                append(entry.id, entry.count);
            else
                append(entry.id, 0);
        }
        seal(stop);
    }

    void append(std::string_view id, int count);
    /// Call once, after the last append.
    void seal(const Progress& stop = {});

    std::optional<NameMatch> find(std::string_view id) const;
    NameMatch entry(int index) const;
    /// The entries whose id an earlier entry, or a member of any group, also has.
    const std::vector<int>& repeated() const { return m_repeated; }

private:
    struct Entry {
        std::string_view id;
        int first;
        int count;
    };

    std::size_t slotOf(std::string_view id) const;
    std::optional<NameMatch> findMember(std::string_view id) const;

    std::vector<Entry> m_entries;
    // Open addressing: a node-based map costs more memory than the tasks of a trace do.
    std::vector<int> m_slots{-1};
    std::vector<int> m_repeated;
    int m_size = 0;
    bool m_hasGroups = false;
};

} // namespace cloudloom
