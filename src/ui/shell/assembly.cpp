#include "ui/shell/assembly.h"

#include "ui/schedule/running.h"
#include "ui/start/file_opener.h"
#include "ui/start/start_page.h"

namespace cloudloom {

void assembleWindow(MainWindow& window)
{
    auto* start = new StartPage(window);
    window.addWorkspace(start, "home", MainWindow::tr("Start"), 0);
    auto* running = new Running(window);
    QObject::connect(start, &StartPage::exampleChosen, running, &Running::openExample);
    QObject::connect(new FileOpener(window), &FileOpener::opened, running, &Running::showSchedule);
    window.restoreLayout();
}

} // namespace cloudloom
