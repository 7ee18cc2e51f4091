#pragma once

#include "engine/analysis/ledger.h"

#include <string>
#include <vector>

namespace cloudloom {

/// A lease of an on-demand VM or of a type's, as a result lists it.
struct ListedLease : LeaseBill {
    int vm;
    std::string id;
    /// An on-demand VM of the list is a type of its own.
    std::string type;
};

/// By their beginning, and then in the order of the VMs.
std::vector<ListedLease> listLeases(const Problem& problem, const Schedule& schedule);

} // namespace cloudloom
