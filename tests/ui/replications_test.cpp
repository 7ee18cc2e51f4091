#include "engine/comparison/replicated.h"
#include "ui/charts/replication_chart.h"
#include "ui/dialog_answers.h"
#include "ui/export/figure.h"
#include "ui/export/run_figures.h"
#include "ui/schedule/execution_table.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Seeds, replications and recovery, in the window.
class ReplicationsTest : public QObject {
    Q_OBJECT

    static constexpr const char* kCertain = "'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 10000}]";
    static constexpr const char* kNoisy =
        "'name': 'Noisy', 'vms': [{'id': 'slow', 'mips': 950}, {'id': 'fast', 'pricePerHour': 3600}], 'tasks': [{'id': "
        "'t', 'length': 10000}], 'uncertainty': {'runtime': {'variation': 0.5}}";
    static constexpr const char* kOutage =
        "'vms': [{'id': 'a'}, {'id': 'b', 'mips': 500}], 'tasks': [{'id': 't', 'length': 10000}], "
        "'uncertainty': {'outages': [{'on': 'a', 'from': 5, 'to': 100}]}";

    static QString said(WindowFixture& app, const char* label) { return app.find<QLabel>(label)->text().simplified(); }

    /// The replications in the bars that keep the limit, or that miss it.
    static double counted(Chart& chart, bool missed)
    {
        double count = 0;
        for (const QCPBarsData& bar : *qobject_cast<QCPBars*>(chart.plottable(missed ? 1 : 0))->data())
            count += bar.value;
        return count;
    }

private slots:
    void theSetupShowsOnlyWhatTheScenarioUses()
    {
        WindowFixture app;
        app.open(kNoisy);
        app.find<QAction>("scheduleMode")->trigger();
        app.choose("algorithm", "heft");
        QVERIFY(app.find("seed")->isVisible() && app.find("replications")->isVisible() &&
                !app.find("recovery")->isVisible());
        app.type("seed", "7");
        app.type("replications", "20");
        app.run("heft");
        QCOMPARE(app.shown().result()->settings.seed, 7);
        QCOMPARE(app.shown().draws().size(), 20);

        app.open(kCertain);
        QVERIFY(!app.find("seed")->isVisible() && !app.find("replications")->isVisible());
        app.run("heft");
        QVERIFY(!app.shown().result()->replications && !app.find("replicationChart")->isVisible());

        app.choose("algorithm", "loom");
        QVERIFY(!app.find("aim")->isVisible());
        app.open(kNoisy);
        app.find<QAction>("scheduleMode")->trigger();
        app.choose("algorithm", "loom");
        QVERIFY(app.find("aim")->isVisible());
    }

    void aPlanWaitsOrMovesAndTheTableCountsAttempts()
    {
        WindowFixture app;
        app.open(kOutage);
        app.find<QAction>("scheduleMode")->trigger();
        QVERIFY(!app.find("replications")->isVisible());
        app.choose("recovery", "wait");
        app.run("heft");
        QCOMPARE(metricOf(*app.shown().result(), "makespan"), 110);
        auto* table = app.find<QTableView>("executions");
        app.find<QTabWidget>("resultTabs")->setCurrentWidget(table);
        QVERIFY(!table->isColumnHidden(ExecutionModel::Attempts));
        QCOMPARE(table->model()->index(0, ExecutionModel::Attempts).data().toString(), "2");
    }

