#include "engine/analysis/metrics.h"
#include "engine/analysis/validator.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/results.h"
#include "engine/experiment/scenarios.h"
#include "engine/run/runner.h"
#include "engine/scripting/script.h"
#include "model/formats/output_file.h"
#include "model/result/capacity_answer.h"
#include "model/store/blobs.h"
#include "model/store/catalogue.h"
#include "model/store/database.h"
#include "model/store/merge.h"
#include "model/store/store.h"
#include "support/helpers.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Cloudloom 0.1 wrote the files in tests/fixtures/version-1. They never change, and every later version must open
/// them.
class OldFilesTest : public QObject {
    Q_OBJECT

    static std::string fixture(const std::string& name)
    {
        return CLOUDLOOM_SOURCE_DIR "/tests/fixtures/version-1/" + name;
    }

    static std::vector<Task> keptTasks()
    {
        std::vector<Task> tasks{{.id = "split",
                                 .cores = 2,
                                 .length = 4000,
                                 .arrival = 1,
                                 .estimate = 6,
                                 .type = Label("io"),
                                 .user = Label("lab")},
                                {.id = "part", .count = 3, .length = 9000},
                                {.id = "join up", .length = 5}};
        tasks[0].details.edit() = {.deadline = 50,
                                   .ram = 500,
                                   .disk = 20,
                                   .bandwidth = 5,
                                   .input = 10,
                                   .output = 2,
                                   .reads = {"genome"},
                                   .vm = "big"};
        tasks[2].details.edit() = {.runtimes = {{"big", 14}, {"small", 16}}, .costs = {{"big", 1.2}}};
        return tasks;
    }

    static Scenario keptScenario()
    {
        return {.name = "Every key",
                .description = "São Paulo, Hà Nội, 北京, تهران",
                .referenceMips = 2000,
                .datacenters = {{"east", PlacementPolicy::BestFit, {{"rack", 2, 8, 8000, 32000, 900000, 100, 250}}}},
                .vms = {{"big", 0, "rack-1", 2, 2000, 4000, 500, 125, Sharing::Space, 0.1, 60, 2, false, "c"},
                        {.id = "small", .count = 2, .sharing = Sharing::Time, .pricePerHour = 0.02},
                        {.id = "spare", .onDemand = true}},
                .network = {Contention::Shared, EdgeData::Pull, 50, 0.1, 0.01},
                .links = {{"big", "small", 10, 0.01, 0.002}},
                .client = Client{5, 20},
                .datasets = {{"genome", 80, {"small"}}},
                .tasks = keptTasks(),
                .edges = {{"split", "part", 18}, {"part", "join up", 1.5}},
                .layout = {{{"big", {1, 2}}}, {{"genome", {3, 4}}}, {{"split", {10, 20.5}}}, Position{-5, 6}},
                .capacity = CapacityPlan{.serviceRate = 2,
                                         .pricePerHour = 0.1,
                                         .classes = {{"web", 4, 4, 0.95}, {"batch", 9, 6, 0.8}},
                                         .angles = {{1, 30, 15}},
                                         .serviceTimes = ServiceTimes::Lognormal,
                                         .variation = 1.5,
                                         .requests = 10000,
                                         .seed = 4},
                .lesson = Lesson{.title = "A fork",
                                 .steps = {{"Watch the search.", "ga", {"population=10"}, LessonView::Steps}},
                                 .questions = {{.text = "When does the last task end?",
                                                .measure = "finish",
                                                .algorithms = {"heft"},
                                                .task = "join up",
                                                .tolerance = 0.01,
                                                .hint = "Add the transfers.",
                                                .explanation = "The parts run side by side."}}}};
    }

    static void verifyStudy(const Design& design)
    {
        const Experiment& experiment = design.experiment;
        QCOMPARE(experiment.name, "Every key");
        QCOMPARE(design.objective, "makespan+2*cost");
        QCOMPARE(design.measures, (Names{"value", "cost"}));
        QCOMPARE(design.evaluations, 40);
        QVERIFY(design.edgeData == EdgeData::Pull);
        QCOMPARE(design.inputNames, (Names{"jobs", "Pair", "Heavy tail"}));
        QCOMPARE(design.entrantNames, (Names{"mct", "Small GA", "one_vm"}));
        QCOMPARE(design.trialCount(), 16);
        QCOMPARE(design.variants[1].settings.deadline, 900);
        QCOMPARE(design.variants[1].settings.budget, 70);
        QCOMPARE(std::get<double>(design.variants[1].settings.arguments.at("population")), 10);
        QVERIFY(scriptIn(experiment.entrants[2].arguments).text.ends_with("parameters.vm) end\n"));
        QCOMPARE(experiment.inputs[2].generators.at(0).seed, 7U);
        QCOMPARE(importOptionsFrom(experiment.import).limit, 5);
    }

    /// A copy, since a later version may bring a database up to date as it opens it.
    std::string database() const { return m_folder.filePath("runs.sqlite").toStdString(); }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { writeFile(database(), contentOf(fixture("runs.sqlite").c_str()).toStdString()); }

    void theScenarioKeepsEveryKey() { QVERIFY(importFile(fixture("scenario.cloudloom")).scenario == keptScenario()); }

    void theExperimentKeepsItsDesign()
    {
        const Experiment experiment = readExperiment(fixture("study.experiment"));
        verifyStudy(Design(experiment));
        QCOMPARE(experiment.inputs[0].source.file, fixture("jobs.swf"));
        QCOMPARE(expandedCount(experiment.inputs[1].source.scenario->tasks), 2);
        QCOMPARE(expandedCount(experiment.platform.scenario->vms), 3);
    }

