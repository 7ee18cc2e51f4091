#pragma once

#include "ui/runs/shown_run.h"

#include <QWidget>

class QLabel;
class QTableWidget;

namespace cloudloom {

/// The shown schedule's metrics with their units, and the formula of the one that is pointed at.
class MetricsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MetricsPanel(ShownRun& run, QWidget* parent = nullptr);

private:
    void showValues();
    void showLimit(int row, const QString& name, double limit, double miss, Unit unit);
    void showFormula(int row);
    void copy() const;

    ShownRun& m_run;
    QTableWidget* m_table;
    QLabel* m_formula;
};

} // namespace cloudloom
