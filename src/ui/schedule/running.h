#pragma once

#include "ui/shell/main_window.h"
#include "ui/start/examples.h"

namespace cloudloom {

class HistoryPanel;
class RunSetup;

/// Gives a window the run bar, the Schedule and Compare workspaces and the Algorithm and History docks.
class Running : public QObject {
    Q_OBJECT

public:
    explicit Running(MainWindow& window);

    void showSchedule();
    void openDatabase(const QString& path);
    /// Ready to run, with the example's own algorithm.
    void openExample(const cloudloom::Example& example);

signals:
    /// The user chose it in the history.
    void capacityRunOpened(const cloudloom::Result& result);
    /// Emitted by whoever else stores a run.
    void historyGrew();

private:
    void openStored(const Result& result);

    MainWindow& m_window;
    RunSetup* m_setup;
    HistoryPanel* m_history;
    QWidget* m_page;
};

} // namespace cloudloom
