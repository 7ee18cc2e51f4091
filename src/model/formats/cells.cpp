#include "model/formats/cells.h"

#include <QStringDecoder>

#include <csv.h>

#include <memory>

namespace cloudloom {
namespace {

/// What libcsv's callbacks collect. They only store, since no exception may pass through the C library.
struct RowCollector {
    Blanks blanks;
    Names cells;
    bool complete = false;

    static void addCell(void* text, std::size_t size, void* self)
    {
        auto* row = static_cast<RowCollector*>(self);
        const std::string_view cell(static_cast<const char*>(text), size);
        row->cells.emplace_back(row->blanks == Blanks::Trimmed ? trimmed(cell) : cell);
    }
    static void endRow(int, void* self) { static_cast<RowCollector*>(self)->complete = true; }
};

bool startsFormula(std::string_view text)
{
    const std::size_t first = text.find_first_not_of("' \t\r\n");
    return first != std::string_view::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
}

/// The length of the mark between groups of digits that the text starts with, or 0.
std::size_t groupMarkLength(std::string_view text, char decimalMark)
{
    for (const std::string_view mark : {decimalMark == '.' ? "," : ".", " ", "'", "\u00a0", "\u202f", "\u2019"}) {
        if (text.starts_with(mark))
            return mark.size();
    }
    return 0;
}

std::optional<double> numberWith(char decimalMark, std::string_view text)
{
    const auto takeDigits = [&] {
        const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
        text.remove_prefix(digits.size());
        return digits;
    };
    std::string plain;
    if (text.starts_with('-') || text.starts_with('+')) {
        plain = text.front();
        text.remove_prefix(1);
    }
    const std::string_view lead = takeDigits();
    plain += lead;
    while (const std::size_t mark = groupMarkLength(text, decimalMark)) {
        text.remove_prefix(mark);
        const std::string_view group = takeDigits();
        if (group.size() != 3 || lead.empty() || lead.size() > 3 || lead.front() == '0')
            return std::nullopt;
        plain += group;
    }
    if (text.starts_with(decimalMark)) {
        plain += '.';
        text.remove_prefix(1);
    }
    return parseNumber(plain.append(text));
}

bool isUtf8(std::string_view text)
{
    if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; }))
        return true;
    QStringDecoder decoder(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    return !QString(decoder(text)).isNull() && !decoder.hasError();
}

} // namespace

void forEachRow(const InputFile& file, char separator, const RowHandler& handle, Blanks blanks)
{
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
    csv_set_delim(&parser, separator);
    if (separator == '\t')
        csv_set_space_func(&parser, [](unsigned char c) { return static_cast<int>(c == ' '); });
    csv_set_blk_size(&parser, 1 << 16);
    RowCollector row{blanks};
    std::int64_t firstLine = 1;
    const auto feed = [&](std::string_view part) {
        csv_parse(&parser, part.data(), part.size(), RowCollector::addCell, RowCollector::endRow, &row);
        if (row.cells.size() > kMostCellsInRow)
            throw file.error(firstLine,
                             Text::tr("the cells of the row are past the limit of %1.").arg(kMostCellsInRow));
    };
    // Line by line, since the library does not count them.
    LineReader lines(file.text);
    while (lines.next()) {
        for (std::size_t at = 0; at < lines.line().size(); at += kMostCellsInRow)
            feed(lines.line().substr(at, kMostCellsInRow));
        feed("\n");
        if (!std::exchange(row.complete, false))
            continue;
        if (!handle(row.cells, firstLine))
            return;
        row.cells.clear();
        firstLine = lines.number() + 1;
    }
    if (firstLine <= lines.number())
        throw file.error(firstLine, Text::tr("a quotation mark opens a cell, and none closes it."));
}

void requireUtf8(std::string_view cell)
{
    if (!isUtf8(cell))
        throw InputError(Text::tr("the text is not UTF-8. Save the table as CSV in UTF-8"));
}

bool isUnknownMark(std::string_view cell)
{
    if (cell.size() > 7 || (!cell.empty() && cell.front() >= '0' && cell.front() <= '9'))
        return false;
    static const Names marks{"", "-", "-1", "-1.0", "-1,0", "na", "n/a", "nan", "null", "none", "unknown", "?"};
    return std::ranges::count(marks, lowerCase(cell)) > 0;
}

