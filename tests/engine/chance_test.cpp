#include "engine/analysis/eligibility.h"
#include "engine/analysis/leases.h"
#include "engine/analysis/objective.h"
#include "engine/analysis/validator.h"
#include "engine/recovery/plan_runner.h"
#include "engine/run/pool.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "engine/simulation/simulator.h"
#include "engine/watch/journal.h"
#include "model/formats/scenario_file.h"
#include "model/store/merge.h"
#include "model/store/store.h"
#include "support/helpers.h"
#include "support/random_scenario.h"
#include "support/scripts.h"

using namespace cloudloom;
using namespace cloudloom::test;

class ChanceTest : public QObject {
    Q_OBJECT

    static RunRequest randomRequest(Random& random, const std::string& row)
    {
        RunRequest request{std::make_shared<Scenario>(randomUncertainScenario(random)),
                           knownAlgorithm(row) ? RunSettings{.algorithm = row} : templateSettings(row)};
        request.commandAllowed = true;
        request.settings.evaluations = 60;
        giveRandomObjective(request, random);
        request.settings.deadline = random.chance(0.5) ? kAbsent : random.between(5, 80);
        request.settings.recovery = random.chance(0.7) ? Recovery::Move : Recovery::Wait;
        request.settings.seed = random.below(1000);
        if (findAlgorithm(request.settings.algorithm).family == Family::Queue && random.chance(0.3))
            request.settings.arguments = {{"scaling", std::string("utilisation")}, {"coolDown", 1.0 * random.below(5)}};
        return request;
    }

    static QString errorsOf(const std::string& uncertainty)
    {
        return join(check(scenarioOf("'vms': [{'id': 'a'}], 'tasks': [{'id': 't'}], 'uncertainty': " + uncertainty))
                        .messages(Severity::Error))
            .c_str();
    }

    static void addRows(const Names& rows)
    {
        QTest::addColumn<int>("unused");
        for (const std::string& row : rows)
            QTest::newRow(row.c_str()) << 0;
    }

private slots:
    void uncertaintySurvivesSaving()
    {
        forSeeds(50, [](Random& random) {
            const Scenario scenario = randomUncertainScenario(random);
            QVERIFY(scenarioFromText(scenarioText(scenario)) == scenario);
        });
    }

    void faultsAreRefusedWithTheirPlace()
    {
        VERIFY_CONTAINS(errorsOf("{'failures': [{'on': 'b'}]}"), R"(Failures of "b", on: there is no VM)");
        VERIFY_CONTAINS(errorsOf("{'outages': [{'on': 'a', 'from': 5, 'to': 2}]}"), R"(Outage of "a", to)");
        VERIFY_CONTAINS(errorsOf("{'runtime': {'distribution': 'uniform', 'variation': 0.9}}"), "0.577 at most");
        VERIFY_CONTAINS(errorsOf("{'checkpoint': {'interval': 0}}"), "interval");
        VERIFY_CONTAINS(refusalOf([] { scenarioOf("'uncertainty': {'runtime': {'variance': 1}}"); }),
                        "uncertainty, runtime: unknown key");
    }

    void everyNoiseHasItsMeanAndVariation()
    {
        Scenario scenario = scenarioOf("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'count': 100000}]");
        for (int kind = 0; kind < std::ssize(distributionChoices()); ++kind) {
            scenario.uncertainty.runtime = {static_cast<Distribution>(kind), 0.2};
            const auto problem = check(scenario).require();
            const World world(*problem, 3);
            double sum = 0;
            double squares = 0;
            for (int task = 0; task < problem->taskCount(); ++task) {
                sum += world.timeFactor(task);
                squares += std::pow(world.timeFactor(task) - 1, 2);
            }
            const double wanted = scenario.uncertainty.runtime.distribution == Distribution::Exponential ? 1 : 0.2;
            QVERIFY(std::abs(sum / problem->taskCount() - 1) < 0.01);
            QVERIFY(std::abs(std::sqrt(squares / problem->taskCount()) / wanted - 1) < 0.04);
        }
    }

