#pragma once

#include "model/base/field.h"
#include "model/formats/input_file.h"

#include <functional>

// Text as spreadsheets save and copy it.

namespace cloudloom {

/// Gets a row's cells, trimmed and unquoted, and the line on which it starts. Returns whether to go on.
using RowHandler = std::function<bool(const Names& cells, std::int64_t line)>;

constexpr std::size_t kMostCellsInRow = 1'000'000;

/// What becomes of the blanks around a cell's text.
enum class Blanks { Trimmed, KeptInQuotes };

/// Reads CSV with any separator and line ends. An empty line is a row without cells.
/// Throws InputError for a quote that is never closed.
void forEachRow(const InputFile& file, char separator, const RowHandler& handle, Blanks blanks = Blanks::Trimmed);

/// Throws InputError with the cause, but not the place.
void requireUtf8(std::string_view cell);
/// Empty, or such as "-", "-1" and "NA", which logs write for what they do not know.
bool isUnknownMark(std::string_view cell);

/// It starts with #, and is no spreadsheet error such as #DIV/0! or #N/A.
bool isComment(std::string_view text);

/// For rows of numbers: splits on blanks, and on the separators outside quotes. Empty cells are left out.
void splitLoosely(std::string_view line, std::string_view separators, std::vector<std::string_view>& cells);

/// A header is sought in so many lines.
constexpr int kMostTitleLines = 100;
constexpr std::size_t kLongestHeader = 1 << 18;
/// Without the empty ones at the end. A line that is no row on its own has none.
Names cellsOfLine(std::string_view line, char separator);
/// "Task ID", "task_id" and "#taskId" all give "taskid".
std::string bareName(std::string_view title);
/// In one spelling, whether an accent was saved as part of its letter or apart from it.
std::string composedText(std::string text);

/// In quotation marks, with its own doubled.
std::string quotedCell(std::string_view text);
/// One row with its line end, quoted where needed.
std::string rowText(const Names& cells, char separator);
/// A user's text for a cell: an apostrophe goes before one that a spreadsheet would run as a formula.
std::string guardedText(std::string_view text);
std::string_view unguardedText(std::string_view cell);

/// Reads the numbers of one file, which may have a decimal point or a decimal comma, and digits in groups of three.
/// Only a number such as 1,500 can be read in two ways; the file's other numbers then decide.
class NumberStyle {
public:
    /// `separator` stands between the file's cells.
    explicit NumberStyle(char separator) : m_separator(separator) {}

    static bool isNumber(std::string_view cell);
    /// Show it every number before reading the first.
    void observe(std::string_view cell);
    /// Throws InputError with the cause, but not the place.
    double read(std::string_view cell) const;
    /// As parseValue() with this style of numbers. It also throws for a value that the field does not allow.
    FieldValue read(const FieldInfo& field, std::string_view cell) const;

private:
    char m_separator;
    bool m_sawPoint = false;
    bool m_sawComma = false;
};

} // namespace cloudloom
