#include "model/formats/output_file.h"
#include "ui/experiments/experiments_page.h"
#include "ui/window_fixture.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// What the Experiments workspace asks as it opens other people's files.
class OpeningResultsTest : public QObject {
    Q_OBJECT

    static bool asks(WindowFixture& ui, const char* name)
    {
        const auto* dialog = ui.window().findChild<QDialog*>(name);
        return dialog && dialog->isVisible();
    }

private slots:
    void asksBeforeReadingOutsideTheFolder()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("theirs"));
        writeFile(folder.filePath("note.txt").toStdString(), "private");
        const QString path = folder.filePath("theirs/e.experiment");
        writeFile(path.toStdString(), R"({"format": "cloudloom-experiment", "version": 1,
            "algorithms": [{"id": "lua", "parameters": {"script": "../note.txt"}}]})");
        WindowFixture ui;
        auto* page = ui.find<ExperimentsPage>();
        for (const char* answer : {"refuseFiles", "allowFiles"}) {
            page->open(path);
            QTRY_VERIFY(asks(ui, "fileConsent"));
            QCOMPARE(ui.find<QPlainTextEdit>("consentFiles")->toPlainText(), folder.filePath("note.txt"));
            QVERIFY(page->session().draft().entrants.empty());
            ui.click(answer);
            QTRY_VERIFY(!ui.window().findChild<QDialog*>("fileConsent"));
        }
        QTRY_COMPARE(page->session().draft().entrants.size(), 1U);
    }

    void letsTheUserNameTheColumns()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("r.csv").toStdString(), "algorithm,q,value\na,7,1\na,9,2\nb,7,3\nb,9,4\n");
        WindowFixture ui;
        auto* page = ui.find<ExperimentsPage>();
        const std::optional<Samples>& samples = page->session().openedSamples();
        page->open(folder.filePath("r.csv"));
        QTRY_VERIFY(asks(ui, "resultColumns"));
        ui.choose("role1", "Scenario");
        ui.click("readColumns");
        QTRY_VERIFY(samples && !ui.window().findChild<QDialog*>("resultColumns"));
        QCOMPARE(samples->scenarios(), (Names{"q=7", "q=9"}));

        ui.click("chooseColumns");
        QTRY_VERIFY(asks(ui, "resultColumns"));
        QCOMPARE(ui.find<QComboBox>("role1")->currentText(), "Scenario");
        QTest::keyClick(ui.find("largerIsBetter"), Qt::Key_Space);
        ui.click("readColumns");
        QTRY_VERIFY(samples && samples->largerIsBetter);
    }
};

CLOUDLOOM_TEST(OpeningResultsTest)
#include "opening_results_test.moc"
