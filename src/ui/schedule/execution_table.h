#pragma once

#include "ui/runs/shown_run.h"

#include <QShowEvent>
#include <QTableView>

namespace cloudloom {

/// One row for each task of a schedule.
class ExecutionModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TaskId, Type, VmId, Cores, Arrival, Wait, Start, Finish, Duration, Attempts, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Both null empties it. The rows follow once they are sorted.
    void setSchedule(std::shared_ptr<const Problem> problem, std::shared_ptr<const Schedule> schedule);
    int taskAt(int row) const { return m_rows.tasks[row]; }
    /// -1 if the task has none.
    int rowOf(int task) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of -1 is the order of the file.
    void sort(int column, Qt::SortOrder order) override;

signals:
    void rowsArranged();

private:
    struct Rows {
        std::shared_ptr<const Problem> problem;
        std::shared_ptr<const Schedule> schedule;
        std::vector<int> tasks;
        /// By task.
        std::vector<int> attempts;

        /// VMs and tasks sort in the order of the file.
        double key(int task, int column) const;
        void sort(int column, Qt::SortOrder order);
    };

    void arrange();

    Rows m_rows;
    Rows m_wanted;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    Job m_sorting;
};

/// The shown run's tasks, with the selection that the whole window shares.
class ExecutionTable : public QTableView {
    Q_OBJECT

public:
    explicit ExecutionTable(ShownRun& run, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showSchedule();
    void showSelection();

    ShownRun& m_run;
    ExecutionModel* m_model;
    bool m_following = false;
};

} // namespace cloudloom
