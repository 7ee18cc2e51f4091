#include "model/formats/archive.h"
#include "model/formats/output_file.h"
#include "model/formats/signal_table.h"
#include "model/import_checks.h"

#include <iterator>

namespace cloudloom::test {
namespace {

QString valuesText(const NumberList& values)
{
    Names texts;
    std::ranges::transform(values, std::back_inserter(texts), exactText);
    return QString::fromStdString(join(texts, " "));
}

/// The step, and then each service as id: load.
QString loadsOf(const Import& imported)
{
    QStringList parts{QString::number(imported.scenario.loadStep)};
    for (const Vm& vm : imported.scenario.vms)
        parts << QString::fromStdString(vm.id) + ": " + valuesText(vm.load);
    return parts.join(" | ");
}

SignalImport signalIn(const std::string& text, const SignalOptions& options = {})
{
    Progress unwatched;
    return readSignalTable({"input", text}, options, unwatched);
}

QString signalText(const std::string& text, const SignalOptions& options = {})
{
    const Signal read = signalIn(text, options).signal;
    return QString::number(read.step) + ": " + valuesText(read.values);
}

QString signalRefusal(const std::string& text, const SignalOptions& options = {})
{
    return refusalOf([&] { signalIn(text, options); });
}

void writeInto(const QTemporaryDir& folder, const QString& name, const std::string& text)
{
    QDir().mkpath(QFileInfo(folder.filePath(name)).path());
    writeFile(folder.filePath(name).toStdString(), text);
}

} // namespace

class LoadImportsTest : public QObject {
    Q_OBJECT

private slots:
    void aFolderGetsItsSizesInTheByteOrderOfItsNames()
    {
        const QTemporaryDir folder;
        for (const char* name : {"b", "a9", "Z", "a10", "c"})
            writeInto(folder, QString("day/") + name, "10\r\n 20 \r\n\r\n");
        for (const char* name : {".DS_Store", "README.md", "plot.py"})
            writeInto(folder, QString("day/") + name, "print(1)\n");
        const Import day = importFile(folder.filePath("day/").toStdString());
        QCOMPARE(loadsOf(day), "300 | Z: 0.1 0.2 | a10: 0.1 0.2 | a9: 0.1 0.2 | b: 0.1 0.2 | c: 0.1 0.2");
        QStringList sizes;
        for (const Vm& vm : day.scenario.vms)
            sizes << QString("%1/%2").arg(vm.mips).arg(vm.ram);
        QCOMPARE(sizes.join(' '), "2500/870 2500/870 2000/1740 2000/1740 1000/1740");
        QCOMPARE(day.scenario.name, "day");
        QCOMPARE(expandedCount(day.scenario.datacenters.at(0).hosts), 800);
        QCOMPARE(day.skipped, 1);
        VERIFY_CONTAINS(warningsOf(day), "plot.py");
        QVERIFY(importFile(folder.path().toStdString()).scenario == day.scenario);

        const auto platform = std::make_shared<Scenario>(
            scenarioOf("'datacenters': [{'id': 'own', 'hosts': [{'id': 'h'}]}], 'vms': [{'id': 'other'}]"));
        const Scenario moved = importFile(folder.path().toStdString(), {.platform = platform}).scenario;
        QVERIFY(moved.vms == day.scenario.vms && moved.datacenters == platform->datacenters);
    }

    void aBadLineIsNamedAndSeveralDaysNeedAChoice()
    {
        const QTemporaryDir folder;
        writeInto(folder, "mon/a", "1\n2\n3\n");
        writeInto(folder, "tue/a", "1\n2\n101\n");
        const auto read = [&](const char* day) { return importFile(folder.path().toStdString(), {.member = day}); };
        VERIFY_CONTAINS(refusalOf([&] { read(""); }), "(--member): \"mon\", \"tue\"");
        QCOMPARE(loadsOf(read("mon")), "300 | a: 0.01 0.02 0.03");
        VERIFY_CONTAINS(refusalOf([&] { read("tue"); }), "tue/a, line 3: \"101\" is not a percentage");
    }

    void anArchiveIsReadWithOrWithoutItsFolder()
    {
        for (const char* seed : {"planetlab.tar.xz", "planetlab-flat.zip"}) {
            Progress unwatched;
            const InputFile file = unpack({"input", fuzzSeed(QString("archive/") + seed)}, {}, unwatched);
            QCOMPARE(loadsOf(importFile(file, {}, unwatched)), "300 | a: 0.24 0.31 | b: 0 1");
        }
    }

    void aDayTooLargeForTheUsualHostsGetsMore()
    {
        InputFile day{.name = "day"};
        for (int vm = 0; vm < 1605; ++vm)
            day.parts.push_back({"day/" + std::to_string(vm), "5\n"});
        Progress unwatched;
        const Import imported = importFile(day, {}, unwatched);
        VERIFY_CONTAINS(warningsOf(imported), "the platform has 804");
        QVERIFY(check(imported.scenario).diagnostics.empty());
    }

