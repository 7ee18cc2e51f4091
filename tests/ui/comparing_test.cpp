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

    void aRaceOfDispatchersAndPlannersOffersTheSameRule()
    {
        WindowFixture app;
        app.open(std::string(kThree) + ", 'edges': [{'from': 'l', 'to': 's', 'size': 5}]");
        app.find<QAction>("compareMode")->trigger();
        QVERIFY(!app.find("pullForAll")->isVisible());
        app.clickRow("entrants", app.find<QComboBox>("algorithm")->findData("fifo"));
        QTest::keyClick(app.find("pullForAll"), Qt::Key_Space);
        app.type("raceEvaluations", "100");
        app.click("race");
        QTRY_COMPARE(rows(app), 4);
        for (const Result* result : app.find<ComparePage>()->field().results())
            QCOMPARE(result->problem->scenario().network.edgeData, EdgeData::Pull);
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
