#include "engine/comparison/comparison.h"
#include "engine/comparison/replicated.h"
#include "engine/experiment/execution.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/stored_samples.h"
#include "engine/generators/generator.h"
#include "engine/statistics/samples_csv.h"
#include "engine/statistics/tables.h"
#include "model/store/store.h"
#include "support/helpers.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Experiments and races under uncertainty.
class PairedTest : public QObject {
    Q_OBJECT

    /// Under any draw, heft takes the fast VM and is 5% ahead of round-robin. The noise is far larger than that.
    static constexpr const char* kNoisy =
        "'vms': [{'id': 'slow', 'mips': 950}, {'id': 'fast'}], 'tasks': [{'id': 't', 'length': 9500}], "
        "'uncertainty': {'runtime': {'variation': 0.5}}";
    static constexpr const char* kOutage =
        "'vms': [{'id': 'a'}, {'id': 'b', 'mips': 500}], 'tasks': [{'id': 't', 'length': 10000}], "
        "'uncertainty': {'outages': [{'on': 'a', 'from': 5, 'to': 100}]}";
    static constexpr const char* kFailing =
        "'vms': [{'id': 'v', 'count': 2}, {'id': 'w'}], 'tasks': [{'id': 't', 'length': 10000}], 'uncertainty': "
        "{'failures': [{'on': 'v-2'}, {'on': 'w'}], 'checkpoint': {'interval': 9, 'cost': 1}}";

    static PreparedExperiment prepared(const std::string& scenario, const std::string& members)
    {
        std::string text = "{'format': 'cloudloom-experiment', 'version': 1, " + members + '}';
        std::ranges::replace(text, '\'', '"');
        Experiment experiment = readExperiment(InputFile{"e", text});
        if (!scenario.empty())
            experiment.inputs = {{"s", {.scenario = std::make_shared<Scenario>(scenarioOf(scenario))}}};
        Progress unwatched;
        return prepareExperiment(experiment, unwatched);
    }

    static std::string sweeping(const std::string& setting, const std::string& values)
    {
        return "'algorithms': ['heft'], 'sweeps': [{'setting': '" + setting + "', 'values': [" + values + "]}]";
    }

    std::string path() const { return m_folder->filePath("db").toStdString(); }

    ExperimentStatus run(const PreparedExperiment& experiment, Shard shard = {}) const
    {
        return runExperiment(experiment, {path(), shard, 1}, Progress(), [](const auto&, const auto&) {});
    }

    static PairTest onlyPair(Samples samples) { return analyse(std::move(samples)).scenarios.at(0).pairs.at(0); }

