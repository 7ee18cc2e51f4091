#include "engine/experiment/execution.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/records.h"
#include "engine/experiment/stored_samples.h"
#include "engine/experiment/sweeps.h"
#include "engine/run/runner.h"
#include "engine/statistics/samples_csv.h"
#include "model/formats/output_file.h"
#include "model/store/catalogue.h"
#include "model/store/merge.h"
#include "model/store/store.h"
#include "support/helpers.h"
#include "support/mishaps.h"

#include <fstream>

using namespace cloudloom;
using namespace cloudloom::test;

class ExperimentTest : public QObject {
    Q_OBJECT

    static constexpr const char* kSmall =
        "'seeds': 4, 'evaluations': 300, 'algorithms': ['ga', 'mct'], 'scenarios': "
        "[{'generators': ['bag']}], 'sweeps': [{'setting': 'tasks', 'values': [10, 20]}]";

    /// Single quotes stand for double ones.
    static Experiment experimentOf(std::string members)
    {
        std::ranges::replace(members, '\'', '"');
        return readExperiment(InputFile{"e", R"({"format": "cloudloom-experiment", "version": 1, )" + members + '}'});
    }

    /// The short task takes 10 s and costs 10 on the slow type, and 5 s and 20 on the fast one. The long one is three
    /// times that.
    static std::string onTwoTypes(const std::string& members)
    {
        const std::string head = "{'format': 'cloudloom-scenario', 'version': 1, ";
        return members + ", 'objective': 'cost', 'algorithms': ['ic-pcp'], 'platform': " + head +
               "'vmTypes': [{'id': 'slow', 'pricePerHour': 3600}, {'id': 'fast', 'mips': 2000, 'pricePerHour': "
               "14400}]}, "
               "'scenarios': [{'name': 'short', 'source': " +
               head +
               "'tasks': [{'id': 't', 'length': 10000}]}}, "
               "{'name': 'long', 'source': " +
               head + "'tasks': [{'id': 't', 'length': 30000}]}}]";
    }

    static PreparedExperiment prepared(const std::string& members)
    {
        Progress unwatched;
        return prepareExperiment(experimentOf(members), unwatched);
    }

    std::string path(const char* name) const { return m_folder->filePath(name).toStdString(); }

    ExperimentStatus run(const std::string& members, const char* database, Shard shard = {}, int threads = 2) const
    {
        return runExperiment(prepared(members), {path(database), shard, threads}, Progress(),
                             [](const auto&, const auto&) {});
    }

