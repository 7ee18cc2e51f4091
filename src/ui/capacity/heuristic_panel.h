#pragma once

#include "engine/capacity/heuristic.h"
#include "ui/capacity/plan_fields.h"

#include <QLayout>
#include <QPushButton>
#include <QShowEvent>

class QLabel;

namespace cloudloom {

class AllocationChart;

/// The SLA-difference heuristic beside the exact answer: its two tables of angles, and the map.
class HeuristicPanel : public QWidget {
    Q_OBJECT

public:
    explicit HeuristicPanel(PlanDraft& draft);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Column {
        QLabel* title;
        RecordTable* table;
        QLabel* verdict;
    };

    QLayout* buildGiven();
    QLayout* buildFitted();
    void study();
    void showReport();
    void showVerdict(const Column& column, const HeuristicReport::Table* table);

    PlanDraft& m_draft;
    std::optional<HeuristicReport> m_report;
    Job m_studying;
    QLabel* m_summary;
    Column m_given;
    Column m_fitted;
    QPushButton* m_removeRow = nullptr;
    QPushButton* m_restore = nullptr;
    QPushButton* m_adopt = nullptr;
    AllocationChart* m_chart;
};

} // namespace cloudloom
