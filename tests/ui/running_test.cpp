#include "engine/run/runner.h"
#include "model/store/store.h"
#include "ui/charts/convergence_chart.h"
#include "ui/charts/front_chart.h"
#include "ui/charts/series_chart.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// The run bar, the Schedule workspace and the history.
class RunningTest : public QObject {
    Q_OBJECT

    static constexpr const char* kBag =
        "'name': 'Bag', 'vms': [{'id': 'a', 'count': 3, 'pricePerHour': 1}, {'id': 'b', 'mips': 2700, 'pricePerHour': "
        "9}], 'tasks': "
        "[{'id': 's', 'count': 30, 'length': 1100}, {'id': 'l', 'count': 11, 'length': 7300}]";

    static QString textOf(WindowFixture& app, const char* name) { return app.find<QLabel>(name)->text(); }

    static void startEndlessSearch(WindowFixture& app)
    {
        app.open(kBag);
        app.choose("algorithm", "ga");
        app.type("evaluations", "900000000000");
        app.click("run");
        QTRY_VERIFY(app.shown().solution() && app.shown().result()->convergence.size() > 2);
        QTRY_VERIFY(app.find("pause")->isEnabled());
    }

private slots:
    void aDisabledRunSaysWhatIsMissing()
    {
        WindowFixture app;
        const auto refused = [&](const char* cause) {
            QVERIFY(!app.find("run")->isEnabled());
            VERIFY_CONTAINS(textOf(app, "runState"), cause);
        };
        refused("VMs and tasks");
        app.open("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'vm': 'nowhere'}]");
        refused("nowhere");
        app.open(kBag);
        app.choose("algorithm", "ga");
        app.type("population", "many");
        refused("Population");
        app.type("population", "20");
        QVERIFY(app.find("run")->isEnabled());
    }

    void anAlgorithmThatCannotTakeTheScenarioCannotBeChosen()
    {
        WindowFixture app;
        app.open(kBag);
        app.choose("algorithm", "as-assigned");
        auto* box = app.find<QComboBox>("algorithm");
        QCOMPARE(box->currentData(), "loom");
        VERIFY_CONTAINS(box->itemData(box->findData("as-assigned"), Qt::ToolTipRole).toString(),
                        "Not for this scenario");
    }

    void aPlannerShowsItsFiguresAndSaysThatItDoesNotSearch()
    {
        WindowFixture app;
        // Two tasks of 10 s and one of 20 s in turn on two VMs: 30 s, where 20 s would do.
        app.open("'vms': [{'id': 'v', 'count': 2}], 'tasks': [{'id': 's', 'count': 2, 'length': 10000}, {'id': 'l', "
                 "'length': 20000}]");
        app.run("round-robin");
        QCOMPARE(textOf(app, "value").simplified(), "Makespan 30 s");
        QCOMPARE(textOf(app, "gap").simplified(), "At most 50% above the best possible (lower bound 20 s)");
        VERIFY_CONTAINS(textOf(app, "noSearch"), "does not search");
        QCOMPARE((app.find<SeriesChart>("finished")->graph()->data()->end() - 1)->value, 3.0);
        auto* metrics = app.find<QTableWidget>("metrics");
        QCOMPARE(metrics->item(5, 1)->text(), "66.7%");
        app.clickRow("metrics", 5);
        VERIFY_CONTAINS(textOf(app, "formula"), "Core-seconds in use");
        app.run("heft");
        VERIFY_CONTAINS(textOf(app, "gap"), "Optimal");
    }

    void aMaximisedObjectiveShowsItsOwnValueAndNoBound()
    {
        WindowFixture app;
        app.open("'vms': [{'id': 'v', 'count': 2}], 'tasks': [{'id': 't', 'count': 3, 'length': 10000}]");
        app.choose("objective", "utilisation");
        app.run("ga");
        QCOMPARE(textOf(app, "value").simplified(), "Utilisation 75%");
        VERIFY_CONTAINS(textOf(app, "gap"), "Larger is better");
        const Chart& chart = *app.find<Chart>("convergence");
        QVERIFY(chart.graph(0)->data()->isEmpty() && chart.yAxis->range().contains(0.75));
        QCOMPARE((chart.graph(2)->data()->end() - 1)->value, 0.75);
    }

