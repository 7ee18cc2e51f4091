#include "ui/shell/assembly.h"

#include "ui/capacity/capacity_page.h"
#include "ui/editors/editing.h"
#include "ui/experiments/experiments_page.h"
#include "ui/export/exporting.h"
#include "ui/lessons/teaching.h"
#include "ui/manual/manual_window.h"
#include "ui/schedule/running.h"
#include "ui/shell/language_menu.h"
#include "ui/shell/layout_keeper.h"
#include "ui/shell/tab_guide.h"
#include "ui/start/file_opener.h"
#include "ui/start/start_page.h"

namespace cloudloom {

void assembleWindow(MainWindow& window)
{
    auto* start = new StartPage(window);
    window.addWorkspace(start, "home", MainWindow::tr("Start", "the first page"), 0);
    auto* running = new Running(window);
    QObject::connect(start, &StartPage::exampleChosen, running, &Running::openExample);
    auto* opener = new FileOpener(window);
    QObject::connect(opener, &FileOpener::opened, running, &Running::showOpened);
    QObject::connect(opener, &FileOpener::scriptFound, running, &Running::openScript);
    auto* capacity = new CapacityPage(window);
    QObject::connect(running, &Running::capacityRunOpened, capacity, &CapacityPage::openStored);
    QObject::connect(capacity, &CapacityPage::stored, running, &Running::historyGrew);
    auto* experiments = new ExperimentsPage(window);
    QObject::connect(opener, &FileOpener::experimentFound, experiments, &ExperimentsPage::open);
    QObject::connect(opener, &FileOpener::databaseFound, running, [running, experiments](const QString& path) {
        experiments->isVisible() ? experiments->open(path) : running->openDatabase(path);
    });
    addLanguageMenus(window);
    addManual(window);
    new Exporting(window);
    new Editing(window);
    auto* teaching = new Teaching(window, *running);
    QObject::connect(start, &StartPage::lessonChosen, running, &Running::openExample);
    QObject::connect(start, &StartPage::lessonChosen, teaching, &Teaching::showLesson);
    new LayoutKeeper(window);
    new TabGuide(window);
    window.restoreLayout();
    // Neither runs an algorithm. The history stays if it has runs or capacity plans to open.
    const auto putAside = [&window, start, capacity](bool anyRuns) {
        for (QWidget* page : std::initializer_list<QWidget*>{start, capacity})
            window.putAside(page, QStringList{"runBar", "algorithmDock"} +
                                      (anyRuns ? QStringList() : QStringList("historyDock")));
        if (anyRuns && (window.workspace() == start || window.workspace() == capacity))
            window.announceWorkspace();
    };
    putAside(false);
    QObject::connect(
        running, &Running::historyInUse, &window, [putAside] { putAside(true); }, Qt::SingleShotConnection);
    // A scenario that has just been opened is there to be run, unless whoever opens it has a better place.
    QObject::connect(&window.document(), &Document::superseded, running, [&window, start, running] {
        if (window.workspace() == start)
            running->showSchedule();
    });
}

} // namespace cloudloom
