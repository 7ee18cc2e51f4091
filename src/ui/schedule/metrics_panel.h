#pragma once

#include "ui/runs/shown_run.h"

#include <QWidget>

class QLabel;
class QTableWidget;

namespace cloudloom {

/// The shown schedule's metrics with their units, and the formula of the one that is pointed at. Over replications,
/// their means and 95th percentiles.
class MetricsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MetricsPanel(ShownRun& run, QWidget* parent = nullptr);

    /// The kind of work whose metrics it lists.
    void setServices(bool services);

private:
    void showValues();
    /// Null unless the shown schedule is the first of its run's replications.
    const Spread* spreadIn(int row) const;
    void showLimit(int row, const QString& name, double limit, double miss, Unit unit);
    void showKept(int row, const RunSettings& limits, Unit unit);
    void showFormula(int row);
    void copy() const;

    ShownRun& m_run;
    QTableWidget* m_table;
    QLabel* m_formula;
    bool m_services = false;
    /// Its metric was last brought into view.
    std::string m_objective;
};

} // namespace cloudloom
