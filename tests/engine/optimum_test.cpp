#include "engine/analysis/objective.h"
#include "engine/bounds/prices.h"
#include "engine/exact/branch_and_bound.h"
#include "engine/generators/generator.h"
#include "engine/run/runner.h"
#include "support/helpers.h"
#include "support/plain_planners.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// The bounds, exact and loom.
class OptimumTest : public QObject {
    Q_OBJECT

    /// Some tasks and VMs become twins, which exact treats apart.
    static Scenario smallScenario(Random& random)
    {
        Scenario scenario = randomScenario(random, {.mostTasks = 5, .mostVms = 3, .entangled = random.chance(0.3)});
        if (scenario.tasks.size() < 4 && random.chance(0.6))
            scenario.tasks.back().count = 2;
        if (scenario.vms.size() < 3 && random.chance(0.4)) {
            scenario.vms.push_back(scenario.vms.front());
            scenario.vms.back().id = "twin";
        }
        return scenario;
    }

    static Scenario workflow(int tasks, int vms, std::uint64_t seed)
    {
        const Scenario platform = generate(findGenerator("platform"), {{"vms", 1.0 * vms}, {"datacenters", 0.0}}, seed);
        return generate(findGenerator("layered"),
                        {{"tasks", 1.0 * tasks}, {"width", std::floor(std::sqrt(tasks))}, {"ccr", 1.0}}, seed,
                        platform);
    }

    static Scenario onTypes(Scenario scenario)
    {
        for (Vm& vm : std::exchange(scenario.vms, {})) {
            vm.pricePerHour = vm.mips / 1000;
            scenario.vmTypes.push_back({vm, 2});
        }
        return scenario;
    }

    static double valueOf(const Scenario& scenario, const RunSettings& settings)
    {
        return runOn(scenario, settings).answer()->value;
    }

    static bool atMost(double a, double b) { return a <= b || close(a, b); }

    static void addObjectives()
    {
        QTest::addColumn<int>("unused");
        for (const ObjectiveInfo& info : objectiveInfos()) {
            if (info.bounded)
                QTest::newRow(info.id.c_str()) << 0;
        }
        QTest::newRow("makespan+2*cost") << 0;
    }

private slots:
    void boundsAndProofsAgreeWithEnumeration_data() { addObjectives(); }
    void boundsAndProofsAgreeWithEnumeration()
    {
        int proven = 0;
        forSeeds(120, [&](Random& random) {
            const Scenario scenario = smallScenario(random);
            RunSettings settings{.algorithm = "mct", .objective = QTest::currentDataTag()};
            const Result listed = runOn(scenario, settings);
            if (random.chance(0.3)) {
                settings.deadline = metricOf(listed, "makespan") * (0.8 + random.uniform());
                settings.budget = random.chance(0.5) ? metricOf(listed, "cost") * (0.6 + random.uniform()) : kAbsent;
            }
            Objective objective(settings);
            objective.setReferenceMakespan(metricOf(listed, "makespan"));
            const Score best = bestByEnumeration(*listed.problem, objective);
            // The bounds say nothing of a plan that breaks the constraints.
            QVERIFY(best.violation > 0 || atMost(listed.lowerBound, best.value));

            settings.algorithm = "exact";
            const Result exact = runOn(scenario, settings);
            // The enumeration neither holds a task back nor leases a VM again.
            if (!listed.problem->leases())
                QVERIFY(close(exact.answer()->value, best.value));
            else if (best.violation == 0)
                QVERIFY(exact.feasible() && atMost(exact.answer()->value, best.value));
            QVERIFY(best.violation > 0 || atMost(exact.lowerBound, best.value));
            QVERIFY(exact.optimal || !exact.notes.empty());
            proven += exact.optimal;
            // Dispatchers make schedules that no plan does.
            for (const char* rival : {"wqr", "sla-next-fit", "easy"}) {
                settings.algorithm = rival;
                const Result other = runOn(scenario, settings);
                if (metricOf(other, "makespan") <= settings.deadline && metricOf(other, "cost") <= settings.budget)
                    QVERIFY(atMost(exact.lowerBound, other.answer()->value));
            }
        });
        QVERIFY(proven >= (QTest::currentDataTag() == QString("use-and-time") ? 1 : 48));
    }

