#include "model/formats/report_table.h"

#include "model/formats/cells.h"
#include "model/formats/output_file.h"

#include <QFileInfo>

namespace cloudloom {
namespace {

/// What one column and one page of a two-column paper hold at \footnotesize, with some room to spare.
constexpr std::size_t kColumnCharacters = 62;
constexpr std::size_t kPageCharacters = 120;
constexpr std::size_t kPageRows = 54;

using Escapes = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// In one pass, so that no replacement is replaced again. Control characters become spaces.
std::string withEscapes(std::string_view text, Escapes escapes)
{
    std::string result;
    while (!text.empty()) {
        const auto* escape =
            std::ranges::find_if(escapes, [&](const auto& each) { return text.starts_with(each.first); });
        if (escape != escapes.end())
            result += escape->second;
        else
            result += static_cast<unsigned char>(text.front()) < ' ' ? ' ' : text.front();
        text.remove_prefix(escape != escapes.end() ? escape->first.size() : 1);
    }
    return result;
}

std::string forLatex(std::string_view text)
{
    // A bracket or a star at the start of a row would be read as an argument of the line break before it.
    // clang-format off
    return withEscapes(text, {
        {"\\", "\\textbackslash{}"}, {"{", "\\{"}, {"}", "\\}"}, {"$", "\\$"}, {"&", "\\&"}, {"#", "\\#"}, {"_", "\\_"},
        {"%", "\\%"}, {"^", "\\textasciicircum{}"}, {"~", "\\textasciitilde{}"}, {"<", "\\textless{}"},
        {">", "\\textgreater{}"}, {"|", "\\textbar{}"}, {"[", "{[}"}, {"]", "{]}"}, {"*", "{*}"}, {"`", "\\textasciigrave{}"},
        {"---", "-{}-{}-{}"}, {"--", "-{}-{}"}, {"±", "$\\pm$"}, {"×", "$\\times$"}, {"−", "$-$"}, {"→", "$\\to$"},
        {"≤", "$\\le$"}, {"≥", "$\\ge$"}, {"≈", "$\\approx$"}, {"α", "$\\alpha$"}, {"χ", "$\\chi$"}});
    // clang-format on
}

std::string forMarkdown(std::string_view text)
{
    // clang-format off
    return withEscapes(text, {
        {"\\", "\\\\"}, {"|", "\\|"}, {"*", "\\*"}, {"_", "\\_"}, {"`", "\\`"}, {"[", "\\["}, {"]", "\\]"}, {"~", "\\~"},
        {"$", "\\$"}, {"#", "\\#"}, {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
    // clang-format on
}

bool holdsNumbers(const ReportTable& table, std::size_t column)
{
    return std::ranges::any_of(table.rows, [&](const auto& row) { return column < row.size() && row[column].number; });
}

Names cellsOf(const auto& row, auto spell)
{
    Names cells;
    for (const auto& cell : row)
        cells.push_back(spell(cell));
    return cells;
}

} // namespace

std::string ReportCell::shown() const
{
    if (!number || !text.empty())
        return text;
    if (!std::isfinite(*number))
        return "–";
    const double size = std::abs(*number);
    return (size >= 1000 && size < 1e15 ? QString::number(*number, 'f', 0) : QString::number(*number, 'g', 4))
        .toStdString();
}

std::string csvText(const ReportTable& table, char separator)
{
    const auto spell = [](const ReportCell& cell) {
        if (!cell.number)
            return guardedText(cell.text);
        return std::isfinite(*cell.number) ? exactText(*cell.number) : std::string();
    };
    std::string text = rowText(cellsOf(table.header, spell), separator);
    for (const auto& row : table.rows)
        text += rowText(cellsOf(row, spell), separator);
    return text;
}

std::string markdownText(const ReportTable& table)
{
    const auto spell = [](const ReportCell& cell) {
        const std::string text = forMarkdown(trimmed(cell.shown()));
        return (cell.bold && !text.empty() ? "**" + text + "**" : text) +
               (cell.mark.empty() ? "" : ' ' + forMarkdown(cell.mark));
    };
    const auto line = [](const Names& cells) { return "| " + join(cells, " | ") + " |\n"; };
    Names rules;
    for (std::size_t column = 0; column < table.header.size(); ++column)
        rules.emplace_back(holdsNumbers(table, column) ? "--:" : ":--");
    std::string text = table.caption.empty() ? "" : forMarkdown(table.caption) + "\n\n";
    text += line(cellsOf(table.header, spell)) + line(rules);
    for (const auto& row : table.rows)
        text += line(cellsOf(row, spell));
    return table.note.empty() ? text : text + '\n' + forMarkdown(table.note) + '\n';
}

std::string latexText(const ReportTable& table)
{
    const auto spell = [](const ReportCell& cell) {
        const std::string text = forLatex(cell.shown());
        // The mark hangs to the right, so that the digits stay aligned.
        return (cell.bold ? "\\textbf{" + text + '}' : text) +
               (cell.mark.empty() ? "" : "\\rlap{\\textsuperscript{" + forLatex(cell.mark) + "}}");
    };
    const auto line = [&](const auto& row) { return "    " + join(cellsOf(row, spell), " & ") + " \\\\\n"; };
    std::string columns;
    std::size_t characters = 0;
    for (std::size_t column = 0; column < table.header.size(); ++column) {
        columns += holdsNumbers(table, column) ? 'r' : 'l';
        std::size_t widest = table.header[column].size();
        for (const auto& row : table.rows)
            widest = std::max(widest, column < row.size() ? row[column].shown().size() : 0);
        characters += widest + 3;
    }
    const std::string environment = characters > kColumnCharacters ? "table*" : "table";
    const bool shrinks = characters > kPageCharacters;
    std::string text = shrinks ? "% Needs \\usepackage{booktabs,graphicx}\n" : "% Needs \\usepackage{booktabs}\n";
    // A float cannot break across pages, so a long table becomes several.
    const std::size_t parts = std::max<std::size_t>((table.rows.size() + kPageRows - 1) / kPageRows, 1);
    for (std::size_t part = 0; part < parts; ++part) {
        text += "\\begin{" + environment + "}\n  \\centering\\footnotesize\n";
        const std::string caption =
            parts > 1 ? Text::tr("%1 (part %2 of %3)").arg(table.caption, part + 1, parts) : table.caption;
        if (!caption.empty())
            text += "  \\caption{" + forLatex(caption) + "}\n";
        if (shrinks)
            text += "  \\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n";
        text += "  \\begin{tabular}{" + columns + "}\n    \\toprule\n" + line(table.header) + "    \\midrule\n";
        for (std::size_t row = table.rows.size() * part / parts; row < table.rows.size() * (part + 1) / parts; ++row)
            text += line(table.rows[row]);
        text += std::string("    \\bottomrule\n  \\end{tabular}") + (shrinks ? "}\n" : "\n");
        if (!table.note.empty())
            text += "  \\par\\smallskip " + forLatex(table.note) + '\n';
        text += "\\end{" + environment + "}\n";
    }
    return text;
}

void writeTable(const ReportTable& table, const std::string& path)
{
    const QString ending = QFileInfo(QString::fromStdString(path)).suffix().toLower();
    if (ending != "csv" && ending != "md" && ending != "tex")
        throw InputError(Text::tr("%1: a table is written to a file that ends in .csv, .md or .tex.").arg(path));
    writeFile(path, ending == "csv" ? csvText(table) : (ending == "md" ? markdownText(table) : latexText(table)));
}

} // namespace cloudloom