    void theFormsDecideTheRun()
    {
        WindowFixture app;
        app.open(kBag);
        app.choose("algorithm", "ga");
        app.choose("objective", "Weighted sum");
        app.type("cost", "250.5");
        app.type("population", "20");
        app.type("evaluations", "1,000");
        app.type("deadline", "60");
        app.type("seed", "42");
        app.run("ga");
        const Result wanted = runOn(scenarioOf(kBag), {.algorithm = "ga",
                                                       .arguments = {{"population", 20.0}},
                                                       .objective = "makespan+250.5*cost",
                                                       .deadline = 60,
                                                       .seed = 42,
                                                       .evaluations = 1000});
        QVERIFY(app.shown().result()->settings == wanted.settings);
        QVERIFY(*app.shown().schedule() == *wanted.answer()->schedule);
    }

    void aSearchIsWatchedPausedSteppedStoppedAndReopened()
    {
        Result stopped;
        {
            WindowFixture app;
            startEndlessSearch(app);
            QVERIFY(app.find<GanttChart>()->view());
            app.click("pause");
            VERIFY_CONTAINS(textOf(app, "runState"), "Paused");
            const auto evaluations = [&] { return app.shown().result()->evaluations; };
            std::int64_t before = 0;
            while (std::exchange(before, evaluations()) != evaluations())
                QTest::qWait(300);
            app.click("step");
            QTRY_VERIFY(evaluations() > before);
            QVERIFY(evaluations() <= before + 100);
            app.click("stop");
            QTRY_VERIFY(app.shown().result()->id == 1);
            stopped = *app.shown().result();
            QCOMPARE(stopped.status, RunStatus::Stopped);
            QVERIFY(close(stopped.answer()->value, stopped.convergence.back().best));
        }
        WindowFixture app(WindowFixture::Home::Keep);
        app.find("historyDock")->raise();
        app.clickRow("history", 0);
        QTRY_VERIFY(app.shown().solution());
        QVERIFY(*app.shown().schedule() == *stopped.answer()->schedule);
        QCOMPARE(app.find<ConvergenceChart>()->graph(2)->dataCount(), std::ssize(stopped.convergence));
        QCOMPARE(app.document().scenario()->name, "Bag");
        QCOMPARE(app.find<QComboBox>("algorithm")->currentData(), "ga");
        VERIFY_CONTAINS(textOf(app, "runFacts"), "Stopped");
        QVERIFY(app.find("gantt")->isVisible());
    }

    void aRunThatIsLeftBehindIsStoredAsStopped()
    {
        {
            WindowFixture app;
            startEndlessSearch(app);
            app.open("'vms': [{'id': 'v'}], 'tasks': [{'id': 't'}]");
            QTRY_COMPARE(app.find<QTableView>("history")->model()->rowCount(), 1);
            QVERIFY(!app.shown().result());
            startEndlessSearch(app);
        }
        const std::vector<Result> runs = Store(Store::defaultPath()).list();
        QCOMPARE(std::ranges::count(runs, RunStatus::Stopped, &Result::status), 2);
        QVERIFY(runs.back().answer());
    }

    void aResultIsStaleOnlyWhileTheModelDiffers()
    {
        WindowFixture app;
        app.open(kBag);
        app.run("heft");
        app.document().edit("move", [](Scenario& scenario) { scenario.layout.tasks["s"] = {1, 2}; });
        QVERIFY(!app.find("stale")->isVisible());
        app.document().edit("speed", [](Scenario& scenario) { scenario.vms[0].mips = 5; });
        QVERIFY(app.find("stale")->isVisible());
        app.document().history().undo();
        QVERIFY(!app.find("stale")->isVisible());
    }

    void rejectedTasksAreCounted()
    {
        WindowFixture app;
        app.open("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 5}, {'id': 'wide', 'count': 2, 'cores': 4}]");
        app.run("fifo");
        QVERIFY(app.find("notes")->isVisible());
        VERIFY_CONTAINS(textOf(app, "notes"), "rejected: 2 of 3");
    }

