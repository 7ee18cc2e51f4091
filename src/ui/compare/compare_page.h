#pragma once

#include "model/formats/report_table.h"
#include "ui/compare/race_form.h"

class QStackedWidget;
class QTableWidget;

namespace cloudloom {

class CurvesChart;

/// The Compare workspace.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    ComparePage(Document& document, RunSetup& setup, const RunController& pacer);
    ~ComparePage() override;

    RunField& field() { return m_field; }

private:
    QWidget* makeGantts();
    QWidget* makeFigures();
    ReportTable table() const;
    void showFigures();

    RunField m_field;
    QStackedWidget* m_pages;
    QLabel* m_notes;
    QTableWidget* m_table;
    CurvesChart* m_curves;
};

} // namespace cloudloom
