#pragma once

#include "model/formats/report_table.h"
#include "ui/compare/race_form.h"
#include "ui/shell/main_window.h"

class QStackedWidget;

namespace cloudloom {

class ComparisonView;
class CurvesChart;
class GanttStack;
class HostStack;
class Notice;

/// The Compare workspace. Once there are runs, all that sets up a race folds away, and they get the whole window.
class ComparePage : public QWidget {
    Q_OBJECT

public:
    /// Adds itself to the window.
    ComparePage(MainWindow& window, RunSetup& setup);

    RunField& field() { return m_field; }
    /// As it is exported, in the language that is spoken.
    ReportTable table() const;

private:
    QWidget* makeResults();
    QWidget* makeBar(GanttStack* stack, HostStack* hosts);
    void showSetUp(bool shown);
    void showField();
    void showFigures();

    MainWindow& m_window;
    RunField& m_field;
    RaceForm* m_form;
    QAction* m_setUp;
    QStackedWidget* m_pages;
    Notice* m_invitation;
    QLabel* m_title;
    QWidget* m_raceAgain = nullptr;
    QWidget* m_history = nullptr;
    ComparisonView* m_table;
    CurvesChart* m_curves;
};

} // namespace cloudloom
