#include "model/formats/output_file.h"
#include "support/helpers.h"

namespace cloudloom::test {
namespace {

// Job 2 has no run time and job 3 no cores; job 4 takes its requested cores; job 5 has a part and a summary.
constexpr const char* kTrace = "; MaxProcs: 16\n"
                               "1 110 0 20.5 2 -1 -1 2 30 -1 1 7 1 3 1 1 -1 -1\n"
                               "2 100 0 -1 2 -1 -1 2 30 -1 5 7 1 3 1 1 -1 -1\n"
                               "3 100 0 5 -1 -1 -1 -1 30 -1 1 7 1 3 1 1 -1 -1\n"
                               "4 105 0 40 -1 -1 -1 4 10 -1 0 8 1 -1 2 1 1 -1\n"
                               "5 120 0 3 1 -1 -1 1 9 -1 2 8 1 -1 2 1 -1 -1\n"
                               "5 120 0 6 1 -1 -1 1 9 -1 1 8 1 -1 2 1 -1 -1\n";

constexpr const char* kDax = R"(<?xml version="1.0"?>
<adag version="2.1">
<job id="a" name="cut" runtime="2.5"><uses file="raw" link="input" size="1000000"/>
  <uses file="mid" link="output" size="3000000"/><uses file="log" link="output" size="500"/></job>
<job id="b" name="sum"><uses file="mid" link="input" size="7"/></job>
<child ref="b"><parent ref="a"/><parent ref="a"/></child>
</adag>)";

constexpr const char* kOldWfFormat = R"({"schemaVersion": "1.2", "workflow": {"jobs": [
{"name": "a", "category": "cut", "runtime": 2.5, "files": [{"link": "input", "name": "raw", "size": 1000000},
  {"link": "output", "name": "mid", "size": 3000000}]},
{"name": "b", "category": "sum", "parents": ["a"], "files": [{"link": "input", "name": "mid", "size": 3000000}]}]}})";

constexpr const char* kNewWfFormat = R"({"schemaVersion": "1.5", "workflow": {
"execution": {"tasks": [{"id": "a", "runtimeInSeconds": 2.5}]},
"specification": {"tasks": [{"id": "a", "name": "cut_1", "children": ["b"], "inputFiles": ["raw"], "outputFiles": ["mid"]},
  {"id": "b", "name": "sum_2", "parents": ["a"], "inputFiles": ["mid"]}],
"files": [{"id": "raw", "sizeInBytes": 1000000}, {"id": "mid", "sizeInBytes": 3000000}]}}})";

std::string replaced(const char* text, const char* part, const char* with)
{
    return QByteArray(text).replace(part, with).toStdString();
}

} // namespace

class ImportsTest : public QObject {
    Q_OBJECT

private slots:
    void swfKeepsUsableJobsAndSaysWhatItSkipped()
    {
        const Import imported = importText(kTrace);
        const std::vector<Task> expected{{"1", 0, 2, 20'500, 5, 30, Label("app-3"), Label("7")},
                                         {"4", 0, 4, 40'000, 0, 40, Label("queue-2"), Label("8")},
                                         {"5", 0, 1, 6000, 15, 9, Label("queue-2"), Label("8")}};
        QVERIFY(imported.scenario.tasks == expected);
        QCOMPARE(imported.skipped, 3);
        QCOMPARE(imported.warnings.size(), 4U);
        QCOMPARE(imported.scenario.vms.at(0).cores, 16);
        QVERIFY(imported.scenario.edges.empty());
    }

    void optionsReshapeATrace()
    {
        const Scenario scenario =
            importText(kTrace,
                       {.limit = 2, .zeroArrivals = true, .foldWidth = true, .referenceMips = 10, .dependencies = true})
                .scenario;
        QCOMPARE(scenario.tasks.size(), 2U);
        QCOMPARE(scenario.tasks[0].length, 20.5 * 10 * 2);
        QCOMPARE(scenario.tasks[0].cores, 1);
        QCOMPARE(scenario.tasks[0].arrival, 0);
        QVERIFY((scenario.edges == std::vector<Edge>{{"1", "4"}}));
    }

    void swfSurvivesASpreadsheet()
    {
        for (const char* separator : {"\t", ",", ";", "   "})
            QVERIFY2(importText(replaced(kTrace, " ", separator)).scenario == importText(kTrace).scenario, separator);
        QVERIFY(importText(QByteArray(kTrace).replace(' ', ';').replace('.', ',').toStdString()).scenario ==
                importText(kTrace).scenario);
        const std::string titled =
            "id submit wait run cores cpu mem req est rmem status user group app queue part prec think\n";
        QVERIFY(importText(titled + kTrace).scenario == importText(kTrace).scenario);
    }

    void everyWorkflowFormatGivesTheSameGraph()
    {
        std::vector<Task> expected{{.id = "a", .length = 2500, .type = Label("cut")},
                                   {.id = "b", .length = 1000, .type = Label("sum")}};
        expected[0].details.edit().input = 1;
        for (const char* text : {kDax, kOldWfFormat, kNewWfFormat}) {
            const Import imported = importText(text);
            QVERIFY2(imported.scenario.tasks == expected, text);
            QVERIFY((imported.scenario.edges == std::vector<Edge>{{"a", "b", 3}}));
            VERIFY_CONTAINS(imported.warnings.at(0).c_str(), "without a run time, which were given 1 s: 1.");
        }
    }

    void lineEndsEncodingsAndGzipChangeNothing()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("input.dat").toStdString();
        for (const char* text : {kTrace, kDax, kOldWfFormat, kNewWfFormat, "id,length\na,1\n", "1 2\n3\n4\n"}) {
            const QByteArray wide =
                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(text));
            for (const std::string& saved :
                 {replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"), "\xef\xbb\xbf" + std::string(text),
                  wide.toStdString(), gzipped(text).toStdString()}) {
                QFile::remove(path.c_str());
                writeFile(path, saved);
                QVERIFY2(importFile(path).scenario == importText(text).scenario, text);
            }
        }
    }

