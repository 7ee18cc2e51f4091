#pragma once

#include "model/result/table.h"
#include "ui/hosts/shown_services.h"

#include <QTableView>

namespace cloudloom {

/// For a file, in the order of their starts.
ReportTable tableOfMigrations(const Problem& problem, const Schedule& schedule);

/// One row for each migration of a schedule, or of one VM.
class MigrationModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { VmId, From, To, Start, Duration, Ram, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Null empties it, and kNone lists those of all VMs. The rows follow once they are sorted.
    void setMigrations(std::shared_ptr<const HostTimeline> timeline, int vm);
    const Migration& migrationAt(int row) const { return m_timeline->schedule().migrations[m_rows[row]]; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// A column of -1 is the order of the starts.
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();
    void setRows(std::vector<int> rows);

    std::shared_ptr<const HostTimeline> m_timeline;
    int m_vm = kNone;
    std::vector<int> m_rows;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    Job m_sorting;
};

class MigrationTable : public QTableView {
    Q_OBJECT

public:
    explicit MigrationTable(QWidget* parent = nullptr);

    MigrationModel& migrations() const { return *m_model; }

signals:
    void chosen(const Migration& migration);

private:
    MigrationModel* m_model;
};

} // namespace cloudloom
