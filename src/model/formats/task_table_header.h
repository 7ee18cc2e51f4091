#pragma once

#include "model/scenario/fields.h"

#include <cstdint>

namespace cloudloom {

struct TableColumn {
    /// As the file spells it.
    std::string title;
    /// A task's key, kParentsColumn or kParentSizesColumn. Empty for a column that is passed over.
    std::string key;
    /// What the title gives in brackets, as in "Length (MI)".
    std::string unit;
    const Field<Task>* field = nullptr;
};

struct TableHeader {
    char separator = '\t';
    /// The rows start after this line.
    std::int64_t line = 0;
    std::vector<TableColumn> columns;

    bool has(std::string_view key) const;
};

/// The row near the top that names most columns, with the separator that splits it.
std::optional<TableHeader> findTableHeader(std::string_view text);

/// A header that stands in for the missing one, if the text is a single column of numbers.
std::optional<TableHeader> findColumnOfLengths(std::string_view text);

} // namespace cloudloom
