#pragma once

#include "model/editing/objects.h"
#include "model/scenario/name_index.h"

#include <functional>
#include <set>

namespace cloudloom {

/// Datacenters, hosts, VMs and their types share one set of ids. Datasets, tasks and workflows have their own.
enum class IdSpace { Platform, Datasets, Tasks, Workflows };

std::optional<IdSpace> idSpaceOf(ObjectKind kind);
/// Not for workflows, which are not drawn.
Positions& positionsOf(Layout& layout, IdSpace space);

/// The ids of one space, as they were when it was made.
class Ids {
public:
    struct Entry {
        std::string id;
        int count;
        ObjectRef object;
    };

    Ids(const Scenario& scenario, IdSpace space);
    Ids(const Ids&) = delete;
    Ids& operator=(const Ids&) = delete;

    const std::vector<Entry>& entries() const { return m_entries; }
    /// The entry with this id, or with this member. Null if there is none.
    const Entry* find(std::string_view id) const;
    const std::vector<int>& repeated() const { return m_index.repeated(); }
    /// `wanted` if it is free, else its stem with a number that is. It is then taken.
    std::string fresh(const std::string& wanted);

private:
    std::vector<Entry> m_entries;
    NameIndex m_index;
    std::set<std::string> m_given;
    std::map<std::string, int> m_lastNumber;
};

/// Passes every mention of an id in the space, positions included, through `rewrite`. An empty answer drops the
/// mention, and with it a link or an edge.
void rewriteReferences(Scenario& scenario, IdSpace space,
                       const std::function<std::string(const std::string&)>& rewrite);

} // namespace cloudloom
