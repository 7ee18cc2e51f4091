#include "model/formats/cells.h"
#include "ui/common/field_editor.h"
#include "ui/common/strings.h"
#include "ui/editors/tables/sheet_model.h"

#include <QLocale>
#include <QRect>

#include <ranges>

namespace cloudloom {
namespace {

std::vector<Names> pastedRows(const std::string& text)
{
    std::vector<Names> rows;
    forEachRow({Text::tr("Pasted cells"), text}, '\t', [&](const Names& cells, std::int64_t) {
        rows.push_back(cells);
        return true;
    });
    while (!rows.empty() && std::ranges::all_of(rows.back(), &std::string::empty))
        rows.pop_back();
    return rows;
}

/// A choice may be pasted as the table shows it.
std::string keyOfLabel(const FieldInfo& field, const std::string& cell)
{
    const auto found = std::ranges::find(field.choices, lowerCase(cell),
                                         [](const Choice& choice) { return lowerCase(choice.label.str()); });
    return found == field.choices.end() ? cell : found->key;
}

} // namespace

/// Empty unless the cells are a header. The corner above the ids may say anything.
std::vector<int> SheetModel::columnsNamedBy(const Names& header) const
{
    std::vector<int> columns;
    for (const std::string& cell : header) {
        const std::string name = lowerCase(cell);
        int column = 0;
        const auto isNamed = [&](const Column& shown) {
            return name == lowerCase(shown.vm.empty() ? shown.info.key : shown.vm) ||
                   (shown.vm.empty() &&
                    (name == lowerCase(shown.info.label.str()) || name == lowerCase(shown.info.label.source()))) ||
                   name == lowerCase(headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().toStdString());
        };
        while (column < columnCount() && !isNamed(m_columns[column]))
            ++column;
        // VMs may be named 1, 2, 3, and a row of run times is no header.
        if (NumberStyle::isNumber(cell) || (column == columnCount() && !columns.empty()))
            return {};
        if (column == columnCount() && header.size() == 1)
            return {};
        columns.push_back(column == columnCount() ? 0 : column);
    }
    return columns;
}

void SheetModel::paste(const std::string& text, const QRect& area)
{
    std::vector<Names> rows = pastedRows(text);
    if (rows.empty())
        return;
    std::vector<int> columns = rows.size() > 1 ? columnsNamedBy(rows.front()) : std::vector<int>();
    const int skipped = columns.empty() ? 0 : 1;
    if (rows.size() == 1 && rows.front().size() == 1)
        rows.assign(area.height(), Names(area.width(), std::string(rows.front().front())));
    for (int column = area.left(); skipped == 0 && column < columnCount(); ++column)
        columns.push_back(column);
    NumberStyle numbers('\t');
    const auto latin = [](const std::string& cell) { return withLatinDigits(qs(cell)).toStdString(); };
    numbers.observe(latin(QLocale().toString(0.5).toStdString()));
    // A list in the last column takes all further cells of its row.
    const bool endsInList = !columns.empty() && fieldAt(columns.back()).kind == FieldKind::Numbers;
    for (Names& row : rows) {
        if (endsInList && row.size() > columns.size()) {
            const std::string values = join({row.begin() + std::ssize(columns) - 1, row.end()}, "\t");
            row.resize(columns.size());
            row.back() = trimmed(values);
        }
        for (const std::string& cell : row | std::views::take(std::ssize(columns) - (endsInList ? 1 : 0)))
            numbers.observe(cell);
    }
    std::vector<Cell> cells;
    for (int line = skipped; line < std::ssize(rows); ++line) {
        const int row = area.top() + line - skipped;
        for (int place = 0; place < std::ssize(rows[line]); ++place) {
            const std::string& cell = rows[line][place];
            const auto fault = [&](const std::string& cause) {
                return InputError(
                    Text::tr("Row %1, column %2 of the pasted cells: %3.").arg(line + 1, place + 1, cause));
            };
            if (place >= std::ssize(columns) && !cell.empty())
                throw fault(Text::tr("the table has no more columns"));
            if (place >= std::ssize(columns))
                continue;
            const FieldInfo& field = fieldAt(columns[place]);
            const bool numeric = field.kind == FieldKind::Number || field.kind == FieldKind::Whole;
            try {
                if (field.kind == FieldKind::Numbers)
                    cells.push_back(
                        {row < rowCount() ? objectAt(row).index : row, columns[place], parseTyped(field, qs(cell))});
                else if (!cell.empty() || field.key != "id")
                    cells.push_back({row < rowCount() ? objectAt(row).index : row, columns[place],
                                     cell.empty()
                                         ? blankValue(columns[place])
                                         : numbers.read(field, numeric ? latin(cell) : keyOfLabel(field, cell))});
            } catch (const InputError& error) {
                throw fault(error.what());
            }
        }
    }
    store(tr("paste"), cells);
}

void SheetModel::clear(const QList<QRect>& areas)
{
    std::vector<Cell> cells;
    for (const QRect& area : areas) {
        for (int column = area.left(); column <= area.right(); ++column) {
            for (int row = area.top(); row <= area.bottom() && fieldAt(column).key != "id"; ++row)
                cells.push_back({objectAt(row).index, column, blankValue(column)});
        }
    }
    store(tr("clear"), cells);
}

void SheetModel::store(const QString& name, const std::vector<Cell>& cells)
{
    if (cells.empty())
        return;
    m_document.edit(name, [&](Scenario& draft) {
        if (const int missing = std::ranges::max(cells, {}, &Cell::entry).entry + 1 - rowCount(); missing > 0)
            addObjects(draft, m_kind, missing);
        std::vector<FieldChange> changes;
        for (const auto& [entry, column, value] : cells) {
            const Column& shown = m_columns[column];
            if (shown.vm.empty()) {
                changes.push_back({{m_kind, entry}, shown.field, value});
                continue;
            }
            TaskDetails& details = draft.tasks[entry].details.edit();
            PerVm& row = shown.info.key == "costs" ? details.costs : details.runtimes;
            if (std::get<double>(value) == kAbsent)
                row.erase(shown.vm);
            else
                row[shown.vm] = std::get<double>(value);
        }
        setFields(draft, changes);
    });
}

} // namespace cloudloom
