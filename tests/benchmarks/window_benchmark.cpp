#include "benchmarks/workloads.h"
#include "ui/export/export_dialog.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/runs/algorithm_chooser.h"
#include "ui/shell/assembly.h"
#include "ui/start/import_dialog.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTemporaryDir>

namespace cloudloom::bench {
namespace {

/// Does `act`, lets the window run until `done`, and returns the longest that it could not answer, in ms.
double longestStall(const std::function<void()>& act, const std::function<bool()>& done)
{
    qint64 longest = 0;
    QElapsedTimer sinceBeat;
    QTimer heart;
    QObject::connect(&heart, &QTimer::timeout, [&] { longest = std::max(longest, sinceBeat.restart()); });
    heart.start(2);
    sinceBeat.start();
    act();
    while (!done())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    // What follows the last step, such as a repaint, counts too.
    for (const QDeadlineTimer end(700); !end.hasExpired();)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return static_cast<double>(longest);
}

void windowStallsOnCurie(benchmark::State& state)
{
    const auto path = publicData(state, kCurie);
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.filePath("data").toLocal8Bit());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toLocal8Bit());
    while (state.KeepRunning()) {
        Workbench workbench;
        MainWindow window(workbench);
        assembleWindow(window);
        window.setWindowState(Qt::WindowNoState);
        window.resize(1366, 768);
        longestStall([&] { window.show(); }, [] { return true; });
        const auto trigger = [&](const char* action) { window.findChild<QAction*>(action)->trigger(); };

        state.counters["preview"] = longestStall([&] { emit window.fileRequested(qs(*path)); },
                                                 [&] { return window.findChild<ImportDialog*>() != nullptr; });
        state.counters["import"] = longestStall([&] { window.findChild<ImportDialog*>()->accept(); },
                                                [&] { return workbench.document.checked() != nullptr; });
        window.findChild<AlgorithmChooser*>()->choose("fifo");
        state.counters["run"] = longestStall([&] { trigger("run"); },
                                             [&] {
                                                 return workbench.shownRun.result()->id > 0 &&
                                                        window.findChild<GanttChart*>("gantt")->view() &&
                                                        !workbench.playback.playing();
                                             });
        state.counters["save"] =
            longestStall([&] { workbench.document.save(home.filePath("curie.cloudloom")); }, [] { return true; });
        const auto exportTo = [&](const QString& file) {
            return longestStall([&] { window.findChild<ExportDialog*>()->save(file); },
                                [&] { return QFileInfo::exists(file); });
        };
        state.counters["figure"] = longestStall([&] { trigger("exportFigure"); }, [] { return true; });
        state.counters["pdf"] = exportTo(home.filePath("figure.pdf"));
        state.counters["csv"] = exportTo(home.filePath("data.csv"));
        state.counters["pdfKB"] = static_cast<double>(QFileInfo(home.filePath("figure.pdf")).size()) / 1000;
    }
}
BENCHMARK(windowStallsOnCurie)->Unit(benchmark::kSecond)->Iterations(1);

} // namespace
} // namespace cloudloom::bench
