#include "engine/algorithms/solve_in_time.h"
#include "engine/analysis/objective.h"
#include "engine/base/thread_pool.h"
#include "engine/run/front.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "engine/search/assignments.h"
#include "engine/search/pareto.h"
#include "engine/search/swarm.h"
#include "engine/simulation/simulator.h"
#include "support/random_scenario.h"
#include "support/starts.h"

using namespace cloudloom;
using namespace cloudloom::test;

class SearchesTest : public QObject {
    Q_OBJECT

    /// With n of the 4 tasks on the fast VM, the makespan is max(n, 3 (4 - n)) and the cost 5 n + 3 (4 - n):
    /// (12, 12), (9, 14), (6, 16), (3, 18) and (4, 20).
    static Scenario timeAgainstMoney()
    {
        return scenarioOf(
            "'datacenters': [{'id': 'd', 'hosts': [{'id': 'h', 'cores': 4, 'mips': 3000, 'idleWatts': 10, 'busyWatts': "
            "50}]}],"
            "'vms': [{'id': 'fast', 'mips': 3000, 'pricePerHour': 18000}, {'id': 'slow', 'pricePerHour': 3600}],"
            "'tasks': [{'id': 't', 'count': 4, 'length': 3000}]");
    }

    static void addSearches()
    {
        QTest::addColumn<int>("unused");
        for (const Algorithm& algorithm : algorithmsFor(false)) {
            if (algorithm.defaultEvaluations && algorithm.id != "ga-mr")
                QTest::newRow(algorithm.id.c_str()) << 0;
        }
    }

private slots:
    void aPoolRunsEachIndexOnceInEveryRound()
    {
        ThreadPool pool;
        std::vector<int> calls(4);
        for (int round = 0; round < 400; ++round) {
            pool.forEach(1 + round % 4, 1 + round % 3, [&](int index, int) { ++calls[index]; });
            // Long enough for the threads to fall asleep.
            if (round % 100 == 99)
                QTest::qSleep(5);
        }
        QCOMPARE(calls, (std::vector{400, 300, 200, 100}));
    }

    void aPoolPassesOnAFailureOnceAllHaveEnded()
    {
        ThreadPool pool;
        for (const int failing : {0, 1, 2}) {
            std::atomic<int> ended = 0;
            const auto work = [&](int index, int) {
                if (index == failing)
                    throw std::range_error("failed");
                QTest::qSleep(2);
                ++ended;
            };
            QVERIFY_THROWS_EXCEPTION(std::range_error, pool.forEach(3, 3, work));
            QCOMPARE(ended.load(), 2);
        }
    }

    void findsTheBestPlanForAnyObjective_data() { addSearches(); }
    void findsTheBestPlanForAnyObjective()
    {
        const auto valueOf = [](RunSettings settings) {
            settings.algorithm = QTest::currentDataTag();
            settings.evaluations = 1500;
            return runOn(timeAgainstMoney(), settings).answer()->value;
        };
        QCOMPARE(valueOf({.objective = "makespan"}), 3.0);
        QCOMPARE(valueOf({.objective = "cost"}), 12.0);
        // 5 on the fast VM and 9 on the slow one.
        QCOMPARE(valueOf({.objective = "max-vm-cost"}), 9.0);
        // 10 W for 3 s, and 40 W for the one second of the whole host's work.
        QCOMPARE(valueOf({.objective = "energy"}), 70.0);
        // (1 + 2 + 3 + 3) / 4
        QCOMPARE(valueOf({.objective = "mean-response"}), 2.25);
        QCOMPARE(valueOf({.objective = "use-and-time"}), 0.5);
        QCOMPARE(valueOf({.objective = "makespan+2*cost"}), 36.0);
        QCOMPARE(valueOf({.objective = "cost", .deadline = 7}), 16.0);
        QCOMPARE(valueOf({.objective = "makespan", .budget = 15}), 9.0);
    }

    void repeatsARunThatTheClockEnded_data() { addSearches(); }
    void repeatsARunThatTheClockEnded()
    {
        const Result first =
            runOn(exampleScenario("14-heft-paper"), {.algorithm = QTest::currentDataTag(), .timeLimit = 0.03});
        const Result again = execute(repeatOf(first));
        QCOMPARE(again.evaluations, first.evaluations);
        QVERIFY(*again.answer()->schedule == *first.answer()->schedule);
    }

