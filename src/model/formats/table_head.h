#pragma once

#include "model/formats/cells.h"

namespace cloudloom {

/// As much of a text as is needed to tell its format.
std::string_view topOf(std::string_view text);

/// How a table starts.
struct TableHead {
    /// A space stands for any run of blanks.
    char separator = '\t';
    /// The rows start after this line.
    std::int64_t line = 0;
    bool titled = false;
    /// One for each column. They are empty without a header.
    Names titles;
    /// The first few, without their empty cells at the end.
    std::vector<Names> rows;
    bool quotedTitles = false;
    /// Whether quotation marks can hold a separator, as in CSV.
    bool quoting = true;
};

/// Finds the header and the separator: by the names that it knows or that `choices` give (see ImportOptions::columns),
/// else by where the numbers start. Nothing if the text is no table.
std::optional<TableHead> findTableHead(std::string_view text, const Names& choices);

/// The same for a table of values over time, whose header is known by its column of times.
std::optional<TableHead> findTimeTableHead(std::string_view text);

/// Leaves out titles, empty rows, comments and repeats of the header.
void forEachTableRow(const InputFile& file, const TableHead& head, Blanks blanks, Progress& progress,
                     const std::function<void(const Names& cells, std::int64_t line)>& handle);

} // namespace cloudloom
