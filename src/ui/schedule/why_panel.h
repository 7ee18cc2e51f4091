#pragma once

#include "engine/explain/causes.h"
#include "ui/runs/shown_run.h"
#include "ui/steps/replay.h"

#include <QShowEvent>
#include <QWidget>

class QCheckBox;
class QLabel;
class QTableWidget;

namespace cloudloom {

/// Why the selected task started when it did and ran on its VM, and the chain of tasks that sets the makespan.
class WhyPanel : public QWidget {
    Q_OBJECT

public:
    explicit WhyPanel(ShownRun& run, QWidget* parent = nullptr);

signals:
    /// Empty while it is not to be highlighted.
    void chainChanged(const std::vector<int>& chain);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// It owns what its causes refer to.
    struct Findings {
        Findings(std::shared_ptr<const Problem> problem, std::shared_ptr<const Schedule> schedule);

        std::shared_ptr<const Problem> problem;
        std::shared_ptr<const Schedule> schedule;
        Causes causes;
        std::vector<int> chain;
    };

    void investigate();
    void askTheRule();
    void showChain();
    void showTask();
    /// The end of the chain, if it is long.
    std::span<const int> listed() const;

    ShownRun& m_run;
    std::shared_ptr<const Findings> m_findings;
    /// Null unless a rule made the schedule, and has told its decisions.
    std::shared_ptr<const Replay> m_replay;
    QLabel* m_reason;
    QLabel* m_vmReason;
    QCheckBox* m_highlight;
    QTableWidget* m_chain;
    Job m_investigating;
    Job m_replaying;
};

} // namespace cloudloom
