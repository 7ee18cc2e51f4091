#pragma once

#include "ui/capacity/plan_draft.h"
#include "ui/shell/main_window.h"

#include <QLayout>

class QLabel;
class QPushButton;
class QTabWidget;

namespace cloudloom {

class SimulationPanel;

/// The Capacity workspace: how many servers keep some promises on response time, and whether classes should share them.
class CapacityPage : public QWidget {
    Q_OBJECT

public:
    /// Adds itself to the window.
    explicit CapacityPage(MainWindow& window);

    void openStored(const cloudloom::Result& result);

signals:
    void stored();

private:
    QLayout* buildHeader();
    QWidget* buildBody();
    void showVerdict();
    void commitPlan();
    void store(const Result& result);

    MainWindow& m_window;
    PlanDraft* m_draft;
    QLabel* m_verdict;
    QLabel* m_detail;
    QLabel* m_fault;
    QPushButton* m_store = nullptr;
    QPushButton* m_simulate = nullptr;
    QWidget* m_simulationTab = nullptr;
    QTabWidget* m_studies;
    SimulationPanel* m_simulation;
};

} // namespace cloudloom