    std::vector<double> values(const char* database) const
    {
        std::vector<double> all;
        for (const auto& [trial, figures] : loadStoredResults(path(database)).runs)
            all.push_back(figures.value);
        return all;
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void multipliesOnlyWhatASweepReaches()
    {
        const Design design(experimentOf("'evaluations': 500, 'algorithms': ['ga', 'mct'], 'scenarios': [{'name': 'b', "
                                         "'generators': ['bag']}, 'log.swf'], "
                                         "'sweeps': [{'setting': 'ga.population', 'values': [10, 20]}, {'setting': "
                                         "'bag.length', 'values': [5, 6]}]"));
        QCOMPARE(design.cases.size(), 3);
        QCOMPARE(design.cases[1].name, "b (length=6)");
        QCOMPARE(design.cases[2].name, "log");
        QCOMPARE(design.variants[1].name, "ga (population=20)");
        QCOMPARE(design.variants[1].settings.evaluations, 500);
        // 30 seeds for each of two searches, and one run of mct.
        QCOMPARE(design.trialCount(), 3 * 61);
        QCOMPARE(sweepValuesText(parseSweep("ga.population", "10:30:10; 45")), "10, 20, 30, 45");
        QCOMPARE(sweepValuesText(parseSweep("bag.variation", "0.1:0.3:0.1")), "0.1, 0.2, 0.3");
    }

    void resizesScenarios()
    {
        const PreparedExperiment sized = prepared("'algorithms': ['mct'], 'sweeps': [{'setting': 'vms', 'values': [2, "
                                                  "7]}, {'setting': 'tasks', 'values': [3]}], "
                                                  "'scenarios': [{'source': {'format': 'cloudloom-scenario', "
                                                  "'version': 1, 'datacenters': [{'id': 'd', 'hosts': "
                                                  "[{'id': 'h', 'cores': 3}]}], 'vms': [{'id': 'v', 'count': 3}], "
                                                  "'tasks': [{'id': 't', 'count': 9, 'length': 1}]}},"
                                                  "{'generators': [{'id': 'datasets'}, 'bag', 'platform']}]");
        for (std::size_t index = 0; index < 4; ++index) {
            QCOMPARE(expandedCount(sized.scenarios.at(index)->vms), index % 2 == 0 ? 2 : 7);
            QCOMPARE(expandedCount(sized.scenarios[index]->tasks), 3);
        }
        QCOMPARE(sized.scenarios[2]->tasks[0].details->reads.size(), 1);
    }

    void refusesWithThePlace_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("message");
        const QString bag = "'scenarios': [{'generators': ['bag']}], ";
        QTest::newRow("key") << "'seed': 3" << "unknown key \"seed\". The keys are";
        QTest::newRow("kind") << "'seeds': '3'" << "seeds: must be a number";
        QTest::newRow("parameter") << "'algorithms': ['mct', {'id': 'ga', 'parameters': {'population': 0}}]"
                                   << "algorithms, entry 2: parameters: population: must be at least";
        QTest::newRow("list") << "'algorithms': 'ga'" << "algorithms: expected a list";
        QTest::newRow("twice") << bag + "'algorithms': ['ga', 'GA']" << "ga is there twice";
        QTest::newRow("idle sweep")
            << bag + "'algorithms': ['mct'], 'sweeps': [{'setting': 'ga.population', 'values': [9]}]"
            << "applies to no";
        QTest::newRow("same value") << "'sweeps': [{'setting': 'vms', 'values': [9, 9]}]" << "9 is given twice";
        QTest::newRow("too few tasks") << "'algorithms': ['mct'], 'scenarios': [{'generators': ['fft']}], 'sweeps': "
                                          "[{'setting': 'tasks', 'values': [900]}]"
                                       << "asks for 900 tasks";
        QTest::newRow("part of a workflow")
            << "'algorithms': ['mct'], 'scenarios': [{'generators': ['fft']}], 'sweeps': "
               "[{'setting': 'tasks', 'values': [9]}]"
            << "not a smaller workflow";
        QTest::newRow("too many runs") << bag + "'seeds': 100000, 'algorithms': ['ga'], 'sweeps': [{'setting': 'vms', "
                                                "'values': [1,2,3,4,5,6,7,8,9,10,11]}]"
                                       << "past the limit of 1000000";
    }

