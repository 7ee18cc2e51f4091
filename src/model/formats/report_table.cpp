#include "model/formats/report_table.h"

#include "model/formats/cells.h"
#include "model/formats/escapes.h"
#include "model/formats/output_file.h"

#include <QFileInfo>

namespace cloudloom {
namespace {

/// Past these sizes, a number reads better with an exponent.
constexpr double kLeastPlain = 1e-6;
constexpr double kMostPlain = 1e15;

/// What decides the precision of a column.
struct Magnitudes {
    std::vector<double> sizes;
    double leastSpread = kInfinity;
    bool whole = true;

    void add(const ReportCell& cell)
    {
        if (!cell.number || !cell.text.empty() || !std::isfinite(*cell.number))
            return;
        sizes.push_back(std::abs(*cell.number));
        const double spread = cell.spread.value_or(0);
        whole = whole && *cell.number == std::round(*cell.number) && spread == std::round(spread);
        if (spread > 1e-9 * sizes.back())
            leastSpread = std::min(leastSpread, spread);
    }

    std::optional<int> decimals() const
    {
        const double most = sizes.empty() ? 0 : std::ranges::max(sizes);
        if (most >= kMostPlain || (most > 0 && most < kLeastPlain))
            return std::nullopt;
        if (whole || most == 0)
            return 0;
        double least = most;
        for (const double size : sizes)
            least = size > 1e-9 * most ? std::min(least, size) : least;
        const auto toShow = [](double size, int digits) {
            return std::max(digits - 1 - static_cast<int>(std::floor(std::log10(size))), 0);
        };
        const int wanted = std::max({toShow(most, 4), toShow(least, 3), toShow(std::min(leastSpread, most), 1)});
        return std::min(wanted, toShow(most, 7));
    }
};

std::string figuresOf(double number, std::optional<int> decimals)
{
    const double size = std::abs(number);
    if (!decimals)
        return (size >= 1000 && size < kMostPlain ? QString::number(number, 'f', 0) : QString::number(number, 'g', 4))
            .toStdString();
    const double step = std::pow(10.0, -*decimals);
    // A number that is not 0 is not shown as 0, unless it is an error of rounding.
    if (size < step / 2 && size > 1e-6 * step)
        return (number > 0 ? "< " : "> -") + figuresOf(step, decimals);
    return QString::number(size < step / 2 ? 0 : number, 'f', *decimals).toStdString();
}

std::string forMarkdown(std::string_view text)
{
    // clang-format off
    return withEscapes(text, {
        {"\\", "\\\\"}, {"|", "\\|"}, {"*", "\\*"}, {"_", "\\_"}, {"`", "\\`"}, {"[", "\\["}, {"]", "\\]"}, {"~", "\\~"},
        {"$", "\\$"}, {"#", "\\#"}, {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}});
    // clang-format on
}

Names cellsOf(const auto& row, auto spell)
{
    Names cells;
    for (const auto& cell : row)
        cells.push_back(spell(cell));
    return cells;
}

} // namespace

std::string shownText(const ReportCell& cell, std::optional<int> decimals)
{
    std::string all = cell.text;
    if (cell.number && all.empty()) {
        all = std::isfinite(*cell.number) ? figuresOf(*cell.number, decimals) : "–";
        if (cell.spread && std::isfinite(*cell.number))
            all += " ± " + figuresOf(*cell.spread, decimals);
    }
    return cell.remark.empty() || all.empty() ? all + cell.remark : all + ' ' + cell.remark;
}

std::vector<std::optional<int>> columnDecimals(const ReportTable& table)
{
    std::vector<Magnitudes> columns(table.header.size());
    for (const auto& row : table.rows) {
        columns.resize(std::max(columns.size(), row.size()));
        for (std::size_t column = 0; column < row.size(); ++column)
            columns[table.likeColumns ? 0 : column].add(row[column]);
    }
    std::vector<std::optional<int>> decimals(columns.size());
    for (std::size_t column = 0; column < columns.size(); ++column)
        decimals[column] = table.likeColumns && column > 0 ? decimals.front() : columns[column].decimals();
    return decimals;
}

bool holdsNumbers(const ReportTable& table, std::size_t column)
{
    return std::ranges::any_of(table.rows, [&](const auto& row) { return column < row.size() && row[column].number; });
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
    const auto decimals = columnDecimals(table);
    const auto line = [&](const auto& row) {
        Names cells;
        for (const ReportCell& cell : row) {
            const std::string text = forMarkdown(trimmed(shownText(cell, decimals[cells.size()])));
            cells.push_back((cell.bold && !text.empty() ? "**" + text + "**" : text) +
                            (cell.mark.empty() ? "" : ' ' + forMarkdown(cell.mark)));
        }
        return "| " + join(cells, " | ") + " |\n";
    };
    Names rules;
    for (std::size_t column = 0; column < table.header.size(); ++column)
        rules.emplace_back(holdsNumbers(table, column) ? "--:" : ":--");
    std::string text = table.caption.empty() ? "" : forMarkdown(table.caption) + "\n\n";
    text += line(std::vector<ReportCell>(table.header.begin(), table.header.end())) +
            line(std::vector<ReportCell>(rules.begin(), rules.end()));
    for (const auto& row : table.rows)
        text += line(row);
    return table.note.empty() ? text : text + '\n' + forMarkdown(table.note) + '\n';
}

void writeTable(const ReportTable& table, const std::string& path)
{
    const QFileInfo file(QString::fromStdString(path));
    const QString ending = file.suffix().toLower();
    if (ending != "csv" && ending != "md" && ending != "tex")
        throw InputError(Text::tr("%1: a table is written to a file that ends in .csv, .md or .tex.").arg(path));
    if (ending != "tex")
        return writeFile(path, ending == "csv" ? csvText(table) : markdownText(table));
    ReportTable labelled = table;
    if (labelled.label.empty())
        labelled.label = file.completeBaseName().toStdString();
    writeFile(path, latexText(labelled));
}

} // namespace cloudloom
