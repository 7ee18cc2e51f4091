#include "engine/analysis/units.h"
#include "engine/comparison/comparison.h"
#include "engine/comparison/gain.h"
#include "engine/experiment/measures.h"
#include "engine/run/front.h"
#include "engine/run/runner.h"
#include "engine/run/suitability.h"
#include "engine/search/evaluator.h"
#include "engine/simulation/simulator.h"
#include "support/helpers.h"
#include "support/plain_planners.h"
#include "support/random_scenario.h"
#include "support/random_services.h"

using namespace cloudloom;
using namespace cloudloom::test;

class ObjectivesTest : public QObject {
    Q_OBJECT

    static void addObjectiveRows()
    {
        QTest::addColumn<int>("unused");
        for (const ObjectiveInfo& info : objectiveInfos()) {
            if (info.metric && covers(info.scope, false))
                QTest::newRow(info.id.c_str()) << 0;
        }
        QTest::newRow("makespan+30*utilisation") << 0;
        QTest::newRow("2*speedup+resourceUse") << 0;
    }

    /// From the metrics alone, with less as better.
    static double scoreByMetrics(const Objective& objective, const Metrics& metrics)
    {
        double sum = 0;
        for (const auto& [info, weight] : objective.terms())
            sum += (largerIsBetter(*info->metric) ? -weight : weight) * findMetric(metrics, info->metric->id).value();
        return sum;
    }

    static bool alike(double a, double b) { return std::abs(a - b) <= 1e-9 * (1 + std::abs(a)); }

    static Scenario anyScenario(Random& random, const ScenarioShape& shape)
    {
        Scenario scenario = random.chance(0.25) ? randomLeasingScenario(random, shape) : randomScenario(random, shape);
        if (random.chance(0.4))
            addRandomPower(scenario, random);
        return scenario;
    }

    /// Every metric varies with the plan here.
    static Scenario richScenario()
    {
        Scenario scenario = scenarioOf(
            "'datacenters': [{'id': 'd', 'carbon': {'step': 9, 'values': [400]}, 'pricePerKwh': {'step': 9, 'values': "
            "[0.2]},"
            "'hosts': [{'id': 'h', 'count': 4, 'cores': 1, 'mips': 3000, 'idleWatts': 50, 'busyWatts': 120}]}],"
            "'vms': [{'id': 'a', 'mips': 500, 'pricePerHour': 1}, {'id': 'b', 'pricePerHour': 3},"
            "{'id': 'c', 'mips': 1500, 'pricePerHour': 8}, {'id': 'e', 'mips': 2500, 'pricePerHour': 20}],"
            "'network': {'bandwidth': 20}, 'workflows': [{'id': 'w0', 'deadline': 55}, {'id': 'w1', 'deadline': 85}]");
        for (int index = 0; index < 16; ++index) {
            Task& task = scenario.tasks.emplace_back(Task{.id = "t" + std::to_string(index),
                                                          .length = 8000.0 + index * 7919 % 20'000,
                                                          .arrival = 3.0 * index,
                                                          .workflow = Label(index < 8 ? "w0" : "w1")});
            task.details.edit().deadline = task.arrival + 35;
            if (index % 2 == 1)
                scenario.edges.push_back({"t" + std::to_string(index - 1), task.id, 10.0 + index});
        }
        return scenario;
    }

    static QString refusalFor(const std::string& members, const RunSettings& settings)
    {
        return refusalOf([&] { execute({std::make_shared<Scenario>(scenarioOf(members)), settings}); });
    }

    static constexpr const char* kThreeTasks =
        "'vms': [{'id': 'a'}, {'id': 'b'}], 'tasks': [{'id': 'x', 'length': 2000},"
        "{'id': 'y', 'length': 1000}, {'id': 'z', 'length': 2000}]";

private slots:
    void everyMetricIsOneByItsOwnId()
    {
        for (const MetricInfo& metric : metricInfos())
            QCOMPARE(findObjective(metric.id).metric, &metric);
        QCOMPARE(Objective({.objective = "meanResponse + 2*MAXVMCOST+p95-wait"}).text(),
                 "mean-response+2*max-vm-cost+p95Wait");
        QCOMPARE(Objective({.objective = "3*utilisation+makespan"}).label(), "Makespan − 3 × Utilisation");
    }

    void measuresTheTailOfTheWait()
    {
        // The waits are 0, 1, ..., 10 s.
        const Result result =
            runOn("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'count': 11, 'length': 1000}]", "fifo");
        QCOMPARE(metricOf(result, "maxWait"), 10.0);
        QCOMPARE(metricOf(result, "p95Wait"), 9.5);
    }

    void theEvaluatorGivesTheMetric_data() { addObjectiveRows(); }
    void theEvaluatorGivesTheMetric()
    {
        const Objective objective({.objective = QTest::currentDataTag()});
        forSeeds(60, [&](Random& random) {
            const auto problem = check(anyScenario(random, {.entangled = random.chance(0.2)})).require();
            Evaluator evaluator(*problem, objective);
            Progress progress;
            for (int tried = 0; tried < 2; ++tried) {
                const Plan plan = randomPlan(*problem, random);
                const Schedule schedule = simulate(*problem, plan, progress);
                QVERIFY(alike(objective.score(evaluator.evaluate(plan, progress)).value,
                              scoreByMetrics(objective, measure({*problem, schedule}))));
            }
        });
    }

