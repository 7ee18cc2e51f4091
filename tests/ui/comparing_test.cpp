#include "model/store/store.h"
#include "ui/compare/compare_page.h"
#include "ui/compare/gantt_stack.h"
#include "ui/export/figure.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/history/history_panel.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// The Compare workspace, and the history that feeds it.
class ComparingTest : public QObject {
    Q_OBJECT

    /// Round robin puts s-1 and l on v-1, for 30 s. HEFT puts l alone there, for 20 s, so only s-1 changes its VM.
    static constexpr const char* kThree =
        "'name': 'Three', 'vms': [{'id': 'v', 'count': 2}], 'tasks': [{'id': 's', 'count': 2, "
        "'length': 10000}, {'id': 'l', 'length': 20000}]";

    static GanttChart* tier(WindowFixture& app, int index)
    {
        return static_cast<GanttChart*>(app.find<GanttStack>()->charts().at(index));
    }
    static int rows(WindowFixture& app) { return app.find<QTableView>("history")->model()->rowCount(); }

    static QString said(WindowFixture& app, const char* label) { return app.find<QLabel>(label)->text().simplified(); }

    static void race(WindowFixture& app)
    {
        app.type("raceEvaluations", "200");
        app.click("race");
        QTRY_VERIFY(!said(app, "raceVerdict").startsWith("The race is running"));
        QCoreApplication::processEvents();
        app.window().grab();
    }

    static void runTwice(WindowFixture& app)
    {
        app.open(kThree);
        app.run("round-robin");
        app.run("heft");
        app.find("historyDock")->raise();
        QTRY_COMPARE(rows(app), 2);
    }

private slots:
    void aRaceSharesItsAxisAndSelectionAndMarksTheBest()
    {
        WindowFixture app;
        app.open(kThree);
        app.find<QAction>("compareMode")->trigger();
        app.type("raceEvaluations", "300");
        app.click("race");
        QTRY_COMPARE(rows(app), 3);
        QTRY_VERIFY(tier(app, 0)->view() && tier(app, 1)->view() && tier(app, 2)->view());
        app.window().grab();
        QCOMPARE(app.find<ComparePage>()->field().results().at(2)->evaluations, 300);
        auto* table = app.find<QTableWidget>("comparison");
        QTRY_COMPARE(table->item(0, 1)->text() + ' ' + table->item(0, 2)->text(), "30 20");
        QVERIFY(!table->item(0, 1)->font().bold() && table->item(0, 2)->font().bold());

        QVERIFY(tier(app, 1)->view()->to > 30);
        QTest::mouseClick(tier(app, 1), Qt::LeftButton, {}, tier(app, 1)->view()->taskRect(2).center().toPoint());
        QCOMPARE(app.document().selectedTask(), "l");
        QCOMPARE(app.find<ComparePage>()->field().run(0).selectedTask(), 2);
        QTest::keyClick(tier(app, 1), Qt::Key_Plus);
        QVERIFY(tier(app, 0)->view()->to < 20);
        QCOMPARE(tier(app, 0)->xAxis->range(), tier(app, 1)->xAxis->range());
    }

    void aNarrowFigureOfARaceKeepsItsWholeLegend()
    {
        WindowFixture app;
        Names tasks;
        for (const char* type : {"project", "difference", "concatenate", "model", "background", "table", "shrink"})
            tasks.push_back(QString("{'id': '%1', 'type': '%1 the images', 'length': 900}").arg(type).toStdString());
        app.open("'vms': [{'id': 'v', 'count': 2}], 'tasks': [" + join(tasks) + ']');
        app.find<QAction>("compareMode")->trigger();
        app.type("raceEvaluations", "300");
        app.click("race");
        QTRY_COMPARE(rows(app), 3);
        QTRY_VERIFY(tier(app, 0)->view() && tier(app, 1)->view() && tier(app, 2)->view());
        FigureStyle style;
        style.apply({{"width", 60.0}, {"height", 70.0}});
        const QString svg = svgOf(drawFigure(*app.find<GanttStack>(), style));
        for (const char* entry : {">project the images<", ">shrink the images<", ">Lower bound<"})
            VERIFY_CONTAINS(svg, entry);
    }