    void everyStoredScheduleIsWhole()
    {
        Store store(database());
        int schedules = 0;
        for (const Result& listed : store.list()) {
            const Result run = store.load(listed.id);
            for (const Solution& solution : run.isCapacityRun() ? std::vector<Solution>() : run.solutions) {
                QCOMPARE(findViolation(*run.problem, *solution.schedule, EdgeData::Pull).value_or(""), "");
                QCOMPARE(solution.schedule->makespan(), findMetric(solution.metrics, "makespan").value_or(-1));
                // The leases and the work that the migration adds must give the figures that were stored.
                const Outcome outcome = Observation(*run.problem, *solution.schedule).outcome;
                QCOMPARE(outcome.cost, findMetric(solution.metrics, "cost").value_or(-1));
                QCOMPARE(outcome.energy, findMetric(solution.metrics, "energy").value_or(-1));
                QVERIFY(scheduleFromBlob(scheduleBlob(*solution.schedule), *run.problem) == *solution.schedule);
                ++schedules;
            }
        }
        QCOMPARE(schedules, 22);
    }

    void runsKeepTheirScenarioSettingsAndNotes()
    {
        Store store(database());
        const Result search = store.load(2);
        QVERIFY(*search.problem->sharedScenario() == keptScenario());
        const RunSettings& settings = search.settings;
        QVERIFY(settings == (RunSettings{"ga", settings.arguments, "makespan+2*cost", 90, 40, 5, 60, 100}));
        QCOMPARE(std::get<double>(settings.arguments.at("population")), 10);
        QCOMPARE(search.convergence.back().best, search.answer()->value);
        QCOMPARE(search.notes.size(), 1U);
        QCOMPARE(store.load(3).solutions.at(1).label, "Plan 2 of 2");
        QCOMPARE(store.load(6).error, "broken.lua:1: no plan");
        const RunEntry first = Catalogue(database()).entries().at(0);
        QCOMPARE(first.name, "Baseline");
        QCOMPARE(first.comment, "Kept for the paper");
    }

    void aMigratedScheduleEqualsAFreshOne()
    {
        const Result stored = Store(database()).load(4);
        QVERIFY(*execute(repeatOf(stored)).answer()->schedule == *stored.answer()->schedule);
    }

    void readingChangesNothing()
    {
        const QByteArray released = contentOf(fixture("runs.sqlite").c_str());
        const QString writable = m_folder.filePath("writable.sqlite");
        writeFile(writable.toStdString(), released.toStdString());
        QVERIFY(Store(writable.toStdString(), Store::IfMissing::Refuse).load(1).answer());
        QVERIFY(contentOf(writable) == released);

        const QString locked = m_folder.filePath("locked.sqlite");
        writeFile(locked.toStdString(), released.toStdString());
        QFile::setPermissions(locked, QFile::ReadOwner);
        const std::string merged = m_folder.filePath("merged.sqlite").toStdString();
        mergeDatabases(merged, {locked.toStdString()});
        QVERIFY(*Store(merged).load(1).answer()->schedule ==
                *Store(locked.toStdString(), Store::IfMissing::Refuse).load(1).answer()->schedule);
        QVERIFY(contentOf(locked) == released);
    }

    void aPlanMadeByHandAndAScriptRunAgain()
    {
        for (const auto& [id, makespan] : {std::pair(4, 41.03), std::pair(5, 62.52)})
            QCOMPARE(metricOf(execute(repeatOf(Store(database()).load(id))), "makespan"), makespan);
    }

    void aCapacityRunKeepsItsFigures()
    {
        const auto answer = Store(database()).load(7).capacity;
        QVERIFY(answer->plan() == keptScenario().capacity);
        QVERIFY(answer->sizing == (Sizing{{3, 5}, 7}));
        QCOMPARE(answer->simulated.at(0).servers, 8);
        QCOMPARE(answer->simulated.at(2).discipline, Discipline::ProbabilityDependent);
        QCOMPARE(qRound(answer->simulated[2].classes[1].share.value * 1e4), 9257);
    }

    void theStoredExperimentFindsItsRuns()
    {
        const ExperimentResults results = loadStoredResults(database());
        verifyStudy(*results.design);
        QCOMPARE(results.runs.size(), 16U);
        QCOMPARE(results.finished(0, 0).at(0)->value, 21.0035);
    }

    void theStoredExperimentRepeatsWithoutItsFiles()
    {
        const ExperimentResults results = loadStoredResults(database());
        const std::string folder = m_folder.filePath("report").toStdString();
        saveWithScenarios(results.design->asRun(), folder);
        Progress unwatched;
        const PreparedExperiment again = prepareExperiment(readExperiment(folder + "/repeat.experiment"), unwatched);
        QCOMPARE(again.design->trialCount(), 16);
        QCOMPARE(again.design->cases.back().name, results.design->cases.back().name);
        QCOMPARE(runOn(*again.scenarios[0], again.design->variants[0].settings).answer()->value, 21.0035);
        VERIFY_CONTAINS(again.warnings.at(0).c_str(), "0.1.0");
    }

    void theDatabaseTakesNewRuns()
    {
        Store store(database());
        QCOMPARE(store.add(runOn(keptScenario(), {.algorithm = "mct"})), 24);
        QCOMPARE(store.load(24).finished, 5);
        QCOMPARE(store.load(1).finished, 5);
        QCOMPARE(Database(database().c_str()).scalar("PRAGMA user_version"), 2);
        QVERIFY(!QFile::exists(m_folder.filePath("runs.sqlite-wal")));
    }
};

CLOUDLOOM_TEST(OldFilesTest)
#include "old_files_test.moc"
