#include "benchmarks/workloads.h"
#include "engine/run/runner.h"
#include "model/store/database.h"
#include "model/store/store.h"
#include "ui/history/history_model.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QTemporaryDir>

namespace cloudloom::bench {
namespace {

constexpr int kStoredRuns = 100'000;

/// One real run, copied within the database.
std::string crowdedDatabase()
{
    static const QTemporaryDir folder;
    const QString path = folder.filePath("runs.sqlite");
    if (QFileInfo::exists(path))
        return path.toStdString();
    Store(path.toStdString())
        .add(execute({std::make_shared<Scenario>(bagOfTasks(30, 4)), {.algorithm = "ga", .evaluations = 2000}}));
    Database database(path);
    const QString columns =
        database.scalar("SELECT group_concat(name) FROM pragma_table_info('runs') WHERE name != 'id'").toString();
    database.run(QString("WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < ?) INSERT INTO runs "
                         "(%1) SELECT %1 FROM runs, n")
                     .arg(columns),
                 {kStoredRuns});
    database.run("INSERT INTO solutions SELECT id, position, label, value, schedule FROM runs, solutions WHERE id > 1");
    return path.toStdString();
}

void awaitRows(HistoryModel& model, int rows)
{
    while (model.rowCount() != rows)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void openAHistoryOf100000Runs(benchmark::State& state)
{
    const std::string path = crowdedDatabase();
    while (state.KeepRunning()) {
        HistoryModel model;
        model.open(path);
        awaitRows(model, kStoredRuns);
    }
}
BENCHMARK(openAHistoryOf100000Runs)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);

/// A search that finds one, and then one that finds all.
void searchAHistoryOf100000Runs(benchmark::State& state)
{
    HistoryModel model;
    model.open(crowdedDatabase());
    awaitRows(model, kStoredRuns);
    for (bool one = true; state.KeepRunning(); one = !one) {
        model.setFilter({.text = one ? "genetic 77777" : "genetic"});
        awaitRows(model, one ? 1 : kStoredRuns);
    }
}
BENCHMARK(searchAHistoryOf100000Runs)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(6);

} // namespace
} // namespace cloudloom::bench