    void theTaskTableSortsAndSharesItsSelection()
    {
        WindowFixture app;
        app.open(kBag);
        app.run("heft");
        auto* table = app.find<QTableView>("executions");
        const QAbstractItemModelTester tester(table->model());
        app.find<QTabWidget>("resultTabs")->setCurrentWidget(table);
        QHeaderView* header = table->horizontalHeader();
        for (int click = 0; click < 2; ++click)
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, {header->sectionViewportPosition(7) + 20, 8},
                              600);
        app.clickRow("executions", 0);
        QCOMPARE(app.shown().schedule()->tasks.at(app.shown().selectedTask()).finish, app.playback().makespan());
        app.document().selectTask("s-17");
        QCOMPARE(table->selectionModel()->selectedRows().at(0).data(), "s-17");
    }

    void everyOtherChartShowsItsSeriesOrSaysWhyNot()
    {
        WindowFixture app;
        app.open(kBag);
        app.run("fifo");
        auto* tabs = app.find<QTabWidget>("resultTabs");
        QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(tabs->count() - 1).center());
        for (int row = 0; row < std::ssize(resultCharts()); ++row) {
            const bool unmodelled = resultCharts()[row].id == "leased" || resultCharts()[row].id == "power" ||
                                    !covers(resultCharts()[row].scope, false);
            QCOMPARE(app.find<QListWidget>("chartList")->isRowHidden(row), unmodelled);
            if (unmodelled)
                continue;
            app.clickRow("chartList", row);
            const bool empty = resultCharts()[row].id == "data";
            QCOMPARE(app.find<SeriesChart>("chosenChart")->plottableCount(), empty ? 0 : 1);
        }
    }

    void aFrontGrowsLiveAndItsPointsShowTheirSchedules()
    {
        WindowFixture app;
        app.open(kBag);
        app.choose("algorithm", "nsga2");
        app.type("evaluations", "900000000000");
        app.click("run");
        QTRY_VERIFY(app.find("front")->isVisible() && app.shown().front().points.size() > 3);
        app.click("stop");
        QTRY_VERIFY(!app.shown().live());
        auto* chart = app.find<FrontChart>();
        chart->replot();
        const std::vector<double> cheapest =
            std::ranges::min(app.shown().front().points, {}, [](const auto& point) { return point[1]; });
        QTest::mouseClick(
            chart, Qt::LeftButton, {},
            QPointF(chart->xAxis->coordToPixel(cheapest[0]), chart->yAxis->coordToPixel(cheapest[1])).toPoint());
        QVERIFY(app.shown().solutionIndex() > 0);
        QVERIFY(close(app.find<GanttChart>()->view()->layout.makespan(), cheapest[0]));
    }

    void bothStagesOfARunCanBeShown()
    {
        WindowFixture app;
        app.open("'vms': [{'id': 'v', 'count': 5}], 'tasks': [{'id': 't', 'count': 40, 'length': 1000}]");
        app.run("ga-mr");
        const auto vmsUsed = [&] { return app.find<QTableWidget>("metrics")->item(4, 1)->text(); };
        QCOMPARE(vmsUsed(), "4");
        app.choose("solutions", app.find<QComboBox>("solutions")->itemText(1));
        QCOMPARE(vmsUsed(), "5");
    }

    void cancelledCopiesAreInTheChart()
    {
        WindowFixture app;
        app.open("'vms': [{'id': 'slow'}, {'id': 'fast', 'mips': 4000}], 'tasks': [{'id': 't', 'length': 8000}]");
        app.run("wqr");
        QVERIFY(app.find<GanttChart>()->legendNames().contains("Cancelled copy"));
        const GanttLayout& layout = app.find<GanttChart>()->view()->layout;
        QVERIFY(layout.isCancelled(layout.laneOf(0).tasks.bars().at(0).item));
        QCOMPARE(layout.laneOf(0).tasks.bars().at(0).finish, 2.0);
    }

    void playbackStepsFromEventToEventAndPlaysToTheEnd()
    {
        WindowFixture app;
        app.open("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'count': 3, 'length': 4000}]");
        app.run("fifo");
        QVERIFY(!app.playback().time());
        app.click("rewind");
        app.click("nextEvent");
        app.click("nextEvent");
        QCOMPARE(app.playback().time().value_or(-1), 8.0);
        app.click("play");
        QVERIFY(app.playback().playing());
        QTRY_VERIFY(!app.playback().time());
    }
};

CLOUDLOOM_TEST(RunningTest)
#include "running_test.moc"
