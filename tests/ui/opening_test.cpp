#include "ui/gantt/gantt_chart.h"
#include "ui/start/example_gallery.h"
#include "ui/start/import_dialog.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// The start page and the import of files.
class OpeningTest : public QObject {
    Q_OBJECT

    /// The third job has no run time. The others have 1, 4 and 1 cores.
    static QByteArray trace()
    {
        return "1 100 0 10 1 -1 -1 1 99 -1 1 1 1 -1 1 -1 -1 -1\n2 160 0 20 4 -1 -1 4 99 -1 1 2 1 -1 1 -1 -1 -1\n"
               "3 170 0 -1 1 -1 -1 1 99 -1 1 1 1 -1 1 -1 -1 -1\n4 400 0 30 1 -1 -1 1 99 -1 1 1 1 -1 1 -1 -1 -1\n";
    }

    template <class Dialog>
    static bool shows(WindowFixture& app)
    {
        return std::ranges::any_of(app.window().findChildren<Dialog*>(), &QWidget::isVisible);
    }

private slots:
    void twoClicksGiveAGanttChart()
    {
        WindowFixture app;
        QVERIFY(app.find("examples")->isVisible());
        app.clickRow("examples", 1);
        app.click("run");
        QTRY_VERIFY(app.find<GanttChart>()->view());
        QVERIFY(app.find("gantt")->isVisible());
        QCOMPARE(app.shown().result()->settings.algorithm, examples()[1].settings.algorithm);
    }