    void allAlgorithmsMeetTheSameLuck()
    {
        const Scenario scenario =
            scenarioOf("'vms': [{'id': 'a', 'count': 3}], 'tasks': [{'id': 't', 'count': 30, 'length': 5000}], "
                       "'uncertainty': {'runtime': {'variation': 0.5}, 'failures': [{'on': 'a', 'meanTimeBetween': 20, "
                       "'repair': 2}]}");
        const Schedule one = *runOn(scenario, {.algorithm = "heft", .seed = 5}).answer()->schedule;
        const Schedule other = *runOn(scenario, {.algorithm = "sjf", .seed = 5}).answer()->schedule;
        for (int task = 0; task < 30; ++task)
            QCOMPARE(one.tasks[task].computedSeconds, other.tasks[task].computedSeconds);
        QCOMPARE(one.downtimes.front().from, other.downtimes.front().from);
        QVERIFY(runOn(scenario, {.algorithm = "heft", .seed = 6}).answer()->schedule->tasks[0].computedSeconds !=
                one.tasks[0].computedSeconds);
    }

    void aTaskThatEndsAsItsVmFailsHasFinished()
    {
        const Result result = runOn("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'count': 2, 'length': 5000}], "
                                    "'uncertainty': {'outages': [{'on': 'a', 'from': 5, 'to': 8}]}",
                                    "fifo");
        QCOMPARE(metricOf(result, "makespan"), 13);
        QCOMPARE(metricOf(result, "lostWork"), 0);
    }

    void aKilledTaskReturnsToItsPlace_data()
    {
        addRows({"fifo", "easy", "conservative", "workqueue", "sla-next-fit", "heft", "as-assigned"});
    }
    void aKilledTaskReturnsToItsPlace()
    {
        const Result result = runOn("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'count': 3, 'length': 5000}], "
                                    "'uncertainty': {'outages': [{'on': 'a', 'from': 2, 'to': 3}]}",
                                    QTest::currentDataTag());
        QCOMPARE(executionOf(result, "t-1").start, 3);
        QCOMPARE(executionOf(result, "t-3").start, 13);
    }

    void aHostTakesItsVmsDown()
    {
        const Result result =
            runOn("'datacenters': [{'id': 'd', 'hosts': [{'id': 'h', 'count': 2, 'cores': 2}]}], 'vms': [{'id': 'a', "
                  "'count': 3}], 'tasks': [{'id': 't', 'count': 3, 'length': 4000}], "
                  "'uncertainty': {'outages': [{'on': 'h-1', 'from': 1, 'to': 99}]}",
                  "heft");
        QCOMPARE(metricOf(result, "makespan"), 12);
        QCOMPARE(metricOf(result, "lostWork"), 2);
    }

    void aCheckpointCarriesItsShareToAFasterVm()
    {
        // Half is saved at 6 s. The other half takes b 1 s.
        const Result result = runOn(
            "'vms': [{'id': 'a'}, {'id': 'b', 'mips': 5000, 'bootTime': 7}], 'tasks': [{'id': 't', 'length': 10000}], "
            "'uncertainty': {'checkpoint': {'interval': 5, 'cost': 1}, 'outages': [{'on': 'a', 'from': 8, 'to': 99}]}",
            "fifo");
        QCOMPARE(metricOf(result, "makespan"), 9);
        QCOMPARE(metricOf(result, "lostWork"), 2);
    }

    void aMovedTaskIsSentItsDataAgain()
    {
        const Result result = runOn("'vms': [{'id': 'a'}, {'id': 'b'}], 'network': {'bandwidth': 1}, 'tasks': [{'id': "
                                    "'x', 'length': 1000}, {'id': 'y', 'length': 5000}], "
                                    "'edges': [{'from': 'x', 'to': 'y', 'size': 3}], 'uncertainty': {'outages': "
                                    "[{'on': 'a', 'from': 2, 'to': 99}]}",
                                    "heft");
        QCOMPARE(executionOf(result, "y").start, 2 + 3);
        QCOMPARE(metricOf(result, "transferred"), 3);
    }

