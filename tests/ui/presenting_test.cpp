#include "model/store/store.h"
#include "ui/common/theme.h"
#include "ui/compare/gantt_stack.h"
#include "ui/editors/canvas/canvas.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/gantt/gantt_marks.h"
#include "ui/hand/scoreboard.h"
#include "ui/runs/run_controller.h"
#include "ui/steps/step_graph.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// What a class sees, and what the window leaves out.
class PresentingTest : public QObject {
    Q_OBJECT

    static QString said(WindowFixture& app, const char* label) { return app.find<QLabel>(label)->text().simplified(); }
    static void goTo(WindowFixture& app, const QString& workspace) { app.find<QAction>(workspace + "Mode")->trigger(); }

    static void press(WindowFixture& app, const QKeySequence& keys)
    {
        app.window().activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &app.window());
        QTest::keySequence(&app.window(), keys);
    }

    /// On a projector of 1366 x 768, whatever the size of the test's screen.
    static void present(WindowFixture& app)
    {
        press(app, Qt::Key_F11);
        QTRY_VERIFY(app.window().isFullScreen());
        app.window().setWindowState(Qt::WindowNoState);
        app.window().resize(1366, 768);
        QTRY_COMPARE(app.window().size(), QSize(1366, 768));
    }

    static bool whollyInSight(const QWidget* part, const QWidget* viewport)
    {
        return viewport->rect().contains(QRect(part->mapTo(viewport, QPoint()), part->size()));
    }

    static QStringList metricsShown(WindowFixture& app)
    {
        const auto* table = app.find<QTableWidget>("metrics");
        QStringList rows;
        for (int row = 0; row < table->rowCount(); ++row) {
            if (!table->isRowHidden(row))
                rows << table->item(row, 0)->text() + ' ' + table->item(row, 1)->text().simplified();
        }
        return rows;
    }

