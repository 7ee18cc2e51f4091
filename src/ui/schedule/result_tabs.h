#pragma once

#include "ui/runs/playback.h"

#include <QTabWidget>

class QLabel;
class QListWidget;
class QStackedWidget;

namespace cloudloom {

class ConvergenceChart;
class CostCurvePanel;
class FrontChart;
class SeriesChart;

/// The convergence plot, the front, the replications, the tables of tasks and leases, and the other charts of the shown
/// run.
class ResultTabs : public QTabWidget {
    Q_OBJECT

public:
    ResultTabs(ShownRun& run, Playback& playback, QWidget* why, CostCurvePanel* costCurve, QWidget* parent = nullptr);

    /// Turns to the page `why`, unless the user has turned to another.
    void explainTask();

private:
    QWidget* convergencePage();
    QWidget* chartsPage();
    void showRun();
    /// Once for a run, and not if the user has turned to another page.
    void turnToReplications();
    void showProgress();
    void showLeasing();
    /// Works out the series of the one chart that is in sight.
    void showSeries();

    ShownRun& m_run;
    QStackedWidget* m_progressPages;
    ConvergenceChart* m_convergence;
    QLabel* m_noSearch;
    SeriesChart* m_finished;
    FrontChart* m_front;
    QListWidget* m_chartList;
    SeriesChart* m_chosen;
    Job m_charting;
    bool m_turnedToReplications = false;
};

} // namespace cloudloom
