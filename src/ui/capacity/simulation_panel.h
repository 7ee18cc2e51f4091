#pragma once

#include "model/result/result.h"
#include "ui/capacity/plan_fields.h"

#include <QPushButton>

class QLabel;
class QProgressBar;

namespace cloudloom {

/// Checks the shared pool by simulation in the background, and shows what each discipline needs.
class SimulationPanel : public QWidget {
    Q_OBJECT

public:
    explicit SimulationPanel(PlanDraft& draft);

    void start();
    void showAnswer(std::shared_ptr<const CapacityAnswer> answer);
    /// The selected discipline's, unless the plan has changed since.
    std::optional<SimulatedPool> chosen() const;

signals:
    void finished(const cloudloom::Result& result);
    void chosenChanged();

private:
    bool current() const;
    void fillTable();
    void showState();

    PlanDraft& m_draft;
    std::shared_ptr<const CapacityAnswer> m_answer;
    QString m_failure;
    Job m_simulating;
    QWidget* m_variation;
    QPushButton* m_stop = nullptr;
    QProgressBar* m_progress;
    QTableWidget* m_table;
    QLabel* m_state;
};

} // namespace cloudloom
