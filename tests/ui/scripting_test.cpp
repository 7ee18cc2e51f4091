#include "model/store/store.h"
#include "support/scripts.h"
#include "ui/compare/compare_page.h"
#include "ui/experiments/experiments_page.h"
#include "ui/scripts/code_editor.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// The Script workspace, and scripts in the other workspaces.
class ScriptingTest : public QObject {
    Q_OBJECT

    static CodeEditor& enter(WindowFixture& ui, const QString& start)
    {
        ui.open("'vms': [{'id': 'a'}, {'id': 'b', 'mips': 2000}], 'tasks': [{'id': 't', 'count': 6, 'length': 2000}]");
        ui.find<QAction>("scriptPageMode")->trigger();
        ui.click("start-" + start);
        return *ui.find<CodeEditor>();
    }

    static void typeAtTop(CodeEditor& editor, const QString& line)
    {
        QTest::keyClick(&editor, Qt::Key_Home, Qt::ControlModifier);
        QTest::keyClicks(&editor, line);
        QTest::keyClick(&editor, Qt::Key_Return);
    }

    static void awaitRun(WindowFixture& ui)
    {
        QTRY_VERIFY_WITH_TIMEOUT(ui.shown().result() && ui.shown().result()->id > 0, 120'000);
    }

    static void run(WindowFixture& ui)
    {
        ui.click("run");
        awaitRun(ui);
    }

    /// Returns the command that the question showed, or nothing if there was none.
    static QString clickAndAnswer(WindowFixture& ui, const QString& button, const QString& answer)
    {
        QString command;
        QObject guard;
        QTimer::singleShot(0, &guard, [&] {
            command = ui.find<QPlainTextEdit>("consentCommand")->toPlainText();
            ui.click(answer);
        });
        ui.click(button);
        return command;
    }

private slots:
    void runsWhatIsInTheEditor()
    {
        WindowFixture ui;
        CodeEditor& editor = enter(ui, "list_rule.lua");
        typeAtTop(editor, "print('<b>size', parameters.size)");
        typeAtTop(editor, "-- parameter size = 3 (1 to 9): A size.");
        QCOMPARE(ui.find<QLineEdit>("size")->text(), "3");
        QVERIFY(!ui.find("evaluations")->isVisible() && ui.find("timeLimit")->isVisible());
        ui.type("size", "7");
        run(ui);
        // Four tasks of 1 s on b, and two of 2 s on a.
        QCOMPARE(ui.shown().solution()->value, 4.0);
        QCOMPARE(ui.find<QPlainTextEdit>("scriptOutput")->toPlainText(), "<b>size\t7");
        QVERIFY(editor.isVisible());
        QVERIFY(!editor.document()->firstBlock().layout()->formats().isEmpty());
        ui.click("scriptSchedule");
        VERIFY_CONTAINS(ui.find<QLabel>("runFacts")->text(), "list_rule.lua");
    }

    void marksAnErrorByItsLine()
    {
        WindowFixture ui;
        CodeEditor& editor = enter(ui, "list_rule.lua");
        typeAtTop(editor, "x = nil + 1");
        typeAtTop(editor, "");
        run(ui);
        QCOMPARE(editor.markedLine(), 2);
        VERIFY_CONTAINS(ui.find<QLabel>("scriptFault")->text(), "list_rule.lua:2: attempt to perform arithmetic");
        typeAtTop(editor, "end");
        QTRY_COMPARE(editor.markedLine(), 1);
        typeAtTop(editor, "-- kind: wolf");
        QVERIFY(!ui.find("run")->isEnabled());
        VERIFY_CONTAINS(ui.find<QLabel>("runState")->text(), "\"wolf\" is not one of");
    }

    void stopEndsAnEndlessLoop()
    {
        WindowFixture ui;
        typeAtTop(enter(ui, "list_rule.lua"), "print('in') while true do end");
        ui.click("run");
        QTRY_COMPARE_WITH_TIMEOUT(ui.find<QPlainTextEdit>("scriptOutput")->toPlainText(), "in", 60'000);
        ui.click("stop");
        awaitRun(ui);
        QCOMPARE(ui.shown().result()->status, RunStatus::Stopped);
    }

    void losesNoTextAndReopensAStoredScript()
    {
        {
            WindowFixture ui;
            CodeEditor& editor = enter(ui, "dispatcher.lua");
            typeAtTop(editor, "-- as run");
            ui.choose("first", "oldest");
            run(ui);
            typeAtTop(editor, "-- never saved");
        }
        WindowFixture ui(WindowFixture::Home::Keep);
        const CodeEditor& editor = *ui.find<CodeEditor>();
        QVERIFY(editor.toPlainText().startsWith("-- never saved\n-- as run"));
        ui.find("historyDock")->raise();
        ui.clickRow("history", 0);
        QTRY_VERIFY(editor.toPlainText().startsWith("-- as run"));
        QCOMPARE(ui.find<QComboBox>("first")->currentData(), "oldest");
        auto* tabs = ui.find<QTabBar>("scriptTabs");
        QCOMPARE(tabs->count(), 2);
        QCOMPARE(tabs->tabText(0), "dispatcher.lua *");

        ui.find<QAction>("scriptPageMode")->trigger();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(0).center());
        QTimer::singleShot(0, &ui.window(), [&] { ui.find<QMessageBox>()->button(QMessageBox::Cancel)->click(); });
        ui.click("closeScript");
        QVERIFY(editor.toPlainText().startsWith("-- never saved"));
    }

    void opensAndSavesAFileWithoutRunningIt()
    {
        WindowFixture ui;
        ui.drop("mine.lua", "\xEF\xBB\xBFreturn 1\r\n");
        CodeEditor& editor = *ui.find<CodeEditor>();
        QTRY_VERIFY(editor.isVisible());
        typeAtTop(editor, "\t-- mine");
        QTest::keySequence(&editor, QKeySequence::Save);
        QCOMPARE(readScript(MainWindow::recentFiles().front().toStdString()).text, "  -- mine\n  return 1\n");
        QCOMPARE(ui.find<QTabBar>("scriptTabs")->tabText(0), "mine.lua");
        QVERIFY(!ui.shown().result());
    }

    void aCommandStartsOnlyWithConsent()
    {
        WindowFixture ui;
        CodeEditor& editor = enter(ui, "list_rule.py");
        QCOMPARE(clickAndAnswer(ui, "run", "refuseCommand"), "python3");
        QVERIFY(!ui.shown().result());
        QCOMPARE(clickAndAnswer(ui, "run", "allowCommand"), "python3");
        awaitRun(ui);
        QCOMPARE(ui.shown().solution()->value, 4.0);
        Result foreign = *ui.shown().result();
        typeAtTop(editor, "1 / 0");
        QCOMPARE(clickAndAnswer(ui, "run", "refuseCommand"), "");
        awaitRun(ui);
        QCOMPARE(editor.markedLine(), 1);

        // The same command with somebody else's script is another matter.
        putScript(foreign.settings.arguments, {"list_rule.py", "# theirs"});
        Store(Store::defaultPath()).add(foreign);
        run(ui);
        ui.find("historyDock")->raise();
        QTRY_COMPARE(ui.find<QTableView>("history")->model()->rowCount(), 4);
        ui.clickRow("history", 1);
        QTRY_COMPARE(editor.toPlainText(), "# theirs");
        QTRY_VERIFY(ui.find("run")->isEnabled());
        QCOMPARE(clickAndAnswer(ui, "run", "refuseCommand"), "python3");
    }

    void aScriptRaces()
    {
        WindowFixture ui;
        enter(ui, "grey_wolf.lua");
        ui.find<QAction>("compareMode")->trigger();
        auto* list = ui.find<QListWidget>("entrants");
        ui.clickRow("entrants", list->row(list->findItems("Lua script", Qt::MatchExactly).front()));
        ui.type("raceEvaluations", "150");
        ui.click("race");
        RunField& field = ui.find<ComparePage>()->field();
        QTRY_VERIFY_WITH_TIMEOUT(!field.running(), 120'000);
        QCOMPARE(field.titles().back(), "grey_wolf.lua");
        QCOMPARE(field.results().back()->evaluations, 150);
    }

    void anExperimentTakesACopyAndSweepsItsParameters()
    {
        WindowFixture ui;
        typeAtTop(enter(ui, "grey_wolf.py"), "# in an experiment");
        ui.find<QAction>("experimentsMode")->trigger();
        ExperimentSession& session = ui.find<ExperimentsPage>()->session();
        ui.find<QAction>("addOpenScenario")->trigger();
        ui.find<QAction>("addAlgorithm-external")->trigger();
        ui.type("reach", "1.5");
        ui.click("acceptEntry");
        ui.click("addSweep");
        ui.choose("sweptSetting", "external.wolves");
        ui.type("sweptValues", "4, 6");
        ui.click("acceptEntry");
        ui.type("seeds", "2");
        ui.type("evaluations", "30");
        QCOMPARE(clickAndAnswer(ui, "runExperiment", "refuseCommand"), "python3");
        QVERIFY(!session.running() && !session.results());
        clickAndAnswer(ui, "runExperiment", "allowCommand");
        QTRY_VERIFY_WITH_TIMEOUT(!session.running(), 120'000);
        QCOMPARE(session.results()->runs.size(), 4);
        QCOMPARE(session.results()->failedCount(), 0);
        QCOMPARE(session.design()->variants[1].name, "grey_wolf (wolves=6)");
        QCOMPARE(std::get<double>(session.design()->variants[1].settings.arguments.at("reach")), 1.5);
    }
};

CLOUDLOOM_TEST(ScriptingTest)
#include "scripting_test.moc"
