#pragma once

#include "model/formats/report_table.h"
#include "ui/runs/shown_run.h"

#include <QShowEvent>
#include <QWidget>

class QLabel;
class QTableView;

namespace cloudloom {

class ReportTableModel;

/// A row for each lease, by its beginning.
ReportTable leaseTable(const Problem& problem, const Schedule& schedule);

/// The leases of the shown schedule. It does its work only while it is in sight.
class LeaseTable : public QWidget {
    Q_OBJECT
public:
    explicit LeaseTable(ShownRun& run, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showLeases();

    ShownRun& m_run;
    ReportTableModel* m_model;
    QLabel* m_total;
    Job m_listing;
};

} // namespace cloudloom
