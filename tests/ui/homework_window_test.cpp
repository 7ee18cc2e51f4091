#include "model/formats/output_file.h"
#include "model/formats/scenario_file.h"
#include "ui/dialog_answers.h"
#include "ui/document/recovery.h"
#include "ui/hand/hand_page.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

class HomeworkWindowTest : public QObject {
    Q_OBJECT

    static QString said(WindowFixture& app, const char* label) { return app.find<QLabel>(label)->text().simplified(); }
    static const Lesson& lessonOf(WindowFixture& app) { return *app.document().scenario()->lesson; }

    static void openFile(WindowFixture& app, const QString& path)
    {
        const QSignalSpy opened(&app.document(), &Document::superseded);
        emit app.window().fileRequested(path);
        QTRY_COMPARE(opened.size(), 1);
        QTRY_VERIFY(app.window().workspace()->objectName() == "workload");
        QVERIFY(!app.find("lessonText")->visibleRegion().isEmpty());
    }

    static void finish(WindowFixture& app, const char* outcome)
    {
        app.click("startHomework");
        QTRY_VERIFY2_WITH_TIMEOUT(said(app, "homeworkMessage").contains(outcome),
                                  qPrintable(said(app, "homeworkMessage")), 60'000);
    }

    static void closeDialog(WindowFixture& app)
    {
        app.find("homeworkDialog")->close();
        QTRY_VERIFY(!app.window().findChild<QDialog*>("homeworkDialog"));
    }

    static void setHomework(WindowFixture& app, const QTemporaryDir& folder, const char* id)
    {
        if (!QFile::exists(folder.filePath("class.csv")))
            writeFile(folder.filePath("class.csv").toStdString(), "id,name\ns1,<b>Student 1\ns2,Student 2\n");
        app.find<QAction>("setHomework")->trigger();
        app.choose("assignment", id);
        app.type("classList", folder.filePath("class.csv"));
        app.type("handoutFolder", folder.filePath("out"));
        finish(app, "2 files were written");
        closeDialog(app);
        openFile(app, folder.filePath("out/s1.cloudloom"));
    }

private slots:
    void homeworkIsSetDoneAndMarked()
    {
        const QTemporaryDir folder;
        WindowFixture app;
        setHomework(app, folder, "heft");
        const Result heft = runOn(*app.document().scenario(), {.algorithm = "heft"});
        app.click("lessonNext");
        app.type("lessonAnswer", "1");
        app.click("lessonNext");
        app.clickRow("lessonOrder", 1);
        app.click("moveUp");
        QVERIFY(lessonOf(app).questions[1].answer.starts_with("t2\nt1\nt3"));
        app.click("lessonNext");
        QTest::keyClick(app.find(QString("choice%1").arg(executionOf(heft, "t6").vm + 1)), Qt::Key_Space);
        app.click("lessonNext");
        QVERIFY(!app.find("lessonAct")->isVisible());
        // It is typed, and saved without being entered.
        app.type("lessonAnswer", QString::number(metricOf(heft, "makespan")));
        app.find<QAction>("save")->trigger();
        app.click("lessonNext");
        app.click("makePlan");
        QTest::keyClick(app.find("tray"), Qt::Key_Return);
        const std::string plan = "p1: t1";
        QTRY_COMPARE(lessonOf(app).questions[4].answer, plan);
        app.click("undoMove");
        QVERIFY(lessonOf(app).questions[4].answer.empty() && !app.document().modified());
        app.click("redoMove");
        app.click("lessonSave");

        openFile(app, folder.filePath("out/s2.cloudloom"));
        QCOMPARE(app.find<HandPage>()->session().plan().text(), "");
        openFile(app, folder.filePath("out/s1.cloudloom"));
        QCOMPARE(app.find<HandPage>()->session().plan().text(), plan);
        VERIFY_CONTAINS(said(app, "lessonText"), "Make a plan");
        VERIFY_CONTAINS(said(app, "lessonProgress"), "5 of 5");

        app.find<QAction>("markHomework")->trigger();
        app.type("returnedFiles", folder.filePath("out"));
        app.type("marksFile", folder.filePath("marks.csv"));
        finish(app, "Marked: 1. Not answered: 1.");
        QCOMPARE(app.find<QTableWidget>("marks")->item(0, 2)->text(), "3 of 10");
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("feedback")->toPlainText(), "7 tasks are not on a VM");
        VERIFY_CONTAINS(contentOf(folder.filePath("marks.csv")), "<b>Student 1,3,10,0,0,1,2,0,marked");
    }

