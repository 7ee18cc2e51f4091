#pragma once

#include "ui/common/job.h"
#include "ui/steps/replay.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace cloudloom {

class GanttChart;
class ReportView;
class StepBar;
class StepGraph;

/// An algorithm's decisions one at a time: the schedule so far, the candidates as ghost bars, and what it weighed.
class DecisionView : public QWidget {
    Q_OBJECT

public:
    explicit DecisionView(QWidget* parent = nullptr);

    void setReplay(std::shared_ptr<const Replay> replay);

private:
    void showStep(int step);
    void showTables(const std::vector<ReportTable>& tables);
    void goToTask(int task);

    std::shared_ptr<const Replay> m_replay;
    StepBar* m_bar;
    QLabel* m_reason;
    QLabel* m_rankSum;
    GanttChart* m_chart;
    StepGraph* m_graph;
    QHBoxLayout* m_tableRow = nullptr;
    QList<ReportView*> m_tables;
    int m_step = 0;
    Job m_layingOut;
};

} // namespace cloudloom
