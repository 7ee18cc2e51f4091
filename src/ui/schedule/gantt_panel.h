#pragma once

#include "ui/runs/playback.h"

#include <QAction>
#include <QWidget>

class QComboBox;
class QToolBar;

namespace cloudloom {

class GanttChart;

/// The shown run's Gantt chart, with its playback and view controls.
class GanttPanel : public QWidget {
    Q_OBJECT

public:
    GanttPanel(ShownRun& run, Playback& playback, QWidget* parent = nullptr);

    /// Of the shown schedule. Empty highlights nothing.
    void setChain(const std::vector<int>& chain);

signals:
    void taskClicked();

private:
    void addViewControls(QToolBar* bar);
    void listSolutions();
    void layOut();
    /// For another run.
    void offerPlan();
    /// Lays the plan under the chart if it is wanted, and first makes it if need be.
    void showPlan();
    void showColouring();

    ShownRun& m_run;
    GanttChart* m_chart;
    QComboBox* m_solutions;
    QAction* m_solutionsAction = nullptr;
    QComboBox* m_colouring;
    std::vector<int> m_chain;
    QAction* m_showPlan = nullptr;
    QAction* m_planButton = nullptr;
    /// The shown run, made again without its uncertainty. Null until that is done.
    std::shared_ptr<const Result> m_asStated;
    Job m_planning;
    Job m_layingOutPlan;
    Job m_layingOut;
};

} // namespace cloudloom