    void theWindowGivesNoAnswerAway()
    {
        const QTemporaryDir folder;
        WindowFixture app;
        setHomework(app, folder, "heft");
        // A lecturer who has looked at a file can still make them all again.
        setHomework(app, folder, "heft");
        for (const char* action : {"writeLesson", "capacityMode", "experimentsMode"})
            QVERIFY2(!app.find<QAction>(action)->isEnabled(), action);
        app.find<QAction>("handMode")->trigger();
        QTRY_VERIFY(!Job::anyBusy());
        QCOMPARE(app.find<QTableWidget>("scoreboard")->columnCount(), 2);
        app.find<QAction>("scheduleMode")->trigger();
        app.click("run");
        QTRY_VERIFY(QApplication::activeModalWidget());
        QApplication::activeModalWidget()->close();
        QVERIFY(!app.shown().live() && !app.shown().result());
        app.document().edit("edit", [](Scenario& scenario) { scenario.edges.pop_back(); });
        VERIFY_CONTAINS(said(app, "lessonProgress"), "You have changed the scenario");
        app.open("'vms': [{'id': 'a'}]");
        QVERIFY(app.find<QAction>("writeLesson")->isEnabled() && app.find<QAction>("capacityMode")->isEnabled());
    }

    void aScriptIsHandedInAndRecovered()
    {
        const QTemporaryDir folder;
        WindowFixture app;
        setHomework(app, folder, "backfilling");
        while (app.find("lessonNext")->isEnabled())
            app.click("lessonNext");
        app.click("writeScript");
        app.click("takeScript");
        app.click("lessonAct");
        QTRY_VERIFY_WITH_TIMEOUT(said(app, "lessonResponse").contains("Your script runs"), 60'000);
        const QDir kept(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
        QTRY_VERIFY_WITH_TIMEOUT(!kept.entryList({"*.cloudloom"}).isEmpty(), 60'000);
        VERIFY_CONTAINS(contentOf(kept.filePath(kept.entryList({"*.cloudloom"}).first())), "function dispatch(events)");
    }

    void theEditorOffersListsForSeveralQuestions()
    {
        WindowFixture app;
        app.open("'vms': [{'id': 'a'}, {'id': 'b', 'mips': 2000}], 'tasks': [{'id': 'x', 'length': 8000}, {'id': 'y', "
                 "'length': 4000}]");
        const auto pick = [&](const char* list, const char* item) {
            app.choose(list, item);
            QTest::qWait(1);
        };
        app.find<QAction>("writeLesson")->trigger();
        app.click("removeStep");
        app.find<QTabWidget>("lessonParts")->setCurrentIndex(1);
        QTest::keyClicks(app.find("question"), "Rank?");
        pick("measure", "The upward rank, as in HEFT");
        pick("task", "y");
        QTRY_VERIFY(said(app, "expectedAnswer").endsWith(": 3 s"));
        app.click("addQuestion");
        QTest::keyClicks(app.find("question"), "Plan!");
        pick("kind", "plan");
        QTRY_VERIFY(said(app, "expectedAnswer").endsWith("The optimum is 4 s."));
        app.click("addQuestion");
        QTest::keyClicks(app.find("question"), "Which?");
        pick("kind", "choice");
        pick("measure", "My own choices");
        app.find<QPlainTextEdit>("choices")->setPlainText("no\nyes");
        QTRY_VERIFY(said(app, "expectedAnswer").contains("which of the choices"));
        app.find<QListWidget>("right")->item(1)->setCheckState(Qt::Checked);
        QTRY_VERIFY(said(app, "expectedAnswer").endsWith(": yes"));
        app.click("raiseQuestion");
        app.click("acceptLesson");
        QCOMPARE(lessonOf(app).questions.at(1).right, Names{"yes"});
        QVERIFY(scenarioFromText(scenarioText(*app.document().scenario())) == *app.document().scenario());

        QTRY_VERIFY(app.find("lessonAnswer")->isVisible());
        app.type("lessonAnswer", "3");
        app.click("lessonAct");
        VERIFY_CONTAINS(said(app, "lessonProgress"), "solved: 1 of 3");
        app.click("lessonRestart");
        QCOMPARE(app.find<QLineEdit>("lessonAnswer")->text(), "");
        VERIFY_CONTAINS(said(app, "lessonProgress"), "solved: 0 of 3");
    }
};

CLOUDLOOM_TEST(HomeworkWindowTest)
#include "homework_window_test.moc"
