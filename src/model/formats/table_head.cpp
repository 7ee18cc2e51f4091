#include "model/formats/table_head.h"

#include "model/formats/json_stream.h"
#include "model/formats/quantities.h"
#include "model/formats/task_columns.h"

#include <ranges>
#include <span>

namespace cloudloom {
namespace {

constexpr std::size_t kSampleRows = 20;

struct TopLine {
    std::string_view text;
    std::int64_t number;
};

using TopLines = std::span<const TopLine>;

/// Those that are not empty. Comments do not count towards the limit, since logs start with many.
std::vector<TopLine> topLinesOf(std::string_view text)
{
    std::vector<TopLine> top;
    std::size_t counted = 0;
    for (LineReader lines(topOf(text)); lines.next() && counted < kMostTitleLines + kSampleRows && top.size() < 1000;) {
        if (lines.line().find_first_not_of(" \t,;|\"") == std::string_view::npos)
            continue;
        top.push_back({lines.line(), lines.number()});
        counted += !isComment(lines.line());
    }
    return top;
}

void splitPlainly(std::string_view line, char separator, Names& cells)
{
    cells.clear();
    if (separator == ' ') {
        std::vector<std::string_view> pieces;
        splitLoosely(line, "", pieces);
        cells.assign(pieces.begin(), pieces.end());
        return;
    }
    for (std::size_t first = 0; first <= line.size();) {
        const std::size_t end = std::min(line.find(separator, first), line.size());
        cells.emplace_back(trimmed(line.substr(first, end - first)));
        first = end + 1;
    }
}

Names cellsOfTopLine(std::string_view line, char separator)
{
    if (separator != ' ')
        return cellsOfLine(line, separator);
    Names cells;
    if (line.size() <= kLongestHeader)
        splitPlainly(line.substr(line.starts_with("# ") ? 2 : 0), separator, cells);
    return cells;
}

bool isSkippedRow(const Names& cells, const TableHead& head)
{
    const auto blank = [](const std::string& cell) { return trimmed(cell).empty(); };
    if (std::ranges::all_of(cells, blank))
        return true;
    if (isComment(cells[0]) && (head.separator == ' ' || std::all_of(cells.begin() + 1, cells.end(), blank) ||
                                (cells[0].starts_with("# ") && std::ranges::none_of(cells, NumberStyle::isNumber))))
        return true;
    return head.titled && std::ranges::mismatch(head.titles, cells, {}, {}, trimmed).in1 == head.titles.end();
}

/// The rows start at `rows`, and the header is the line before, if there is one.
TableHead headOf(char separator, const TopLine* header, TopLines rows)
{
    TableHead head{separator, header ? header->number : rows.front().number - 1, header != nullptr};
    if (header) {
        head.titles = cellsOfTopLine(header->text, separator);
        head.quotedTitles = header->text.starts_with('"');
    }
    for (const TopLine& line : rows) {
        Names cells = cellsOfTopLine(line.text, separator);
        if (head.rows.size() == kSampleRows)
            break;
        if (isSkippedRow(cells, head) || (separator == ' ' && isComment(line.text)))
            continue;
        if (!header)
            head.titles.resize(std::max(head.titles.size(), cells.size()));
        head.rows.push_back(std::move(cells));
    }
    return head;
}

/// A title may hold the names of columns by chance, but then the next line is unlike it.
bool rowFollows(const Names& titles, char separator, TopLines rest)
{
    const auto next = std::ranges::find_if_not(rest, isComment, &TopLine::text);
    if (next == rest.end())
        return separator != ' ';
    const Names cells = cellsOfTopLine(next->text, separator);
    if (separator == ' ')
        return titles.size() > 1 && cells.size() + 1 >= titles.size() && std::ranges::any_of(cells, looksLikeAmount);
    return titles.size() > 1 || cells.empty() || looksLikeAmount(cells.front()) ||
           bareName(titles.front()) == "length" ||
           (cells.size() == 1 && cells.front().find_first_of(" \t,;|") == std::string::npos);
}

std::optional<TableHead> headByNames(TopLines lines, std::string_view separators, const Names& choices)
{
    std::optional<std::pair<std::size_t, char>> best;
    // One name may be chance, so a header has the times or two others.
    int bestScore = 1;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        for (const char separator : separators) {
            // The header of a single column has no separator, and its numbers may have commas.
            if (separator != '\t' && lines[at].text.find(separator) == std::string_view::npos)
                continue;
            const Names titles = cellsOfTopLine(lines[at].text, separator);
            const int score = headerScore(titles, choices);
            if ((score > bestScore || (best && score == bestScore && at == best->first)) &&
                rowFollows(titles, separator, lines.subspan(at + 1))) {
                best = {at, separator};
                bestScore = score;
            }
        }
    }
    if (!best)
        return std::nullopt;
    return headOf(best->second, &lines[best->first], lines.subspan(best->first + 1));
}

/// The Grid Workloads Archive describes its 29 columns in comments, each file in its own way.
std::optional<TableHead> headOfGridWorkload(TopLines lines)
{
    constexpr std::size_t columns = 29;
    const auto first = std::ranges::find_if_not(lines, isComment, &TopLine::text);
    const Names cells = first == lines.end() ? Names() : cellsOfTopLine(first->text, ' ');
    if (cells.size() != columns || std::ranges::count(cells, "-1") == 0 ||
        !std::all_of(cells.begin(), cells.begin() + 5, NumberStyle::isNumber))
        return std::nullopt;
    TableHead head = headOf(' ', nullptr, {first, lines.end()});
    const Names known{"JobID",      "SubmitTime", "WaitTime", "RunTime",   "NProcs", "AverageCPUTimeUsed",
                      "UsedMemory", "ReqNProcs",  "ReqTime",  "ReqMemory", "Status", "UserID"};
    std::ranges::copy(known, head.titles.begin());
    head.titled = true;
    return head;
}

/// The number of cells that most lines have, if more than half of them have several.
std::size_t usualWidth(const std::vector<Names>& rows)
{
    std::map<std::size_t, std::size_t> counts;
    for (const Names& cells : rows)
        ++counts[cells.size()];
    if (2 * (counts[0] + counts[1]) > rows.size())
        return 0;
    counts.erase(0);
    counts.erase(1);
    return counts.empty() ? 0 : std::ranges::max_element(counts, {}, [](const auto& entry) {
                                    return std::pair(entry.second, entry.first);
                                })->first;
}

std::optional<TableHead> headByShape(TopLines lines, char separator)
{
    std::vector<Names> rows;
    for (const TopLine& line : lines) {
        if (!isComment(line.text))
            rows.push_back(cellsOfTopLine(line.text, separator));
    }
    const std::size_t width = usualWidth(rows);
    for (std::size_t at = 0; width > 0 && at < lines.size(); ++at) {
        const Names cells = cellsOfTopLine(lines[at].text, separator);
        const auto amounts = static_cast<std::size_t>(std::ranges::count_if(cells, looksLikeAmount));
        if (isComment(lines[at].text) || amounts == 0 || cells.size() < 2 ||
            (cells.size() < width && 2 * amounts <= cells.size()))
            continue;
        // The machines of a matrix may be named 1, 2, 3.
        if (namesTasks(cells.front()))
            return headOf(separator, &lines[at], lines.subspan(at + 1));
        const Names above = at > 0 ? cellsOfTopLine(lines[at - 1].text, separator) : Names();
        // A header may leave out the corner above the names of the rows.
        const bool titled = above.size() >= std::max<std::size_t>(width - !looksLikeAmount(cells.front()), 2) &&
                            above.size() <= width + (separator != ' ') * 8UL &&
                            (!isComment(lines[at - 1].text) || above.size() == width);
        return headOf(separator, titled ? &lines[at - 1] : nullptr, lines.subspan(at));
    }
    return std::nullopt;
}

/// A line that names the times, above a row that has a time there. The other titles may be numbers.
std::optional<TableHead> headByTimes(TopLines lines, char separator)
{
    // The times stand near the left edge, and a row may have thousands of cells.
    constexpr std::size_t leftEdge = 400;
    for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
        Names titles;
        splitPlainly(lines[at].text.substr(0, leftEdge), separator, titles);
        if (titles.size() < 2 || std::ranges::none_of(titles, namesTime))
            continue;
        TableHead head = headOf(separator, &lines[at], lines.subspan(at + 1));
        const auto column =
            static_cast<std::size_t>(std::ranges::find_if(head.titles, namesTime) - head.titles.begin());
        const auto hasTime = [&](const Names& row) {
            return column < row.size() && looksLikeAmount(row[column].substr(0, row[column].find(" - ")));
        };
        // A row of units may stand between, which the reader then names as the fault.
        const bool units = head.rows.size() > 1 && std::ranges::none_of(head.rows.front(), namesTime);
        if (head.titles.size() > 1 && std::ranges::any_of(head.rows | std::views::take(units ? 2 : 1), hasTime))
            return head;
    }
    return std::nullopt;
}