bool isComment(std::string_view text)
{
    const std::size_t end = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ/0", 1);
    const bool error =
        text.starts_with("#N/A") || (end > 1 && end < text.size() && (text[end] == '!' || text[end] == '?'));
    return text.starts_with('#') && !error;
}

void splitLoosely(std::string_view line, std::string_view separators, std::vector<std::string_view>& cells)
{
    cells.clear();
    bool quoted = false;
    for (std::size_t first = 0, at = 0; at <= line.size(); ++at) {
        const char c = at < line.size() ? line[at] : ' ';
        quoted ^= c == '"';
        if (c != ' ' && c != '\t' && c != '"' && (quoted || separators.find(c) == std::string_view::npos))
            continue;
        if (at > first)
            cells.push_back(line.substr(first, at - first));
        first = at + 1;
    }
}

Names cellsOfLine(std::string_view line, char separator)
{
    Names cells;
    if (line.size() > kLongestHeader)
        return cells;
    try {
        forEachRow({.text = std::string(line)}, separator, [&](const Names& row, std::int64_t) {
            cells = row;
            return false;
        });
    } catch (const InputError&) {
        return {};
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return cells;
}

std::string composedText(std::string text)
{
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }))
        return text;
    return QString::fromStdString(text).normalized(QString::NormalizationForm_C).toStdString();
}

std::string bareName(std::string_view title)
{
    std::string name = lowerCase(title);
    std::erase_if(name, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return name;
}

std::string quotedCell(std::string_view text)
{
    std::string quoted(2 * text.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), text.data(), text.size()));
    return quoted;
}

std::string rowText(const Names& cells, char separator)
{
    std::string row;
    for (const std::string& cell : cells) {
        if (&cell != cells.data())
            row += separator;
        // Any of these, since a spreadsheet may split on another separator than ours.
        const bool plain = cell.find_first_of(",;\t\"\r\n") == std::string::npos && trimmed(cell) == cell;
        row += plain ? cell : quotedCell(cell);
    }
    return row += '\n';
}

std::string guardedText(std::string_view text)
{
    return (startsFormula(text) ? "'" : "") + std::string(text);
}

std::string_view unguardedText(std::string_view cell)
{
    return cell.substr(cell.starts_with('\'') && startsFormula(cell) ? 1 : 0);
}

bool NumberStyle::isNumber(std::string_view cell)
{
    return parseNumber(cell) || numberWith('.', cell) || numberWith(',', cell);
}

void NumberStyle::observe(std::string_view cell)
{
    if (cell.find_first_of(".,") == std::string_view::npos)
        return;
    const bool point = numberWith('.', cell).has_value();
    const bool comma = numberWith(',', cell).has_value();
    m_sawPoint |= point && !comma;
    m_sawComma |= comma && !point;
}

double NumberStyle::read(std::string_view cell) const
{
    const bool pointExpected = !m_sawComma && (m_sawPoint || m_separator != ';');
    if (const auto plain = pointExpected ? parseNumber(cell) : std::nullopt)
        return *plain;
    const auto point = numberWith('.', cell);
    const auto comma = numberWith(',', cell);
    if (!point && !comma)
        throw InputError(Text::tr("%1 is not a number").arg(excerpt(cell)));
    if (!point || !comma || *point == *comma)
        return point ? *point : *comma;
    if (m_sawPoint != m_sawComma)
        return m_sawPoint ? *point : *comma;
    if (!m_sawPoint && m_separator == ';' && cell.find(',') != std::string_view::npos)
        return *comma;
    throw InputError(Text::tr("%1 may be %2 or %3. Write it without a thousands separator, or with a fourth decimal")
                         .arg(excerpt(cell), *point, *comma));
}

FieldValue NumberStyle::read(const FieldInfo& field, std::string_view cell) const
{
    const bool numeric = field.kind == FieldKind::Number || field.kind == FieldKind::Whole;
    requireUtf8(cell);
    FieldValue value = numeric && !cell.empty() ? read(cell) : parseValue(field, unguardedText(cell));
    if (const auto cause = objection(field, value))
        throw InputError(*cause);
    return value;
}

} // namespace cloudloom
