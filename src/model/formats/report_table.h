#pragma once

#include "model/result/table.h"

namespace cloudloom {

/// For readers. With the `decimals` of its column, or else with four significant digits.
std::string shownText(const ReportCell& cell, std::optional<int> decimals = {});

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