    void theHistogramHoldsEveryDrawAndIsExported()
    {
        WindowFixture app;
        app.open(kNoisy);
        app.find<QAction>("scheduleMode")->trigger();
        app.type("replications", "400");
        app.type("deadline", "12.3");
        app.run("heft");
        const Result result = *app.shown().result();
        const double kept = deadlineKept(result.replications->draws, 12.3);
        auto* chart = app.find<ReplicationChart>();
        QVERIFY(chart->isVisible() && kept > 0.5 && kept < 0.9);
        QCOMPARE(counted(*chart, false), 400 * kept);
        QCOMPARE(counted(*chart, true), 400 * (1 - kept));
        VERIFY_CONTAINS(svgOf(drawFigure(*chart, FigureStyle())), "met in " + qs(keptText(kept)));
        const auto* metrics = app.find<QTableWidget>("metrics");
        QVERIFY(metrics->item(0, 1)->text().startsWith(numberText(spreadOf(result, "makespan")->mean, 4) + " ± "));
        QCOMPARE(metrics->item(0, 2)->text(), quantityText(spreadOf(result, "makespan")->p95, Unit::Seconds, 4));

        const QTemporaryDir folder;
        answerPath(folder.filePath("window.csv"));
        app.click("exportSpreads");
        QTRY_VERIFY(contentOf(folder.filePath("window.csv")).contains("95th percentile"));
        const auto exported = [&](const Result& run, const char* id) {
            const QString file = folder.filePath(id) + ".csv";
            writeRunFigure(run, {.chart = id, .preset = figurePresetIds().front()}, file.toStdString());
            return contentOf(file);
        };
        QCOMPARE(exported(result, "replications"), contentOf(folder.filePath("window.csv")));
        QCOMPARE(exported(result, "cost-histogram").count('\n'), 401);
        VERIFY_CONTAINS(refusalOf([&] { exported(runOn(kCertain, "heft"), "makespan-histogram"); }),
                        "without replications");

        app.choose("histogramFigure", "Cost");
        QCOMPARE(chart->xAxis->label(), "Cost");
        QCOMPARE(counted(*chart, false), 400);
    }

    void stopKeepsTheDrawsSoFarAndTheHistoryShowsThem()
    {
        WindowFixture app;
        app.open(kNoisy);
        app.document().edit("widen", [](Scenario& draft) { draft.tasks[0].count = 2000; });
        QTRY_VERIFY(app.document().checked());
        app.find<QAction>("scheduleMode")->trigger();
        app.type("replications", "1000000");
        app.choose("algorithm", "fifo");
        app.click("run");
        auto* chart = app.find<ReplicationChart>();
        QTRY_VERIFY_WITH_TIMEOUT(chart->isVisible() && chart->table().rows.size() > 3, 60'000);
        QVERIFY(app.shown().live());
        app.click("stop");
        QTRY_VERIFY_WITH_TIMEOUT(app.shown().result()->id > 0, 60'000);
        QCOMPARE(app.shown().result()->status, RunStatus::Stopped);
        const std::size_t count = app.shown().draws().size();
        QCOMPARE(chart->table().rows.size(), count);

        app.shown().clear();
        QVERIFY(!chart->isVisible());
        app.find<QDockWidget>("historyDock")->raise();
        app.clickRow("history", 0);
        QTest::keyClick(app.find("history"), Qt::Key_Return);
        QTRY_VERIFY(chart->isVisible());
        QCOMPARE(chart->table().rows.size(), count);
        QVERIFY(said(app, "replicationCount").endsWith("of 1,000,000 replications"));
    }

    void allEntrantsOfARaceMeetTheSameLuck()
    {
        WindowFixture app;
        app.open(kNoisy);
        app.find<QAction>("compareMode")->trigger();
        app.type("seed", "9");
        app.type("raceEvaluations", "200");
        app.click("race");
        QTRY_VERIFY_WITH_TIMEOUT(said(app, "raceVerdict").contains("one random sample, with seed 9"), 60'000);
        app.click("setUpRace");
        app.type("replications", "30");
        app.click("race");
        QTRY_VERIFY_WITH_TIMEOUT(said(app, "raceVerdict").contains("the mean of 30 replications"), 60'000);
        // Both find the fast VM, and so tie only if their draws are alike.
        QVERIFY(said(app, "raceVerdict").startsWith("Tied for first place"));
    }
};

CLOUDLOOM_TEST(ReplicationsTest)
#include "replications_test.moc"