    void everyExampleRunsAndHasAThumbnail()
    {
        WindowFixture app;
        QCOMPARE(std::ssize(examples()), QDir(":/examples").entryList({"*.cloudloom"}).size());
        for (int row = 0; row < std::ssize(examples()); ++row) {
            const Scenario& scenario = *examples()[row].scenario;
            const auto* gallery = app.find<ExampleGallery>();
            QTRY_VERIFY2_WITH_TIMEOUT(gallery->thumbnail(row) || gallery->hostsThumbnail(row), scenario.name.c_str(),
                                      60'000);
            QVERIFY(!scenario.name.empty() && !scenario.description.empty());
            QCOMPARE(check(scenario).messages(Severity::Warning), Names());
        }
    }

    void aDroppedTraceIsPreviewedAndImportedWithItsOptions()
    {
        WindowFixture app;
        app.drop("jobs.swf", trace());
        QTRY_VERIFY(shows<ImportDialog>(app));
        const ImportPreview& preview = app.find<ImportDialog>()->preview();
        QCOMPARE(preview.profile.tasks, 3);
        QCOMPARE(preview.profile.spanSeconds, 300.0);
        QCOMPARE(preview.profile.cores.counts, std::vector<double>({2, 0, 1}));
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("importSummary")->toPlainText(), "run time");

        app.choose("platform", "forty-vms");
        QTRY_COMPARE(preview.rejected, 1);
        VERIFY_CONTAINS(app.find<QPlainTextEdit>("importSummary")->toPlainText(), "Fold");
        app.type("limit", "two");
        QVERIFY(!app.find("import")->isEnabled());
        app.choose("width", "fold");
        app.choose("arrivals", "zero");
        // Straight after typing, before the preview has followed.
        app.type("limit", "2");
        app.click("import");
        QTRY_COMPARE(std::ssize(app.document().scenario()->tasks), 2);
        const Scenario& scenario = *app.document().scenario();
        QCOMPARE(expandedCount(scenario.vms), 40);
        QCOMPARE(scenario.tasks[1].length, 80'000.0);
        QCOMPARE(scenario.tasks[1].arrival, 0.0);
        QVERIFY(app.document().origin().path.isEmpty());
        QCOMPARE(app.find<QListWidget>("recentFiles")->item(0)->text(), "jobs.swf");
    }

    void aDamagedTraceNamesItsLineAndChangesNothing()
    {
        WindowFixture app;
        app.open("'name': 'Mine'");
        app.drop("jobs.swf", trace() + "5 500 0 oops 1 -1 -1 1 99 -1 1 1 1 -1 1 -1 -1 -1\n");
        QTRY_VERIFY(shows<ImportDialog>(app));
        VERIFY_CONTAINS(app.find<QLabel>("importError")->text(), "line 5");
        QVERIFY(!app.find("import")->isEnabled());
        QTest::keyClick(app.find<ImportDialog>(), Qt::Key_Escape);
        QCOMPARE(app.document().scenario()->name, "Mine");
    }

    void aMatrixWithoutItsShapeAsksForTheMachines()
    {
        WindowFixture app;
        app.drop("matrix.txt", "1\n2\n3\n4\n5\n6\n");
        QTRY_VERIFY(shows<ImportDialog>(app));
        app.type("machines", "3");
        app.click("import");
        QTRY_COMPARE(std::ssize(app.document().scenario()->tasks), 2);
    }

    void theColumnsOfAnUnknownTableArePicked()
    {
        WindowFixture app;
        app.drop("jobs.csv", "was,dauer,kerne\na,10,2\nb,5,1\n");
        QTRY_VERIFY(shows<ImportDialog>(app));
        QVERIFY(!app.find("import")->isEnabled());
        QVERIFY(!app.find<QLabel>("importError")->text().contains("--"));
        app.choose("role3", "runtime");
        app.choose("role2", "runtime");
        QCOMPARE(app.find<QComboBox>("role3")->currentIndex(), 0);
        app.choose("unit2", "min");
        app.choose("role3", "cores");
        app.click("import");
        QTRY_COMPARE(totalWorkMi(*app.document().scenario()), 25 * 60 * 1000.0);
    }

    void aTieIsSettledWithOneClick()
    {
        WindowFixture app;
        app.drop("times.csv", "was,alt,neu\na,10,2\nb,5,1\n");
        QTRY_VERIFY(shows<ImportDialog>(app));
        QVERIFY(app.find("readAs-table")->isVisible() && !app.find("readAs-swf")->isVisible());
        app.click("readAs-etc");
        app.click("import");
        QTRY_COMPARE(std::ssize(app.document().scenario()->tasks), 2);
        QCOMPARE(app.document().scenario()->vms.at(1).id, "neu");
    }

    void aFileIsChosenFromAnArchive()
    {
        WindowFixture app;
        app.drop("all.zip", contentOf(CLOUDLOOM_SOURCE_DIR "/tests/fuzz/inputs/archive/several.zip"));
        QTRY_VERIFY(shows<ImportDialog>(app));
        QVERIFY(!app.find("import")->isEnabled());
        app.choose("member", "d/b.csv.gz");
        app.click("import");
        QTRY_COMPARE(app.document().scenario()->name, "b");
    }

    void theUnitOfOldWfFormatIsOffered()
    {
        WindowFixture app;
        app.drop("old.json",
                 R"({"workflow": {"jobs": [{"name": "a", "files": [{"name": "f", "link": "input", "size": 2000}]}]}})");
        QTRY_VERIFY(shows<ImportDialog>(app));
        app.choose("sizeUnit", "kb");
        QTRY_VERIFY(app.find<QPlainTextEdit>("importSummary")->toPlainText().contains("KB, which gives 2 MB"));
    }

    void whatIsNoWorkloadSaysWhereToGo()
    {
        WindowFixture app;
        app.drop("results.csv", "method,dataset,accuracy\na,d1,0.5\nb,d1,0.7\n");
        QTRY_VERIFY(shows<ImportDialog>(app));
        VERIFY_CONTAINS(app.find<QLabel>("importError")->text(), "Experiments");
        QTest::keyClick(app.find<ImportDialog>(), Qt::Key_Escape);
        app.drop("workflow.yml", "pegasus: '5.0'\n");
        QTRY_VERIFY(shows<QMessageBox>(app));
        VERIFY_CONTAINS(app.find<QMessageBox>()->text(), "WfFormat");
    }

    void aScenarioOpensAtOnceOrIsRefusedWithItsPlace()
    {
        WindowFixture app;
        app.drop("s.cloudloom", R"({"format": "cloudloom-scenario", "version": 1, "name": "Good"})");
        QTRY_COMPARE(app.document().scenario()->name, "Good");
        QVERIFY(app.document().origin().path.endsWith("/s.cloudloom"));
        app.drop("t.cloudloom", R"({"format": "cloudloom-scenario", "version": 1, "vms": [{"id": "v", "<i>mps": 1}]})");
        QTRY_VERIFY(shows<QMessageBox>(app));
        VERIFY_CONTAINS(app.find<QMessageBox>()->text(), "<i>mps");
        QCOMPARE(app.find<QMessageBox>()->textFormat(), Qt::PlainText);
        QCOMPARE(app.document().scenario()->name, "Good");
    }
};

CLOUDLOOM_TEST(OpeningTest)
#include "opening_test.moc"