    void aRaceOfDispatchersAndPlannersHasAllPullUnlessToldOtherwise()
    {
        WindowFixture app;
        app.open(std::string(kThree) + ", 'network': {'bandwidth': 1}, 'edges': [{'from': 'l', 'to': 's', 'size': 5}]");
        app.find<QAction>("compareMode")->trigger();
        QVERIFY(!app.find("pullForAll")->isVisible());
        app.clickRow("entrants", app.find<QComboBox>("algorithm")->findData("fifo"));
        race(app);
        auto* page = app.find<ComparePage>();
        for (const Result* result : page->field().results())
            QCOMPARE(result->problem->scenario().network.edgeData, EdgeData::Pull);
        QCOMPARE(page->table().caption, "Three, all pull their edge data");
        QCOMPARE(app.document().scenario()->network.edgeData, EdgeData::Push);
        QVERIFY(!app.find("raceCaveats")->isVisible());

        app.click("setUpRace");
        QTest::keyClick(app.find("pullForAll"), Qt::Key_Space);
        race(app);
        QCOMPARE(page->field().results().front()->problem->scenario().network.edgeData, EdgeData::Push);
        VERIFY_CONTAINS(said(app, "raceCaveats"), "The comparison is not fair");
        VERIFY_CONTAINS(qs(page->table().note), "The comparison is not fair");
    }