    void aPlansRevokedVmIsReplaced()
    {
        for (const Recovery recovery : {Recovery::Move, Recovery::Wait}) {
            const Result result = runOn(scenarioOf("'vmTypes': [{'id': 's', 'limit': 1, 'bootTime': 2, 'pricePerHour': "
                                                   "3600}], 'tasks': [{'id': 't', 'length': 10000}], "
                                                   "'uncertainty': {'outages': [{'on': 's', 'from': 5, 'to': 8}]}"),
                                        {.algorithm = "heft", .recovery = recovery});
            QCOMPARE(vmOf(result, "t"), "s-2");
            QCOMPARE(metricOf(result, "makespan"), 8 + 2 + 10);
            QCOMPARE(metricOf(result, "cost"), 5 + 12);
        }
    }

    void aHopelessScenarioEndsWithTheCause()
    {
        for (const std::string platform : {"'vms'", "'vmTypes'"}) {
            const auto scenario = std::make_shared<Scenario>(
                scenarioOf(platform + ": [{'id': 'a'}], 'tasks': [{'id': 't', 'length': 1e6}], 'uncertainty': "
                                      "{'failures': [{'on': 'a', 'meanTimeBetween': 1, 'repair': 1}]}"));
            for (const char* algorithm : {"heft", "fifo"})
                VERIFY_CONTAINS(execute({scenario, {.algorithm = algorithm}}).error.c_str(), "unlikely to finish");
        }
    }

    void theValidatorRefusesWhatTheWorldDidNotDo()
    {
        const Result result =
            runOn("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'length': 10000}], 'uncertainty': {'checkpoint': "
                  "{'interval': 4, 'cost': 1}, 'outages': [{'on': 'a', 'from': 7, 'to': 8}]}",
                  "heft");
        const World world(*result.problem, 1);
        QVERIFY(!findViolation(world, *result.answer()->schedule, EdgeData::Push));
        const std::vector<std::function<void(Schedule&)>> faults{
            [](Schedule& s) { s.checkpoints.erase(s.checkpoints.begin()); },
            [](Schedule& s) { s.checkpoints.back().end -= 0.5; }, [](Schedule& s) { s.losses[0].cause = Loss::Failed; },
            [](Schedule& s) { s.losses[0].cause = Loss::Beaten; }, [](Schedule& s) { s.cancelled[0].finish += 0.5; }};
        for (const auto& fault : faults) {
            Schedule schedule = *result.answer()->schedule;
            fault(schedule);
            QVERIFY(findViolation(world, schedule, EdgeData::Push));
        }
    }

    void everyAlgorithmLivesThroughIt_data()
    {
        Names rows{"dispatcher.lua", "list_rule.lua", "grey_wolf.lua"};
        for (const Algorithm& algorithm : builtInAlgorithms()) {
            if (algorithm.scope == WorkScope::Services)
                continue;
            if (algorithm.id != "as-assigned")
                rows.push_back(algorithm.id);
        }
        addRows(rows);
    }
    void everyAlgorithmLivesThroughIt()
    {
        int killed = 0;
        forSeeds(std::max(100, qEnvironmentVariableIntValue("CLOUDLOOM_TEST_SEEDS")), [&](Random& random) {
            RunRequest request = randomRequest(random, QTest::currentDataTag());
            const Algorithm& algorithm = findAlgorithm(request.settings.algorithm);
            if (algorithm.obstacle && algorithm.obstacle(*checkScenario(request.scenario).require()))
                return;
            // The runner fails a run whose schedule the validator refuses, or that beats the bound.
            const Result result = execute(request);
            QVERIFY2(result.status == RunStatus::Finished, (result.error + scenarioText(*request.scenario)).c_str());
            const Schedule& schedule = *result.answer()->schedule;
            QVERIFY(close(Observation(*result.problem, schedule).outcome.cost, metricOf(result, "cost")));
            killed += std::ranges::count(schedule.losses, Loss::VmDown, &Loss::cause) > 0 ? 1 : 0;
            if (random.chance(0.15)) {
                Journal journal;
                request.journal = &journal;
                QVERIFY(*execute(request).answer()->schedule == schedule);
            }
        });
        QVERIFY(killed >= 15);
    }

