#pragma once

#include "ui/capacity/plan_fields.h"

#include <QPushButton>

class QLabel;

namespace cloudloom {

/// The service rate, the price and the table of classes, with the servers and the cost of each allocation.
class ClassesPanel : public QWidget {
    Q_OBJECT

public:
    explicit ClassesPanel(PlanDraft& draft);

private:
    void addClass();
    void removeClass();
    void showPlan();

    PlanDraft& m_draft;
    RecordTable* m_table;
    QPushButton* m_remove = nullptr;
    QLabel* m_dedicated;
    QLabel* m_shared;
};

} // namespace cloudloom
