#include "engine/comparison/comparison.h"
#include "engine/comparison/gain.h"
#include "engine/experiment/execution.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/stored_samples.h"
#include "engine/statistics/findings.h"
#include "engine/statistics/samples_csv.h"
#include "model/formats/output_file.h"
#include "model/formats/scenario_file.h"
#include "model/store/merge.h"
#include "support/helpers.h"
#include "support/scripts.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Comparisons and experiments on services.
class ServiceStudiesTest : public QObject {
    Q_OBJECT

    static constexpr const char* kGenerated =
        "'scenarios': [{'generators': [{'id': 'services', 'parameters': {'vms': 24, 'hours': 4}}]}]";

    /// Moves b to a's host at the start. A restless one moves a away in the last step.
    static Result packed(bool restless = false)
    {
        RunSettings settings = scriptSettings(
            std::string("-- kind: policy\nfunction rebalance(step) if step.number == 1 then migrate(2, 1) end ") +
            (restless ? "if step.number == 3 then migrate(1, 2) end end" : "end"));
        settings.objective = "energy";
        return runOn(scenarioOf(kTwoServices), settings);
    }

    static Result unmoved() { return runOn(scenarioOf(kTwoServices), {.algorithm = "static", .objective = "energy"}); }

    static QString verdictOf(const RunList& runs)
    {
        return QString::fromStdString(verdictText(Standings(runs), runs, {"A", "B"}));
    }

    static const std::vector<ReportCell>* rowNamed(const ReportTable& table, const std::string& name)
    {
        const auto row = std::ranges::find(table.rows, name, [](const auto& cells) { return cells.front().text; });
        return row == table.rows.end() ? nullptr : &*row;
    }

    PreparedExperiment prepared(std::string members) const
    {
        std::ranges::replace(members, '\'', '"');
        Progress unwatched;
        return prepareExperiment(
            readExperiment(
                InputFile{path("e"), R"({"format": "cloudloom-experiment", "version": 1, )" + members + '}'}),
            unwatched, true);
    }

    ExperimentResults run(const std::string& members, const char* database = "runs.db", Shard shard = {}) const
    {
        runExperiment(prepared(members), {path(database), shard, 1}, Progress(), [](const auto&, const auto&) {});
        return loadStoredResults(path(database));
    }

    std::string path(const char* name) const { return m_folder->filePath(name).toStdString(); }

    std::optional<QTemporaryDir> m_folder;

private slots:
    void init()
    {
        m_folder.emplace();
        writeFile(path("two.cloudloom"), scenarioText(scenarioOf(kTwoServices)), FileContent::Scenario);
    }

    void energySavedByOverloadWinsNothing()
    {
        const Result tight = packed();
        const Result still = unmoved();
        const RunList runs{&still, &tight};
        QCOMPARE(Standings(runs).ranks, (std::vector{0, 0}));
        VERIFY_CONTAINS(verdictOf(runs), "no single winner, although B uses the least energy");
        VERIFY_CONTAINS(verdictOf(runs),
                        "time overloaded 33%, migrations 1. In at least one of the three, it is behind A");

        const ReportTable table = comparisonTable(Standings(runs), runs, {"A", "B"});
        QVERIFY(rowNamed(table, "Gap to the bound (%)")->at(2).number < 0);
        VERIFY_CONTAINS(table.note.c_str(), "only for runs that never overload");
        QVERIFY(rowNamed(table, "Migrations")->at(1).bold && rowNamed(table, "Carbon (g)"));
        QVERIFY(!rowNamed(table, "Makespan (s)") && !rowNamed(table, "Knows the future"));
    }

    void aRunThatIsNoWorseInAnythingWins()
    {
        const Result tight = packed();
        Result restless = packed(true);
        // Two hosts are on during its second move, which lowers its share of overload.
        QCOMPARE(Standings({&restless, &tight}).ranks, (std::vector{0, 0}));
        std::ranges::find(restless.solutions[0].metrics, "overloadShare", &Metric::id)->value = 0.5;
        VERIFY_CONTAINS(verdictOf({&restless, &tight}), "B wins.");
        VERIFY_CONTAINS(verdictOf({&restless, &tight}), "In all three, it is at least as good as A.");
        VERIFY_CONTAINS(gainText(tight, restless, "A").c_str(), "hosts on, against");
        const Result still = unmoved();
        VERIFY_CONTAINS(verdictOf({&still, &still}), "Tied for first place");
    }