    void retimingGivesTheSimulatorsFigures()
    {
        int retimed = 0;
        forSeeds(600, [&](Random& random) {
            Scenario scenario = randomUncertainScenario(random, {.entangled = false});
            scenario.uncertainty = {{Distribution::Lognormal, 0.3}, scenario.uncertainty.bandwidth};
            const auto problem = withPoolFor(Leasing::Pool, check(scenario).require());
            Plan plan = randomPlan(*problem, random);
            plan.notBefore.resize(random.chance(0.3) ? plan.vmOf.size() : 0, 3);
            retimed += PlanRunner::onlyRetimes(*problem, plan) ? 1 : 0;
            PlanRunner runner(*problem, plan, Recovery::Move);
            Progress progress;
            for (std::uint64_t seed = 0; seed < 3; ++seed) {
                const Schedule& drawn = runner.drawn(seed, progress);
                const Metrics quick = measure(Observation(runner.problem(), drawn));
                const Metrics slow = measure(Observation(*problem, simulate(World(*problem, seed), plan)));
                for (std::size_t at = 0; at < slow.size(); ++at)
                    QVERIFY2(std::abs(quick[at].value - slow[at].value) <= 1e-9 * (1 + slow[at].value),
                             slow[at].id.c_str());
            }
        });
        QCOMPARE(retimed, 600);
    }

    void replicationsAreTheRunsOfTheirSeedsOnAnyThreads()
    {
        forSeeds(40, [](Random& random) {
            RunRequest request = randomRequest(random, random.pick(Names{"heft", "easy", "ic-pcp", "dispatcher.lua"}));
            request.settings.replications = 12;
            request.threads = 1;
            const Result alone = execute(request);
            request.threads = 3;
            QVERIFY2(alone.replications, alone.error.c_str());
            QVERIFY(*execute(request).replications == *alone.replications);
            QCOMPARE(alone.replications->draws.front().makespan, metricOf(alone, "makespan"));
            request.settings.replications = 1;
            request.settings.seed = seedOfReplication(request.settings.seed, 7);
            QVERIFY(close(metricOf(execute(request), "cost"), alone.replications->draws.at(7).cost));
        });
    }

    void aStoredRunKeepsItsMishapsAndReplications()
    {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("runs.sqlite").toStdString();
        forSeeds(20, [&](Random& random) {
            RunRequest request = randomRequest(random, random.pick(Names{"fifo", "heft"}));
            request.settings.replications = 3;
            const Result result = execute(request);
            Store store(path);
            const Result loaded = store.load(store.add(result));
            QVERIFY(loaded.settings == result.settings);
            QVERIFY(*loaded.answer()->schedule == *result.answer()->schedule);
            QVERIFY(*loaded.replications == *result.replications);
            request.settings.replications = 2;
            store.add(execute(request));
        });
        const std::string merged = folder.filePath("merged.sqlite").toStdString();
        QCOMPARE(mergeDatabases(merged, {path}).added, 40);
        QCOMPARE(Store(merged).load(2).replications->draws.size(), 2);
    }

    void aProgramIsToldOfKillsAfterItsLastStart()
    {
        RunRequest request{
            std::make_shared<Scenario>(scenarioOf("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'length': 5000}], "
                                                  "'uncertainty': {'outages': [{'on': 'a', 'from': 2, 'to': 3}]}")),
            templateSettings("dispatcher.py")};
        request.commandAllowed = true;
        const Result result = execute(request);
        QVERIFY2(result.answer(), result.error.c_str());
        QCOMPARE(metricOf(result, "makespan"), 8);
        request.settings = {"lua", {{"scriptText", std::string(R"(function dispatch(e)
            if e.now == 2 then assert(e.killed[1].task == 1 and e.failed[1] == 1 and e.ready[1].number == 1 and #e.finished == 0)
            else assert(e.now == 0 or e.booted[1] == 1) start(1, 1) end end)")}}};
        QCOMPARE(metricOf(execute(request), "makespan"), 8);
    }
};

CLOUDLOOM_TEST(ChanceTest)
#include "chance_test.moc"
