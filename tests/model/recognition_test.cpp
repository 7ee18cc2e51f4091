#include "model/formats/archive.h"
#include "model/formats/output_file.h"
#include "model/import_checks.h"

namespace cloudloom::test {

class RecognitionTest : public QObject {
    Q_OBJECT

    static std::string numbers(int columns, int rows, int first)
    {
        std::string text;
        for (int cell = 0; cell < columns * rows; ++cell)
            text += std::to_string(cell % columns == 0 ? first : 3) + (cell % columns == columns - 1 ? '\n' : ' ');
        return text;
    }

    static InputFile unpacked(const QString& seed, const std::string& member = {})
    {
        Progress unwatched;
        return unpack({"input", fuzzSeed("archive/" + seed)}, member, unwatched);
    }

private slots:
    void everySeedIsTakenForItsOwnFormat()
    {
        for (const Format& format : formats()) {
            // It is known by its folder. One of its files alone is a column of lengths.
            if (format.id == "planetlab")
                continue;
            const QString folder = QString::fromStdString(format.id);
            for (const QString& name :
                 QDir(CLOUDLOOM_SOURCE_DIR "/tests/fuzz/inputs/" + folder).entryList(QDir::Files)) {
                const Recognition found = recognise(inputFromBytes("input", fuzzSeed(folder + '/' + name)).text, {});
                QVERIFY2(found.formats == std::vector{&format},
                         qPrintable(folder + '/' + name + ' ' + found.refusal.c_str()));
            }
        }
    }

    void aTieNamesBothFormatsAndTheWayOut()
    {
        const std::string wide = numbers(18, 3, 7);
        VERIFY_CONTAINS(importRefusal(wide), "ETC matrix, SWF trace. Choose the format (--format etc | --format swf)");
        VERIFY_CONTAINS(importRefusal(wide), "--machines");
        QCOMPARE(importText(wide, {.machines = 18}).scenario.vms.size(), 18U);
        QCOMPARE(importText(wide, {.format = "swf"}).scenario.vms.size(), 1U);
        const std::string named = "was,dauer,kerne\na,10,2\nb,5,1\n";
        VERIFY_CONTAINS(importRefusal(named), "Task table, ETC matrix.");
        QCOMPARE(importText(named, {.format = "etc"}).scenario.vms.at(1).id, "kerne");
        VERIFY_CONTAINS(importRefusal("2 3\n1 5 0\n2 4 0\n"), "ETC matrix, STG task graph.");
    }

    void aWideMatrixWithItsFirstLineIsNoTrace()
    {
        QCOMPARE(importText("Task run times\n2 3 0\n" + numbers(3, 2, 7)).scenario.vms.size(), 3U);
        QCOMPARE(importText("3 18\n" + numbers(18, 3, 7)).format, "etc");
    }

    void aTraceWithTitlesAndFurtherColumnsIsATrace()
    {
        const std::string titles = "id,submit,wait,runtime,cpus,a,b,c,d,e,f,g,h,i,j,k,l,m,graph\n";
        QCOMPARE(importText(titles + "1,0,0,9,1,-1,-1,1,9,-1,1,1,1,1,1,1,-1,0,first\n").format, "swf");
    }

    void aBareColumnHintsAtMachines()
    {
        VERIFY_CONTAINS(warningsOf(importText(numbers(1, 6, 7))), "--machines");
        QCOMPARE(warningsOf(importText("length\n" + numbers(1, 6, 7))), "");
    }

    void whatIsNotReadIsNamed_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* message, const QByteArray& text) { QTest::newRow(message) << text; };
        row("Parquet", "PAR1" + QByteArray(20, '\0') + "PAR1");
        row("Save the sheet as CSV", "\xd0\xcf\x11\xe0" + QByteArray(20, '\0'));
        row("YAML of Pegasus 5", "name: mine\npegasus: '5.0'\njobs:\n- {id: a, type: job}\n");
        row("it is JSON, but not", R"({"nodes": [{"tasks": 1}]})");
        row("it is an experiment", R"({"format": "cloudloom-experiment", "algorithms": []})");
        row("Use sacct -P", "JobID           Elapsed \n------------ ---------- \n1              00:01:00 \n");
        row("only XML that is read", "<platform/>");
        row("cloudloom stats", "algorithm,instance,runtime\nheft,a,1\n");
        row("table of results", "workflow,vm1,vm2\nw1,10,11\nw2,3,4\n");
        row("go to Experiments", "task,HEFT,Min-Min\na,10,11\n");
    }

    void whatIsNotReadIsNamed()
    {
        QFETCH(QByteArray, text);
        VERIFY_CONTAINS(importRefusal(text.toStdString()), QTest::currentDataTag());
    }

    void nullIsRefusedWhereItCannotMeanNone()
    {
        VERIFY_CONTAINS(refusalOf([] { scenarioOf("'vms': [{'id': 'a', 'bootTime': null}]"); }),
                        "bootTime: must be a number");
        QCOMPARE(scenarioOf("'vms': [{'id': 'a', 'ram': null, 'host': null}]").vms.at(0).ram, kAbsent);
    }

    void anArchiveGivesItsOnlyFileAndNoLink()
    {
        for (const char* name : {"one.tar", "one.tar.xz"}) {
            const InputFile file = unpacked(name);
            QCOMPARE(file.text, "id,length\na,1\n");
            QCOMPARE(file.name, "input/a.csv");
            QVERIFY(file.packed);
            VERIFY_CONTAINS(refusalOf([&] { unpacked(name, "link"); }), "has no file \"link\"");
        }
    }

    void anArchiveOfSeveralAsksForOne()
    {
        VERIFY_CONTAINS(refusalOf([] { unpacked("several.zip"); }),
                        "2 files. Choose one (--member): \"a.csv\", \"d/b.csv.gz\"");
        for (const char* member : {"a.csv", "d/b.csv.gz", "b.csv.gz"})
            QCOMPARE(unpacked("several.zip", member).text, "id,length\na,1\n");
    }

    void anArchiveIsReadFromDiskAndNeverReplaced()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("in.tgz").toStdString();
        writeFile(path, gzipped(QByteArray::fromStdString(fuzzSeed("archive/one.tar"))).toStdString());
        QCOMPARE(importFile(path).scenario.name, "a");
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"in.tgz"});
        QVERIFY_THROWS_EXCEPTION(InputError, writeFile(path, "{}", FileContent::Scenario));
    }

    void aDamagedArchiveOrAWorkbookIsRefused()
    {
        const auto refusal = [](const QByteArray& bytes) {
            Progress unwatched;
            return refusalOf([&] { unpack({"input", bytes.toStdString()}, "README", unwatched); });
        };
        const QByteArray zip = QByteArray::fromStdString(fuzzSeed("archive/several.zip"));
        VERIFY_CONTAINS(refusal(QByteArray(zip).replace("READMEx", "READMEy")), "damaged");
        VERIFY_CONTAINS(refusal(QByteArray::fromStdString(fuzzSeed("archive/refused-cut.xz"))), "damaged");
        VERIFY_CONTAINS(refusal(QByteArray::fromStdString(fuzzSeed("archive/refused-sheet.xlsx"))), "workbook");
    }
};

CLOUDLOOM_TEST(RecognitionTest)

} // namespace cloudloom::test

#include "recognition_test.moc"
