#include "ui/editors/tables/sheet_model.h"

#include "model/editing/ids.h"
#include "ui/common/field_editor.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/typed_lists.h"

namespace cloudloom {
namespace {

bool isNumeric(const FieldInfo& field)
{
    return field.kind == FieldKind::Number || field.kind == FieldKind::Whole;
}

QString cellText(const FieldInfo& field, const FieldValue& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return *number == kAbsent ? QString("–") : numberText(*number, 9);
    if (const auto* flag = std::get_if<bool>(&value))
        return qs(*flag ? Text::tr("yes") : Text::tr("no"));
    if (field.kind == FieldKind::Choice)
        return qs(std::ranges::find(field.choices, std::get<std::string>(value), &Choice::key)->label);
    if (const auto* numbers = std::get_if<NumberList>(&value))
        return listSummary(field, *numbers);
    return typedText(value);
}

const PerVm& matrixRow(const Task& task, const FieldInfo& field)
{
    return field.key == "costs" ? task.details->costs : task.details->runtimes;
}

} // namespace

SheetModel::SheetModel(Document& document, ObjectKind kind, const std::string& matrix, QObject* parent)
    : QAbstractTableModel(parent),
      m_document(document),
      m_kind(kind),
      m_matrix(fieldIndex(kind, matrix)),
      m_scenario(std::make_shared<Scenario>()),
      m_columns(columnsOf(*m_scenario))
{
}

std::vector<SheetModel::Column> SheetModel::columnsOf(const Scenario& scenario) const
{
    const std::vector<FieldInfo>& fields = fieldInfos(m_kind);
    std::vector<Column> columns;
    for (int field = 0; field < std::ssize(fields); ++field) {
        if (!m_keys.empty() && std::ranges::count(m_keys, fields[field].key) == 0)
            continue;
        if (m_matrix < 0 ? fields[field].kind != FieldKind::PerVm : fields[field].key == "id")
            columns.push_back({field, {}, fields[field]});
    }
    if (m_matrix < 0)
        return columns;
    FieldInfo cell = fields[m_matrix];
    cell.kind = FieldKind::Number;
    cell.whenAbsent = Text::tr("none");
    std::set<std::string_view> shown;
    const auto add = [&](const std::string& vm) {
        if (!vm.empty() && shown.insert(vm).second)
            columns.push_back({m_matrix, vm, cell});
    };
    for (const Vm& vm : scenario.vms)
        add(vm.id);
    for (const VmType& type : scenario.vmTypes)
        add(type.id);
    // Entries may also name one member of a group, or a VM that is not there.
    for (const Task& task : scenario.tasks) {
        for (const auto& [vm, number] : matrixRow(task, cell))
            add(vm);
    }
    return columns;
}

void SheetModel::keepFields(const Names& keys)
{
    beginResetModel();
    m_keys = keys;
    m_columns = columnsOf(*m_scenario);
    endResetModel();
}

NumberList SheetModel::loadAt(const QModelIndex& index) const
{
    return fieldAt(index.column()).key == "load" ? m_scenario->vms[objectAt(index.row()).index].load : NumberList();
}

QStringList SheetModel::platformIds() const
{
    const Ids ids(*m_scenario, IdSpace::Platform);
    QStringList names;
    for (const Ids::Entry& entry : ids.entries())
        names << qs(entry.id);
    return names;
}

void SheetModel::refresh()
{
    const auto scenario = m_document.scenario();
    if (scenario == m_scenario)
        return;
    std::vector<Column> columns = columnsOf(*scenario);
    if (objectCount(*scenario, m_kind) == rowCount() &&
        std::ranges::equal(columns, m_columns, {}, &Column::vm, &Column::vm)) {
        m_scenario = scenario;
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        return;
    }
    beginResetModel();
    m_scenario = scenario;
    m_columns = std::move(columns);
    reorder();
    endResetModel();
}

void SheetModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 && m_sortColumn < 0)
        return;
    beginResetModel();
    m_sortColumn = column;
    m_sortOrder = order;
    reorder();
    endResetModel();
}

void SheetModel::reorder()
{
    m_order.clear();
    if (m_sortColumn >= 0 && m_sortColumn < columnCount())
        m_order = orderOfValues(
            rowCount(), [this](int entry) { return valueAt(entry, m_sortColumn); }, m_sortOrder == Qt::DescendingOrder);
    m_rows.resize(m_order.size());
    for (int row = 0; row < std::ssize(m_order); ++row)
        m_rows[m_order[row]] = row;
}

int SheetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : objectCount(*m_scenario, m_kind);
}

int SheetModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

FieldValue SheetModel::valueAt(int entry, int column) const
{
    const Column& shown = m_columns[column];
    if (shown.vm.empty())
        return fieldValue(*m_scenario, {m_kind, entry}, shown.field);
    const PerVm& row = matrixRow(m_scenario->tasks[entry], shown.info);
    const auto found = row.find(shown.vm);
    return found == row.end() ? kAbsent : found->second;
}

FieldValue SheetModel::blankValue(int column) const
{
    return m_columns[column].vm.empty() ? defaultValue(m_kind, m_columns[column].field) : kAbsent;
}

QString SheetModel::impliedText(int entry, const Column& column) const
{
    const auto named = [&](const auto& entries) -> const Vm* {
        const auto found = std::ranges::find(entries, column.vm, &Vm::id);
        return found == entries.end() ? nullptr : &*found;
    };
    const Vm* vm = named(m_scenario->vms);
    vm = vm ? vm : named(m_scenario->vmTypes);
    if (column.info.key == "costs" || !vm)
        return "–";
    return numberText(m_scenario->tasks[entry].length / vm->mips);
}

QVariant SheetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Column& column = m_columns[index.column()];
    const int entry = objectAt(index.row()).index;
    const auto value = [&] { return valueAt(entry, index.column()); };
    const auto blank = [&] { return value() == blankValue(index.column()); };
    switch (role) {
    case Qt::DisplayRole:
        return !column.vm.empty() && blank() ? impliedText(entry, column) : cellText(column.info, value());
    case Qt::EditRole:
        return typedText(value());
    case Qt::ForegroundRole:
        return blank() ? mixed(colours().muted, colours().surface, 0.2) : colours().text;
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (isNumeric(column.info) ? Qt::AlignRight : Qt::AlignLeft));
    default:
        return {};
    }
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return QAbstractTableModel::headerData(section, orientation, role);
    const Column& column = m_columns[section];
    const QString name = qs(column.vm.empty() ? column.info.label.str() : column.vm);
    if (role == Qt::DisplayRole)
        return column.info.unit.empty() ? name : tr("%1 (%2)").arg(name, qs(column.info.unit));
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>(Qt::AlignVCenter | (isNumeric(column.info) ? Qt::AlignRight : Qt::AlignLeft));
    return role == Qt::ToolTipRole ? plainTip(qs(column.info.help)) : QVariant();
}

Qt::ItemFlags SheetModel::flags(const QModelIndex& index) const
{
    return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable : Qt::NoItemFlags;
}

bool SheetModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || role != Qt::EditRole)
        return false;
    const FieldInfo& field = fieldAt(index.column());
    try {
        const FieldValue typed =
            value.toString().trimmed().isEmpty() ? blankValue(index.column()) : parseTyped(field, value.toString());
        store(tr("set %1").arg(qs(field.label)), {{objectAt(index.row()).index, index.column(), typed}});
        return true;
    } catch (const InputError& error) {
        emit refused(tr("%1: %2").arg(qs(field.label), error.what()));
        return false;
    }
}

} // namespace cloudloom
