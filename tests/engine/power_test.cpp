#include "engine/analysis/cleanest_start.h"
#include "engine/analysis/result_charts.h"
#include "engine/analysis/task_power.h"
#include "engine/analysis/validator.h"
#include "engine/bounds/bounds.h"
#include "engine/explain/causes.h"
#include "engine/search/evaluator.h"
#include "engine/simulation/simulator.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Energy and carbon under tasks, and the client's site. Every run here also passes the validator's own recount, and
/// fails if it lies under its bound.
class PowerTest : public QObject {
    Q_OBJECT

    /// A second of computing takes a watt-hour.
    static std::string oneHost(const std::string& host, const std::string& tasks)
    {
        return "'datacenters': [{'id': 'dc', 'carbon': {'step': 100, 'values': [500, 100, 300]}, 'hosts': [{'id': 'h', "
               "'busyWatts': 3600" +
               host + "}]}], 'vms': [{'id': 'a'}], 'tasks': [" + tasks + "]";
    }

    static Scenario withPower(Scenario scenario, Random& random)
    {
        addRandomPower(scenario, random);
        return scenario;
    }

    static Plan heldAtRandom(const Problem& problem, Random& random)
    {
        Plan plan = randomPlan(problem, random);
        for (int task = 0; task < problem.taskCount(); ++task)
            plan.notBefore.push_back(random.chance(0.4) ? random.below(40) : 0);
        return plan;
    }

private slots:
    void stagingKeepsAHostAwakeAndIdle()
    {
        // Awake to 4, asleep to 10, idle to 12, busy to 15, and idle to 16. The other host sleeps throughout.
        const Result result = runOn(
            "'datacenters': [{'id': 'dc', 'pue': 2, 'hosts': [{'id': 'h', 'count': 2, 'watts': [10, 30], 'sleepAfter': "
            "4, 'sleepWatts': 1}]}], 'client': {'upload': 1, 'download': 1}, 'vms': [{'id': 'a'}], 'tasks': [{'id': "
            "'t', 'length': 3000, 'arrival': 10, 'input': 2, 'output': 1}]",
            "heft");
        QCOMPARE(metricOf(result, "energy"), 2.0 * (40 + 6 + 20 + 90 + 10 + 16));
    }

    void checkpointsAndKilledAttemptsFollowTheCurve()
    {
        // It computes to 2, pauses to 3, computes to 4 and is killed. From 5 it computes for the 2 s that are left.
        const Result result =
            runOn("'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h', 'cores': 2, 'watts': [10, 40, 50]}]}], 'vms': "
                  "[{'id': 'a'}], 'tasks': [{'id': 't', 'length': 4000}], 'uncertainty': {'checkpoint': {'interval': "
                  "2, 'cost': 1}, 'outages': [{'on': 'a', 'from': 4, 'to': 5}]}",
                  "heft");
        QCOMPARE(metricOf(result, "energy"), 5 * 40.0 + 2 * 10);
    }

    void timeSharingNeverPassesTheVmsCores()
    {
        const Result result =
            runOn("'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h', 'cores': 2, 'watts': [10, 40, 50]}]}], 'vms': "
                  "[{'id': 'a', 'sharing': 'time'}, {'id': 'b'}], 'tasks': [{'id': 't', 'count': 3, 'length': 1000, "
                  "'vm': 'a'}, {'id': 'u', 'length': 1000, 'vm': 'b'}]",
                  "as-assigned");
        QCOMPARE(metricOf(result, "energy"), 50.0 + 2 * 40);
    }

    void theValidatorNoticesAWrongFigure()
    {
        const Result result = runOn(oneHost("", "{'id': 't', 'length': 150000}"), "heft");
        for (const char* id : {"energy", "carbon", "energyCost"}) {
            Metrics metrics = result.answer()->metrics;
            std::ranges::find(metrics, id, &Metric::id)->value += 0.1;
            QVERIFY2(findWrongMetric(*result.problem, *result.answer()->schedule, metrics), id);
        }
    }

    void theCleanestStartIsTheBestOfAll()
    {
        forSeeds(300, [](Random& random) {
            const Signal signal{1.0 * random.between(1, 5), {9.0 * random.below(5), 7, 3.0 * random.below(9), 12}};
            const SignalReader reader(signal);
            const int from = random.below(30);
            const int to = from + random.below(30);
            const double seconds = random.between(1, 25);
            double least = kInfinity;
            for (int start = from; start <= to; ++start)
                least = std::min(least, reader.sumOver(start, start + seconds));
            const CleanStart found = cleanestStart(signal, reader, from, to, seconds);
            QVERIFY(close(found.sum, least) && found.time >= from && found.time <= to);
        });
    }