    void anExperimentSweepsPoliciesAndTheGenerator()
    {
        const ExperimentResults results = run(
            std::string(kGenerated) +
            ", 'seeds': 2, 'algorithms': ['static', 'consolidate'], 'sweeps': [{'setting': "
            "'consolidate.select', 'values': ['mmt', 'random']}, {'setting': 'services.load', 'values': [0.1, 0.3]}]");
        QCOMPARE(results.design->objective, "energy");
        QCOMPARE(results.runs.size(), 8U);
        QCOMPARE(results.failedCount(), 0);
        QVERIFY(results.runs.at({0, 0, 1}).value < results.runs.at({1, 0, 1}).value);
        const Names columns = results.rawTable().header;
        QCOMPARE(std::ranges::count(columns, "slaViolation"), 1);
        QCOMPARE(std::ranges::count(columns, "meanWait") + std::ranges::count(columns, "carbon"), 0);

        const Samples exact = samplesInDatabase(path("runs.db"));
        const Samples shown = exact.forReaders();
        QCOMPARE(exact.measure + shown.measure, "Energy (J)Energy (kWh)");
        QVERIFY(close(shown.at(0, 0).values[0] * 3.6e6, results.runs.at({0, 0, 1}).value));
        for (const Samples& samples : {shown, readSamples({"runs.csv", csvText(results.rawTable())})}) {
            const Findings findings = findingsOf(analyse(samples));
            VERIFY_CONTAINS(findings.scenarios[0].c_str(), "it is behind static (energy");
            VERIFY_CONTAINS(findings.overall.c_str(), "As means over the scenarios");
        }
    }

    void theNumberOfServicesCanBeSwept()
    {
        for (const std::string input : {kGenerated, "'scenarios': ['two.cloudloom']"}) {
            const PreparedExperiment experiment =
                prepared(input + ", 'algorithms': ['static'], 'sweeps': [{'setting': 'vms', 'values': [1, 3]}]");
            QCOMPARE(expandedCount(experiment.scenarios[0]->vms), 1);
            QCOMPARE(expandedCount(experiment.scenarios[1]->vms), 3);
        }
    }

    void shardsOfAFileMergeAndKeepTheirObjective()
    {
        const std::string members = "'scenarios': ['two.cloudloom'], 'algorithms': ['static', 'forecast']";
        run(members, "1.db", {1, 2});
        run(members, "2.db", {2, 2});
        mergeDatabases(path("all.db"), {path("1.db"), path("2.db")});
        const ExperimentResults merged = loadStoredResults(path("all.db"));
        QCOMPARE(merged.runs.size(), 2U);
        QCOMPARE(merged.runs.at({0, 0, 1}).value, unmoved().answer()->value);
        QCOMPARE(std::ranges::count(merged.measures(), "carbon", &Measure::id), 1);
    }

    void aProgramOfNoDeclaredKindGetsTheObjectiveOfItsScenario()
    {
        QCOMPARE(prepared("'scenarios': ['two.cloudloom'], 'algorithms': [{'id': 'external', 'parameters': {'command': "
                          "'true'}}]")
                     .design->objective,
                 "energy");
    }

    void whatCannotWorkIsRefusedBeforeAnyRun_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("'algorithms': ['heft']") << "heft schedules tasks, but this scenario has services";

        QTest::newRow("'algorithms': ['static'], 'objective': 'makespan'") << "makespan is for tasks";
        QTest::newRow("'algorithms': ['static'], 'deadlineFactor': 2") << "cannot have a deadline";
        QTest::newRow("'algorithms': ['static'], 'measures': ['meanWait']") << "meanWait is for tasks";
        QTest::newRow("'algorithms': ['heft'], 'measures': ['migrations']") << "migrations is for services";
        QTest::newRow("'algorithms': ['static'], 'sweeps': [{'setting': 'tasks', 'values': [1]}]") << "is for tasks";
    }

    void whatCannotWorkIsRefusedBeforeAnyRun()
    {
        QFETCH(QString, cause);
        const std::string members = QTest::currentDataTag();
        VERIFY_CONTAINS(refusalOf([&] { prepared("'scenarios': ['two.cloudloom'], " + members); }), cause);
    }

    void aListOfAllAlgorithmsKeepsThoseThatSuit()
    {
        for (const auto& [scenario, kept, leftOut] : {std::tuple("'two.cloudloom'", "static", ": heft."),
                                                      std::tuple("{'generators': ['bag']}", "heft", ": static.")}) {
            const PreparedExperiment mixed =
                prepared(std::string("'algorithms': ['heft', 'static'], 'scenarios': [") + scenario + ']');
            QCOMPARE(std::ssize(mixed.design->variants), 1);
            QCOMPARE(mixed.design->variants.front().settings.algorithm, kept);
            VERIFY_CONTAINS(QString::fromStdString(join(mixed.warnings)), leftOut);
        }
    }

    void tasksAndServicesDoNotMix()
    {
        VERIFY_CONTAINS(refusalOf([&] {
                            prepared("'algorithms': ['heft'], 'scenarios': [{'generators': ['bag']}, 'two.cloudloom']");
                        }),
                        "Some scenarios have tasks and others have services");
    }
};

CLOUDLOOM_TEST(ServiceStudiesTest)
#include "service_studies_test.moc"
