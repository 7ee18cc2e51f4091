#include "engine/algorithms/solve_in_time.h"
#include "engine/analysis/validator.h"
#include "engine/recovery/plan_runner.h"
#include "engine/robust/batch_timetable.h"
#include "engine/robust/plan_moves.h"
#include "engine/robust/problem_copies.h"
#include "engine/robust/robust_search.h"
#include "engine/run/pool.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "engine/search/search.h"
#include "engine/simulation/simulator.h"
#include "model/formats/scenario_file.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

class RobustTest : public QObject {
    Q_OBJECT

    static RunSettings aiming(const std::string& aim, std::int64_t evaluations = 40'000)
    {
        return {.algorithm = "loom", .arguments = {{"aim", aim}}, .evaluations = evaluations};
    }

    /// Thirty tasks in three stages.
    static Scenario stages()
    {
        Scenario scenario = scenarioOf("'vms': [{'id': 'a', 'count': 2}, {'id': 'b', 'count': 2, 'mips': 2500}], "
                                       "'uncertainty': {'runtime': {'variation': 0.5}}");
        Random random(1, Random::Stream::Workload);
        for (int task = 0; task < 30; ++task) {
            scenario.tasks.push_back({.id = std::to_string(task), .length = 1000.0 * random.between(5, 60)});
            if (task >= 10)
                scenario.edges.push_back({std::to_string(task / 10 * 10 - 1 - random.below(10)), std::to_string(task)});
        }
        return scenario;
    }

    /// The task's stated time is 100 s on the slow type, 62.5 s on the middle one and 25 s on the fast one.
    static Scenario threeTypes()
    {
        return scenarioOf("'vmTypes': [{'id': 'slow', 'pricePerHour': 1}, {'id': 'middle', 'mips': 1600, "
                          "'pricePerHour': 2}, {'id': 'fast', 'mips': 4000, 'pricePerHour': 9}], "
                          "'tasks': [{'id': 't', 'length': 100000}], 'uncertainty': {'runtime': {'variation': 0.3}}");
    }

    static Result cheapestBy(double deadline, RunSettings settings, const Scenario& scenario = threeTypes())
    {
        settings.objective = "cost";
        settings.deadline = deadline;
        return runOn(scenario, settings);
    }

    static QString notesOf(const Result& result) { return join(result.notes).c_str(); }

    static Plan planOf(const Problem& problem, const RunSettings& settings)
    {
        const Eligibility eligibility(problem);
        const Objective objective(settings);
        RunMonitor monitor;
        Search search(problem, objective, {.evaluations = settings.evaluations}, monitor);
        Random random(1, Random::Stream::Search);
        Context context{problem, eligibility, settings.arguments, objective, search, random, search.progress()};
        return solveInTime(findAlgorithm("loom"), context).proposals.front().plan;
    }

    /// Calls `property` with plans of loom for the stated times, and with what moves make of them.
    static void forMovedPlans(const Problem& problem, Random& random, const std::function<void(const Plan&)>& property)
    {
        const Eligibility eligibility(problem);
        Progress progress;
        const Plan start = planOf(problem, {.objective = random.chance(0.7) ? "cost" : "makespan+cost",
                                            .deadline = 1.0 * random.between(10, 200),
                                            .evaluations = 400});
        property(start);
        PlanMoves moves(problem, eligibility, start, random, progress);
        for (int step = 0; step < 30 && !QTest::currentTestFailed(); ++step) {
            if (moves.change() && random.chance(0.3))
                moves.undo();
            if (step % 6 == 5)
                property(moves.plan());
        }
    }

private slots:
    void aBatchHasTheSimulatorsFigures()
    {
        const Objective objective({.objective = "makespan+cost+mean-response"});
        int timed = 0;
        int withSuccessions = 0;
        forSeeds(700, [&](Random& random) {
            Scenario scenario = randomUncertainScenario(random, {.entangled = false});
            scenario.uncertainty = {{Distribution::Lognormal, 0.3}, scenario.uncertainty.bandwidth};
            const auto problem = withPoolFor(Leasing::AnyNumber, check(scenario).require());
            if (!BatchTimetable::suits(*problem, objective))
                return;
            const Draws draws(*problem, 1, true, random, {});
            BatchTimetable timetable(*problem, objective);
            forMovedPlans(*problem, random, [&](const Plan& plan) {
                if (!timetable.setPlan(plan))
                    return;
                ++timed;
                withSuccessions += plan.successions.empty() ? 0 : 1;
                std::array<Outcome, kBatchDraws> quick;
                timetable.run(draws.factors(0), quick);
                const int draw = random.below(kBatchDraws);
                const Outcome slow =
                    Observation(*problem, simulate(World(*problem, draws.seed(0, draw)), plan)).outcome;
                for (const auto figure : {&Outcome::makespan, &Outcome::cost, &Outcome::meanResponse})
                    QVERIFY(std::abs(quick[draw].*figure - slow.*figure) <= 1e-9 * (1 + slow.*figure));
            });
        });
        QVERIFY2(timed >= 600 && withSuccessions >= 10, qPrintable(QString("%1 %2").arg(timed).arg(withSuccessions)));
    }

    void movesKeepAPlanValidInEveryDraw()
    {
        forSeeds(200, [](Random& random) {
            const auto problem = withPoolFor(Leasing::AnyNumber, check(randomUncertainScenario(random)).require());
            forMovedPlans(*problem, random, [&](const Plan& plan) {
                PlanRunner runner(*problem, plan, Recovery::Move);
                Progress progress;
                const std::uint64_t seed = random.below(1000);
                const Schedule schedule = runner.simulated(seed, progress);
                const auto fault = findViolation(World(runner.problem(), seed), schedule, runner.edgeData(), progress);
                QVERIFY2(!fault, fault.value_or("").c_str());
            });
        });
    }

    void aQuantileIsThatOfTheSortedValues()
    {
        std::vector<DrawOutcome> outcomes(101);
        for (int index = 0; index <= 100; ++index)
            outcomes[index].value = index * 37 % 101;
        QVERIFY(close(statisticOf(outcomes, &DrawOutcome::value, 0.955), 95.5));
        QCOMPARE(statisticOf(outcomes, &DrawOutcome::value, 1), 100);
        QCOMPARE(statisticOf(outcomes, &DrawOutcome::value, kAbsent), 50);
    }

    void withNothingRandomTheAimChangesNothing()
    {
        Scenario scenario = stages();
        scenario.uncertainty = {};
        const Result stated = runOn(scenario, aiming("stated", 5000));
        const Result aimed = runOn(scenario, aiming("p95", 5000));
        QVERIFY(*aimed.answer()->schedule == *stated.answer()->schedule);
        QCOMPARE(aimed.evaluations, stated.evaluations);
        VERIFY_CONTAINS(notesOf(aimed), "Nothing in this scenario is random");
    }

    void itUsesTheDistributionsOnlyWhenAsked()
    {
        const Result plain = cheapestBy(105, {.algorithm = "loom"});
        QCOMPARE(vmOf(plain, "t"), "slow-1");
        QVERIFY(!notesOf(plain).contains("distributions"));
        const Result aimed = cheapestBy(105, aiming("chance"));
        VERIFY_CONTAINS(notesOf(aimed), "from the scenario's distributions");
    }

    void anAimHasALargerDefaultBudget()
    {
        const auto problem = check(stages()).require();
        const auto budgetOf = [&](const std::string& aim) {
            return findAlgorithm("loom").with({{"aim", aim}}).fittedEvaluations(*problem, Objective({}));
        };
        QCOMPARE(budgetOf("mean"), 4 * budgetOf("stated"));
    }

    /// The factor's quantiles are 0.96 for a half, 1.55 for 95% and 2.37 for 99.9%.
    void itPaysForTheWantedChanceAndNoMore()
    {
        RunSettings settings = aiming("chance");
        for (const auto& [chance, vm] : {std::pair(0.5, "slow-1"), {0.95, "middle-1"}, {0.999, "fast-1"}}) {
            settings.arguments["chance"] = chance;
            QCOMPARE(vmOf(cheapestBy(105, settings), "t"), vm);
        }
        QCOMPARE(vmOf(cheapestBy(105, aiming("mean")), "t"), "slow-1");
        QCOMPARE(vmOf(cheapestBy(105, aiming("p95")), "t"), "middle-1");
    }

    void whatItCannotDoIsSaid()
    {
        const Result tooSoon = cheapestBy(30, aiming("chance"));
        QCOMPARE(vmOf(tooSoon, "t"), "fast-1");
        VERIFY_CONTAINS(notesOf(tooSoon), "This one comes closest");
        VERIFY_CONTAINS(notesOf(runOn(stages(), aiming("mean", 20))), "more evaluations");
        VERIFY_CONTAINS(notesOf(runOn(stages(), aiming("chance"))), "no deadline or budget");
        VERIFY_CONTAINS(refusalOf([] { runOn(stages(), aiming("median")); }), "median");
    }

    void itsChanceHoldsOnOtherDraws()
    {
        Scenario scenario = stages();
        scenario.vms.clear();
        scenario.vmTypes = threeTypes().vmTypes;
        for (VmType& type : scenario.vmTypes)
            type.billingPeriod = 3600;
        const auto keptShare = [&](const std::string& aim) {
            RunSettings settings = aiming(aim, 200'000);
            settings.replications = 2000;
            const Result result = cheapestBy(200, settings, scenario);
            return static_cast<double>(std::ranges::count_if(
                       result.replications->draws, [](const DrawFigures& draw) { return draw.makespan <= 200; })) /
                   settings.replications;
        };
        QVERIFY(keptShare("stated") < 0.5);
        QVERIFY(keptShare("chance") >= 0.94);
    }

    void itBeatsThePlanForTheStatedTimesOnOtherDraws()
    {
        const auto spreadOf = [](const std::string& aim) {
            RunSettings settings = aiming(aim, 400'000);
            settings.replications = 2000;
            return runOn(stages(), settings).replications->spreads.front();
        };
        const auto stated = spreadOf("stated");
        QVERIFY(spreadOf("mean").ciHigh < stated.ciLow);
        QVERIFY(spreadOf("p95").p95 < stated.p95);
    }

    void itAvoidsVmsThatFailUnlessCheckpointsSaveTheWork()
    {
        Scenario scenario = scenarioOf(
            "'vmTypes': [{'id': 'spot', 'pricePerHour': 1}, {'id': 'safe', 'pricePerHour': 2}], 'tasks': [{'id': 't', "
            "'length': 100000}], 'uncertainty': {'failures': [{'on': 'spot', 'meanTimeBetween': 30}]}");
        const auto typeOf = [&](const std::string& aim) {
            return vmOf(cheapestBy(kAbsent, aiming(aim, 100'000), scenario), "t").substr(0, 4);
        };
        QCOMPARE(typeOf("stated"), "spot");
        QCOMPARE(typeOf("mean"), "safe");
        scenario.uncertainty.checkpoint = {5, 0.1};
        QCOMPARE(typeOf("mean"), "spot");
    }

    void itLeavesAVmOnWhichItCouldNeverFinish()
    {
        RunSettings settings = aiming("mean");
        settings.recovery = Recovery::Wait;
        const Scenario scenario = scenarioOf(
            "'vms': [{'id': 'fast', 'mips': 2000}, {'id': 'safe'}], 'tasks': [{'id': 't', 'length': 200000}], "
            "'uncertainty': {'failures': [{'on': 'fast', 'meanTimeBetween': 1}]}");
        QCOMPARE(vmOf(runOn(scenario, settings), "t"), "safe");
    }

    void itPlansForTheRunsRecovery()
    {
        const Scenario scenario = scenarioOf(
            "'vms': [{'id': 'fast', 'mips': 4000}, {'id': 'safe'}], 'tasks': [{'id': 't', 'length': 40000}], "
            "'uncertainty': {'failures': [{'on': 'fast', 'meanTimeBetween': 40, 'repair': 1000}]}");
        RunSettings settings = aiming("mean", 400'000);
        const auto plannedVm = [&](Recovery recovery) {
            settings.recovery = recovery;
            return vmOf(
                execute({.scenario = std::make_shared<Scenario>(scenario), .settings = settings, .asStated = true}),
                "t");
        };
        QCOMPARE(plannedVm(Recovery::Move), "fast");
        QCOMPARE(plannedVm(Recovery::Wait), "safe");
    }

    void itKnowsNeitherOverrunsNorOutages()
    {
        Scenario surprising = stages();
        surprising.tasks[3].details.edit().overrun = 20;
        surprising.uncertainty.outages = {{"b-1", 0, 500}};
        const Plan unaware = planOf(*check(stages()).require(), aiming("mean"));
        const Plan plan = planOf(*check(surprising).require(), aiming("mean"));
        QCOMPARE(plan.vmOf, unaware.vmOf);
        QCOMPARE(*plan.order, *unaware.order);
    }

    void itsDrawsAreNotTheRuns()
    {
        Random random(1, Random::Stream::Search);
        const Draws draws(*check(stages()).require(), 200, false, random, {});
        std::set<std::uint64_t> seeds;
        for (int index = 0; index < 200 * kBatchDraws; ++index)
            seeds.insert({draws.seed(index / kBatchDraws, index % kBatchDraws), seedOfReplication(1, index)});
        QCOMPARE(std::ssize(seeds), 2 * 200 * kBatchDraws);
    }

    void paddingScalesLengthsAndTables()
    {
        const auto problem = problemOf("'vms': [{'id': 'a'}, {'id': 'b'}], 'tasks': [{'id': 't', 'length': 2000, "
                                       "'runtimes': {'b': 10}}]");
        const auto padded = paddedCopy(*problem, 1.5, {});
        QCOMPARE(padded->computeSeconds(0, 0), 3);
        QCOMPARE(padded->computeSeconds(0, 1), 15);
    }

    void anyScenarioRepeatsOnAnyThreadsAndFromAnyStop()
    {
        int judged = 0;
        forSeeds(std::max(40, qEnvironmentVariableIntValue("CLOUDLOOM_TEST_SEEDS")), [&](Random& random) {
            RunRequest request{std::make_shared<Scenario>(randomUncertainScenario(random)),
                               aiming(random.pick(Names{"mean", "p95", "chance"}), random.between(2000, 12'000)), 1};
            giveRandomObjective(request, random);
            request.settings.deadline = random.chance(0.3) ? kAbsent : random.between(5, 80);
            request.settings.budget = random.chance(0.8) ? kAbsent : random.between(0, 5);
            if (random.chance(0.5))
                request.stopAfter = random.between(1, 6000);
            const Result result = execute(request);
            QVERIFY2(result.status == RunStatus::Finished, (result.error + scenarioText(*request.scenario)).c_str());
            QVERIFY(result.evaluations <= request.settings.evaluations);
            judged += notesOf(result).contains("distributions") ? 1 : 0;
            RunRequest again = repeatOf(result);
            again.threads = 3;
            const Result repeated = execute(again);
            QVERIFY(*repeated.answer()->schedule == *result.answer()->schedule);
            QCOMPARE(repeated.evaluations, result.evaluations);
        });
        QVERIFY(judged >= 15);
    }

    void aTimeLimitEndsItAndCanBeRepeated()
    {
        RunSettings settings = aiming("p95", 0);
        settings.timeLimit = 0.3;
        const Result result = runOn(stages(), settings);
        QVERIFY(*execute(repeatOf(result)).answer()->schedule == *result.answer()->schedule);
    }

    void stopKeepsTheBestPlan()
    {
        RunMonitor monitor;
        monitor.onBestSoFar = [&](const auto&, const Solution&) { monitor.stop(); };
        const Result result = execute({std::make_shared<Scenario>(stages()), aiming("mean", 100'000'000)}, monitor);
        QCOMPARE(result.status, RunStatus::Stopped);
        QVERIFY(result.evaluations < 1'000'000);
        QVERIFY(*execute(repeatOf(result)).answer()->schedule == *result.answer()->schedule);
    }

    void convergenceIsOfTheAim()
    {
        RunSettings settings = aiming("p95", 200'000);
        settings.replications = 2000;
        const Result result = runOn(stages(), settings);
        QVERIFY(result.convergence.size() > 10);
        QVERIFY(std::ranges::is_sorted(result.convergence, std::greater(), &ConvergencePoint::best));
        QVERIFY(std::abs(result.convergence.back().best / result.replications->spreads.front().p95 - 1) < 0.1);
    }
};

CLOUDLOOM_TEST(RobustTest)
#include "robust_test.moc"