    void heldPlansAreScoredRightAndKeepAboveTheBounds()
    {
        forSeeds(600, [](Random& random) {
            const auto problem = check(withPower(randomScenario(random, {.mostTasks = 6}), random)).require();
            const Plan plan = heldAtRandom(*problem, random);
            const Schedule schedule = simulate(*problem, plan);
            const Observation seen(*problem, schedule);
            QCOMPARE(findWrongMetric(*problem, schedule, measure(seen)).value_or(""), std::string());
            Progress progress;
            const Outcome scored = Evaluator(*problem, false).evaluate(plan, progress);
            const Objective objective(
                {.objective = "energy+carbon+cost", .deadline = random.chance(0.7) ? seen.outcome.makespan : kAbsent});
            const Outcome bound = bestConceivable(*problem, Eligibility(*problem), objective, progress);
            for (const auto figure : {&Outcome::energy, &Outcome::carbon, &Outcome::cost, &Outcome::makespan}) {
                QVERIFY(close(scored.*figure, seen.outcome.*figure));
                QVERIFY(bound.*figure <= seen.outcome.*figure * (1 + 1e-9));
            }
            const Series power = findResultChart("power").series(*problem, schedule).front();
            double area = 0;
            for (std::size_t at = 1; at < power.times.size(); ++at)
                area += power.values[at - 1] * (power.times[at] - power.times[at - 1]);
            QVERIFY(close(area, seen.outcome.energy));
        });
    }

    void runsWithLeasesAndFailuresAreValid()
    {
        forSeeds(250, [](Random& random) {
            const ScenarioShape shape{.mostTasks = 8};
            const Scenario scenario = withPower(random.chance(0.5) ? randomUncertainScenario(random, shape)
                                                                   : randomLeasingScenario(random, shape),
                                                random);
            const char* objective = random.pick(std::array{"carbon", "energy", "cost", "makespan"});
            const double deadline = random.chance(0.5) ? 60 : kAbsent;
            for (const char* id : {"fifo", "heft", "loom", "exact", "aco"}) {
                const Result result = runOn(
                    scenario, {.algorithm = id, .objective = objective, .deadline = deadline, .evaluations = 150});
                QVERIFY2(result.lowerBound <= result.answer()->value || !result.feasible(), id);
            }
        });
    }

    void noHeldPlanBeatsAProof()
    {
        int proofs = 0;
        forSeeds(120, [&](Random& random) {
            const Scenario scenario = withPower(randomScenario(random, {.mostTasks = 3, .mostVms = 3}), random);
            const RunSettings settings{.algorithm = "exact",
                                       .objective = random.chance(0.5) ? "carbon" : "energy",
                                       .deadline = 60,
                                       .evaluations = 600};
            const Result result = runOn(scenario, settings);
            proofs += result.optimal && result.lowerBound > 0 ? 1 : 0;
            const auto problem = check(scenario).require();
            Evaluator evaluator(*problem, false);
            Progress progress;
            for (int tries = 0; tries < 100; ++tries) {
                const Score score =
                    Objective(settings).score(evaluator.evaluate(heldAtRandom(*problem, random), progress));
                QVERIFY(score.violation > 0 || result.lowerBound <= score.value * (1 + 1e-9));
            }
        });
        QVERIFY(proofs > 0);
    }

    void loomReachesTheBoundOnSimpleCases_data()
    {
        QTest::addColumn<QString>("host");
        QTest::addColumn<QString>("tasks");
        QTest::addColumn<double>("deadline");
        QTest::addColumn<double>("grams");
        const QString one = "{'id': 't', 'length': 100000}";
        QTest::newRow("the clean step") << "" << one << 300.0 << 10.0;
        QTest::newRow("half of it") << "" << one << 150.0 << 30.0;
        QTest::newRow("no deadline") << "" << one << kAbsent << 10.0;
        QTest::newRow("the signal wraps") << "" << "{'id': 't', 'count': 2, 'length': 100000}" << 500.0 << 20.0;
        QTest::newRow("too much for one step") << "" << "{'id': 't', 'count': 3, 'length': 50000}" << 300.0 << 25.0;
        QTest::newRow("idling costs a little") << ", 'idleWatts': 360" << one << 300.0 << 15.0;
        QTest::newRow("idling costs too much") << ", 'idleWatts': 3240" << one << 300.0 << 50.0;
        QTest::newRow("sleep makes it free") << ", 'idleWatts': 3240, 'sleepAfter': 0" << one << 300.0 << 10.0;
    }

