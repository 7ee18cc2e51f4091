#include "ui/schedule/execution_table.h"

#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>

#include <numeric>

namespace cloudloom {

double ExecutionModel::Rows::key(int task, int column) const
{
    const Attempt& ran = schedule->tasks[task];
    switch (column) {
    case VmId:
        return ran.vm;
    case Cores:
        return problem->task(task).cores;
    case Arrival:
        return problem->task(task).arrival;
    case Wait:
        return std::max(ran.start - readyTime(*problem, *schedule, task), 0.0);
    case Start:
        return ran.start;
    case Finish:
        return ran.finish;
    case Duration:
        return ran.finish - ran.start;
    case Attempts:
        return attempts[task];
    default:
        return task;
    }
}

void ExecutionModel::Rows::sort(int column, Qt::SortOrder order)
{
    tasks.resize(problem ? problem->taskCount() : 0);
    std::iota(tasks.begin(), tasks.end(), 0);
    if (schedule)
        attempts = schedule->attemptCounts();
    if (column == Type) {
        std::ranges::stable_sort(tasks, {},
                                 [&](int task) -> const std::string& { return problem->spec(task).type.str(); });
    } else if (column > TaskId) {
        std::vector<double> keys(tasks.size());
        std::ranges::transform(tasks, keys.begin(), [&](int task) { return key(task, column); });
        tasks = sortedIndexes(keys);
    }
    if (order == Qt::DescendingOrder && column >= 0)
        std::ranges::reverse(tasks);
}

void ExecutionModel::setSchedule(std::shared_ptr<const Problem> problem, std::shared_ptr<const Schedule> schedule)
{
    if (problem != m_rows.problem) {
        beginResetModel();
        m_rows = {};
        endResetModel();
    }
    m_wanted = {std::move(problem), std::move(schedule)};
    arrange();
}

void ExecutionModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    arrange();
}

void ExecutionModel::arrange()
{
    const auto work = [wanted = m_wanted, column = m_sortColumn, order = m_sortOrder](Progress&) {
        Rows rows = wanted;
        rows.sort(column, order);
        return rows;
    };
    m_sorting.startUnless(!m_wanted.problem || m_wanted.problem->taskCount() <= 20'000, work, [this](Rows rows) {
        // With the same number of rows, the view keeps its place.
        if (rows.tasks.size() == m_rows.tasks.size() && !rows.tasks.empty()) {
            m_rows = std::move(rows);
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
        } else {
            beginResetModel();
            m_rows = std::move(rows);
            endResetModel();
        }
        emit rowsArranged();
    });
}

int ExecutionModel::rowOf(int task) const
{
    const auto found = std::ranges::find(m_rows.tasks, task);
    return found == m_rows.tasks.end() ? -1 : static_cast<int>(found - m_rows.tasks.begin());
}

int ExecutionModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.tasks.size());
}

int ExecutionModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ExecutionModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::TextAlignmentRole && index.isValid())
        return headerData(index.column(), Qt::Horizontal, role);
    if (role != Qt::DisplayRole || !index.isValid())
        return {};
    const int task = taskAt(index.row());
    switch (index.column()) {
    case TaskId:
        return qs(m_rows.problem->taskId(task));
    case Type:
        return qs(m_rows.problem->spec(task).type.str());
    case VmId:
        return qs(m_rows.problem->vm(m_rows.schedule->tasks[task].vm).id());
    default:
        return numberText(m_rows.key(task, index.column()));
    }
}

QVariant ExecutionModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return ((section >= Cores ? Qt::AlignTrailing : Qt::AlignLeading) | Qt::AlignVCenter).toInt();
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return QStringList{tr("Task"),     tr("Type", "of a task"), tr("VM"),         tr("Cores"),        tr("Arrival (s)"),
                       tr("Wait (s)"), tr("Start (s)"),         tr("Finish (s)"), tr("Duration (s)"), tr("Attempts")}
        .value(section);
}

ExecutionTable::ExecutionTable(ShownRun& run, QWidget* parent)
    : QTableView(parent), m_run(run), m_model(new ExecutionModel(this))
{
    setObjectName("executions");
    setAccessibleName(tr("Tasks"));
    setModel(m_model);
    styleTable(this);
    setSelectionMode(SingleSelection);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(ExecutionModel::Cores, QHeaderView::Interactive);
    horizontalHeader()->resizeSection(ExecutionModel::Cores, fontMetrics().horizontalAdvance("888,888") + 14);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    setSortingEnabled(true);
    connect(&run, &ShownRun::solutionChanged, this, &ExecutionTable::showSchedule);
    connect(&run, &ShownRun::selectedTaskChanged, this, &ExecutionTable::showSelection);
    connect(m_model, &ExecutionModel::rowsArranged, this, &ExecutionTable::showSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& selected) {
        if (!m_following && !selected.isEmpty())
            m_run.selectTask(m_model->taskAt(selected.front().top()));
    });
}

void ExecutionTable::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    showSchedule();
}

void ExecutionTable::showSchedule()
{
    m_model->setSchedule(isVisible() ? m_run.problem() : nullptr, isVisible() ? m_run.schedule() : nullptr);
    if (isVisible() && m_run.problem()) {
        const auto typed = [](const Task& task) { return !task.type.empty(); };
        setColumnHidden(ExecutionModel::Type, std::ranges::none_of(m_run.problem()->scenario().tasks, typed));
        setColumnHidden(ExecutionModel::Arrival, !m_run.problem()->uses(Feature::Arrivals));
        setColumnHidden(ExecutionModel::Attempts, !m_run.problem()->canFail());
    }
}

void ExecutionTable::showSelection()
{
    const QScopedValueRollback following(m_following, true);
    if (const int row = m_model->rowOf(m_run.selectedTask()); row < 0)
        clearSelection();
    else if (!selectionModel()->isRowSelected(row))
        setCurrentIndex(m_model->index(row, 0));
}

} // namespace cloudloom