    void theBoxTheNameAndTheKeyAllTickAndUntick()
    {
        WindowFixture app;
        app.open(kThree);
        app.find<QAction>("compareMode")->trigger();
        auto* list = app.find<QListWidget>("entrants");
        QListWidgetItem* item = list->item(app.find<QComboBox>("algorithm")->findData("round-robin"));
        const QRect row = list->visualItemRect(item);
        const QPoint box(row.left() + 10, row.center().y());
        for (const QPoint& place : {box, box, row.center(), box, row.center(), row.center()}) {
            const Qt::CheckState before = item->checkState();
            QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, place);
            QVERIFY(item->checkState() != before);
        }
        list->setCurrentItem(item);
        QTest::keyClick(list, Qt::Key_Space);
        QCOMPARE(item->checkState(), Qt::Unchecked);
    }

    void everyEntrantIsHeldToTheLimitsAndAMissNeverWins()
    {
        // Round robin takes 10 s on the cheap VM. The others take 5 s on the dear one, for twice the price.
        WindowFixture app;
        app.open("'vms': [{'id': 'cheap', 'pricePerHour': 3600}, {'id': 'dear', 'mips': 2000, 'pricePerHour': 14400}], "
                 "'tasks': [{'id': 't', 'length': 10000}]");
        app.find<QAction>("compareMode")->trigger();
        app.choose("objective", "cost");
        app.type("raceDeadline", "8");
        QCOMPARE(app.find<QLineEdit>("deadline")->text(), "8");
        race(app);
        QCOMPARE(said(app, "raceVerdict"),
                 "Tied for first place: HEFT, Genetic algorithm. Cost: 20. These runs meet the constraints: HEFT, "
                 "Genetic algorithm. These miss them: Round robin (by 25%).");
        VERIFY_CONTAINS(said(app, "raceGain"), "5 s shorter than that of Round robin");
        auto* table = app.find<QTableWidget>("comparison");
        QCOMPARE(table->item(0, 1)->text(), "10");
        QVERIFY(!table->item(0, 1)->font().bold() && table->item(0, 2)->font().bold());
        const QString figure = svgOf(drawFigure(*app.find<GanttStack>(), FigureStyle(findFigurePreset("slide"))));
        for (const char* words : {">Cost 10 · misses the deadline<", ">Cost 20 · best<", ">Deadline<"})
            VERIFY_CONTAINS(figure, words);
        VERIFY_CONTAINS(app.find<Chart>("curves")->legendNames().join(','), "Round robin (not feasible)");

        app.click("showHistory");
        QTRY_COMPARE(rows(app), 3);
        app.choose("historyStatus", "Misses the constraints");
        QCOMPARE(rows(app), 1);
        app.clickRow("history", 0);
        QTRY_COMPARE(said(app, "gap"), "Misses the deadline of 8 s by 2 s");
        QCOMPARE(app.find("value")->property("role"), "bad");
        QCOMPARE(app.find<QTableWidget>("metrics")->findItems("missed", Qt::MatchEndsWith).size(), 1);
    }

    void theResultsGetTheWindow()
    {
        WindowFixture app;
        app.open(kThree);
        app.find("historyDock")->raise();
        app.find<QAction>("compareMode")->trigger();
        app.clickRow("entrants", app.find<QComboBox>("algorithm")->findData("fifo"));
        race(app);
        const QStringList aside{"entrants", "runBar", "algorithmDock", "historyDock"};
        for (const QString& name : aside)
            QVERIFY2(!app.find(name)->isVisible(), qPrintable(name));
        QVERIFY(tier(app, 0)->width() > 0.9 * app.window().width());
        QCOMPARE(app.find<QTableWidget>("comparison")->horizontalScrollBar()->maximum(), 0);
        for (int index = 0; index < 4; ++index) {
            tier(app, index)->replot();
            QCOMPARE(tier(app, index)->view()->rect, tier(app, 0)->view()->rect);
        }
        app.find<QAction>("experimentsMode")->trigger();
        app.find<QAction>("compareMode")->trigger();
        QVERIFY(!app.find("historyDock")->isVisible());
        app.click("setUpRace");
        for (const QString& name : aside)
            QVERIFY2(app.find(name)->isVisible(), qPrintable(name));
        QTRY_VERIFY(!app.find("historyDock")->visibleRegion().isEmpty());

        // What is put aside is not remembered as closed.
        app.click("setUpRace");
        QVERIFY(app.window().close());
        WindowFixture again(WindowFixture::Home::Keep);
        again.find<QAction>("scheduleMode")->trigger();
        QVERIFY(again.find("runBar")->isVisible() && again.find("historyDock")->isVisible());
    }

    void theExportedRaceHasEqualPanelsNamedLanesAndNoArrows()
    {
        WindowFixture app;
        app.open(
            "'vms': [{'id': 'slow', 'count': 4, 'bandwidth': 1}, {'id': 'fast', 'count': 4, 'mips': 2500}], 'tasks': "
            "[{'id': 'p', 'length': 9000}, {'id': 'c', 'count': 9, 'length': 9000}], 'edges': [{'from': 'p', 'to': "
            "'c', 'size': 1}]");
        app.find<QAction>("compareMode")->trigger();
        race(app);
        GanttStack& stack = *app.find<GanttStack>();
        std::map<QString, std::vector<double>> places;
        for (const auto& mark : drawFigure(stack, FigureStyle()).marks) {
            if (const auto* label = std::get_if<Drawing::Label>(&mark))
                places[label->text].push_back(label->place.dy());
            else if (const auto* fill = std::get_if<Drawing::Fill>(&mark))
                QVERIFY2(fill->path.elementCount() != 4, "A triangle is an arrow's head");
        }
        for (const char* lane : {"slow-1", "slow-2", "slow-3", "slow-4", "fast-1", "fast-2", "fast-3", "fast-4"})
            QCOMPARE(places[lane].size(), 3);
        QCOMPARE(places["2,500 MIPS"].size(), 12);
        for (const int panel : {1, 2})
            QVERIFY(std::abs(places["fast-4"][panel] - places["slow-1"][panel] -
                             (places["fast-4"][0] - places["slow-1"][0])) < 0.1);
    }

    void aRaceEndsWithItsScenario()
    {
        WindowFixture app;
        app.open(kThree);
        app.find<QAction>("compareMode")->trigger();
        app.type("raceEvaluations", "1000000000000");
        app.click("race");
        RunField& field = app.find<ComparePage>()->field();
        QTRY_VERIFY(field.run(2).solution());
        VERIFY_CONTAINS(said(app, "raceVerdict"), "The race is running");
        app.document().edit("slow down", [](Scenario& draft) { draft.vms[0].mips = 1; });
        QTRY_COMPARE(said(app, "raceCaveats"), "The scenario has changed since this race.");
        app.open("'name': 'Next', 'vms': [{'id': 'v'}], 'tasks': [{'id': 't'}]");
        QVERIFY(!field.running() && !app.find("comparison")->isVisible() && app.find("entrants")->isVisible());
        VERIFY_CONTAINS(said(app, "compareNotice"), "Three\" was stopped");
        QTRY_COMPARE(rows(app), 3);
        QCOMPARE(app.find<HistoryModel>()->entry(0).scenarioName, "Three");
    }

    void aTraceOpensWithAQueuePolicyAndTheResponseTime()
    {
        // One VM: a job of 100 s at time 0, one of 1 s that waits 90 s for it, and one long after both.
        const QByteArray head = R"({"format": "cloudloom-scenario", "version": 1, "vms": [{"id": "v"}], "tasks": [)";
        WindowFixture app;
        app.drop("trace.cloudloom", head + R"({"id": "a", "length": 100000}, {"id": "b", "length": 1000, "arrival": 10},
                                              {"id": "c", "length": 1000, "arrival": 5000}]})");
        QTRY_COMPARE(app.find<QComboBox>("algorithm")->currentData(), "easy");
        QCOMPARE(app.find<QComboBox>("objective")->currentData(), "mean-response");
        app.run("fifo");
        QCOMPARE(said(app, "value"), "Mean response 64 s");
        VERIFY_CONTAINS(said(app, "gap"), "Tasks wait 30 s on average");
        app.find<QAction>("compareMode")->trigger();
        race(app);
        QCOMPARE(app.find<ComparePage>()->field().results().back()->settings.algorithm, "conservative");
        app.find<QAction>("scheduleMode")->trigger();
        app.choose("objective", "makespan");
        app.run("sjf");
        QCOMPARE(said(app, "gap"), "Tasks wait 30 s on average · The makespan depends mostly on the last arrivals");

        app.choose("objective", "mean-response");
        app.drop("bag.cloudloom", head + R"({"id": "a", "length": 100000}]})");
        QTRY_COMPARE(app.find<QComboBox>("algorithm")->currentData(), "loom");
        QCOMPARE(app.find<QComboBox>("objective")->currentData(), "makespan");
    }

    void storedRunsAreComparedWithTheMovedTasksMarked()
    {
        WindowFixture app;
        runTwice(app);
        auto* list = app.find<QTableView>("history");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, Qt::ControlModifier,
                          list->visualRect(list->model()->index(1, 0)).center());
        app.click("compareRuns");
        QTRY_VERIFY(app.find("ganttStack")->isVisible());
        app.choose("highlight", "Highlight tasks on another VM");
        QVERIFY(std::ranges::equal(tier(app, 1)->view()->highlighted, std::vector{1, 0, 0}));
        app.choose("highlight", "Highlight tasks with another start");
        QVERIFY(std::ranges::equal(tier(app, 1)->view()->highlighted, std::vector{0, 1, 1}));
    }

    void movedTasksAreMatchedByTheirIds()
    {
        const Result first = runOn(kThree, "round-robin");
        const Result second =
            runOn("'vms': [{'id': 'v-2'}, {'id': 'v-1'}], 'tasks': [{'id': 'l', 'vm': 'v-1'}, {'id': 'new', "
                  "'vm': 'v-1'}, {'id': 's-1', 'vm': 'v-2'}]",
                  "as-assigned");
        QCOMPARE(movedTasks(second, first, Move::OtherVm), std::vector<char>({0, 1, 1}));
    }

    void runsAreNamedFoundAndFiltered()
    {
        {
            WindowFixture app;
            runTwice(app);
            app.click("nameRun");
            app.type("runName", "Figure 2's <b>best</b>");
            QTest::keyClicks(app.find("runNote"), "for the 100% claim");
            QTest::keyClick(app.find("runName"), Qt::Key_Return);
        }
        WindowFixture app(WindowFixture::Home::Keep);
        app.find("historyDock")->raise();
        QTRY_COMPARE(rows(app), 2);
        app.type("historySearch", "100% FIGURE");
        QCOMPARE(rows(app), 1);
        QCOMPARE(app.find<HistoryModel>()->entry(0).name, "Figure 2's <b>best</b>");
        app.type("historySearch", "three");
        app.choose("historyAlgorithm", "round-robin");
        QCOMPARE(app.find<HistoryModel>()->entry(0).id, 1);
        app.choose("historyStatus", "Failed");
        QCOMPARE(rows(app), 0);
    }

    void aDeletionCanBeUndoneUntilTheWindowCloses()
    {
        {
            WindowFixture app;
            runTwice(app);
            QWidget* list = app.find("history");
            list->setFocus();
            QTest::keySequence(list, QKeySequence::SelectAll);
            QTest::keyClick(list, Qt::Key_Delete);
            QCOMPARE(rows(app), 0);
            QTest::keySequence(list, QKeySequence::Undo);
            QCOMPARE(rows(app), 2);
            app.clickRow("history", 0);
            app.click("deleteRuns");
            QCOMPARE(std::ssize(app.document().scenario()->tasks), 2);
        }
        Store store(Store::defaultPath());
        QCOMPARE(std::ssize(store.list()), 1);
        QCOMPARE(store.load(1).answer()->value, 30.0);
    }

    void anyDatabaseOpens()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("theirs").toStdString();
        Store(path).add(runOn(kThree, "heft"));
        Progress progress;
        WindowFixture app;
        app.drop("theirs.db", QByteArray::fromStdString(readInputFile(path, progress).text));
        QTRY_COMPARE(rows(app), 1);
        app.clickRow("history", 0);
        QTRY_VERIFY(app.shown().solution());
        app.find<HistoryPanel>()->openDatabase(folder.filePath("missing"));
        QTRY_VERIFY(app.find<QLabel>("historyMessage")->text().contains("missing"));
        QCOMPARE(rows(app), 1);
        app.click("ownHistory");
        QTRY_COMPARE(rows(app), 0);
    }
};

CLOUDLOOM_TEST(ComparingTest)
#include "comparing_test.moc"
