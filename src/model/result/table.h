#pragma once

#include "model/base/field.h"

namespace cloudloom {

struct ReportCell {
    ReportCell() = default;
    ReportCell(std::string text) : text(std::move(text)) {}
    ReportCell(const char* text) : text(text) {}
    /// `shown` is for readers, as in "< 0.001". Without it they get the precision of the column. CSV is always exact.
    ReportCell(double number, std::string shown = {}) : text(std::move(shown)), number(number) {}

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

} // namespace cloudloom