    void loomReachesTheBoundOnSimpleCases()
    {
        QFETCH(const QString, host);
        QFETCH(const QString, tasks);
        QFETCH(const double, deadline);
        QFETCH(const double, grams);
        const Result result =
            runOn(scenarioOf(oneHost(host.toStdString(), tasks.toStdString())),
                  {.algorithm = "loom", .objective = "carbon", .deadline = deadline, .evaluations = 3000});
        QVERIFY(result.feasible());
        QVERIFY2(close(result.answer()->value, grams), qPrintable(QString::number(result.answer()->value)));
        QVERIFY2(result.lowerBound > grams * (1 - 1e-6), qPrintable(QString::number(result.lowerBound)));
    }

    void loomFollowsCleanPowerFromSiteToSite()
    {
        const Result result = runOn(
            scenarioOf("'datacenters': [{'id': 'east', 'carbon': {'step': 100, 'values': [500, 100, 500, 500]}, "
                       "'hosts': [{'id': 'e', 'busyWatts': 3600}]}, {'id': 'west', 'carbon': {'step': 100, 'values': "
                       "[400, 400, 400, 50]}, 'hosts': [{'id': 'w', 'busyWatts': 3600}]}], 'vms': [{'id': 'a', 'host': "
                       "'e'}, {'id': 'b', 'host': 'w'}], 'tasks': [{'id': 'p', 'length': 100000}, {'id': 'c', "
                       "'length': 100000}], 'edges': [{'from': 'p', 'to': 'c'}]"),
            {.algorithm = "loom", .objective = "carbon", .deadline = 400, .evaluations = 3000});
        QCOMPARE(result.answer()->value, 15.0);
        const Causes causes(*result.problem, *result.answer()->schedule);
        QCOMPARE(causes.label(0), std::string("Cleaner power"));
        VERIFY_CONTAINS(QString::fromStdString(causes.describe(1)),
                        "50 g/kWh on average, in place of 400 g/kWh with a start at 200 s");
    }

    void loomGathersTasksSoThatTheirHostSleeps()
    {
        const Scenario scenario =
            scenarioOf("'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h', 'cores': 2, 'idleWatts': 100, 'busyWatts': "
                       "120, 'sleepAfter': 0}]}], 'vms': [{'id': 'a', 'count': 2}], 'tasks': [{'id': 'x', 'length': "
                       "10000}, {'id': 'y', 'length': 10000, 'arrival': 50}]");
        for (const char* id : {"loom", "exact"})
            QCOMPARE(runOn(scenario, {.algorithm = id, .objective = "energy", .evaluations = 3000}).answer()->value,
                     1200.0);
    }

    void theClientsDataPaysAndSharesTheWayBetweenSites()
    {
        for (const std::string way : {"'network': {'contention': 'shared', 'bandwidth': 1, 'pricePerMB': 2}",
                                      "'network': {'contention': 'shared'}, 'links': [{'from': 'far', 'to': 'near', "
                                      "'bandwidth': 1, 'pricePerMB': 2}]"}) {
            const Result result = runOn(
                "'datacenters': [{'id': 'near', 'hosts': [{'id': 'n'}]}, {'id': 'far', 'hosts': [{'id': 'f', 'cores': "
                "2}]}], 'client': {'datacenter': 'near'}, 'vms': [{'id': 'v', 'cores': 2, 'host': 'far'}], 'tasks': "
                "[{'id': 't', 'count': 2, 'length': 1000, 'input': 3, 'output': 1}], " +
                    way,
                "heft");
            QCOMPARE(metricOf(result, "makespan"), 6.0 + 1 + 2);
            QCOMPARE(metricOf(result, "cost"), 2.0 * (6 + 2));
        }
    }

    /// The first lease fills the far datacenter, where either would stand at time 0.
    void aLeasedVmCountsWhereItStands()
    {
        const Result result = runOn(
            "'datacenters': [{'id': 'far', 'hosts': [{'id': 'f'}]}, {'id': 'near', 'hosts': [{'id': 'n'}]}], 'links': "
            "[{'from': 'far', 'to': 'near', 'bandwidth': 1}], 'client': {'datacenter': 'near'}, 'vmTypes': [{'id': "
            "'s', 'pricePerHour': 3600}], 'tasks': [{'id': 't', 'count': 2, 'length': 1000, 'input': 5}]",
            "fifo");
        QCOMPARE(metricOf(result, "cost"), 6.0 + 1);
    }
};

CLOUDLOOM_TEST(PowerTest)
#include "power_test.moc"
