#include "engine/experiment/execution.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/stored_samples.h"
#include "engine/experiment/sweeps.h"
#include "engine/run/runner.h"
#include "engine/statistics/samples_csv.h"
#include "model/formats/output_file.h"
#include "model/store/merge.h"
#include "model/store/store.h"
#include "support/helpers.h"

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

    void movesWithItsInputs()
    {
        QVERIFY(QDir(m_folder->path()).mkdir("other"));
        writeFile(path("jobs.txt"), "1000\n2000\n");
        writeFile(path("other/jobs.txt"), "7000\n");
        Experiment experiment = experimentOf(kSmall);
        experiment.sweeps.clear();
        experiment.name = "a \"b\"\n\\";
        experiment.inputs = {{.source = {path("jobs.txt")}}, {.source = {path("other/jobs.txt")}}};
        QVERIFY(saveWithInputs(experiment, path("out")).empty());
        QVERIFY(QDir(m_folder->path()).rename("out", "moved") && QFile::remove(path("jobs.txt").c_str()));
        Progress unwatched;
        const PreparedExperiment again = prepareExperiment(readExperiment(path("moved/repeat.experiment")), unwatched);
        QCOMPARE(again.design->experiment.name, experiment.name);
        QCOMPARE(totalWorkMi(*again.scenarios[0]), 3000.0);
        QCOMPARE(totalWorkMi(*again.scenarios[1]), 7000.0);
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
        VERIFY_CONTAINS(samples.warnings.at(0).c_str(), "Failed runs of as-assigned, which are left out: 2");
        QCOMPARE(samples.at(1, 1).values.size(), 4);
    }

    void mergesShardsIntoTheWhole()
    {
        run(kSmall, "whole");
        QCOMPARE(run(kSmall, "1", {1, 3}).total + run(kSmall, "2", {2, 3}).total + run(kSmall, "3", {3, 3}).total, 10);
        QCOMPARE(mergeDatabases(path("all"), {path("3"), path("1"), path("3")}).added, 7);
        VERIFY_CONTAINS(samplesInDatabase(path("all")).warnings.at(0).c_str(), "7 of its 10 runs");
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
};

CLOUDLOOM_TEST(ExperimentTest)
#include "experiment_test.moc"
