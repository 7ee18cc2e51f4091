#pragma once

#include "model/base/field.h"

namespace cloudloom {

struct ReportCell {
    ReportCell() = default;
    ReportCell(std::string text) : text(std::move(text)) {}
    ReportCell(const char* text) : text(text) {}
    /// `shown` is for readers, as in "< 0.001". Without it they get the precision of the column. CSV is always exact.
    ReportCell(double number, std::string shown = {}) : text(std::move(shown)), number(number) {}

    /// For readers. With the `decimals` of its column, or else with four significant digits.
    std::string shown(std::optional<int> decimals = {}) const;

    std::string text;
    std::optional<double> number;
    bool bold = false;
    /// A superscript such as "*", which the table's note explains.
    std::string mark;
    /// Shown after the number with the same decimals, as in "12.3 ± 0.4".
    std::optional<double> spread;
    /// Shown last, as in "12.3 (60%)".
    std::string remark;
};

/// A table for a paper or a spreadsheet. In every form, a user's text stays text.
struct ReportTable {
    std::string caption;
    Names header;
    std::vector<std::vector<ReportCell>> rows;
    std::string note;
    /// For LaTeX's \ref, after "tab:". If it is empty, the file's name or else the caption stands in.
    std::string label;
    /// The columns hold the same quantity, and so share their precision.
    bool likeColumns = false;
};

/// For each column, the decimals that show its small numbers to three digits, and its large ones to between four and
/// seven. Nothing for one whose numbers need exponents.
std::vector<std::optional<int>> columnDecimals(const ReportTable& table);
bool holdsNumbers(const ReportTable& table, std::size_t column);

/// The header and the rows alone. With a tab as the separator, it pastes into a spreadsheet.
std::string csvText(const ReportTable& table, char separator = ',');
std::string markdownText(const ReportTable& table);
/// A floating table for the package booktabs.
std::string latexText(const ReportTable& table);

/// By the file's ending: .csv, .md or .tex. Throws InputError.
void writeTable(const ReportTable& table, const std::string& path);

} // namespace cloudloom