    void noBoundOrProofIsFalse_data() { addObjectiveRows(); }
    void noBoundOrProofIsFalse()
    {
        forSeeds(15, [](Random& random) {
            const Scenario scenario = anyScenario(random, {.mostTasks = 4, .mostVms = 3});
            RunSettings settings{.algorithm = "exact", .objective = QTest::currentDataTag(), .evaluations = 150};
            const Objective objective(settings);
            const Result exact = runOn(scenario, settings);
            const double own = scoreByMetrics(objective, exact.answer()->metrics);
            QVERIFY(alike(exact.answer()->value, objective.maximised() ? -own : own));
            QVERIFY(!objective.maximised() || exact.lowerBound == kNoLowerBound);
            double best = own;
            for (const char* rival : {"random", "wqr", "sla-next-fit", "easy"}) {
                settings.algorithm = rival;
                const Result other = runOn(scenario, settings);
                best = std::min(best, scoreByMetrics(objective, other.answer()->metrics));
                if (rival == std::string("random") && !other.problem->uses(Feature::VmTypes))
                    best = std::min(best, bestByEnumeration(*other.problem, objective).value);
            }
            QVERIFY(exact.lowerBound <= best || alike(exact.lowerBound, best));
            QVERIFY(exact.optimal ? alike(own, best) : !exact.notes.empty());
        });
    }

    void everySearchImprovesIt_data() { addObjectiveRows(); }
    void everySearchImprovesIt()
    {
        const Objective objective({.objective = QTest::currentDataTag()});
        // Only failures and copies lose work.
        if (objective.names("lostWork"))
            QSKIP("no plan for the stated times loses work");
        const Scenario scenario = richScenario();
        const auto scoreOfRun = [&](const Result& run) { return scoreByMetrics(objective, run.answer()->metrics); };
        std::vector<double> blind;
        blind.reserve(9);
        for (std::uint64_t seed = 1; seed <= 9; ++seed)
            blind.push_back(
                scoreOfRun(runOn(scenario, {.algorithm = "random", .objective = objective.text(), .seed = seed})));
        std::ranges::sort(blind);
        for (const char* search : {"ga", "annealing", "pso", "aco", "nsga2", "loom", "exact"}) {
            const Result result =
                runOn(scenario, {.algorithm = search, .objective = objective.text(), .evaluations = 1000});
            QVERIFY2(scoreOfRun(result) < blind[4] && scoreOfRun(result) <= blind[0], search);
            QVERIFY2(alike(result.convergence.back().best, result.answer()->value), search);
            QVERIFY(std::ranges::is_sorted(result.convergence, std::greater(), [&](const ConvergencePoint& point) {
                return objective.scoreOf(point.best);
            }));
        }
    }

    void theSpeedUpGetsTheProofOfTheMakespan()
    {
        const Result result = runOn(scenarioOf(kThreeTasks), {.algorithm = "exact", .objective = "speedup"});
        QCOMPARE(result.answer()->value, 5.0 / 3);
        QVERIFY(result.optimal);
        QVERIFY(!runOn(scenarioOf(kThreeTasks), {.algorithm = "exact", .objective = "utilisation", .evaluations = 500})
                     .optimal);
    }

    void aStoppedSearchForTheSpeedUpRepeats()
    {
        RunRequest request{std::make_shared<Scenario>(richScenario()), {.algorithm = "loom", .objective = "speedup"}};
        request.stopAfter = 700;
        const Result stopped = execute(request);
        const Result again = execute(repeatOf(stopped));
        QVERIFY(stopped.evaluations < 2000 && again.evaluations == stopped.evaluations);
        QVERIFY(*again.answer()->schedule == *stopped.answer()->schedule);
    }

    void theLargerValueWins()
    {
        const Result worse = runOn(scenarioOf(kThreeTasks), {.algorithm = "round-robin", .objective = "utilisation"});
        const Result better = runOn(scenarioOf(kThreeTasks), {.algorithm = "max-min", .objective = "utilisation"});
        const RunList runs{&worse, &better};
        const Standings standings(runs);
        QVERIFY(standings.wins(1) && !standings.wins(0));
        const ReportTable table = comparisonTable(standings, runs, {"RR", "MM"});
        VERIFY_CONTAINS(table.note.c_str(), "MM wins. Utilisation: 83.3%, which is 33% more than the 62.5% of RR.");
        QVERIFY(table.rows[0][1].number == 62.5 && table.rows[0][2].bold && !table.rows[0][1].bold);
        VERIFY_CONTAINS(gainText(better, worse, "RR").c_str(), "It ends after 3");
        QVERIFY(gainText(worse, better, "MM").empty());
        QVERIFY(findMeasure(kObjectiveMeasure, "utilisation").largerIsBetter);
        QVERIFY(!findMeasure("gapPercent", "utilisation").of(RunFigures(better)));
    }