    void answersWhenItsTimeIsGone_data() { addSearches(); }
    void answersWhenItsTimeIsGone()
    {
        const Algorithm& algorithm = findAlgorithm(QTest::currentDataTag());
        const auto problem = check(timeAgainstMoney()).require();
        const Eligibility eligibility(*problem);
        const Arguments arguments = resolveArguments(algorithm.parameters, {});
        const Objective objective({});
        RunMonitor monitor;
        Search search(*problem, objective, {.seconds = -1}, monitor);
        Random random(1, Random::Stream::Search);
        Context context{*problem, eligibility, arguments, objective, search, random, search.progress()};
        const Answer answer = solveInTime(algorithm, context);
        QCOMPARE(answer.proposals.front().plan.vmOf, (std::vector{0, 1, 0, 1}));
        VERIFY_CONTAINS(answer.notes.back().c_str(), "round robin");
    }

    /// A first plan that weighs each of these tasks on each VM would take minutes.
    void leavesAFirstPlanThatTakesTooLong()
    {
        Scenario scenario =
            scenarioOf("'vms': [{'id': 'v', 'count': 100000}], 'tasks': [{'id': 't', 'count': 100000}]");
        scenario.tasks.front().details.edit().runtimes = {{"v", 1}};
        for (const char* algorithm : {"annealing", "loom", "exact"}) {
            const Result result = runOn(scenario, {.algorithm = algorithm, .timeLimit = 0.5});
            QCOMPARE(result.evaluations, 0);
            QCOMPARE(result.answer()->value, 1.0);
        }
    }

    void repeatsARunThatHadNoPlanInTime()
    {
        Result stored = runOn(timeAgainstMoney(), {.algorithm = "ga", .evaluations = 100, .timeLimit = 100});
        stored.evaluations = 0;
        const Result again = execute(repeatOf(stored));
        QCOMPARE(again.evaluations, 0);
        QCOMPARE(again.answer()->value, 6.0);
        QCOMPARE(again.lowerBound, stored.lowerBound);
    }

