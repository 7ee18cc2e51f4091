#pragma once

#include "ui/runs/shown_run.h"

#include <QShowEvent>
#include <QTimer>
#include <QWidget>

class QAction;
class QComboBox;
class QLabel;

namespace cloudloom {

class ReplicationChart;

/// The histogram of the shown run's replications, which fills while they run.
class ReplicationsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReplicationsPanel(ShownRun& run, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showDraws();

    ShownRun& m_run;
    ReplicationChart* m_chart;
    QComboBox* m_figure;
    QLabel* m_count;
    QAction* m_save;
    /// Spaces the drawings out, the more so the longer one takes.
    QTimer m_pause;
};

} // namespace cloudloom
