#include "model/formats/scenario_file.h"
#include "model/store/store.h"
#include "ui/dialog_answers.h"
#include "ui/hand/hand_chart.h"
#include "ui/hand/hand_page.h"
#include "ui/steps/population_charts.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

class ClassroomTest : public QObject {
    Q_OBJECT

    /// p takes 4 s on a and 2 s on b, and its data for c takes 3 s between them.
    static constexpr const char* kPair =
        "'vms': [{'id': 'a', 'bandwidth': 1}, {'id': 'b', 'mips': 2000}], 'tasks': [{'id': 'p', 'length': 4000}, "
        "{'id': 'c', 'length': 2000}, {'id': 'x', 'length': 3000}], 'edges': [{'from': 'p', 'to': 'c', 'size': 3}]";

    static QString said(WindowFixture& app, const char* label) { return app.find<QLabel>(label)->text().simplified(); }

    static void press(WindowFixture& app, const QKeySequence& keys)
    {
        app.window().activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &app.window());
        QTest::keySequence(&app.window(), keys);
    }

    static void goTo(WindowFixture& app, const QString& workspace) { app.find<QAction>(workspace + "Mode")->trigger(); }

    static GanttView viewOf(GanttChart* chart)
    {
        chart->replot();
        return *chart->view();
    }

    static QPoint spot(WindowFixture& app, int vm, double time)
    {
        const GanttView view = viewOf(app.find<HandChart>());
        return QPointF(view.x(time), view.laneRect(view.layout.laneOf(vm)).center().y()).toPoint();
    }

    static void dragToChart(WindowFixture& app, QWidget* source, QPoint from, QPoint to)
    {
        to = source->mapFromGlobal(app.find<HandChart>()->mapToGlobal(to));
        QTest::mousePress(source, Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, source->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(source, &move);
        QTest::mouseRelease(source, Qt::LeftButton, {}, to);
    }

    static void dragFromTray(WindowFixture& app, const QString& task, int vm, double time)
    {
        auto* tray = app.find<QListWidget>("tray");
        dragToChart(app, tray->viewport(),
                    tray->visualItemRect(tray->findItems(task + ':', Qt::MatchStartsWith).at(0)).center(),
                    spot(app, vm, time));
    }

    static void dragBar(WindowFixture& app, int task, int vm, double time)
    {
        auto* chart = app.find<HandChart>();
        dragToChart(app, chart, viewOf(chart).taskRect(task).center().toPoint(), spot(app, vm, time));
    }

    static std::string planOf(WindowFixture& app) { return app.find<HandPage>()->session().plan().text(); }

private slots:
    void decisionsGoForwardAndBack()
    {
        WindowFixture app;
        goTo(app, "steps");
        VERIFY_CONTAINS(said(app, "stepsNotice"), "Run an algorithm");
        app.open(kPair);
        app.run("heft");
        goTo(app, "steps");
        QTRY_VERIFY(app.find("reason")->isVisible());
        auto* chart = app.find<GanttChart>("stepGantt");
        QCOMPARE(said(app, "reason"),
                 "p has the highest rank of the tasks that are left. It finishes first on b, at 2 s.");
        QVERIFY(chart->view()->layout.shows(0) && !chart->view()->layout.shows(1));
        auto* weighed = app.find<QTableWidget>("weighed2");
        QVERIFY(weighed->item(1, 3)->font().bold() && !weighed->item(0, 3)->font().bold());
        QCOMPARE(weighed->item(0, 3)->text(), "4");
        // The ghost of p on a, from 0 to 4 s, is drawn on an otherwise empty lane.
        const GanttView view = viewOf(chart);
        const QRect lane = view.laneRect(view.layout.laneOf(0)).toRect();
        const QImage withGhost = chart->grab(lane).toImage();
        chart->setGhosts({});
        chart->replot();
        QVERIFY(chart->grab(lane).toImage() != withGhost);

        app.click("lastStep");
        QVERIFY(chart->view()->layout.schedule() == *app.shown().schedule());
        press(app, Qt::Key_PageUp);
        QCOMPARE(said(app, "stepCaption"), "Decision 2 of 3");
        QVERIFY(!chart->view()->layout.shows(1));
        QTest::mouseClick(chart, Qt::LeftButton, {}, viewOf(chart).taskRect(0).center().toPoint());
        QCOMPARE(said(app, "stepCaption"), "Decision 1 of 3");
    }

    void aPopulationIsShownGenerationByGeneration()
    {
        WindowFixture app;
        app.open(kPair);
        app.run("pso");
        goTo(app, "steps");
        QTRY_VERIFY(app.find("genes")->isVisible());
        QCOMPARE(std::ssize(app.find<GeneChart>()->table().rows), 25);
        auto* diversity = app.find<GenerationChart>("diversity");
        QCOMPARE(diversity->graph()->dataCount(), 30);
        diversity->replot();
        QTest::mouseClick(diversity, Qt::LeftButton, {}, {qRound(diversity->xAxis->coordToPixel(12)), 50});
        QCOMPARE(said(app, "stepCaption"), "Generation 12 of 30");
        VERIFY_CONTAINS(said(app, "generationFacts"), "Evaluations: 300.");
    }

    void aClickOnATaskSaysWhy()
    {
        WindowFixture app;
        app.open(kPair);
        app.run("round-robin");
        auto* chart = app.find<GanttChart>("gantt");
        QTest::mouseClick(chart, Qt::LeftButton, {}, viewOf(chart).taskRect(1).center().toPoint());
        QVERIFY(app.find("cause")->isVisible());
        VERIFY_CONTAINS(said(app, "cause"), "at 7 s, when the data of its parent p arrived");
        QTest::keyClick(app.find("highlightChain"), Qt::Key_Space);
        QVERIFY(std::ranges::equal(chart->view()->highlighted, std::array{1, 1, 0}));
        app.clickRow("chain", 0);
        QCOMPARE(app.document().selectedTask(), "p");
        app.run("met");
        QVERIFY(std::ranges::equal(chart->view()->highlighted, std::array{1, 1, 1}));
    }

    void aPlanIsMadeByHandUndoneAndStored()
    {
        WindowFixture app;
        app.open(kPair);
        goTo(app, "hand");
        auto* scores = app.find<QTableWidget>("scoreboard");
        QTRY_COMPARE(scores->horizontalHeaderItem(3)->text(), "Optimum");
        QTRY_COMPARE(scores->item(0, 2)->text().simplified(), "3 s");
        dragFromTray(app, "c", 0, 1);
        QCOMPARE(said(app, "handMessage"), "c needs its parent p, which has no place yet.");
        dragFromTray(app, "p", 0, 1);
        QCOMPARE(scores->item(0, 1)->text().simplified(), "4 s so far");
        QVERIFY(!app.find("storePlan")->isEnabled());
        dragFromTray(app, "c", 1, 1);
        dragFromTray(app, "x", 0, 0.5);
        QCOMPARE(planOf(app), "a: x p; b: c");
        QCOMPARE(said(app, "handMessage"), "Your plan takes 11 s, which is 8 s more than HEFT's. The optimum is 3 s.");
        dragBar(app, 0, 1, 11);
        VERIFY_CONTAINS(said(app, "handMessage"), "c cannot stand before p on b");
        dragBar(app, 0, 1, 1);
        VERIFY_CONTAINS(said(app, "handMessage"), "That is optimal");
        press(app, QKeySequence::Undo);
        QCOMPARE(scores->item(0, 1)->text().simplified(), "11 s");
        app.click("redoMove");
        app.click("storePlan");
        QTRY_VERIFY(app.shown().result() && app.shown().result()->id == 1);
        QVERIFY(app.find("gantt")->isVisible());
        const Result stored = Store(Store::defaultPath()).list().at(0);
        QVERIFY(stored.optimal && stored.settings.arguments.at("plan") == FieldValue("a: x; b: p c"));
    }

    void aRunIsTakenOverAndChangedByKeys()
    {
        WindowFixture app;
        app.open(kPair);
        app.run("round-robin");
        goTo(app, "hand");
        app.click("takeOver");
        QCOMPARE(planOf(app), "a: p x; b: c");
        auto* chart = app.find<HandChart>();
        QTest::keyClick(chart, Qt::Key_Right);
        QTest::keyClick(chart, Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(planOf(app), "a: x p; b: c");
        QTest::keyClick(chart, Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(planOf(app), "a: x; b: p c");
        QTest::keyClick(chart, Qt::Key_Delete);
        QCOMPARE(planOf(app), "a: x");
        QTest::keyClick(app.find("tray"), Qt::Key_Return);
        QTRY_COMPARE(planOf(app), "a: x p");

        app.document().edit("rename", [](Scenario& scenario) { scenario.tasks[2].id = "y"; });
        VERIFY_CONTAINS(said(app, "handMessage"), "names the task \"x\"");
        app.document().history().undo();
        QCOMPARE(planOf(app), "a: x p");
        app.open("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'count': 2001}]");
        VERIFY_CONTAINS(said(app, "handNotice"), "up to 2,000 tasks");
    }

    void aPlanComesBackWithItsScenario()
    {
        const auto openLesson = [](WindowFixture& app, const char* lesson) {
            goTo(app, "start");
            app.click(lesson);
            goTo(app, "hand");
        };
        {
            WindowFixture app;
            openLesson(app, "lesson3");
            dragFromTray(app, "t1", 2, 1);
            openLesson(app, "lesson2");
            QCOMPARE(planOf(app), "");
            openLesson(app, "lesson3");
            QCOMPARE(planOf(app), "p3: t1");
            dragFromTray(app, "t2", 0, 5);
            QVERIFY(app.window().close());
        }
        WindowFixture app(WindowFixture::Home::Keep);
        openLesson(app, "lesson3");
        QCOMPARE(planOf(app), "p1: t2; p3: t1");
        VERIFY_CONTAINS(said(app, "handMessage"), "This is your plan from last time.");
        app.click("clearPlan");
        openLesson(app, "lesson3");
        QCOMPARE(planOf(app), "");
    }

    void aPlanThatCannotBeKeptIsNotLostUnasked()
    {
        WindowFixture app;
        app.open(kPair);
        goTo(app, "hand");
        dragFromTray(app, "p", 0, 1);
        app.document().edit("lengthen", [](Scenario& draft) { draft.tasks[2].length = 1; });
        dragFromTray(app, "x", 1, 1);
        answerNext<QMessageBox>([](QMessageBox& scenario) {
            answerPrompt(QMessageBox::Cancel);
            scenario.button(QMessageBox::Discard)->click();
        });
        QVERIFY(!app.window().mayDiscard());

        const QTemporaryDir folder;
        app.document().save(folder.filePath("edited.cloudloom"));
        QVERIFY(app.window().mayDiscard());
        const auto edited = app.document().scenario();
        app.open(kPair);
        QCOMPARE(planOf(app), "a: p");
        app.document().replace(edited);
        QCOMPARE(planOf(app), "a: p; b: x");

        // A file stands where the folder of the plans should be.
        const QString plans = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/plans";
        QVERIFY(QDir(plans).removeRecursively() && QFile::copy(folder.filePath("edited.cloudloom"), plans));
        dragFromTray(app, "c", 0, 3);
        QCOMPARE(planOf(app), "a: p c; b: x");
        answerPrompt(QMessageBox::Cancel);
        QVERIFY(!app.window().close());
    }

    void aPlanThatMissesItsLimitsIsNeverPraised()
    {
        // On the dear b, all takes 4.5 s and costs 4.5. With x on a it takes the optimal 3 s, and costs 3 + 6.
        Scenario scenario = scenarioOf(kPair);
        scenario.vms[0].pricePerHour = 7200;
        scenario.vms[1].pricePerHour = 3600;
        WindowFixture app;
        app.document().replace(std::make_shared<Scenario>(scenario));
        app.type("budget", "5");
        app.run("heft");
        QCOMPARE(said(app, "gap"), "Over the budget of 5 by 4");
        goTo(app, "hand");
        app.click("takeOver");
        auto* scores = app.find<QTableWidget>("scoreboard");
        QTRY_COMPARE(scores->item(0, 3)->text().simplified(), "4.5 s");
        QTRY_COMPARE(scores->item(1, 2)->text(), "no");
        QCOMPARE(said(app, "handMessage"),
                 "Your plan takes 3 s, and does not keep the limits. Over the budget of 5 by 4.");
        QVERIFY(!scores->item(0, 1)->font().bold() && !scores->item(0, 2)->font().bold());
        QVERIFY(scores->item(0, 3)->font().bold());
        app.click("storePlan");
        QTRY_COMPARE(app.shown().result()->id, 2);
        QVERIFY(!app.shown().result()->feasible());
    }

    void everyLessonCanBeFollowedAndAnswered()
    {
        WindowFixture app;
        int number = 0;
        for (const QString answer : {"60", "choice3", "27 s", "choice3", "choice2", "89", "14", "36", "choice2"}) {
            goTo(app, "start");
            app.click(QString("lesson%1").arg(++number));
            for (const LessonStep& step : Lesson(*app.document().scenario()->lesson).steps) {
                QCOMPARE(said(app, "lessonText").toStdString(), step.text);
                app.click("lessonAct");
                QTRY_VERIFY_WITH_TIMEOUT(!app.shown().live(), 60'000);
                QVERIFY(step.algorithm.empty() ||
                        (app.shown().solution() && app.shown().result()->settings.algorithm == step.algorithm));
                QVERIFY(!app.find("lessonText")->visibleRegion().isEmpty());
                app.click("lessonNext");
            }
            QTRY_VERIFY_WITH_TIMEOUT(app.find("lessonAct")->isEnabled(), 60'000);
            const bool choice = answer.startsWith("choice");
            for (const QString& given : {QString(choice ? "choice1" : "83"), answer}) {
                choice ? QTest::keyClick(app.find(given), Qt::Key_Space) : app.type("lessonAnswer", given);
                app.click("lessonAct");
                VERIFY_CONTAINS(said(app, "lessonResponse"), given == answer ? "Right. " : "Not yet. ");
            }
        }
    }

    void aLecturerWritesALessonAndHandsItOut()
    {
        WindowFixture app;
        app.open(kPair);
        QVERIFY(!app.find("lessonDock")->isVisible());
        app.find<QAction>("writeLesson")->trigger();
        app.click("addStep");
        QTest::keyClicks(app.find("text"), "Look <b>here");
        app.find<QTabWidget>("lessonParts")->setCurrentIndex(1);
        QTest::keyClicks(app.find("question"), "How long?");
        app.type("algorithms", "hefty");
        QTRY_VERIFY(said(app, "expectedAnswer").contains("Unknown algorithm \"hefty\""));
        app.type("algorithms", "round-robin");
        QTRY_VERIFY(said(app, "expectedAnswer").endsWith("8 s"));
        app.click("acceptLesson");
        const std::string handout = scenarioText(*app.document().scenario());
        app.document().history().undo();
        QVERIFY(!app.find("lessonDock")->isVisible());

        app.drop("handout.cloudloom", QByteArray::fromStdString(handout));
        QTRY_VERIFY(!app.find("lessonText")->visibleRegion().isEmpty());
        QVERIFY(!app.shown().result());
        app.click("lessonNext");
        QCOMPARE(said(app, "lessonText"), "Look <b>here");
        app.click("lessonNext");
        QTRY_VERIFY(app.find("lessonAnswer")->isVisible());
        app.type("lessonAnswer", "8");
        app.click("lessonAct");
        QCOMPARE(said(app, "lessonResponse"), "Right.");
    }

    void presentingHasLargeTypeAndFewControls()
    {
        WindowFixture app;
        app.open(kPair);
        app.run("heft");
        const auto typeSize = [&] { return app.find<GanttChart>("gantt")->xAxis->tickLabelFont().pointSizeF(); };
        const double usual = typeSize();
        for (const bool presenting : {true, false}) {
            press(app, Qt::Key_F11);
            QTRY_COMPARE(app.window().isFullScreen(), presenting);
            QVERIFY(presenting ? typeSize() > usual : typeSize() == usual);
            QCOMPARE(app.find<QTableView>("metrics")->horizontalHeader()->viewport()->font().pointSizeF(), typeSize());
            for (const char* detail : {"objective", "metrics", "colouring", "algorithmDock"})
                QTRY_COMPARE(app.find(detail)->isVisible(), !presenting);
            QVERIFY(app.find("run")->isVisible());
        }
    }
};

CLOUDLOOM_TEST(ClassroomTest)
#include "classroom_test.moc"
