#pragma once

#include "ui/document/unstored_runs.h"
#include "ui/runs/run_setup.h"
#include "ui/runs/shown_run.h"

#include <QThreadPool>

class QProgressBar;
class QPushButton;

namespace cloudloom {

class CostCurveChart;

/// Works out the open scenario's cost against its deadline, in the background and with the chosen algorithm. A point
/// that is clicked becomes the shown run, and enters the history.
class CostCurvePanel : public QWidget, public Handover {
    Q_OBJECT
public:
    CostCurvePanel(Document& document, RunSetup& setup, ShownRun& run);

    /// The scenario has prices.
    bool applies() const;

    std::any handOver() override;
    void takeOver(const std::any& state) override;

signals:
    void appliesChanged();
    void stored();
    void notStored(const std::shared_ptr<cloudloom::UnstoredRun>& run);

private:
    struct Curve {
        std::shared_ptr<const Scenario> scenario;
        std::vector<double> deadlines;
        /// For the first so many deadlines.
        std::vector<std::shared_ptr<Result>> results;
    };

    void start();
    void stop();
    void choose(int index);
    void store(const std::shared_ptr<Result>& result);
    /// Why it cannot start; empty if it can.
    QString lack() const;
    int shownPoint() const;
    void showCurve();
    void showState();

    Document& m_document;
    RunSetup& m_setup;
    ShownRun& m_run;
    ParameterForm* m_range;
    QPushButton* m_start;
    QProgressBar* m_progress;
    QLabel* m_answer;
    CostCurveChart* m_chart;
    Curve m_curve;
    QString m_failure;
    /// Those that are stored, or on their way.
    std::set<std::shared_ptr<Result>> m_kept;
    /// Tells the latest work's points from those of work before it.
    int m_generation = 0;
    QThreadPool m_storing;
    Job m_job;
};

} // namespace cloudloom
