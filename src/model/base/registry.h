#pragma once

#include "model/base/errors.h"
#include "model/base/text.h"

namespace cloudloom {

/// The entry of a registry with this id, in any letter case.
/// Throws InputError with `unknown`, in which %1 is the id and %2 lists the valid ones.
template <class Entry>
const Entry& findById(const std::vector<Entry>& entries, std::string_view id, Text unknown)
{
    const std::string wanted = lowerCase(trimmed(id));
    std::vector<std::string> ids;
    for (const Entry& entry : entries) {
        if (lowerCase(entry.id) == wanted)
            return entry;
        ids.emplace_back(entry.id);
    }
    throw InputError(unknown.arg(excerpt(id), join(ids)));
}

} // namespace cloudloom