    void refusesFilesThatCannotBeRead()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("trace.gz").toStdString();
        VERIFY_CONTAINS(refusalOf([&] { importFile(path); }), "trace.gz: it cannot be opened");
        VERIFY_CONTAINS(refusalOf([&] { importFile(folder.path().toStdString()); }), "it is a folder");
        writeFile(path, gzipped(kTrace).chopped(20).toStdString());
        VERIFY_CONTAINS(refusalOf([&] { importFile(path); }), "damaged or cut short");
        QVERIFY(QFile::resize(path.c_str(), limits::kInputBytes + 1));
        VERIFY_CONTAINS(refusalOf([&] { importFile(path); }), "limit of 2 GiB");
    }

    void refusesWithThePlace_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* message, const std::string& text) {
            QTest::newRow(message) << QByteArray::fromStdString(text);
        };
        row("input: it is empty", " \n");
        row("none of the formats", "Dear reader");
        row("line 5: a job has 18 fields, and this line has 17", replaced(kTrace, "4 105 0", "4 105"));
        row("line 2: field 4 is \"20,5\"", replaced(kTrace, "20.5", "20,5"));
        const std::string commas = replaced(kTrace, " ", ",");
        const std::string semicolons = replaced(kTrace, " ", ";");
        row("line 2: field 4 is \"20,500\"", replaced(commas.c_str(), "20.5", "\"20,500\""));
        row("line 2: field 4: \"20.500\" may be 20.5 or 20500", replaced(semicolons.c_str(), "20.5", "20.500"));
        row("line 2: field 1 is \"#REF!\"", replaced(kTrace, "1 110", "#REF! 110"));
        row("line 2: field 6 is \"\u22121\"", replaced(kTrace, "-", "\u2212"));
        row("line 2: the job's number is -1", replaced(kTrace, "1 110", "-1 110"));
        row("line 6: there is no task \"z\"", replaced(kDax, "parent ref=\"a\"", "parent ref=\"z\""));
        row("line 5: another task has the id \"a\"", replaced(kDax, "id=\"b\"", "id=\"a\""));
        row("line 3: runtime is \"2,5\"", replaced(kDax, "2.5", "2,5"));
        row("line 7: this is not valid XML", replaced(kDax, "</adag>", "</dag>"));
        row("no XML entities", "<!DOCTYPE adag [<!ENTITY a \"b\">]><adag/>");
        row("limit of 64 levels", "<adag>" + QByteArray("<a>").repeated(70).toStdString());
        row("line 2: runtime: must be a number", replaced(kOldWfFormat, "2.5", "\"n/a\""));
        row("line 1: JSON allows no comments", "// made by hand\n" + std::string(kNewWfFormat));
        row("has no tasks", R"({"workflow": {}})");
    }

    void refusesWithThePlace()
    {
        QFETCH(QByteArray, text);
        VERIFY_CONTAINS(refusalOf([&] { importText(text.toStdString()); }), QTest::currentDataTag());
    }

    void readingCanBeCancelled()
    {
        Progress progress;
        progress.cancel();
        for (const char* text : {kDax, kNewWfFormat, "id,length\na,1\n", "1 2\n3\n4\n"})
            QVERIFY_THROWS_EXCEPTION(Cancelled, importFile(inputFromBytes("input", text), {}, progress));
    }
};

CLOUDLOOM_TEST(ImportsTest)

} // namespace cloudloom::test

#include "imports_test.moc"
