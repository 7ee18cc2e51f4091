#include "ui/hosts/migration_table.h"

#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/runs/playback_bar.h"

#include <QHeaderView>

namespace cloudloom {
namespace {

/// VMs and hosts sort in the order of the file.
double sortKey(const Problem& problem, const Migration& move, int column)
{
    switch (column) {
    case MigrationModel::VmId:
        return move.vm;
    case MigrationModel::From:
        return move.from;
    case MigrationModel::To:
        return move.to;
    case MigrationModel::Duration:
        return move.end - move.start;
    case MigrationModel::Ram:
        return problem.vm(move.vm).spec->ram;
    default:
        return move.start;
    }
}

} // namespace

ReportTable tableOfMigrations(const Problem& problem, const Schedule& schedule)
{
    ReportTable table{.header = {"vm", "from", "to", "start", "end"}};
    const std::vector<HostInfo>& hosts = problem.platform().hosts();
    table.rows.reserve(schedule.migrations.size());
    for (const Migration& move : schedule.migrations)
        table.rows.push_back(
            {problem.vm(move.vm).id(), hosts[move.from].id(), hosts[move.to].id(), move.start, move.end});
    return table;
}

void MigrationModel::setMigrations(std::shared_ptr<const HostTimeline> timeline, int vm)
{
    setRows({});
    m_timeline = std::move(timeline);
    m_vm = vm;
    arrange();
}

void MigrationModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
}

void MigrationModel::arrange()
{
    if (!m_timeline)
        return m_sorting.cancel();
    const auto work = [timeline = m_timeline, vm = m_vm, column = m_sortColumn, order = m_sortOrder](Progress&) {
        const std::vector<Migration>& all = timeline->schedule().migrations;
        std::vector<int> rows;
        for (int row = 0; row < std::ssize(all); ++row) {
            if (vm == kNone || all[row].vm == vm)
                rows.push_back(row);
        }
        if (column >= 0)
            std::ranges::stable_sort(rows, {}, [&](int row) { return sortKey(timeline->problem(), all[row], column); });
        if (column >= 0 && order == Qt::DescendingOrder)
            std::ranges::reverse(rows);
        return rows;
    };
    m_sorting.startUnless(m_timeline->schedule().migrations.size() <= 20'000, work,
                          [this](std::vector<int> rows) { setRows(std::move(rows)); });
}

void MigrationModel::setRows(std::vector<int> rows)
{
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int MigrationModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int MigrationModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MigrationModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole && index.isValid())
        return headerData(index.column(), Qt::Horizontal, role);
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const Migration& move = migrationAt(index.row());
    switch (index.column()) {
    case VmId:
        return qs(m_timeline->problem().vm(move.vm).id());
    case From:
        return qs(m_timeline->host(move.from).id());
    case To:
        return qs(m_timeline->host(move.to).id());
    case Start:
        return clockText(move.start);
    default:
        const double value = sortKey(m_timeline->problem(), move, index.column());
        return std::isfinite(value) ? numberText(value, 4) : QString();
    }
}

QVariant MigrationModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return ((section >= Start ? Qt::AlignTrailing : Qt::AlignLeading) | Qt::AlignVCenter).toInt();
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("VM"), tr("From host"), tr("To host"), tr("Start"), tr("Duration (s)"), tr("RAM (MB)")}.value(
        section);
}

MigrationTable::MigrationTable(QWidget* parent) : QTableView(parent), m_model(new MigrationModel(this))
{
    setModel(m_model);
    styleTable(this);
    setSelectionMode(SingleSelection);
    setTextElideMode(Qt::ElideMiddle);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setResizeContentsPrecision(0);
    horizontalHeader()->setSectionResizeMode(MigrationModel::VmId, QHeaderView::Stretch);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& selected) {
        if (!selected.isEmpty())
            emit chosen(m_model->migrationAt(selected.front().top()));
    });
}

} // namespace cloudloom
