#pragma once

#include "ui/shell/main_window.h"

namespace cloudloom {

/// Shows the window, and makes it anew around the same work when the user chooses another language.
class WindowKeeper : public QObject {
public:
    WindowKeeper();

    MainWindow& window() const { return *m_window; }

private:
    void open();
    void reopen();

    Workbench m_workbench;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace cloudloom