    void refusesAPopulationThatWouldNotFit()
    {
        const auto problem = check(timeAgainstMoney()).require();
        VERIFY_CONTAINS(refusalOf([&] { requireMemoryForPlans(*problem, 1'000'000'000'000'000, 4); }), "MB are free");
    }

    void improvesOnItsFirstPlans_data() { addSearches(); }
    void improvesOnItsFirstPlans()
    {
        const Result result =
            runOn(exampleScenario("12-data-locality"),
                  {.algorithm = QTest::currentDataTag(), .objective = "mean-response", .evaluations = 1000});
        QVERIFY(result.answer()->value < result.convergence.front().best);
        QVERIFY(close(result.answer()->value, result.convergence.back().best));
    }

    void maximumResourceDealsTheWeakestVmsTasksEvenly()
    {
        // The GA gives each VM one task for each 1000 MIPS. 2 of the 4 VMs go, and their 3 tasks go to c, d and c.
        const Scenario scenario = scenarioOf(
            "'vms': [{'id': 'a'}, {'id': 'b', 'mips': 2000}, {'id': 'c', 'mips': 3000}, {'id': 'd', 'mips': 4000}],"
            "'tasks': [{'id': 't', 'count': 10, 'length': 12000}]");
        const auto run = [&](const Arguments& arguments) {
            return runOn(scenario, {.algorithm = "ga-mr", .arguments = arguments, .evaluations = 5000});
        };
        const Result halved = run({{"rate", 0.5}});
        QCOMPARE(halved.solutions.size(), 2U);
        QCOMPARE(halved.solutions[1].value, 12.0);
        QCOMPARE(halved.solutions[0].value, 20.0);
        QCOMPARE(metricOf(halved, "vmsUsed"), 2.0);
        VERIFY_CONTAINS(halved.notes.back().c_str(), "2 of 4");
        // With 1, 2 and 3 VMs gone, the makespan is 18, 20 and 30.
        for (const auto& [tolerance, left] : {std::pair(0.4, 4.0), {0.5, 3.0}, {1.0, 2.0}, {1.5, 1.0}})
            QCOMPARE(metricOf(run({{"tolerance", tolerance}}), "vmsUsed"), left);
    }

    void maximumResourceSparesAVmThatATaskNeeds()
    {
        const Result result = runOn(
            scenarioOf("'vms': [{'id': 'a'}, {'id': 'b', 'mips': 2000}, {'id': 'c', 'mips': 3000}],"
                       "'tasks': [{'id': 'p', 'length': 10, 'vm': 'a'}, {'id': 't', 'count': 5, 'length': 6000}]"),
            {.algorithm = "ga-mr", .arguments = {{"rate", 0.34}}, .evaluations = 500});
        QCOMPARE(vmOf(result, "p"), "a");
        QVERIFY(startsOf(result, 1).contains("b@") && !startsOf(result).contains("b@"));
    }

    void psoKeepsTheForkJoinTogether()
    {
        for (const char* algorithm : {"pso", "pso-heuristic"}) {
            for (std::uint64_t seed = 1; seed <= 30; ++seed) {
                const Result result = runOn(exampleScenario("11-pso-fork-join"),
                                            {.algorithm = algorithm, .objective = "max-vm-cost", .seed = seed});
                // The fourth best of the 243 plans.
                QVERIFY(result.answer()->value <= 6.19 + 1e-9);
                QCOMPARE(result.evaluations, algorithm == std::string("pso") ? 750 : 1500);
            }
        }
    }

    void psoHeuristicRunsThePlanThatItScored()
    {
        forSeeds(100, [](Random& random) {
            const Result result = runOn(randomScenario(random), {.algorithm = "pso-heuristic", .evaluations = 120});
            QVERIFY(close(result.answer()->value, result.convergence.back().best));
        });
    }

    void constrictionIsClercs()
    {
        const SwarmSettings settings = SwarmSettings{25, 0.85, 1, 1}.constricted();
        QVERIFY(std::abs(settings.inertia - 0.72984) < 1e-5);
        QVERIFY(std::abs(settings.ownPull - 1.49618) < 1e-5);
    }

    void orderCrossoverKeepsTheRunAndTheRestsOrder()
    {
        using Genes = std::vector<int>;
        // The run is 2 0. The receiver less its first 2 and its first 0 is 1 3 0 1.
        QCOMPARE(crossInOrder(Genes{0, 1, 2, 3, 0, 1}, Genes{3, 3, 2, 0, 1, 1}, 2, 4), (Genes{1, 3, 2, 0, 0, 1}));
        // It has no 5 to give up, so its last gene goes.
        QCOMPARE(crossInOrder(Genes{0, 1, 2}, Genes{5, 5, 5}, 0, 1), (Genes{5, 0, 1}));
    }

    void clusterGaCanAnswerBySelectionProbability()
    {
        // Without mutation, one of the two plans takes over. The first generation has both, so the best seen is the
        // fast one.
        const Scenario scenario = scenarioOf("'vms': [{'id': 'a', 'cluster': 'a'}, {'id': 'b', 'mips': 1100, "
                                             "'cluster': 'b'}], 'tasks': [{'id': 't', 'length': 1100}]");
        std::map<std::string, std::set<double>> values;
        for (const std::string answer : {"best", "selection"}) {
            for (std::uint64_t seed = 1; seed <= 20; ++seed) {
                const Arguments arguments{{"answer", answer}, {"population", 2.0}};
                values[answer].insert(
                    runOn(scenario,
                          {.algorithm = "cluster-ga", .arguments = arguments, .seed = seed, .evaluations = 100})
                        .answer()
                        ->value);
            }
        }
        QVERIFY(values["best"] == std::set{1.0});
        QVERIFY(values["selection"] == (std::set{1.0, 1.1}));
    }

    void sortsIntoFronts()
    {
        // 3 repeats 0; 4 is dominated by 2; 5 is best but breaks a constraint.
        const std::vector<ParetoPoint> points{{0, {2, 5}}, {0, {1, 9}}, {0, {5, 1}},
                                              {0, {2, 5}}, {0, {6, 1}}, {0.1, {0, 0}}};
        const std::vector<std::vector<int>> fronts = sortIntoFronts(points);
        QVERIFY(fronts == (std::vector<std::vector<int>>{{1, 0, 2}, {3, 4}, {5}}));
        QVERIFY(crowdingDistances(points, fronts[0]) == (std::vector{kInfinity, 2.0, kInfinity}));
    }

    void nsga2ReturnsTheWholeFront()
    {
        RunMonitor monitor;
        const Result result = execute(
            {std::make_shared<Scenario>(timeAgainstMoney()), {.algorithm = "nsga2", .evaluations = 500}}, monitor);
        const LiveFront expected{{"makespan", "cost"}, {{3, 18}, {6, 16}, {9, 14}, {12, 12}}};
        QVERIFY(frontOf(result) == expected);
        QVERIFY(monitor.front() == expected);
        QVERIFY(frontOf(runOn(timeAgainstMoney(), {.algorithm = "heft"})).points.empty());
    }

    void nsga2TakesThreeObjectivesAndAConstraint()
    {
        const Arguments arguments{
            {"second", std::string("makespan")}, {"third", std::string("max-vm-cost")}, {"seeded", true}};
        const Result result = runOn(
            timeAgainstMoney(),
            {.algorithm = "nsga2", .arguments = arguments, .objective = "cost", .deadline = 10, .evaluations = 500});
        QVERIFY(frontOf(result) ==
                (LiveFront{{"cost", "makespan", "max-vm-cost"}, {{14, 9, 9}, {16, 6, 10}, {18, 3, 15}}}));
        QVERIFY(frontObjectives("cost", {{"second", std::string("cost")}, {"third", std::string("none")}}) ==
                (Names{"cost", "makespan"}));
    }
};

CLOUDLOOM_TEST(SearchesTest)
#include "searches_test.moc"