    void everySpellingOfATableGivesTheSameLoads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("shares") << "time,web,db\n0,0.25,0.5\n300,0.3,1\n600,0,0.1\n";
        QTest::newRow("percent") << "Timestamp\tweb\tdb\n900\t25\t50\n1200\t30\t100\n1500\t0\t10\n";
        QTest::newRow("signs") << "time|web|db\n0|25%|50 %\n5m|30%|100%\n10m|0%|10%\n";
        QTest::newRow("titles") << "Time,web (%),db [%]\n00:00,25,50\n00:05,30,100\n00:10,0,10\n";
        QTest::newRow("german") << "Last im März;;\n\nZeit;web;db\n01.03.2026 00:10;0;0,1\n;;\n"
                                   "01.03.2026 00:00;0,25;0,5\n01.03.2026 00:05;0,3;1\n";
        QTest::newRow("two columns") << "Date,Time,web,db\n3/13/2026,11:55 PM,25,50\n3/14/2026,12:00 AM,30,100\n"
                                        "3/14/2026,12:05 AM,0,10\n";
        QTest::newRow("clock ms") << "timestamp,web,db\n1700000000000,25,50\n1700000300000,30,100\n1700000600000,0,10";
        QTest::newRow("rows") << "vm,time (s),mem %,cpu %\nweb,600,7,0\ndb,0,7,50\nweb,0,7,25\ndb,600,7,10\n"
                                 "web,300,7,30\ndb,300,7,100\n";
        QTest::newRow("time of day") << "Time of day,web,db\n8:00,25,50\n8:05,30,100\n8:10,0,10\n";
        QTest::newRow("times last") << "web,db,time\n25,50,0\n30,100,300\n0,10,600\n";
        QTest::newRow("blanks") << "time web db\n0 25 50\n300 30 100\n600 0 10\n";
    }

    void everySpellingOfATableGivesTheSameLoads()
    {
        QFETCH(const QString, text);
        const Import imported = importText(text.toStdString());
        QCOMPARE(loadsOf(imported), "300 | web: 0.25 0.3 0 | db: 0.5 1 0.1");
        QVERIFY(check(imported.scenario).diagnostics.empty());
    }

    void vmsMayHaveNumbersForNames()
    {
        QCOMPARE(loadsOf(importText("time,7,8\n0,10,20\n60,30,40\n")), "60 | 7: 0.1 0.3 | 8: 0.2 0.4");
        QCOMPARE(loadsOf(importText("time,vm,load\n0,7,10\n60,7,30\n0,8,20\n")), "60 | 7: 0.1 0.3 | 8: 0.2");
    }

    void gapsHoldAndUnevenStepsAreAveraged()
    {
        const Import gaps = importText("time,a,b\n0,10,\n300,NA,20\n900,40,\n");
        QCOMPARE(loadsOf(gaps), "300 | a: 0.1 0.1 0.1 0.4 | b: 0 0.2");
        VERIFY_CONTAINS(warningsOf(gaps), "keep the value before them: 2");
        VERIFY_CONTAINS(warningsOf(gaps), "start late");
        const Import uneven = importText("time,a\n0,10\n100,20\n250,40\n300,40\n400,50\n500,60\n", {.loadStep = 200});
        QCOMPARE(loadsOf(uneven), "200 | a: 0.15 0.35 0.55");
    }

    void theUnitOfTheLoadsIsToldOrAskedFor()
    {
        VERIFY_CONTAINS(warningsOf(importText("time,a\n0,0.5\n60,1\n")), "read as shares");
        VERIFY_CONTAINS(warningsOf(importText("time,a\n0,0.5\n60,7\n")), "read as percentages");
        VERIFY_CONTAINS(importRefusal("time,a\n0,0.5\n60,1.02\n"), "line 3: the largest load is 1.02");
        VERIFY_CONTAINS(importRefusal("time,a\n0,0\n60,1\n"), "--load-unit");
        VERIFY_CONTAINS(importRefusal("time,a\n0,50%\n60,0.5\n"), "has no unit");
        QCOMPARE(loadsOf(importText("time,a\n0,0\n60,1\n", {.fullLoad = 100})), "60 | a: 0 0.01");
        VERIFY_CONTAINS(importRefusal("time,a\n0,0\n60,2\n", {.fullLoad = 1}), "line 3: the load \"2\" is not a share");
    }

    void aBadTableIsRefusedWithItsCause()
    {
        VERIFY_CONTAINS(importRefusal("time,a,a\n0,5,6\n"), "two columns have the name \"a\"");
        VERIFY_CONTAINS(importRefusal("time,a\n0,5\n1,5\n2,5\n9e9,5\n"), "--load-step");
        VERIFY_CONTAINS(importRefusal("time,a\n0,5\n0,6\n0,7\n"), "repeat a time");
        const std::string open = "date,a\n01/02/2026,5\n01/03/2026,6\n";
        VERIFY_CONTAINS(importRefusal(open), "may start with the day or with the month");
        QCOMPARE(loadsOf(importText(open, {.columns = {"time=date:mdy"}})), "86400 | a: 0.05 0.06");
    }

