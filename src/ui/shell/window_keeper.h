#pragma once

#include "ui/shell/main_window.h"

#include <QTimer>

namespace cloudloom {

/// Shows the window, and makes it anew around the same work when the user chooses another language.
/// Runs and races go on meanwhile. For other work in the background, such as an experiment, the change waits.
class WindowKeeper : public QObject {
public:
    WindowKeeper();

    MainWindow& window() const { return *m_window; }

private:
    void open();
    void reopenWhenIdle();
    void reopen();

    Workbench m_workbench;
    std::unique_ptr<MainWindow> m_window;
    QTimer m_waiting;
};

} // namespace cloudloom
