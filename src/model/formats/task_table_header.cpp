#include "model/formats/task_table_header.h"

#include "model/formats/cells.h"
#include "model/formats/task_table.h"

namespace cloudloom {
namespace {

TableColumn columnTitled(const std::string& title)
{
    const std::size_t bracket = title.find_first_of("([");
    TableColumn column{.title = title};
    if (bracket != std::string::npos)
        column.unit = trimmed(title.substr(bracket + 1, title.find_first_of(")]", bracket) - bracket - 1));
    std::string name = bareName(title.substr(0, bracket));
    if (name.starts_with("task"))
        name = name == "task" ? "id" : name.substr(4);
    for (const Field<Task>& field : fieldsOf<Task>()) {
        if (name == field.key) {
            column.key = field.key;
            column.field = &field;
        }
    }
    if (name == kParentsColumn || name == "parent")
        column.key = kParentsColumn;
    if (name == bareName(kParentSizesColumn))
        column.key = kParentSizesColumn;
    return column;
}

} // namespace

bool TableHeader::has(std::string_view key) const
{
    return std::ranges::find(columns, key, &TableColumn::key) != columns.end();
}

std::optional<TableHeader> findTableHeader(std::string_view text)
{
    std::optional<TableHeader> best;
    // A title may hold one column's name by chance, so a header has the lengths or two others.
    std::int64_t bestScore = 1;
    for (LineReader lines(text); lines.next() && lines.number() <= kMostTitleLines;) {
        // Tabs first: the header of a single column has no separator, and its numbers may have commas.
        for (const char separator : {'\t', ';', ',', '|'}) {
            if (separator != '\t' && lines.line().find(separator) == std::string_view::npos)
                continue;
            TableHeader header{separator, lines.number()};
            std::int64_t score = 0;
            for (const std::string& title : cellsOfLine(lines.line(), separator)) {
                const TableColumn& column = header.columns.emplace_back(columnTitled(title));
                score += column.key == "length" ? 2 : !column.key.empty();
            }
            if (score > bestScore || (best && score == bestScore && header.line == best->line)) {
                best = std::move(header);
                bestScore = score;
            }
        }
    }
    return best;
}

std::optional<TableHeader> findColumnOfLengths(std::string_view text)
{
    for (LineReader lines(text); lines.next() && lines.number() <= kMostTitleLines;) {
        const std::string_view line = trimmed(lines.line());
        const char separator = line.ends_with(';') || line.ends_with(',') ? line.back() : '\t';
        const Names cells = cellsOfLine(line, separator);
        const bool spaced = line.find(' ') != std::string_view::npos;
        if (cells.size() == 1 && !spaced && NumberStyle::isNumber(cells.front()))
            return TableHeader{separator, lines.number() - 1, {columnTitled("length")}};
        const bool numbersAlone = line.find_first_not_of("0123456789.,;+-eE\" \t") == std::string_view::npos;
        if (numbersAlone && line.find_first_of("0123456789") != std::string_view::npos)
            break;
    }
    return std::nullopt;
}

} // namespace cloudloom