    void refusesWithThePlace()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, message);
        VERIFY_CONTAINS(refusalOf([&] { prepared(members.toStdString()); }), message);
    }

    void repeatsFromTheStoredScenarios()
    {
        QVERIFY(QDir(m_folder->path()).mkdir("other"));
        writeFile(path("jobs.txt"), "1000\n2000\n4000\n");
        writeFile(path("other/jobs.txt"), "7000\n1000\n");
        Experiment experiment = experimentOf(kSmall);
        experiment.sweeps = {parseSweep("tasks", "1, 2")};
        experiment.name = "a \"b\"\n\\";
        experiment.inputs = {{.source = {path("jobs.txt")}}, {.source = {path("other/jobs.txt")}}};
        Progress unwatched;
        const PreparedExperiment first = prepareExperiment(experiment, unwatched);
        runExperiment(first, {path("db")}, unwatched, [](const auto&, const auto&) {});
        QVERIFY(!contentOf(path("db").c_str()).contains(m_folder->path().toUtf8()));
        QVERIFY(QFile::remove(path("jobs.txt").c_str()) && QFile::resize(path("other/jobs.txt").c_str(), 2));
        // Deleting a run clears away the scenarios that nothing uses.
        Catalogue(path("db")).remove({1});

        saveWithScenarios(loadStoredResults(path("db")).design->asRun(), path("out"));
        QVERIFY(QDir(m_folder->path()).rename("out", "moved"));
        Experiment repeat = readExperiment(path("moved/repeat.experiment"));
        const PreparedExperiment again = prepareExperiment(repeat, unwatched);
        QCOMPARE(again.design->experiment.name, experiment.name);
        QCOMPARE(totalWorkMi(*again.scenarios[1]), 3000.0);
        QCOMPARE(totalWorkMi(*again.scenarios[3]), 8000.0);
        QCOMPARE(again.design->key, first.design->key);
        QVERIFY(again.warnings.empty());
        repeat.madeWith = "0.0.9";
        VERIFY_CONTAINS(prepareExperiment(repeat, unwatched).warnings.at(0).c_str(), "first ran with version \"0.0.9");
    }

    void readsNoFileOutsideItsFolderUnasked_data()
    {
        QTest::addColumn<QString>("members");
        const auto script = [](const QString& name) {
            return QString("'algorithms': [{'id': 'lua', 'parameters': {'script': '%1'}}]").arg(name);
        };
        QTest::newRow("source") << "'scenarios': ['../note.lua']";
        QTest::newRow("platform") << "'platform': '..\\\\note.lua'";
        QTest::newRow("script") << script("../note.lua");
        QTest::newRow("link") << script("link.lua");
        QTest::newRow("hidden") << script(".note.lua");
        QTest::newRow("no script") << script("note.txt");
    }

    void readsNoFileOutsideItsFolderUnasked()
    {
        QFETCH(QString, members);
        makeFolder(path("theirs"));
        for (const char* name : {"note.lua", "theirs/.note.lua", "theirs/note.txt"})
            writeFile(path(name), "private");
        if (members.contains("link.lua"))
            LINK_OR_SKIP(path("note.lua").c_str(), path("theirs/link.lua").c_str())
        const std::string file = path("theirs/e.experiment");
        writeFile(file, R"({"format": "cloudloom-experiment", "version": 1, )" +
                            members.replace('\'', '"').toStdString() + '}');
        QVERIFY_THROWS_EXCEPTION(FilesNeedConsent, readExperiment(file));
        // What the user saves is their own, but only at that path.
        saveExperiment(readExperiment(file, NamedFiles::Any), path("theirs/mine.experiment"));
        QVERIFY_THROWS_NO_EXCEPTION(readExperiment(path("theirs/mine.experiment")));
        QVERIFY_THROWS_EXCEPTION(FilesNeedConsent, readExperiment(file));
    }

    void readsNoFileThatADatabaseNames()
    {
        run(kSmall, "db");
        writeFile(path("private.txt"), "31337\n");
        const auto plant = [&](const QString& change) {
            runSql(path("db").c_str(), "UPDATE experiments SET content = " + change.arg(path("private.txt").c_str()));
        };
        plant("json_set(content, '$.scenarios[0].source', '%1')");
        VERIFY_CONTAINS(refusalOf([&] { loadStoredResults(path("db")).design->asRun(); }), "is damaged");
        // As version 0.1 stored it.
        plant("json_remove(json_set(content, '$.platform', '%1'), '$.madeWith')");
        const auto design = loadStoredResults(path("db")).design;
        saveWithScenarios(design->asRun(), path("out"));
        QCOMPARE(experimentText(design->experiment).find("private"), std::string::npos);
        QVERIFY(!contentOf(path("out/repeat.experiment").c_str()).contains("private"));
        QCOMPARE(expandedCount(
                     importFile(readExperiment(path("out/repeat.experiment")).inputs.at(1).source.file).scenario.tasks),
                 20);
        plant("json_set(content, '$.algorithms[0]', json_object('id', 'lua', 'parameters', json_object('script', "
              "'%1')))");
        VERIFY_CONTAINS(refusalOf([&] { loadStoredResults(path("db")); }), "the text of its script is missing");
    }

    void letsAllPullWherePlannersMeetDispatchers()
    {
        const auto edgeData = [](const std::string& members) {
            return prepared("'scenarios': [{'generators': ['fft']}], " + members).scenarios[0]->network.edgeData;
        };
        QCOMPARE(edgeData("'algorithms': ['heft', 'fifo']"), EdgeData::Pull);
        QCOMPARE(edgeData("'algorithms': ['heft', 'mct']"), EdgeData::Push);
        QCOMPARE(edgeData("'algorithms': ['heft', 'fifo'], 'edgeData': 'push'"), EdgeData::Push);
        QCOMPARE(edgeData("'algorithms': ['heft', 'fifo'], 'edgeData': 'keep'"), EdgeData::Push);
    }

    void storesCaveatsAndMissesWithTheRuns()
    {
        run("'algorithms': ['round-robin', 'fifo'], 'deadline': 12, 'sweeps': [{'setting': 'vms', 'values': [2]}], "
            "'scenarios': [{'caveats': ['Imported.'], 'source': {'format': 'cloudloom-scenario', 'version': 1, "
            "'vms': [{'id': 'slow'}, {'id': 'fast', 'mips': 4000}], "
            "'tasks': [{'id': 't', 'length': 10000, 'count': 4}, {'id': 'wide', 'cores': 9, 'length': 1}]}}]",
            "db");
        const ReportTable raw = loadStoredResults(path("db")).rawTable();
        QCOMPARE(raw.header.back(), "vms");
        QCOMPARE(raw.rows[0].back().number, 2.0);
        const Samples alone = samplesInDatabase(path("db"));
        // With a stranger among them, the runs are no longer taken as the experiment's.
        Store(path("db")).add(runOn("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 1}]", "mct"));
        for (const Samples& samples : {alone, samplesInDatabase(path("db")), readSamples({"r", csvText(raw)})}) {
            // Round robin ends at 20, and the queue at 10.
            QVERIFY(samples.constrained && close(samples.at(0, 0).misses.at(0), 8.0 / 12));
            QCOMPARE(samples.at(0, 1).values, std::vector{10.0});
            QVERIFY(samples.knowsFuture.at(0) && !samples.knowsFuture.at(1));
            const QString caveats = join(samples.caveatsOn(0)).c_str();
            QVERIFY2(caveats.startsWith("Tasks rejected: 1 of 5., Imported."), qPrintable(caveats));
            QVERIFY2(!caveats.contains("deadline"), qPrintable(caveats));
        }
    }

    void measuresFronts()
    {
        const std::string members = "'seeds': 2, 'evaluations': 400, 'measures': ['hypervolume'], 'scenarios': "
                                    "[{'source': {'format': 'cloudloom-scenario', 'version': 1, 'vms': [{'id': 'slow', "
                                    "'pricePerHour': 1}, {'id': 'fast', 'mips': 2000, 'pricePerHour': 9}], 'tasks': "
                                    "[{'id': 't', 'length': 2000}]}}], 'algorithms': ";
        run(members + "['nsga2', 'mct']", "db");
        // The front has both VMs, (0, 1) and (1, 0) when scaled. mct finds the first.
        const Samples volumes = samplesInDatabase(path("db"));
        QVERIFY(volumes.largerIsBetter && close(volumes.at(0, 0).values.at(1), 0.21 / 1.21));
        QVERIFY(close(volumes.at(0, 1).values.at(0), 0.11 / 1.21));
        QVERIFY(close(samplesInDatabase(path("db"), "igd").at(0, 1).values.at(0), std::sqrt(2.0) / 2));
        VERIFY_CONTAINS(refusalOf([&] { prepared(members + "['mct']"); }), "needs an experiment with a Pareto search");
    }

    void keepsFigureSettingsThroughARepeat()
    {
        run(kSmall, "db");
        const std::map<std::string, Arguments> figures{
            {"box", {{"title", std::string()}, {"width", 80.5}, {"grey", true}}}};
        keepFigureSettings(path("db"), *loadStoredResults(path("db")).design, figures);
        run(kSmall, "db");
        saveWithScenarios(loadStoredResults(path("db")).design->asRun(), path("out"));
        QVERIFY(readExperiment(path("out/repeat.experiment")).figures == figures);
    }

    void keepsTheLatestExperimentThroughMerges()
    {
        const std::string other = QString(kSmall).replace("300", "400").toStdString();
        for (const std::string& members : {std::string(kSmall), other, std::string(kSmall)}) {
            run(members, "1", {1, 2});
            // The second is spread over more shards, and one of those keeps it as its latest.
            run(members, members == other ? "3" : "2", {2, 2});
            for (const char* shard : {"1", "2", "3"}) {
                if (QFile::exists(path(shard).c_str()))
                    mergeDatabases(path("all"), {path(shard)});
            }
            QCOMPARE(loadStoredResults(path("all")).design->evaluations, members == other ? 400 : 300);
        }
    }

    void poolsNoRunsOfAnotherDeadlineOrVersion()
    {
        const Scenario scenario = *prepared(kSmall).scenarios[0];
        Result old = runOn(scenario, {.algorithm = "mct"});
        Store store(path("db"));
        store.add(old);
        old.programVersion = "0.0.9";
        store.add(old);
        store.add(runOn(scenario, {.algorithm = "mct", .deadline = 1}));
        const Samples samples = samplesInDatabase(path("db"));
        QCOMPARE(samples.algorithms().at(1), "mct (cloudloom.version=0.0.9)");
        VERIFY_CONTAINS(samples.scenarios().at(1).c_str(), "(deadline=1)");
        VERIFY_CONTAINS(samples.caveats().at(0).c_str(), "different versions");
    }

    void givesWhatSingleRunsGiveOnAnyThreads()
    {
        QCOMPARE(run(kSmall, "one", {}, 1).done, 10);
        run(kSmall, "many", {}, 5);
        QCOMPARE(values("one"), values("many"));
        const Result single = runOn(*prepared(kSmall).scenarios[1], {.algorithm = "ga", .seed = 3, .evaluations = 300});
        const ExperimentResults results = loadStoredResults(path("many"));
        QCOMPARE(results.runs.at({1, 0, 3}).value, single.answer()->value);
        QCOMPARE(results.runs.at({1, 0, 3}).metrics, single.answer()->metrics);
        QCOMPARE(results.runs.at({1, 0, 3}).curve.back(), single.answer()->value);

        const Samples raw = readSamples({"runs.csv", csvText(results.rawTable())});
        QCOMPARE(raw.at(1, 0).values, samplesInDatabase(path("many")).at(1, 0).values);
        QVERIFY(raw.at(1, 1).deterministic && !raw.at(1, 0).deterministic);
    }

    void makesOnlyTheRunsThatAreMissing()
    {
        run(kSmall, "db");
        QCOMPARE(run(kSmall, "db").resumed, 10);
        const std::string wider = QString(kSmall)
                                      .replace("'seeds': 4", "'seeds': 5")
                                      .replace("{'generators'", "{'name': 'x', 'generators'")
                                      .toStdString();
        const ExperimentStatus status = run(wider, "db");
        QCOMPARE(status.resumed, 10);
        QCOMPARE(Store(path("db")).list().size(), 12);

        // Another budget is another algorithm, and is never pooled with the first.
        QCOMPARE(run(QString(kSmall).replace("300", "400").toStdString(), "db").resumed, 2);
        QCOMPARE(samplesInDatabase(path("db")).algorithms(),
                 (Names{"ga (evaluations=300)", "mct", "ga (evaluations=400)"}));
        QCOMPARE(samplesInDatabase(path("db")).scenarios().size(), 2);
    }

    void dropsTheRunsThatAStopCutsShort()
    {
        Progress stop;
        int reports = 0;
        const ExperimentStatus status = runExperiment(prepared(QString(kSmall).replace("300", "1e12").toStdString()),
                                                      {path("db"), {}, 2}, stop, [&](const auto&, const auto&) {
                                                          if (++reports == 3)
                                                              stop.cancel();
                                                      });
        const std::vector<Result> stored = Store(path("db")).list();
        QCOMPARE(std::ssize(stored), status.done);
        QVERIFY(std::ranges::none_of(stored, [](const Result& result) { return result.settings.algorithm == "ga"; }));
    }

    void goesOnPastAFailedRun()
    {
        const std::string members = QString(kSmall).replace("'ga',", "'as-assigned', 'ga',").toStdString();
        run(members, "db");
        // The failed ones are tried again, and still stored once.
        QCOMPARE(run(members, "db").resumed, 10);
        QCOMPARE(Store(path("db")).list().size(), 12);
        const Samples samples = samplesInDatabase(path("db"));
        VERIFY_CONTAINS(samples.caveats().at(0).c_str(), "Failed runs of as-assigned, which are left out: 2");
        QCOMPARE(samples.at(1, 1).values.size(), 4);
    }

    void mergesShardsIntoTheWhole()
    {
        run(kSmall, "whole");
        QCOMPARE(run(kSmall, "1", {1, 3}).total + run(kSmall, "2", {2, 3}).total + run(kSmall, "3", {3, 3}).total, 10);
        QCOMPARE(mergeDatabases(path("all"), {path("3"), path("1"), path("3")}).added, 7);
        VERIFY_CONTAINS(samplesInDatabase(path("all")).caveats().at(0).c_str(), "7 of its 10 runs");
        const MergeCounts counts = mergeDatabases(path("all"), {path("all"), path("2"), path("whole")});
        QCOMPARE(counts.added, 3);
        QCOMPARE(counts.repeated, 10);
        QCOMPARE(values("all"), values("whole"));
        const Result stored = Store(path("all")).load(10);
        QCOMPARE(execute(repeatOf(stored)).answer()->metrics, stored.answer()->metrics);
    }

    void mergesSingleRunsOnce()
    {
        const Scenario scenario = *prepared(kSmall).scenarios[0];
        Store(path("a")).add(runOn(scenario, {.algorithm = "ga", .seed = 1, .evaluations = 200}));
        for (const std::uint64_t seed : {2, 1})
            Store(path("b")).add(runOn(scenario, {.algorithm = "ga", .seed = seed, .evaluations = 200}));
        writeFile(path("junk"), std::string(200, 'x'));
        VERIFY_CONTAINS(refusalOf([&] { mergeDatabases(path("all"), {path("a"), path("junk")}); }), "not a database");
        QVERIFY(!QFile::exists(path("all").c_str()));
        QCOMPARE(mergeDatabases(path("all"), {path("a"), path("b")}).added, 2);
        QCOMPARE(samplesInDatabase(path("all")).at(0, 0).values.size(), 2);
    }

    void resolvesFactorsForEachScenario()
    {
        const std::string members =
            onTwoTypes("'sweeps': [{'setting': 'deadline-factor', 'values': [0.5, 1, 2]}], 'budgetFactor': 3");
        const PreparedExperiment swept = prepared(members);
        QCOMPARE(swept.design->cases[4].name, "long (deadline-factor=1)");
        QCOMPARE(swept.settingsOf({2, 0, 1}).deadline, 10);
        QCOMPARE(swept.settingsOf({4, 0, 1}).deadline, 15);
        QCOMPARE(swept.settingsOf({4, 0, 1}).budget, 90);
        QVERIFY(std::ranges::all_of(swept.design->cases, [](const Case& each) { return each.caveats.empty(); }));

        run(members, "f");
        const ExperimentResults results = loadStoredResults(path("f"));
        const Samples costs = results.samples(findMeasure("normalisedCost", "cost"));
        const Samples success = results.samples(findMeasure("successRate", "cost"));
        QCOMPARE(costs.at(0, 0).successRate(), 0);
        QCOMPARE(costs.at(1, 0).values, std::vector{2.0});
        QCOMPARE(costs.at(2, 0).values, std::vector{1.0});
        QCOMPARE(success.at(0, 0).values, std::vector{0.0});
        QCOMPARE(success.at(1, 0).values, std::vector{100.0});
        const ReportTable table = results.rawTable();
        QCOMPARE(Names(table.header.end() - 3, table.header.end()), (Names{"deadline-factor", "deadline", "budget"}));
        QCOMPARE(std::ranges::count(table.header, "meanWorkflowResponse"), 0);
        QCOMPARE(readSamples({"runs.csv", csvText(table)}).scenarios(), costs.scenarios());

        QCOMPARE(readSamples({"runs.csv", csvText(table)}, {{"successRate", ColumnRole::Value}}).at(0, 0).values,
                 std::vector{0.0});
        QCOMPARE(results.samples(findMeasure("meanWorkflowResponse", "cost")).at(0, 0).runs(), 0);

        // The same factor is the same run, whether it is swept or set.
        QCOMPARE(run(onTwoTypes("'deadlineFactor': 2, 'budgetFactor': 3"), "f").resumed, 2);
        QCOMPARE(run(onTwoTypes("'deadlineFactor': 3, 'budgetFactor': 3"), "f").resumed, 0);
        QCOMPARE(samplesInDatabase(path("f"), "successRate").at(0, 0).values, std::vector{0.0});
    }

    void refusesFactorsAndSweepsThatCannotHold()
    {
        const auto refusal = [](const std::string& members) { return refusalOf([&] { prepared(members); }); };
        VERIFY_CONTAINS(refusal(onTwoTypes("'deadline': 5, 'deadlineFactor': 2")), "only one of these: a deadline");
        VERIFY_CONTAINS(
            refusal(onTwoTypes("'budgetFactor': 2, 'sweeps': [{'setting': 'budget-factor', 'values': [1]}]")),
            "only one of these: a budget");
        VERIFY_CONTAINS(refusal(onTwoTypes("'sweeps': [{'setting': 'deadline-factor', 'values': [0]}]")),
                        "sweeps, entry 1");
        VERIFY_CONTAINS(refusal(onTwoTypes("'sweeps': [{'setting': 'vms', 'values': [2]}]")), "only VM types");
        VERIFY_CONTAINS(refusal(onTwoTypes("'measures': ['successRate']")), "needs runs with a deadline");
        VERIFY_CONTAINS(refusal("'budgetFactor': 2, 'algorithms': ['mct'], 'scenarios': [{'generators': ['braun']}]"),
                        "needs prices");
    }

    void runsWithoutTheNewerMetricsStillCompare()
    {
        const Scenario scenario = *prepared(onTwoTypes("'seeds': 1")).scenarios[0];
        Result old = runOn(scenario, {.algorithm = "mct"});
        std::erase_if(old.solutions[0].metrics, [](const Metric& metric) { return metric.id == "normalisedCost"; });
        Store(path("old")).add(old);
        Store(path("old")).add(runOn(scenario, {.algorithm = "heft"}));
        QCOMPARE(samplesInDatabase(path("old"), "cost").at(0, 0).values, std::vector{20.0});
        const Samples normalised = samplesInDatabase(path("old"), "normalisedCost");
        QCOMPARE(normalised.at(0, 0).runs(), 0);
        QCOMPARE(normalised.at(0, 1).values, std::vector{2.0});
    }

    void aStreamsFilesAreReadAsAnyOthers()
    {
        makeFolder(path("own"));
        const auto write =
            [&](const char* name, int length) {
                std::ofstream(path(name))
                    << R"({"format": "cloudloom-scenario", "version": 1, "tasks": [{"id": "t", "length": )" << length
                    << "}]}";
            };
        write("own/a.cloudloom", 1000);
        write("b.cloudloom", 2000);
        writeFile(path("own/e.experiment"), R"({"format": "cloudloom-experiment", "version": 1, "algorithms": ["fifo"],
            "scenarios": [{"generators": [{"id": "stream", "sources": ["a.cloudloom", "../b.cloudloom"],
                                           "parameters": {"count": 2, "order": "turns", "deadlineFactor": null}}]}]})");
        VERIFY_CONTAINS(refusalOf([&] { readExperiment(path("own/e.experiment")); }), "b.cloudloom");
        const auto runFile = [&](const char* name) {
            Progress unwatched;
            return runExperiment(prepareExperiment(readExperiment(path(name), NamedFiles::Any), unwatched), {path("s")},
                                 unwatched, [](const auto&, const auto&) {});
        };
        QCOMPARE(runFile("own/e.experiment").resumed, 0);
        QCOMPARE(runFile("own/e.experiment").resumed, 1);
        write("b.cloudloom", 4000);
        QCOMPARE(runFile("own/e.experiment").resumed, 0);
        QCOMPARE(Store(path("s")).load(2).problem->scenario().workflows.at(1).deadline, kAbsent);

        // The database has the workflows themselves.
        QVERIFY(QFile::remove(path("b.cloudloom").c_str()));
        saveWithScenarios(loadStoredResults(path("s")).design->asRun(), path("copy"));
        QCOMPARE(runFile("copy/repeat.experiment").resumed, 1);
    }
};

CLOUDLOOM_TEST(ExperimentTest)
#include "experiment_test.moc"