    void aTaskTableStaysOne()
    {
        for (const char* text : {"time,length\n0,50\n1,60\n", "id,time (s),cores\na,5,1\nb,7,2\n", "time\n5\n7\n",
                                 "submit,duration,load\n2026-03-01 08:00,5,3\n2026-03-01 08:05,7,4\n"})
            QCOMPARE(importText(text).format, "table");
        for (const char* text : {"t,m1,m2\n1,14,16\n2,13,19\n", "time,m1,m2\nt1,14,16\nt2,13,19\n"})
            QCOMPARE(importText(text).format, "etc");
        const std::string either = "time (s),web,db\n0,25,50\n300,30,100\n";
        VERIFY_CONTAINS(warningsOf(importText(either)), "--format loads");
        QCOMPARE(loadsOf(importText(either, {.format = "loads"})), "300 | web: 0.25 0.3 | db: 0.5 1");
    }

    void aSignalIsConvertedToTheModelsUnit()
    {
        QCOMPARE(signalText("time,gCO2e per kWh\n0,420\n1800,380\n"), "1800: 420 380");
        QCOMPARE(signalText("hour;CO2 (kg/kWh)\n0;0,42\n1;0,38\n"), "3600: 420 380");
        QCOMPARE(signalText("hour,kgCO2/MWh\n0,420\n1,380\n"), "3600: 420 380");
        const std::string both = "time,carbon (t/MWh),Price [EUR/MWh]\n0:00,0.42,-1\n0:15,0.38,85.5\n";
        QCOMPARE(signalText(both), "900: 420 380");
        QCOMPARE(signalText(both, {SignalKind::Price}), "900: -0.001 0.0855");
        VERIFY_CONTAINS(signalRefusal("time,carbon\n0,0.42\n60,0.38\n"), "unit of the column \"carbon\" is not clear");
        VERIFY_CONTAINS(signalRefusal("time,price\n0,85\n60,70\n", {SignalKind::Price}), "is not clear");
        QCOMPARE(signalText("time,price\n0,85\n60,70\n", {SignalKind::Price, {"price=:/MWh"}}), "60: 0.085 0.07");
        VERIFY_CONTAINS(signalRefusal("time,north,south\n0,85,90\n"), "both \"north\" and \"south\"");
        VERIFY_CONTAINS(signalRefusal("time,g/kWh\n0,85\n60,-5\n"), "line 3");
    }

    void aSignalKeepsItsHoursThroughAChangeOfTheClocks()
    {
        const std::string zoned = "time,g/kWh\n2022-10-30T01:00+02:00,1\n2022-10-30T02:00+02:00,2\n"
                                  "2022-10-30T02:00+01:00,3\n2022-10-30T03:00+01:00,4\n";
        QCOMPARE(signalText(zoned), "3600: 1 2 3 4");
        QVERIFY(signalIn(zoned).warnings.empty());
        QCOMPARE(signalText(zoned, {.start = "2022-10-30 03:00"}), "3600: 4 1 2 3");
        QCOMPARE(signalText(zoned, {.start = "2022-10-30 01:00Z"}), "3600: 3 4 1 2");
        QCOMPARE(signalText(zoned, {.start = "90 min"}), "1800: 2 3 3 4 4 1 1 2");
        VERIFY_CONTAINS(signalRefusal(zoned, {.start = "2022-10-31"}), "outside its times");
        const std::string local = "time,g/kWh\n30.10.2022 01:00,1\n30.10.2022 02:00,2\n30.10.2022 02:00,3\n"
                                  "30.10.2022 04:00,4\n";
        QCOMPARE(signalText(local), "3600: 1 2.5 2.5 4");
        QCOMPARE(signalIn(local).warnings.size(), 2U);
    }

    void thePublicFilesAreRead()
    {
        SKIP_WITHOUT_PUBLIC_DATA();
        const Scenario day = importFile(publicData("planetlab/20110303.tar.gz").toStdString()).scenario;
        QCOMPARE(day.vms.size(), 1052U);
        QVERIFY(std::ranges::all_of(day.vms, [](const Vm& vm) { return vm.load.size() == 288; }));
        const Signal year =
            signalIn(contentOf(publicData("carbon/texas-2022.csv")).toStdString(), {.start = "2022-01-01 01:00"})
                .signal;
        QCOMPARE(year.values.size(), 8760);
        QCOMPARE(year.values[0], 311.3);
        QCOMPARE(year.values[8759], 334.2);
    }
};

CLOUDLOOM_TEST(LoadImportsTest)

} // namespace cloudloom::test

#include "load_imports_test.moc"