bool isLoneNumber(std::string_view line, char& separator)
{
    line = trimmed(line);
    separator = line.ends_with(';') || line.ends_with(',') ? line.back() : '\t';
    const Names cells = cellsOfLine(line, separator);
    return cells.size() == 1 && line.find(' ') == std::string_view::npos && NumberStyle::isNumber(cells.front());
}

std::optional<TableHead> headOfBareColumn(TopLines lines)
{
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const std::string_view line = lines[at].text;
        if (char separator = 0; isLoneNumber(line, separator))
            return headOf(separator, nullptr, lines.subspan(at));
        if (line.find_first_not_of("0123456789.,;+-eE\" \t") == std::string_view::npos &&
            line.find_first_of("0123456789") != std::string_view::npos)
            break;
    }
    return std::nullopt;
}

} // namespace

std::string_view topOf(std::string_view text)
{
    return text.substr(0, 1 << 20);
}

std::optional<TableHead> findTableHead(std::string_view text, const Names& choices)
{
    if (const std::string_view top = trimmed(topOf(text)); looksLikeJson(top) || top.starts_with('<'))
        return std::nullopt;
    const std::vector<TopLine> lines = topLinesOf(text);
    if (auto head = headOfGridWorkload(lines))
        return head;
    for (const std::string_view separators : {"\t;,|", " "}) {
        if (auto head = headByNames(lines, separators, choices))
            return head;
    }
    for (const char separator : std::string_view("\t;|, ")) {
        auto head = headByShape(lines, separator);
        // 250,5 is one number.
        const auto lone = [&](const TopLine& line) {
            char ignored = 0;
            return line.number <= head->line || isLoneNumber(line.text, ignored);
        };
        if (head && (head->titled || !std::ranges::all_of(lines, lone)))
            return head;
    }
    return headOfBareColumn(lines);
}