    /// Loom's plan would hide a fault in the tree if it were the optimum every time.
    void theTreeFindsWhatTheFirstPlanMisses_data() { addObjectives(); }
    void theTreeFindsWhatTheFirstPlanMisses()
    {
        forSeeds(150, [](Random& random) {
            const auto problem = check(smallScenario(random)).require();
            const Eligibility eligibility(*problem);
            Objective objective({.objective = QTest::currentDataTag(), .deadline = random.chance(0.2) ? 20 : kAbsent});
            objective.setReferenceMakespan(10);
            RunMonitor monitor;
            Search search(*problem, objective, {}, monitor);
            Candidate first{randomPlan(*problem, random)};
            search.evaluate(first);
            const Arguments none;
            Context context{*problem, eligibility, none, objective, search, random, monitor.progress};
            const Score best = bestByEnumeration(*problem, objective);
            for (BranchAndBound tree(context); !tree.complete();) {
                tree.runPass(SearchLimits::kEndless);
                QVERIFY(atMost(search.lowerBound(), best.value));
            }
            QVERIFY(close(search.best().score.value, best.value));
        });
    }

    void thePricesReachTheLinearRelaxation()
    {
        // The first job stays on machine 0 and the last on 1. With a share x of the second on 0, 2 + 4x = 3 + 6(1 - x)
        // gives x = 0.7 and loads of 4.8, at prices that make it cost the same on both: 0.6 x 4 = 0.4 x 6.
        Progress progress;
        const Prices prices = dualPrices(std::vector<double>{2, 9, 4, 6, kInfinity, 3}, 2, progress);
        QVERIFY(prices.bound <= 4.8 + 1e-12 && prices.bound > 4.8 - 1e-5);
        QVERIFY(std::abs(prices.ofMachine[0] - 0.6) < 1e-5);
    }

