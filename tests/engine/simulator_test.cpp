#include "engine/algorithms/queue_policy.h"
#include "engine/analysis/objective.h"
#include "engine/dispatch/beliefs.h"
#include "engine/plain_simulator.h"
#include "engine/recovery/recovering_follower.h"
#include "engine/run/pool.h"
#include "engine/run/registry.h"
#include "engine/search/search.h"
#include "engine/simulation/simulation.h"
#include "engine/simulation/simulator.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

#include <numbers>

using namespace cloudloom;
using namespace cloudloom::test;

class SimulatorTest : public QObject {
    Q_OBJECT

    static void compareSchedules(const Problem& problem, const Schedule& fast, const Schedule& plain)
    {
        for (int task = 0; task < problem.taskCount(); ++task) {
            const Attempt& a = fast.tasks[task];
            const Attempt& b = plain.tasks[task];
            QVERIFY2(a.vm == b.vm && close(a.start, b.start) && close(a.computeStart, b.computeStart) &&
                         close(a.computeEnd, b.computeEnd) && close(a.finish, b.finish),
                     Text::tr("task %1: VM %2 from %3 to %4, but plainly VM %5 from %6 to %7")
                         .arg(problem.taskId(task), a.vm, a.start, a.finish, b.vm, b.start, b.finish)
                         .c_str());
        }
    }

private slots:
    void followsPlansAsThePlainSimulatorDoes()
    {
        forSeeds(1500, [](Random& random) {
            const auto problem = withPoolFor(
                Leasing::Pool,
                check(random.chance(0.2) ? randomLeasingScenario(random) : randomScenario(random)).require());
            Plan plan = randomPlan(*problem, random);
            if (random.chance(0.2)) {
                plan.notBefore.resize(plan.vmOf.size());
                std::ranges::generate(plan.notBefore, [&] { return random.chance(0.5) ? 0 : random.below(30); });
            }
            PlanFollower follower(*problem, plan);
            compareSchedules(*problem, simulate(*problem, plan), simulatePlainly(*problem, follower));
        });
    }

    void reachesAClientsSiteAsThePlainSimulatorDoes()
    {
        forSeeds(400, [](Random& random) {
            Scenario scenario = randomScenario(random);
            scenario.client = Client{9, 7};
            addRandomPower(scenario, random);
            const auto problem = check(scenario).require();
            const Plan plan = randomPlan(*problem, random);
            PlanFollower follower(*problem, plan);
            compareSchedules(*problem, simulate(*problem, plan), simulatePlainly(*problem, follower));
        });
    }

    void recoversAsThePlainSimulatorDoes()
    {
        forSeeds(1000, [](Random& random) {
            const auto checked = check(randomUncertainScenario(random, {.mostTasks = 12})).require();
            std::vector<TypeCount> pool;
            for (const VmType& type : checked->scenario().vmTypes)
                pool.push_back({static_cast<int>(std::min(type.limit, 3.0)), 40});
            const auto problem = pool.empty() ? checked : checked->withPool(pool);
            if (!problem->canFail())
                return;
            const Plan plan = randomPlan(*problem, random);
            const Recovery recovery = random.chance(0.7) ? Recovery::Move : Recovery::Wait;
            const World world(*problem, random.below(1000));
            Progress progress;
            RecoveringFollower fast(*problem, plan, recovery, progress);
            RecoveringFollower plain(*problem, plan, recovery, progress);
            compareSchedules(*problem, simulate(world, fast, progress), simulatePlainly(world, plain));
        });
    }

    void servesDispatchersAsThePlainSimulatorDoes_data()
    {
        QTest::addColumn<int>("unused");
        for (const Algorithm& algorithm : algorithmsFor(false)) {
            if (algorithm.kind == AlgorithmKind::Dispatcher)
                QTest::newRow(algorithm.id.c_str()) << 0;
        }
    }

