#pragma once

#include "ui/experiments/session.h"
#include "ui/shell/handover.h"
#include "ui/shell/main_window.h"

#include <QLayout>

class QComboBox;
class QLabel;
class QProgressBar;
class QTabWidget;

namespace cloudloom {

class EvidenceView;
class ExperimentSetup;
struct Evidence;

/// The Experiments workspace: set up, run, look, and write the report.
class ExperimentsPage : public QWidget, public Handover {
    Q_OBJECT

public:
    /// Adds itself to the window.
    explicit ExperimentsPage(MainWindow& window);
    ~ExperimentsPage() override;

    ExperimentSession& session() { return m_session; }
    /// Shows the workspace with an experiment's file, a database of runs or CSV of results.
    void open(const QString& path);

    /// An experiment comes back from the disk, so only values that were opened without one are handed over.
    std::any handOver() override;
    void takeOver(const std::any& state) override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    QAction* makeNewAction();
    bool mayReplace();
    void chooseColumns(const QString& path, const ResultsPreview& preview);
    QString askForPath(const QString& title, const QString& ending, const QString& filter);
    bool save();
    void runOrStop();
    void writeReportFolder();
    void showState();
    QString stateText() const;
    void showMeasures();
    void showEvidence();

    MainWindow& m_window;
    ExperimentSession m_session;
    ExperimentSetup* m_setup;
    QList<EvidenceView*> m_views;
    QTabWidget* m_tabs;
    QComboBox* m_measure;
    QAction* m_run;
    QAction* m_report;
    QAction* m_columns;
    QProgressBar* m_progress;
    QLabel* m_state;
    QLabel* m_notice;
    std::shared_ptr<const Evidence> m_evidence;
    QTimer m_analysing;
    bool m_restored = false;
};

} // namespace cloudloom