    void theBoundsAreTight_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("objective");
        QTest::addColumn<double>("bound");
        const QString two =
            "'vms': [{'id': 'v', 'count': 2, 'bandwidth': 1, 'pricePerHour': 3600, 'billingPeriod': 10}], ";
        const QString five = two + "'tasks': [{'id': 't', 'count': 5, 'length': 3000}]";
        // One VM has to take three of the five.
        QTest::newRow("whole tasks") << five << "makespan" << 9.0;
        // They finish at 3, 3, 6, 6 and 9.
        QTest::newRow("shortest first") << five << "mean-response" << 5.4;
        // 15 s of work need two periods of 10 s.
        QTest::newRow("whole periods") << five << "cost" << 20.0;
        // The join waits for 4 s of work and 3 s of data, which beats 8 s of work, and then takes 1 s.
        QTest::newRow("a join") << two + "'tasks': [{'id': 'p', 'count': 2, 'length': 4000}, {'id': 'c', 'length': "
                                         "1000}], 'edges': [{'from': 'p', 'to': 'c', 'size': 3}]"
                                << "makespan" << 8.0;
        // 2 s before and 1 s after the 12 s of work that two VMs share.
        QTest::newRow("heads and tails")
            << two + "'tasks': [{'id': 'a', 'length': 2000}, {'id': 'm', 'count': 4, 'length': 3000}, {'id': 'z', "
                     "'length': 1000}], 'edges': [{'from': 'a', 'to': 'm'}, {'from': 'm', 'to': 'z'}]"
            << "makespan" << 9.0;
    }

    void theBoundsAreTight()
    {
        QFETCH(const QString, members);
        QFETCH(const QString, objective);
        QTEST(
            runOn(scenarioOf(members.toStdString()), {.algorithm = "round-robin", .objective = objective.toStdString()})
                .lowerBound,
            "bound");
    }

    void anOnDemandVmIsPartOfAProof()
    {
        const Result result = runOn("'vms': [{'id': 'a'}, {'id': 'b', 'onDemand': true}], 'tasks': [{'id': 't', "
                                    "'count': 2, 'length': 1000}]",
                                    "exact");
        QCOMPARE(result.answer()->value, 1.0);
        QVERIFY(result.optimal);
    }

    /// The host has room for one, and a plan gets the first.
    void aVmThatStaysOffForbidsAProof()
    {
        const Result result =
            runOn("'datacenters': [{'id': 'd', 'hosts': [{'id': 'h', 'cores': 1, 'mips': 2000}]}], "
                  "'vms': [{'id': 'a', 'onDemand': true}, {'id': 'b', 'mips': 2000, 'onDemand': true}], "
                  "'tasks': [{'id': 't', 'length': 2000}]",
                  "exact");
        QCOMPARE(result.answer()->value, 2.0);
        QCOMPARE(result.lowerBound, 1.0);
        QVERIFY(!result.optimal);
        VERIFY_CONTAINS(result.notes.back().c_str(), "no proof");
    }

    void exactProvesThatADeadlineCannotBeMet()
    {
        const Result result = runOn(scenarioOf("'vms': [{'id': 'v', 'count': 2}], 'tasks': [{'id': 't', 'count': 3, "
                                               "'length': 2000}]"),
                                    {.algorithm = "exact", .objective = "mean-response", .deadline = 3.5});
        VERIFY_CONTAINS(join(result.notes, " ").c_str(), "No schedule meets the constraints");
    }

    void exactRaisesTheBoundBeforeItHasAProof()
    {
        const Scenario scenario = workflow(30, 3, 2);
        const Result result = runOn(scenario, {.algorithm = "exact", .evaluations = 200'000});
        QVERIFY(!result.optimal);
        const Result heft = runOn(scenario, {.algorithm = "heft"});
        QVERIFY(result.lowerBound > heft.lowerBound);
        QCOMPARE(result.makespanBound, heft.makespanBound);
    }

    void loomIsNeverWorseThanTheListHeuristics_data() { addObjectives(); }
    void loomIsNeverWorseThanTheListHeuristics()
    {
        forSeeds(30, [](Random& random) {
            const Scenario scenario = randomScenario(random, {.mostTasks = 30, .entangled = random.chance(0.3)});
            const std::string objective = QTest::currentDataTag();
            const double value = valueOf(scenario, {.algorithm = "loom", .objective = objective, .evaluations = 600});
            for (const char* rival : {"heft", "cpop", "peft", "min-min", "max-min"})
                QVERIFY2(atMost(value, valueOf(scenario, {.algorithm = rival, .objective = objective})), rival);
        });
    }

    void loomBeatsHeftOnWorkflows()
    {
        double ratios = 0;
        for (int seed = 1; seed <= 5; ++seed) {
            const Scenario scenario = workflow(50, 8, seed);
            ratios += valueOf(scenario, {.algorithm = "loom", .evaluations = 200'000}) /
                      valueOf(scenario, {.algorithm = "heft"});
        }
        QVERIFY(ratios / 5 < 0.95);
    }

    void loomNearsTheLinearBound()
    {
        for (const std::string consistency : {"consistent", "inconsistent", "semi"}) {
            const Result result = runOn(generate(findGenerator("braun"), {{"consistency", consistency}}, 1),
                                        {.algorithm = "loom", .evaluations = 1'500'000});
            QVERIFY(result.answer()->value < 1.01 * result.lowerBound);
        }
    }

    /// Each kind of chain, for long enough to use threads, and each tree.
    void anyThreadsAndAnyStopRepeat()
    {
        const std::vector<std::pair<Scenario, RunSettings>> runs{
            {generate(findGenerator("braun"), {}, 1), {.algorithm = "loom", .evaluations = 400'000}},
            {workflow(60, 5, 1), {.algorithm = "loom", .evaluations = 150'000}},
            {workflow(60, 5, 1), {.algorithm = "loom", .objective = "makespan+900*cost", .evaluations = 20'000}},
            {workflow(30, 3, 1), {.algorithm = "exact", .evaluations = 40'000}},
            {onTypes(workflow(30, 3, 1)),
             {.algorithm = "exact", .objective = "makespan+900*cost", .evaluations = 40'000}}};
        for (auto [scenario, settings] : runs) {
            const auto shared = std::make_shared<const Scenario>(scenario);
            const auto same = [](const Result& a, const Result& b) {
                return *a.answer()->schedule == *b.answer()->schedule && a.convergence == b.convergence &&
                       a.lowerBound == b.lowerBound;
            };
            QVERIFY(same(execute({shared, settings, 1}), execute({shared, settings, 3})));
            settings.evaluations = 0;
            // On a busy machine, the shortest limit may pass before the search has begun.
            Result timed;
            for (int tenths = 1; timed.evaluations == 0 && tenths <= 64; tenths *= 2) {
                settings.timeLimit = 0.1 * tenths;
                timed = execute({shared, settings, 2});
            }
            QVERIFY(timed.evaluations > 0);
            QVERIFY(same(execute(repeatOf(timed)), timed));

            RunMonitor monitor;
            settings.timeLimit = 1000;
            auto running = std::async(std::launch::async, [&] { return execute({shared, settings}, monitor); });
            std::ignore = QTest::qWaitFor([&] { return monitor.status().evaluations > 5000; });
            monitor.stop();
            const Result stopped = running.get();
            QCOMPARE(stopped.status, RunStatus::Stopped);
            QVERIFY(same(execute(repeatOf(stopped)), stopped));
        }
    }
};

CLOUDLOOM_TEST(OptimumTest)
#include "optimum_test.moc"