private slots:
    void cleanup()
    {
        Theme::instance().setLarge(false);
        Theme::instance().setMode(Theme::System);
    }

    void theLessonStaysAndEscLeaves()
    {
        WindowFixture app;
        app.click("lesson3");
        app.run("heft");
        app.find("algorithmDock")->raise();
        present(app);
        for (const char* workspace : {"steps", "hand", "workload", "capacity", "start", "schedule"}) {
            goTo(app, workspace);
            QTRY_VERIFY2(!app.find("lessonText")->visibleRegion().isEmpty() && !app.find("algorithmDock")->isVisible(),
                         workspace);
        }
        app.find("gantt")->setFocus();
        press(app, Qt::Key_Escape);
        QTRY_VERIFY(!Theme::instance().large() && app.find("algorithmDock")->isVisible());
    }

    void aRaceKeepsItsBarsAndShowsItsWinner()
    {
        WindowFixture app;
        app.click("lesson4");
        QTRY_VERIFY(app.document().checked());
        goTo(app, "compare");
        present(app);
        app.window().workbench().field->race({{.algorithm = "round-robin"},
                                              {.algorithm = "pso"},
                                              {.algorithm = "met"},
                                              {.algorithm = "min-min"},
                                              {.algorithm = "max-min"}},
                                             false, *app.window().workbench().controller);
        auto* stack = app.find<GanttStack>();
        QTRY_COMPARE_WITH_TIMEOUT(stack->winnersChart(), stack->charts().at(4), 60'000);
        QTRY_VERIFY(whollyInSight(stack->winnersChart(), app.find<QScrollArea>("raceCharts")->viewport()));
        auto* chart = static_cast<GanttChart*>(stack->winnersChart());
        chart->replot();
        QVERIFY(chart->view()->taskRect(0).height() >= 11);
        QVERIFY(app.find("curves")->height() > 400 && !app.find("comparison")->isVisible());
        press(app, Qt::Key_Escape);
        QTRY_VERIFY(app.find("comparison")->isVisible());
        QTRY_VERIFY(whollyInSight(stack->winnersChart(), app.find<QScrollArea>("raceCharts")->viewport()));
    }

    void capacityShowsEveryClass()
    {
        WindowFixture app;
        app.click("lesson6");
        goTo(app, "capacity");
        present(app);
        const auto* classes = app.find<QTableWidget>("classes");
        QTRY_VERIFY(classes->viewport()->rect().contains(classes->visualItemRect(classes->item(1, 4))));
        QVERIFY(whollyInSight(app.find("shared"), &app.window()) && !app.find("angles")->isVisible());
    }

    void textOnACanvasGrows()
    {
        WindowFixture app;
        app.click("lesson3");
        goTo(app, "workload");
        const auto size = [&] { return app.find<Canvas>()->scale() * diagramTextScale(); };
        QCoreApplication::processEvents();
        const double usual = size();
        present(app);
        QTRY_VERIFY(size() > 1.25 * usual);
    }

    void onlyASearchThatAClassWatchesIsSpreadOut()
    {
        WindowFixture app;
        const RunController& controller = *app.window().workbench().controller;
        QTest::keyClick(app.find("pace"), Qt::Key_Left);
        QCOMPARE(controller.presentedSeconds(), 0.0);
        present(app);
        QCOMPARE(controller.presentedSeconds(), 12.0);
        QTest::keyClick(app.find("pace"), Qt::Key_End);
        QCOMPARE(controller.presentedSeconds(), 0.0);
    }

    void stepsShowTheRanksInTheGraph()
    {
        WindowFixture app;
        app.click("lesson3");
        app.run("heft");
        goTo(app, "steps");
        QTRY_VERIFY(app.find("stepGraph")->isVisible());
        app.click("nextStep");
        VERIFY_CONTAINS(said(app, "rankSum"), "(14.33 s) + mean transfer (23 s) + rank of t7 (42.67 s) = 80 s");
        const Diagram& graph = app.find<StepGraph>()->diagram();
        QStringList path;
        for (const Connector& edge : graph.connectors) {
            if (edge.emphasised)
                path << edge.label.simplified() + " to " + graph.shapes[edge.to].title + ' ' +
                            graph.shapes[edge.to].detail;
        }
        QCOMPARE(path.join(", "), "23 s to t7 42.67, 17 s to t10 14.67");
        QVERIFY(graph.shapes[0].phase == Shape::Done && graph.shapes[2].emphasised &&
                !graph.shapes[3].colour.isValid());

        app.open("'vms': [{'id': 'v', 'count': 2}], 'tasks': [{'id': 'a'}, {'id': 'b', 'count': 90}], "
                 "'edges': [{'from': 'a', 'to': 'b'}]");
        app.run("heft");
        goTo(app, "steps");
        QTRY_COMPARE(graph.shapes.size(), 6U);
    }

    void whyGivesTheRulesOwnReasonForTheVm()
    {
        WindowFixture app;
        app.click("lesson3");
        app.run("heft");
        auto* chart = app.find<GanttChart>("gantt");
        chart->replot();
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->view()->taskRect(1).center().toPoint());
        QTRY_VERIFY(said(app, "vmCause").contains("On p2 it was expected to run from 27 s to 46 s."));
        VERIFY_CONTAINS(said(app, "gap"), "63 s");
        goTo(app, "hand");
        QTRY_COMPARE(app.find<QTableWidget>("scoreboard")->horizontalHeaderItem(3)->text(), "Optimum");
        QTRY_COMPARE(app.find<Scoreboard>()->makespanBound(), 63.0);
    }

    void theAlgorithmIsHiddenWhereNothingRuns()
    {
        WindowFixture app;
        const auto hidden = [&] { return !app.find("runBar")->isVisible() && !app.find("algorithmDock")->isVisible(); };
        QVERIFY(hidden() && !app.find("history")->isVisible());
        const auto buttonTop = [&] {
            QCoreApplication::processEvents();
            const QWidget* button = app.find<QToolBar>("modeBar")->widgetForAction(app.find<QAction>("stepsMode"));
            return button->mapTo(&app.window(), QPoint()).y();
        };
        const int top = buttonTop();
        for (const char* workspace : {"schedule", "capacity", "steps", "experiments", "hand", "start"}) {
            goTo(app, workspace);
            QTRY_COMPARE(buttonTop(), top);
            QCOMPARE(hidden(), QStringList({"capacity", "experiments", "start"}).contains(workspace));
        }
        goTo(app, "schedule");
        QTRY_VERIFY(!app.find("deadline")->visibleRegion().isEmpty());

        goTo(app, "start");
        app.click("lesson6");
        app.run("fifo");
        app.find("lessonDock")->raise();
        for (const char* workspace : {"start", "capacity", "schedule", "experiments", "schedule"}) {
            goTo(app, workspace);
            QTRY_VERIFY2(!app.find("lessonText")->visibleRegion().isEmpty(), workspace);
        }
    }

    void onlyWhatIsModelledIsShownAndBriefly()
    {
        WindowFixture app;
        app.open("'vms': [{'id': 'v', 'mips': 3000}], 'tasks': [{'id': 't', 'length': 20000}]");
        app.run("heft");
        QVERIFY(metricsShown(app).contains("Makespan 6.667 s"));
        QCOMPARE(metricsShown(app).filter(QRegularExpression("ost|Energy|Data")), QStringList());
        app.choose("objective", "energy");
        QVERIFY(!app.find("run")->isEnabled());
        VERIFY_CONTAINS(said(app, "runState"), "No host has its power set");

        app.open(
            "'datacenters': [{'id': 'd', 'hosts': [{'id': 'h', 'mips': 3000, 'idleWatts': 2000, 'busyWatts': 2000}]}],"
            "'vms': [{'id': 'v', 'host': 'h', 'mips': 3000, 'pricePerHour': 1}], 'tasks': [{'id': 't', 'length': "
            "20000}]");
        app.run("heft");
        QVERIFY2(metricsShown(app).contains("Cost 0.001852") && metricsShown(app).contains("Energy 13.33 kJ"),
                 qPrintable(metricsShown(app).join("; ")));
    }

    void arrowsStandOutOnEveryBar()
    {
        Theme::instance().setMode(Theme::Dark);
        for (int colour = 0; colour < kCategoryColours; ++colour) {
            QImage bar(40, 21, QImage::Format_RGB32);
            bar.fill(categoryColour(colour));
            QPainter painter(&bar);
            painter.setRenderHint(QPainter::Antialiasing);
            paintArrow(painter, {0, 10.5, 38, 10.5}, QPen(transferColour(), 1));
            QVERIFY(qGray(bar.pixel(10, 10)) - qGray(bar.pixel(10, 9)) > 100);
        }
    }

    void theHistoryNamesAScriptByItsFile()
    {
        WindowFixture app;
        app.open("'vms': [{'id': 'v'}], 'tasks': [{'id': 't'}]");
        Result run = runOn(*app.document().scenario(), {.algorithm = "heft"});
        run.settings = {.algorithm = "lua", .arguments = {{"script", "my rule.lua"}, {"scriptText", "-- empty"}}};
        Store(Store::defaultPath()).add(run);
        app.run("heft");
        const QAbstractItemModel* history = app.find<QTableView>("history")->model();
        QTRY_COMPARE(history->rowCount(), 2);
        VERIFY_CONTAINS(history->index(1, 0).data().toString(), "Run 1: my rule.lua");
        VERIFY_CONTAINS(history->index(0, 0).data().toString(), "Run 2: HEFT");
    }
};

CLOUDLOOM_TEST(PresentingTest)
#include "presenting_test.moc"
