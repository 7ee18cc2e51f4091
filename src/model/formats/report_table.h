#pragma once

#include "model/base/field.h"

namespace cloudloom {

struct ReportCell {
    ReportCell() = default;
    ReportCell(std::string text) : text(std::move(text)) {}
    ReportCell(const char* text) : text(text) {}
    /// `shown` is for readers, as in "12.3 ± 0.4". Without it they get four significant digits. CSV is always exact.
    ReportCell(double number, std::string shown = {}) : text(std::move(shown)), number(number) {}

    /// As LaTeX and Markdown show it.
    std::string shown() const;

    std::string text;
    std::optional<double> number;
    bool bold = false;
    /// A superscript such as "*", which the table's note explains.
    std::string mark;
};

/// A table for a paper or a spreadsheet. In every form, a user's text stays text.
struct ReportTable {
    std::string caption;
    Names header;
    std::vector<std::vector<ReportCell>> rows;
    std::string note;
};

/// The header and the rows alone. With a tab as the separator, it pastes into a spreadsheet.
std::string csvText(const ReportTable& table, char separator = ',');
std::string markdownText(const ReportTable& table);
/// A floating table for the package booktabs.
std::string latexText(const ReportTable& table);

/// By the file's ending: .csv, .md or .tex. Throws InputError.
void writeTable(const ReportTable& table, const std::string& path);

} // namespace cloudloom