    static QString verdictOf(const Result& first, const Result& second)
    {
        const RunList runs{&first, &second};
        return QString::fromStdString(verdictText(Standings(runs), runs, {"A", "B"})).simplified();
    }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder.emplace(); }

    void eachSeedIsADrawAndThePairsAreMatchedWhereverTheyAreRead()
    {
        const PreparedExperiment experiment = prepared(kNoisy, "'seeds': 12, 'algorithms': ['heft', 'round-robin']");
        QCOMPARE(run(experiment, {1, 2}).total, 12);
        QCOMPARE(run(experiment).resumed, 12);
        const ExperimentResults results = loadStoredResults(path());
        QCOMPARE(results.runs.size(), 24);
        const Samples samples = results.samples(findMeasure("value", "makespan"));
        // With this run the database is no longer one experiment.
        Store(path()).add(runOn(kOutage, "heft"));
        for (const Samples& read :
             {samples, readSamples({"runs.csv", csvText(results.rawTable())}), samplesInDatabase(path())}) {
            const PairTest pair = onlyPair(read);
            QCOMPARE(pair.kind, TestKind::SignedRank);
            QCOMPARE(pair.wins, 12);
            QVERIFY(close(pair.p, 2.0 / 4096) && pair.differ && pair.firstAhead);
        }
        QVERIFY(mannWhitney(samples.at(0, 0).values, samples.at(0, 1).values).p > 0.3);
        const QString note = QString::fromStdString(statisticsTables().front().make(analyse(samples)).note);
        QVERIFY(note.contains("paired by seed") && !note.contains("Mann-Whitney") && !note.contains("true run times"));
    }

    void theRanksOfTheDifferencesDecideWhoIsAhead()
    {
        // The first wins seven of eight pairs by 1 to 7, and misses its limits in the last, which ranks above those.
        Samples samples;
        samples.scenario("s");
        for (const int algorithm : {samples.algorithm("a"), samples.algorithm("b")}) {
            for (int seed = 1; seed <= 8; ++seed)
                samples.at(0, algorithm)
                    .add(100 * seed + algorithm * seed, seed == 8 && algorithm == 0 ? 0.1 : 0, seed);
        }
        const PairTest pair = onlyPair(samples);
        QVERIFY(pair.firstAhead && pair.wins == 7 && pair.losses == 1);
        // 25 of the 256 sets of ranks from 1 to 8 sum to 8 or less.
        QVERIFY(close(pair.p, 50.0 / 256));

        samples.at(0, 1).draws = {{8, {1, 0}}, {9, {1, 0}}};
        QCOMPARE(onlyPair(samples).kind, TestKind::MannWhitney);
        VERIFY_CONTAINS(refusalOf([] { readSamples({"r.csv", "algorithm,value,paired\na,1,true\nb,2,true\n"}); }),
                        "it has no seed");
    }

    void recoveryTellsRunsApartButNotThoseOfADispatcher()
    {
        QCOMPARE(run(prepared(kOutage, "'algorithms': ['heft', 'fifo']")).total, 2);
        QCOMPARE(run(prepared(kOutage, "'algorithms': ['heft', 'fifo'], 'recovery': 'wait'")).resumed, 1);
        const ExperimentResults waited = loadStoredResults(path());
        QCOMPARE(waited.runs.at({0, 0, 1}).value, 110);
        QCOMPARE(waited.values(findMeasure("lostWork", "makespan")).at({0, 0, 1}), 5);
        QCOMPARE(std::ranges::count(waited.measures(), "lostWork", &Measure::id), 1);
        Names names = samplesInDatabase(path()).algorithms();
        std::ranges::sort(names);
        QCOMPARE(names, (Names{"fifo", "heft (recovery=move)", "heft (recovery=wait)"}));
    }

    void replicationsTellStoredRunsApart()
    {
        for (const int replications : {1, 5})
            Store(path()).add(runOn(scenarioOf(kNoisy), {.algorithm = "heft", .replications = replications}));
        QCOMPARE(samplesInDatabase(path()).algorithms(), (Names{"heft (replications=1)", "heft (replications=5)"}));
    }

    void theVariationIsThatOfTheTruthAndNotOfAGenerator()
    {
        const PreparedExperiment swept =
            prepared("", sweeping("variation", "0, 0.3") + ", 'seeds': 3, 'scenarios': [{'generators': ['bag']}]");
        QVERIFY(swept.scenarios[0]->tasks == swept.scenarios[1]->tasks);
        QCOMPARE(swept.scenarios[1]->uncertainty.runtime.variation, 0.3);
        QCOMPARE(run(swept).total, 1 + 3);
        const ExperimentResults results = loadStoredResults(path());
        QCOMPARE(results.design->trialCount(), 4);
        QCOMPARE(std::ranges::count(results.measures(), "lostWork", &Measure::id), 0);
    }

    void failuresAndCheckpointsAreSweptOrRefused()
    {
        QCOMPARE(prepared(kFailing, sweeping("mean-time-between", "70"))
                     .scenarios[0]
                     ->uncertainty.failures[1]
                     .meanTimeBetween,
                 70);
        QCOMPARE(prepared(kFailing, sweeping("checkpoint-interval", "3")).scenarios[0]->uncertainty.checkpoint,
                 (Checkpointing{3, 1}));
        VERIFY_CONTAINS(refusalOf([] { prepared(kOutage, sweeping("mean-time-between", "70")); }),
                        "no random failures");
        VERIFY_CONTAINS(refusalOf([] { prepared(kNoisy, sweeping("checkpoint-interval", "3")); }),
                        "nothing in it can fail");
        VERIFY_CONTAINS(refusalOf([] {
                            prepared("'vms': [{'id': 'v'}], 'tasks': [{'id': 't', 'length': 1}], 'uncertainty': "
                                     "{'runtime': {'distribution': 'exponential'}}",
                                     sweeping("variation", "0.1"));
                        }),
                        "always 1");
    }

    void theCopiesOfAVmFailAsItDoes()
    {
        const PreparedExperiment swept = prepared(kFailing, sweeping("vms", "6"));
        Names failing;
        for (const Failure& failure : swept.scenarios[0]->uncertainty.failures)
            failing.push_back(failure.on);
        QCOMPARE(failing, (Names{"v-2", "w", "v+2-2", "w+2"}));
    }

    void aVmThatGoesTakesItsFailuresAlong()
    {
        for (const auto& [vms, left] : {std::pair("2", 1), std::pair("1", 0)})
            QCOMPARE(prepared(kFailing, sweeping("vms", vms)).scenarios[0]->uncertainty.failures.size(), left);
    }

    void aGeneratorKeepsTheUncertaintyOrRefuses()
    {
        for (const char* id : {"platform", "braun"}) {
            QVERIFY(generate(findGenerator(id), {}, 1, scenarioOf(kNoisy)).uncertainty ==
                    scenarioOf(kNoisy).uncertainty);
            VERIFY_CONTAINS(refusalOf([&] { generate(findGenerator(id), {}, 1, scenarioOf(kOutage)); }),
                            "which the generated platform does not have");
        }
        QVERIFY(generate(findGenerator("bag"), {}, 1, scenarioOf(kOutage)).uncertainty ==
                scenarioOf(kOutage).uncertainty);
    }

    void aRaceSaysWhatItRestsOn()
    {
        const auto raced = [](const char* algorithm, std::uint64_t seed, int replications, double deadline = kAbsent) {
            return runOn(scenarioOf(kNoisy),
                         {.algorithm = algorithm, .deadline = deadline, .seed = seed, .replications = replications});
        };
        VERIFY_CONTAINS(verdictOf(raced("heft", 4, 1), raced("round-robin", 4, 1)), "one random sample, with seed 4");
        VERIFY_CONTAINS(verdictOf(raced("heft", 4, 1), raced("round-robin", 5, 1)),
                        "No winner: these runs had different seeds");
        const QString verdict = verdictOf(raced("round-robin", 4, 40), raced("heft", 4, 40));
        VERIFY_CONTAINS(verdict, "B wins. Makespan, as the mean of 40 replications");
        VERIFY_CONTAINS(verdict, "5% less");
        VERIFY_CONTAINS(verdict, "in 40 of the replications and loses in 0, which is significant");
        VERIFY_CONTAINS(verdictOf(raced("round-robin", 4, 40), raced("heft", 5, 40)), "could be due to chance");

        // A miss in the first draw does not keep it from winning.
        const double deadline = 0.99 * metricOf(raced("heft", 4, 1), "makespan");
        const Result quick = raced("heft", 4, 400, deadline);
        const Result slow = raced("round-robin", 4, 400, deadline);
        const RunList runs{&slow, &quick};
        const Standings standings(runs);
        QVERIFY(!quick.feasible() && standings.wins(1) && !standings.wins(0));
        QCOMPARE(standings.kept[1], deadlineKept(quick.replications->draws, deadline));
        const ReportCell mean = comparisonTable(standings, runs, {"A", "B"}).rows.front()[2];
        QVERIFY(mean.bold && mean.number == spreadOf(quick, "makespan")->mean);
    }
};

CLOUDLOOM_TEST(PairedTest)
#include "paired_test.moc"