    void servesDispatchersAsThePlainSimulatorDoes()
    {
        const Algorithm& algorithm = findAlgorithm(QTest::currentDataTag());
        forSeeds(260, [&](Random& random) {
            const bool uncertain = !algorithm.looksAhead && random.chance(0.4);
            const Scenario scenario = uncertain             ? randomUncertainScenario(random, {.mostTasks = 12})
                                      : random.chance(0.25) ? randomLeasingScenario(random, {.mostTasks = 12})
                                                            : randomScenario(random);
            const auto checked = check(scenario, algorithm.onDemand()).require();
            const auto problem = algorithm.onDemand() == OnDemand::ByPlan || scenario.vmTypes.empty()
                                     ? withPoolFor(algorithm.leasing, checked)
                                     : checked->withPool(std::vector<TypeCount>(scenario.vmTypes.size(), {60}));
            if (algorithm.obstacle && algorithm.obstacle(*problem))
                return;
            const World world(*problem, random.below(1000));
            const auto under = [&](auto simulator) {
                const Eligibility eligibility(*problem);
                const Arguments arguments = resolveArguments(algorithm.parameters, {});
                const Objective objective({});
                RunMonitor monitor;
                Search search(*problem, objective, {.evaluations = 60}, monitor);
                Random choices(1, Random::Stream::Search);
                Context context{*problem, eligibility, arguments, objective, search, choices, monitor.progress};
                std::unique_ptr<Dispatcher> rule = algorithm.solve(context).dispatcher;
                if (algorithm.leasing == Leasing::Scaling)
                    rule = scaled(std::move(rule), scalingIn(arguments), {*problem, eligibility});
                return simulator(*rule, monitor.progress);
            };
            compareSchedules(
                *problem, under([&](Dispatcher& rule, Progress& progress) { return simulate(world, rule, progress); }),
                under([&](Dispatcher& rule, Progress&) { return simulatePlainly(world, rule); }));
        });
    }

    void theEvaluatorGivesTheSimulatorsFigures()
    {
        int withoutSimulator = 0;
        forSeeds(1500, [&](Random& random) {
            const auto problem = check(randomScenario(random, {.entangled = random.chance(0.1)})).require();
            Evaluator full(*problem, false);
            Evaluator quick(*problem, true);
            withoutSimulator += !full.needsSimulator();
            Progress progress;
            // Twice, since an evaluator keeps its buffers.
            for (int round = 0; round < 2; ++round) {
                const Plan plan = randomPlan(*problem, random);
                const Schedule schedule = simulate(*problem, plan);
                const Outcome simulated = Observation(*problem, schedule).outcome;
                const Outcome scored = full.evaluate(plan, progress);
                for (const auto figure : {&Outcome::makespan, &Outcome::cost, &Outcome::maxVmCost, &Outcome::energy,
                                          &Outcome::meanResponse, &Outcome::resourceUse})
                    QVERIFY2(close(scored.*figure, simulated.*figure),
                             Text::tr("%1 against %2").arg(scored.*figure, simulated.*figure).c_str());
                QVERIFY(close(quick.evaluate(plan, progress).makespan, simulated.makespan));
            }
        });
        QVERIFY(withoutSimulator > 1000);
    }

    void isSteppedByItsCaller()
    {
        const auto problem = problemOf("'vms': [{'id': 'v', 'bootTime': 1}], 'tasks': [{'id': 'a', 'length': 2000}, "
                                       "{'id': 'b', 'length': 3000, 'arrival': 9}]");
        Progress progress;
        const auto simulation = beginSimulation(*problem, {}, progress);
        Cloud& cloud = simulation->cloud();
        QCOMPARE(simulation->advance()->runnable, std::vector{0});
        QVERIFY(!cloud.accepts(0, 0));
        QCOMPARE(cloud.upFrom(0), 1.0);
        QCOMPARE(simulation->advance()->booted, std::vector{0});
        cloud.apply(WakeAt{4});
        cloud.apply(WakeAt{4});
        QVERIFY(simulation->advance()->woken);
        QCOMPARE(cloud.now(), 4.0);
        cloud.apply(StartTask{0, 0});
        const Events* events = simulation->advance();
        QVERIFY(!events->woken && events->ended.size() == 1);
        QCOMPARE(cloud.now(), 6.0);
        QCOMPARE(simulation->advance()->runnable, std::vector{1});

        // It rests while nothing is due, and goes on after an action.
        QVERIFY(!simulation->advance() && !simulation->allFinished());
        cloud.apply(StartTask{1, 0});
        cloud.apply(WakeAt{100});
        QVERIFY(!simulation->advance() && simulation->allFinished());
        QCOMPARE(simulation->takeSchedule().tasks[1].finish, 12.0);
    }

