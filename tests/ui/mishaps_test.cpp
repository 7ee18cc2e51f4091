#include "model/formats/output_file.h"
#include "model/store/store.h"
#include "support/mishaps.h"
#include "ui/document/elsewhere_box.h"
#include "ui/experiments/experiments_page.h"
#include "ui/runs/run_mark.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// What the window says and keeps when its databases fail.
class WindowMishapsTest : public QObject {
    Q_OBJECT

    static constexpr const char* kWork =
        "'vms': [{'id': 'a', 'count': 3}, {'id': 'b', 'mips': 2700}], "
        "'tasks': [{'id': 's', 'count': 30, 'length': 1100}, {'id': 'l', 'count': 11, 'length': 7300}]";

    static QString history() { return QString::fromStdString(Store::defaultPath()); }
    static int historyRows(WindowFixture& app) { return app.find<QTableView>("history")->model()->rowCount(); }

    template <class Dialog>
    static Dialog* shownDialog()
    {
        const auto dialog = [] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()); };
        if (!QTest::qWaitFor([&] { return dialog() != nullptr; }, 120'000))
            qFatal("No %s came", Dialog::staticMetaObject.className());
        return dialog();
    }

    /// Answers the offer with this path, or cancels the question if it is empty.
    static void chooseElsewhere(const QString& path)
    {
        QTest::mouseClick(shownDialog<ElsewhereBox>()->defaultButton(), Qt::LeftButton);
        QDialog* dialog = shownDialog<QFileDialog>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
        path.isEmpty() ? dialog->reject() : dialog->accept();
    }

    /// After this, the history holds one run, and the window has no connection to it.
    static void runOnce(WindowFixture& app)
    {
        app.open(kWork);
        app.run("fifo");
        QTRY_COMPARE(historyRows(app), 1);
        QTRY_VERIFY(!QFile::exists(history() + "-wal"));
    }

    static void closeInMidRun(WindowFixture& app)
    {
        app.choose("algorithm", "ga");
        app.type("evaluations", "900000000000");
        app.click("run");
        QTRY_VERIFY_WITH_TIMEOUT(app.shown().solution() && !app.shown().result()->convergence.empty(), 60'000);
        QVERIFY(app.window().close());
    }

private slots:
    void aRunThatTheHistoryRefusesIsStoredElsewhere_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("full") << "is full";
        QTest::newRow("damaged") << "Rename that file";
        QTest::newRow("newer") << "version 999";
    }

    void aRunThatTheHistoryRefusesIsStoredElsewhere()
    {
        QFETCH(const QString, cause);
        const QString mishap = QTest::currentDataTag();
        const QTemporaryDir folder;
        WindowFixture app;
        runOnce(app);
        if (mishap == "damaged")
            damageTable(history(), "metrics");
        if (mishap == "newer")
            runSql(history(), "PRAGMA user_version = 999");
        const QByteArray before = contentOf(history());
        {
            const FullDisk disk(mishap == "full" ? 0 : kUnlimited);
            app.choose("algorithm", "heft");
            app.click("run");
            shownDialog<ElsewhereBox>();
        }
        VERIFY_CONTAINS(shownDialog<ElsewhereBox>()->text(), cause);

        // Neither a change of mind nor a wrong file loses it.
        chooseElsewhere({});
        writeFile(folder.filePath("thesis.db").toStdString(), std::string(3000, 'n'));
        chooseElsewhere(folder.filePath("thesis.db"));
        VERIFY_CONTAINS(shownDialog<ElsewhereBox>()->text(), "thesis.db is not a database");
        chooseElsewhere(folder.filePath("spare"));
        VERIFY_CONTAINS(shownDialog<QMessageBox>()->text(), "Stored in");
        const Result stored = Store(folder.filePath("spare.sqlite").toStdString()).load(1);
        QVERIFY(*stored.answer()->schedule == *app.shown().solution()->schedule);
        QCOMPARE(contentOf(history()), before);
    }

    void theRunsOfARaceShareOneOffer()
    {
        const QTemporaryDir folder;
        WindowFixture app;
        runOnce(app);
        damageTable(history(), "metrics");
        app.find<QAction>("compareMode")->trigger();
        app.type("raceEvaluations", "300");
        app.click("race");
        QTRY_VERIFY_WITH_TIMEOUT(shownDialog<ElsewhereBox>()->text().startsWith("3 results"), 60'000);
        chooseElsewhere(folder.filePath("spare"));
        QCOMPARE(Store(folder.filePath("spare.sqlite").toStdString()).list().size(), 3U);
    }

    void closingInMidRunStoresTheBestPlan()
    {
        {
            WindowFixture app;
            app.open(kWork);
            closeInMidRun(app);
        }
        WindowFixture app(WindowFixture::Home::Keep);
        app.find("historyDock")->raise();
        app.clickRow("history", 0);
        QTRY_VERIFY(app.shown().solution());
        QCOMPARE(app.shown().result()->status, RunStatus::Stopped);
    }

    void closingInMidRunWithABrokenHistoryIsToldAtTheNextStart()
    {
        {
            WindowFixture app;
            runOnce(app);
            damageTable(history(), "metrics");
            closeInMidRun(app);
        }
        const WindowFixture app(WindowFixture::Home::Keep);
        const QString news = shownDialog<QMessageBox>()->text();
        VERIFY_CONTAINS(news, "last closed");
        const QString rescue = QRegularExpression("kept in (.*) instead").match(news).captured(1);
        QVERIFY(Store(rescue.toStdString()).load(1).answer());
    }

    void aKillInMidRunIsToldOnceAtTheNextStart()
    {
        {
            WindowFixture app;
            runOnce(app);
        }
        const RunMark ofAnotherWindow("pso · Going on");
        QVERIFY(killedAtByte(10'000, [] {
            const RunMark mark("ga · Cut short");
            writeFile(history().toStdString() + ".filler", std::string(20'000, 'n'));
        }));
        WindowFixture app(WindowFixture::Home::Keep);
        QVERIFY(shownDialog<QMessageBox>()->text().endsWith("not damaged.\n\nga · Cut short"));
        QTRY_COMPARE(historyRows(app), 1);
        QCOMPARE(RunMark::takeAbandoned(), QStringList());
    }

    void twoWindowsShareTheHistory()
    {
        WindowFixture first;
        runOnce(first);
        WindowFixture second(WindowFixture::Home::Keep);
        second.open(kWork);
        second.run("heft");
        QCOMPARE(second.shown().result()->id, 2);
        first.window().activateWindow();
        first.run("mct");
        QTRY_COMPARE(historyRows(first), 3);
    }

    void anExperimentGoesOnInAnotherDatabase()
    {
        const QTemporaryDir folder;
        WindowFixture app;
        app.find<QAction>("experimentsMode")->trigger();
        ExperimentSession& session = app.find<ExperimentsPage>()->session();
        session.replace(
            {.settings = {{"seeds", 500.0}},
             .inputs = {{.name = "work", .source = {.scenario = std::make_shared<Scenario>(scenarioOf(kWork))}}},
             .entrants = {{"random"}}});
        {
            const FullDisk disk(400'000);
            app.click("runExperiment");
            shownDialog<ElsewhereBox>();
        }
        VERIFY_CONTAINS(shownDialog<ElsewhereBox>()->text(), "is full");
        const auto stored = std::ssize(Store(session.database().toStdString()).list());
        QVERIFY(stored > 0 && stored < 500);
        chooseElsewhere(folder.filePath("spare"));
        QTRY_VERIFY_WITH_TIMEOUT(!session.running(), 60'000);
        QCOMPARE(session.status()->resumed, stored);
        QCOMPARE(Store(folder.filePath("spare.sqlite").toStdString()).list().size(), 500U);
    }
};

CLOUDLOOM_TEST(WindowMishapsTest)
#include "mishaps_test.moc"
