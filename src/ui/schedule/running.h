#pragma once

#include "ui/shell/main_window.h"
#include "ui/start/examples.h"

namespace cloudloom {

class CostCurvePanel;
class HistoryPanel;
class RunController;
class RunSetup;
class ScriptPage;

/// Gives a window the run bar, the Schedule, Compare and Script workspaces and the Algorithm and History docks.
class Running : public QObject {
    Q_OBJECT

public:
    explicit Running(MainWindow& window);

    /// Runs the scenario with these settings, which the forms then show if they offer the algorithm.
    void start(const cloudloom::RunSettings& settings);
    void showSchedule();
    /// For a scenario that came from a file, with settings that suit it.
    void showOpened();
    RunSetup& setup() const { return *m_setup; }
    void showSettings(const RunSettings& settings);
    void openDatabase(const QString& path);
    void openScript(const QString& path);
    /// Ready to run, with the example's own algorithm.
    void openExample(const cloudloom::Example& example);

signals:
    /// The user chose it in the history.
    void capacityRunOpened(const cloudloom::Result& result);
    /// Emitted by whoever else stores a run.
    void historyGrew();
    /// The history lists runs, or another database is being opened in it.
    void historyInUse();

private:
    void openStored(const Result& result);

    MainWindow& m_window;
    RunSetup* m_setup;
    RunController* m_controller;
    HistoryPanel* m_history;
    CostCurvePanel* m_costCurve;
    QWidget* m_page;
    ScriptPage* m_scripts = nullptr;
};

} // namespace cloudloom