    void wakesADispatcherAsThePlainSimulatorDoes()
    {
        // It starts tasks only on a beat, as a batch system does.
        struct Batches : Dispatcher {
            std::vector<int> waiting;
            bool asleep = false;
            void decide(const Events& events, Cloud& cloud) override
            {
                waiting.insert(waiting.end(), events.runnable.begin(), events.runnable.end());
                std::erase_if(waiting, [&](int task) {
                    const int vm = events.woken ? cloud.firstWithRoom(task, 0) : kNone;
                    return vm != kNone && cloud.apply(StartTask{task, vm});
                });
                if (events.woken || !std::exchange(asleep, true))
                    cloud.apply(WakeAt{cloud.now() + std::numbers::pi});
            }
        };
        forSeeds(100, [](Random& random) {
            const auto problem = check(randomScenario(random)).require();
            Batches fast;
            Batches plain;
            Progress progress;
            compareSchedules(*problem, simulate(*problem, fast, progress), simulatePlainly(*problem, plain));
        });
    }

    void stopsWithinOneInstant()
    {
        const auto problem =
            problemOf("'vms': [{'id': 'v', 'sharing': 'time'}], 'tasks': [{'id': 't', 'count': 1000, 'length': 1}]");
        Progress progress;
        const auto simulation = beginSimulation(*problem, {}, progress);
        const Events* events = simulation->advance();
        progress.cancel();
        const auto startAll = [&] {
            for (const int task : events->runnable)
                simulation->cloud().apply(StartTask{task, 0});
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, startAll());
        QVERIFY(simulation->cloud().held(0).cores < 100);
    }

    void beliefsHoldOnlyWhatEventsHaveTold()
    {
        const auto problem = problemOf("'vms': [{'id': 'v'}], 'tasks': [{'id': 'a', 'length': 2000, 'estimate': 7}, "
                                       "{'id': 'b', 'length': 3000, 'arrival': 9}]");
        const Eligibility eligibility(*problem);
        Beliefs beliefs(*problem, eligibility);
        beliefs.learn({.runnable = {0}});
        QCOMPARE(beliefs.expectedSeconds(0, 0), 7.0);
        QVERIFY_THROWS_EXCEPTION(std::logic_error, beliefs.expectedSeconds(1, 0));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, beliefs.demand(1));
    }

    void refusesADispatcherThatBreaksTheModel()
    {
        struct Rule : Dispatcher {
            std::function<void(Cloud&)> act;
            void decide(const Events&, Cloud& cloud) override { act(cloud); }
        };
        const auto problem =
            problemOf("'vms': [{'id': 'v'}], 'tasks': [{'id': 'a', 'length': 1}, {'id': 'b', 'length': 1}, "
                      "{'id': 'late', 'length': 1, 'arrival': 5}]");
        const auto complaintAbout = [&](std::function<void(Cloud&)> act) -> QString {
            Rule rule;
            rule.act = std::move(act);
            Progress progress;
            try {
                simulate(*problem, rule, progress);
            } catch (const std::logic_error& error) {
                return error.what();
            }
            return "none";
        };
        for (const double time : {0.0, -1.0, kInfinity, std::nan("")})
            VERIFY_CONTAINS(complaintAbout([=](Cloud& cloud) { cloud.apply(WakeAt{time}); }), "which is not later");
        VERIFY_CONTAINS(complaintAbout([](Cloud&) {}), "never starts task \"a\"");
        VERIFY_CONTAINS(complaintAbout([](Cloud& cloud) { cloud.apply(StartTask{2, 0}); }), "started task \"late\"");
        VERIFY_CONTAINS(complaintAbout([](Cloud& cloud) { cloud.apply(StartTask{0, 1}); }), "does not exist");
        VERIFY_CONTAINS(complaintAbout([](Cloud& cloud) {
                            cloud.apply(StartTask{0, 0});
                            cloud.apply(StartTask{1, 0});
                        }),
                        "started task \"b\"");
    }
};

CLOUDLOOM_TEST(SimulatorTest)
#include "simulator_test.moc"