    void aFrontTradesWhatIsMaximisedAgainstTheRest()
    {
        const Result result = runOn(richScenario(), {.algorithm = "nsga2",
                                                     .arguments = {{"second", std::string("speedup")}},
                                                     .objective = "cost",
                                                     .evaluations = 1500});
        const LiveFront front = frontOf(result);
        QVERIFY(front.points.size() > 3);
        for (std::size_t index = 1; index < front.points.size(); ++index)
            QVERIFY(front.points[index][0] > front.points[index - 1][0] &&
                    front.points[index][1] > front.points[index - 1][1]);
        QCOMPARE(nondominated(RunFigures(result, result.settings).front).size(), front.points.size());
    }

    void runsWithoutTheNewerMetricsStillCompare()
    {
        const Result fresh = runOn(kThreeTasks, "max-min");
        Result old = runOn(kThreeTasks, "round-robin");
        std::erase_if(old.solutions[0].metrics, [](const Metric& metric) { return metric.id == "maxWait"; });
        const RunList runs{&old, &fresh};
        const ReportTable table = comparisonTable(Standings(runs), runs, {"old", "new"});
        const auto row =
            std::ranges::find(table.rows, "Longest wait (s)", [](const auto& cells) { return cells[0].text; });
        QVERIFY(row != table.rows.end() && !(*row)[1].number && (*row)[2].number == 2.0);
    }

    void refusesWhatTheScenarioDoesNotModel()
    {
        VERIFY_CONTAINS(refusalFor(kThreeTasks, {.algorithm = "ga", .objective = "deadlineMisses"}),
                        "No task has a deadline");
        VERIFY_CONTAINS(refusalFor(kThreeTasks, {.algorithm = "ga", .objective = "normalisedCost"}), "no meaning");
        VERIFY_CONTAINS(refusalFor(kThreeTasks, {.algorithm = "ga", .objective = "migrations"}), "is for services");
        VERIFY_CONTAINS(
            refusalFor(kThreeTasks, {.algorithm = "nsga2", .arguments = {{"third", std::string("deadlineMisses")}}}),
            "No task has a deadline");
        const Result sum = runOn(scenarioOf(kThreeTasks), {.algorithm = "mct", .objective = "makespan+20*cost"});
        VERIFY_CONTAINS(join(sum.notes).c_str(), "the term cost");
        for (const char* id : {"cost", "max-vm-cost", "energy", "carbon"}) {
            const Result result = execute({std::make_shared<Scenario>(scenarioOf(kThreeTasks)), {"ga", {}, id}, 1});
            QCOMPARE(result.answer()->value, 0.0);
            VERIFY_CONTAINS(join(result.notes).c_str(), "is 0 for every schedule");
        }
    }

    void refusesASignalThatOneDatacenterLacks()
    {
        const std::string members =
            "'datacenters': [{'id': 'east', 'carbon': {'step': 9, 'values': [400]}, 'pricePerKwh': {'step': 9, "
            "'values': [1]},"
            "'hosts': [{'id': 'g', 'busyWatts': 9}]}, {'id': 'west', 'hosts': [{'id': 'h', 'busyWatts': 9}]}]," +
            std::string(kThreeTasks);
        VERIFY_CONTAINS(refusalFor(members, {.algorithm = "loom", .objective = "makespan+carbon"}),
                        "west has no carbon intensity");
        VERIFY_CONTAINS(refusalFor(members, {.algorithm = "ga", .objective = "energyCost"}),
                        "west has no price of power");
        // As an earlier version may have stored it.
        QVERIFY(execute(repeatOf(runOn(scenarioOf(members), {.algorithm = "mct", .objective = "carbon"}))).answer());
        QVERIFY(!whyUnmodelled({.objective = "energy"}, *problemOf(members)));
    }

    void loomWaitsForCheapPowerEvenBelowZero()
    {
        const Result result =
            runOn(scenarioOf("'datacenters': [{'id': 'd', 'pricePerKwh': {'step': 100, 'values': [3.6, 0, -3.6, 7.2]},"
                             "'hosts': [{'id': 'h', 'cores': 1, 'mips': 1000, 'idleWatts': 0, 'busyWatts': 1000}]}], "
                             "'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'length': 100000}]"),
                  {.algorithm = "loom", .objective = "energyCost", .deadline = 400, .evaluations = 2000});
        QVERIFY(close(result.answer()->value, -0.1));
        QVERIFY(!result.optimal && result.lowerBound == kNoLowerBound);
    }

    void servicesAreJudgedByTheirOwnMetrics()
    {
        forSeeds(5, [](Random& random) {
            const Scenario scenario = randomServices(random);
            for (const ObjectiveInfo& info : objectiveInfos()) {
                if (!covers(info.scope, true))
                    continue;
                const Result result = runOn(scenario, {.algorithm = "consolidate", .objective = info.id});
                QCOMPARE(result.answer()->value, metricOf(result, info.metric->id));
            }
        });
    }
};

CLOUDLOOM_TEST(ObjectivesTest)
#include "objectives_test.moc"
