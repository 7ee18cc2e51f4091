#pragma once

#include "ui/runs/run_controller.h"
#include "ui/runs/run_setup.h"
#include "ui/shell/main_window.h"

class QPlainTextEdit;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace cloudloom {

class CodeEditor;
class ConvergenceChart;
class OpenScript;
class ScriptShelf;

/// The Script workspace. The script in front is the one that Run runs.
class ScriptPage : public QWidget {
    Q_OBJECT

public:
    ScriptPage(MainWindow& window, RunSetup& setup, const RunController& controller);
    ~ScriptPage() override;

    void openFile(const QString& path);

signals:
    void scheduleWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeBar();
    void openTemplate(const QString& file);
    QWidget* makeEditor();
    QWidget* makeOutcome();

    void bringForward(OpenScript* script);
    void showScripts();
    void showFault();
    void showRun();
    /// The shown run, if a script or a command made it.
    const Result* scriptRun() const;

    void askToOpen();
    bool save(OpenScript& script, bool askForPath);
    void closeScript(OpenScript* script);

    MainWindow& m_window;
    RunSetup& m_setup;
    ScriptShelf& m_shelf;
    OpenScript* m_current = nullptr;
    QStackedWidget* m_pages;
    QTabBar* m_tabs;
    CodeEditor* m_editor;
    QLabel* m_fault;
    QLabel* m_verdict;
    QPushButton* m_toSchedule;
    QPlainTextEdit* m_output;
    ConvergenceChart* m_convergence;
    QList<QAction*> m_needScript;
    QTimer m_checking;
};

} // namespace cloudloom
