#include "engine/analysis/factors.h"
#include "engine/analysis/leases.h"
#include "engine/analysis/validator.h"
#include "engine/generators/generator.h"
#include "engine/loom/fleet_changes.h"
#include "engine/loom/fleet_moves.h"
#include "engine/run/pool.h"
#include "engine/run/runner.h"
#include "engine/search/evaluator.h"
#include "engine/simulation/simulator.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

#include <future>

using namespace cloudloom;
using namespace cloudloom::test;

/// loom where VMs are leased.
class LeaseSearchTest : public QObject {
    Q_OBJECT

    static Result cheapest(const std::string& members, double deadline)
    {
        return runOn(scenarioOf(members),
                     {.algorithm = "loom", .objective = "cost", .deadline = deadline, .evaluations = 5000});
    }

    /// Such as "a-1 0-60; a-2 5-9".
    static QString leasesOf(const Result& result, const std::string& butOf = "own")
    {
        QStringList leases;
        for (const ListedLease& lease : listLeases(*result.problem, *result.answer()->schedule)) {
            if (lease.id != butOf)
                leases << QString("%1 %2-%3").arg(lease.id.c_str()).arg(lease.from).arg(lease.to);
        }
        return leases.join("; ");
    }

    /// x and y need two cores, and 1000 s on the free VM lie between them.
    static std::string withGap(const std::string& platform)
    {
        return platform + R"(, 'network': {'bandwidth': 1},
            'tasks': [{'id': 'x', 'length': 10000, 'cores': 2}, {'id': 'long', 'length': 1000000, 'vm': 'own'},
                      {'id': 'y', 'length': 10000, 'cores': 2}],
            'edges': [{'from': 'x', 'to': 'long', 'size': 0}, {'from': 'long', 'to': 'y', 'size': 0},
                      {'from': 'x', 'to': 'y', 'size': 5}])";
    }

    /// A layered workflow on three types, of which the faster cost more for the same work.
    static Scenario workflowOnTypes(int tasks, int period, std::uint64_t seed)
    {
        Scenario scenario = generate(findGenerator("layered"),
                                     {{"tasks", 1.0 * tasks}, {"width", std::floor(std::sqrt(tasks))}, {"ccr", 0.2}},
                                     seed, scenarioOf("'vms': [{'id': 'a', 'count': 2, 'bandwidth': 20}]"));
        scenario.vms.clear();
        for (const int speed : {1, 2, 4}) {
            scenario.vmTypes.push_back({{.id = "x" + std::to_string(speed),
                                         .mips = 1000.0 * speed,
                                         .bandwidth = 20,
                                         .pricePerHour = speed * (1 + 0.2 * speed),
                                         .billingPeriod = 1.0 * period}});
        }
        return scenario;
    }

    static RunSettings settingsFor(const Scenario& scenario, const char* objective, const Factors& factors)
    {
        RunSettings settings{.algorithm = "loom", .objective = objective, .evaluations = 30'000};
        applyFactors(settings, factors, *check(scenario).require());
        return settings;
    }

    static Score scoreOf(const Result& result)
    {
        return {constraintExcess(metricOf(result, "makespan"), result.settings.deadline, metricOf(result, "cost"),
                                 result.settings.budget),
                result.answer()->value};
    }

    static FleetPlan randomFleetPlan(const VmOffers& offers, Random& random)
    {
        FleetPlan plan = fleetPlanOf(offers, randomPlan(offers.problem(), random));
        for (FleetPlan::Machine& machine : plan.machines) {
            machine.release = static_cast<FleetPlan::Release>(random.below(3));
            machine.hold = static_cast<FleetPlan::Hold>(random.below(3));
        }
        return plan;
    }

    static FleetPlan fleetPlanOf(const VmOffers& offers, const Plan& plan)
    {
        Progress unwatched;
        return fleetPlanLike(offers, plan, unwatched);
    }

    static void verifyParentsFirst(const Problem& problem, const std::vector<int>& order)
    {
        std::vector<bool> seen(problem.taskCount());
        for (const int task : order) {
            for (const Dependency& edge : problem.graph().incoming(task))
                QVERIFY(seen[edge.parent]);
            seen[task] = true;
        }
        QCOMPARE(std::ranges::count(seen, true), problem.taskCount());
    }

private slots:
    /// Along a walk that takes every move, so the moves too are held to the model.
    void theTimetableAgreesWithTheSimulation()
    {
        int held = 0;
        int chained = 0;
        forSeeds(300, [&](Random& random) {
            const Scenario scenario = randomLeasingScenario(random, {.entangled = random.chance(0.2)});
            const auto problem = withPoolFor(Leasing::AnyNumber, check(scenario).require());
            const Objective objective({.objective = "cost"});
            const VmOffers offers(*problem, objective, {});
            FleetTimetable times(offers);
            FleetMoves moves(offers, random);
            FleetChanger changer(offers, random);
            FleetPlan fleet = randomFleetPlan(offers, random);
            for (int step = 0; step < 12 && !QTest::currentTestFailed(); ++step) {
                verifyParentsFirst(*problem, fleet.order);
                times.run(fleet);
                const Plan plan = times.planFor(fleet);
                held += !plan.notBefore.empty();
                chained += !plan.successions.empty();
                const Schedule schedule = simulate(*problem, plan);
                QCOMPARE(findViolation(*problem, schedule, edgeDataUnder(plan, *problem)).value_or(""), "");
                if (problem->usesOnly(FleetTimetable::kExactFor)) {
                    const Outcome truth = Ledger(*problem, schedule).outcome(schedule.hosts(problem->vmCount()));
                    const Outcome& told = times.outcome();
                    QVERIFY(close(truth.makespan, told.makespan));
                    QVERIFY(close(truth.cost, told.cost) || (!plan.notBefore.empty() && truth.cost < told.cost));
                    QVERIFY(close(truth.meanResponse, told.meanResponse) ||
                            (!plan.notBefore.empty() && truth.meanResponse < told.meanResponse));
                }
                times.findTails(fleet);
                times.sortOrder(fleet, random.uniform());
                const double horizon = 0.8 * times.outcome().makespan;
                FleetPlan next = fleet;
                moves.lookAt(fleet, times, horizon);
                if (step % 4 == 3)
                    changer.change(next, times, random.chance(0.5) ? kInfinity : times.outcome().cost, horizon, {});
                else if (!moves.propose(next, {horizon, 1, 1, kInfinity}, kInfinity))
                    continue;
                fleet = next;
            }
        });
        QVERIFY(held > 100);
        QVERIFY(chained > 100);
    }

    void releasesAVmInAGap()
    {
        const Result result = cheapest(withGap(R"('vms': [{'id': 'own'}],
            'vmTypes': [{'id': 'wide', 'cores': 2, 'pricePerHour': 60, 'billingPeriod': 60, 'bootTime': 5}])"),
                                       1025);
        QCOMPARE(leasesOf(result), "wide-1 0-15; wide-2 1010-1025");
        QVERIFY(close(result.answer()->value, 2));
    }

    void leasesMoreVmsThanTheLimitInTurn()
    {
        const Result result = cheapest(withGap(R"('vms': [{'id': 'own'}],
            'vmTypes': [{'id': 'wide', 'cores': 2, 'pricePerHour': 60, 'billingPeriod': 60, 'limit': 1}])"),
                                       1020);
        QCOMPARE(leasesOf(result), "wide-1 0-10; wide-2 1010-1020");
    }

    void leasesAnOnDemandVmAgain()
    {
        const Result result = cheapest(withGap(R"('vms': [{'id': 'own'},
            {'id': 'wide', 'cores': 2, 'pricePerHour': 60, 'billingPeriod': 60, 'bootTime': 5, 'onDemand': true}])"),
                                       1025);
        QCOMPARE(leasesOf(result), "wide 0-15; wide 1010-1025");
    }

    void keepsAVmWhoseDataWouldComeTooLate()
    {
        Scenario scenario = scenarioOf(withGap(R"('vms': [{'id': 'own'}],
            'vmTypes': [{'id': 'wide', 'cores': 2, 'pricePerHour': 60, 'billingPeriod': 60}])"));
        scenario.edges.back().size = 2000;
        RunSettings settings{.algorithm = "loom", .objective = "cost", .deadline = 1020, .evaluations = 5000};
        QCOMPARE(leasesOf(runOn(scenario, settings)), "wide-1 0-1020");
        settings.deadline = 2020;
        QCOMPARE(leasesOf(runOn(scenario, settings)), "wide-1 0-10; wide-2 2010-2020");
    }

    void holdsATaskBack()
    {
        const Result result = cheapest(R"('vms': [{'id': 'own'}],
            'vmTypes': [{'id': 'wide', 'cores': 2, 'pricePerHour': 180, 'billingPeriod': 20}],
            'tasks': [{'id': 'long', 'length': 100000, 'vm': 'own'}, {'id': 'c', 'length': 10000, 'cores': 2},
                      {'id': 'x', 'length': 10000, 'cores': 2}], 'edges': [{'from': 'long', 'to': 'c', 'size': 0}])",
                                       110);
        QCOMPARE(leasesOf(result), "wide-1 90-110");
    }

    /// 700 s of work by 200 s, in periods of 100 s: one of the four VMs must stop after its first.
    void paysForNoIdlePeriod()
    {
        const Result result = cheapest(R"('vmTypes': [{'id': 'a', 'pricePerHour': 36, 'billingPeriod': 100}],
            'tasks': [{'id': 't', 'length': 10000, 'count': 70}])",
                                       200);
        QVERIFY(close(result.answer()->value, 7));
        QCOMPARE(scoreOf(result).violation, 0.0);
    }

    void missesByLeastAndThenPaysLeast()
    {
        const Result result = cheapest(R"('vmTypes': [{'id': 'slow', 'pricePerHour': 1, 'billingPeriod': 3600},
            {'id': 'fast', 'mips': 4000, 'pricePerHour': 8, 'billingPeriod': 3600}],
            'tasks': [{'id': 'long', 'length': 400000}, {'id': 'short', 'length': 50000, 'count': 4}])",
                                       60);
        QVERIFY(close(metricOf(result, "makespan"), 100));
        QVERIFY(close(result.answer()->value, 10));
    }

    /// Five slow VMs take three turns, and a fast one with one slow takes longer.
    void findsTheLeastMakespanUnderABudget()
    {
        const Scenario scenario = scenarioOf(R"('vmTypes': [{'id': 'slow', 'pricePerHour': 1, 'billingPeriod': 3600},
            {'id': 'fast', 'mips': 3000, 'pricePerHour': 4, 'billingPeriod': 3600}],
            'tasks': [{'id': 't', 'length': 30000, 'count': 15}])");
        const Result result = runOn(scenario, {.algorithm = "loom", .budget = 5, .evaluations = 5000});
        QVERIFY(close(result.answer()->value, 90));
        QVERIFY(close(metricOf(result, "cost"), 5));
    }

    void isNeverWorseThanItsRivals_data()
    {
        QTest::addColumn<int>("unused");
        for (const ObjectiveInfo& info : objectiveInfos()) {
            if (info.bounded)
                QTest::newRow(info.id.c_str()) << 0;
        }
        QTest::newRow("makespan+2*cost") << 0;
    }

    void isNeverWorseThanItsRivals()
    {
        forSeeds(60, [](Random& random) {
            const Scenario scenario = randomLeasingScenario(random, {.mostTasks = 30, .entangled = random.chance(0.3)});
            if (!check(scenario).require()->leases())
                return;
            RunSettings settings{.algorithm = "loom",
                                 .objective = QTest::currentDataTag(),
                                 .deadline = random.chance(0.3) ? kAbsent : random.between(5, 80),
                                 .budget = random.chance(0.6) ? kAbsent : random.between(5, 200),
                                 .evaluations = 800};
            const Score own = scoreOf(runOn(scenario, settings));
            for (const char* rival : {"heft", "ic-pcp", "prolis"}) {
                settings.algorithm = rival;
                const Score other = scoreOf(runOn(scenario, settings));
                QVERIFY2(close(own.violation, other.violation)
                             ? own.value < other.value || close(own.value, other.value)
                             : own.violation < other.violation,
                         qPrintable(QString("%1 misses by %2 with %3, and loom by %4 with %5")
                                        .arg(rival)
                                        .arg(other.violation, 0, 'g', 17)
                                        .arg(other.value)
                                        .arg(own.violation, 0, 'g', 17)
                                        .arg(own.value)));
            }
        });
    }

    void undercutsTheDeadlineHeuristics()
    {
        for (const auto& [period, mostRatio] : {std::pair(3600, 0.75), std::pair(60, 0.85), std::pair(0, 0.98)}) {
            double ratios = 0;
            for (int seed = 1; seed <= 3; ++seed) {
                const Scenario scenario = workflowOnTypes(60, period, seed);
                RunSettings settings = settingsFor(scenario, "cost", {.deadline = 2.5});
                const Score own = scoreOf(runOn(scenario, settings));
                QCOMPARE(own.violation, 0.0);
                settings.algorithm = "prolis";
                ratios += own.value / runOn(scenario, settings).answer()->value;
            }
            QVERIFY2(ratios / 3 < mostRatio, qPrintable(QString("%1 s: %2").arg(period).arg(ratios / 3)));
        }
    }

    void anyThreadsAndAnyStopRepeat()
    {
        const auto same = [](const Result& a, const Result& b) {
            return *a.answer()->schedule == *b.answer()->schedule && a.convergence == b.convergence;
        };
        for (const int period : {3600, 0}) {
            const auto scenario = std::make_shared<const Scenario>(workflowOnTypes(80, period, 1));
            RunSettings settings = settingsFor(*scenario, "cost", {.deadline = 2});
            QVERIFY(same(execute({scenario, settings, 1}), execute({scenario, settings, 3})));

            settings.evaluations = 0;
            settings.timeLimit = 1000;
            RunMonitor monitor;
            auto running = std::async(std::launch::async, [&] { return execute({scenario, settings}, monitor); });
            std::ignore = QTest::qWaitFor([&] { return monitor.status().evaluations > 5000; });
            monitor.stop();
            const Result stopped = running.get();
            QCOMPARE(stopped.status, RunStatus::Stopped);
            QVERIFY(same(execute(repeatOf(stopped)), stopped));
        }
    }
};

CLOUDLOOM_TEST(LeaseSearchTest)
#include "lease_search_test.moc"