std::optional<TableHead> findTimeTableHead(std::string_view text)
{
    if (const std::string_view top = trimmed(topOf(text)); looksLikeJson(top) || top.starts_with('<'))
        return std::nullopt;
    const std::vector<TopLine> lines = topLinesOf(text);
    for (const auto find : {headByTimes, headByShape}) {
        for (const char separator : std::string_view("\t;|,")) {
            if (auto head = find(lines, separator))
                return head;
        }
    }
    auto head = headByTimes(lines, ' ');
    return head ? head : headByShape(lines, ' ');
}

void forEachTableRow(const InputFile& file, const TableHead& head, Blanks blanks, Progress& progress,
                     const std::function<void(const Names& cells, std::int64_t line)>& handle)
{
    // Readers pass over a table more than once, so each pass takes half of what is left.
    const double from = progress.fraction();
    const double perLine = (1 - from) / 2 / static_cast<double>(std::ranges::count(file.text, '\n') + 1);
    const auto take = [&](const Names& cells, std::int64_t line) {
        progress.report(std::min(from + perLine * static_cast<double>(line), 1.0));
        if (line > head.line && !isSkippedRow(cells, head))
            handle(cells, line);
        return true;
    };
    if (head.quoting && head.separator != ' ') {
        forEachRow(file, head.separator, take, blanks);
        return;
    }
    Names cells;
    for (LineReader lines(file.text); lines.next();) {
        if (lines.line().size() > 2 * kMostCellsInRow)
            throw file.error(lines.number(),
                             Text::tr("the cells of the row are past the limit of %1.").arg(kMostCellsInRow));
        splitPlainly(lines.line(), head.separator, cells);
        take(cells, lines.number());
    }
}

} // namespace cloudloom
