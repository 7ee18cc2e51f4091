#include "engine/analysis/host_history.h"
#include "engine/analysis/metrics.h"
#include "engine/analysis/result_charts.h"
#include "engine/analysis/validation.h"
#include "engine/analysis/validator.h"
#include "engine/bounds/bounds.h"
#include "engine/run/runner.h"
#include "engine/simulation/services.h"
#include "engine/simulation/simulator.h"
#include "model/formats/scenario_file.h"
#include "model/store/blobs.h"
#include "support/helpers.h"
#include "support/random_scenario.h"
#include "support/random_services.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// The rules of services, whatever the policy.
class ServicesTest : public QObject {
    Q_OBJECT

    using Rule = std::function<void(const Services&, Cloud&)>;

    /// A move of `a` takes 150 s, and one of `b` 50 s. They start on h-1 and h-2.
    static Scenario twoServices()
    {
        return scenarioOf(
            "'loadStep': 100, 'network': {'migrationBandwidth': 10}, 'datacenters': [{'id': 'dc', 'hosts': ["
            "{'id': 'h', 'count': 3, 'ram': 2000, 'idleWatts': 100, 'busyWatts': 200, 'sleepWatts': 10}]}],"
            "'vms': [{'id': 'a', 'ram': 1500, 'load': [0.5, 0.8, 0.2]}, {'id': 'b', 'ram': 500, 'load': [0.4, 0.4]}]");
    }

    static Schedule under(const Problem& problem, const Rule& rule)
    {
        struct Policy final : Dispatcher {
            explicit Policy(const Rule& given) : rule(given) {}
            void decide(const Events&, Cloud& cloud) override { rule(*cloud.services(), cloud); }
            const Rule& rule;
        } policy(rule);
        Progress progress;
        return simulate(problem, policy, progress);
    }

    static Rule moving(int step, int vm, int host)
    {
        return [=](const Services& services, Cloud& cloud) {
            if (services.step() == step)
                cloud.apply(MigrateVm{vm, host});
        };
    }

    static Rule atRandom(Random& random)
    {
        return [&random](const Services& services, Cloud& cloud) {
            for (int vm = 0; vm < std::ssize(services.platform().vms()); ++vm) {
                const int host = random.below(static_cast<int>(services.platform().hosts().size()));
                if (random.chance(0.4) && services.hostOf(vm) != kNone && services.hostOf(vm) != host &&
                    services.targetOf(vm) == kNone)
                    cloud.apply(MigrateVm{vm, host});
            }
        };
    }

    static double figure(const Problem& problem, const Schedule& schedule, const char* id)
    {
        return findMetric(measure(Observation(problem, schedule)), id).value_or(-1);
    }

    static QString refusal(Scenario scenario,
                           const RunSettings& settings = {.algorithm = "static", .objective = "energy"})
    {
        return refusalOf([&] { execute({std::make_shared<Scenario>(std::move(scenario)), settings}); });
    }

private slots:
    void aMoveOutlastsAStep()
    {
        const auto problem = check(twoServices()).require();
        const Schedule schedule = under(*problem, moving(0, 0, 1));
        QVERIFY(schedule.migrations == (std::vector<Migration>{{0, 0, 1, 0, 150}}));
        const double first = 100 * 150 + 50 * 180 + 150 * 10;
        const double second = 150 * 140 + 50 * 200 + 100 * 120;
        QCOMPARE(figure(*problem, schedule, "energy"), first + second + 300 * 10);
        QCOMPARE(figure(*problem, schedule, "overloadShare"), 50.0 / 450);
        QCOMPARE(figure(*problem, schedule, "migrationLoss"), 0.1 * (50 + 40) / (150 + 80));
        QCOMPARE(figure(*problem, schedule, "slaViolation"), 50.0 / 450 * 9 / 230);
        QCOMPARE(figure(*problem, schedule, "meanHostsOn"), 1.5);
        QCOMPARE(figure(*problem, schedule, "makespan"), 300.0);
    }

    void aMoveEndsWithItsService()
    {
        const auto problem = check(twoServices()).require();
        const Schedule schedule = under(*problem, moving(2, 0, 2));
        QCOMPARE(schedule.migrations.at(0).end, 300.0);
        QCOMPARE(figure(*problem, schedule, "meanHostsOn"), 2.0);
    }

    void ramIsHeldOnBothHostsUntilTheMoveEnds()
    {
        Scenario scenario = twoServices();
        scenario.vms[1].ram = 600;
        scenario.vms[1].load = {0.1, 0.1, 0.1};
        const auto problem = check(scenario).require();
        std::vector<bool> granted;
        under(*problem, [&](const Services& services, Cloud& cloud) {
            moving(0, 0, 2)(services, cloud);
            granted.push_back(cloud.apply(MigrateVm{1, 2}));
            granted.push_back(cloud.apply(MigrateVm{1, 0}));
        });
        QCOMPARE(granted, (std::vector{false, false, false, false, false, true}));
    }

    void whatTheModelForbidsFails()
    {
        const auto problem = check(twoServices()).require();
        QVERIFY_THROWS_EXCEPTION(std::logic_error, under(*problem, moving(0, 0, 0)));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, under(*problem, moving(0, 0, 3)));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, under(*problem, moving(2, 1, 0)));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, under(*problem, [](const Services& services, Cloud& cloud) {
                                     moving(0, 0, 1)(services, cloud);
                                     moving(1, 0, 2)(services, cloud);
                                 }));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, under(*problem, [](const Services&, Cloud& cloud) {
                                     if (cloud.now() == 0)
                                         cloud.apply(WakeAt{30});
                                     if (cloud.now() == 30)
                                         cloud.apply(MigrateVm{1, 2});
                                 }));
    }

    void pueAndSignalsCount()
    {
        Scenario scenario = twoServices();
        scenario.datacenters[0].pue = 2;
        scenario.datacenters[0].carbon = {125, {360, 0}};
        scenario.datacenters[0].pricePerKwh = {1, {0.36}};
        const Result run = runOn(scenario, {.algorithm = "static", .objective = "carbon"});
        QCOMPARE(metricOf(run, "energy"), 2.0 * 100 * (300 + 330 + 140));
        QCOMPARE(run.answer()->value, 2 * (100 * 300 + 25 * 330 + 50 * 140) * 1e-4);
        QCOMPARE(metricOf(run, "energyCost"), 154'000 * 1e-7);
    }

    void theBoundCountsWholeHostsAndRam()
    {
        Scenario scenario = twoServices();
        const RunSettings settings{.algorithm = "static", .objective = "energy"};
        QVERIFY(close(runOn(scenario, settings).lowerBound, 100 * (210 + 330 + 140)));
        scenario.vms[1].ram = 600;
        const Result tight = runOn(scenario, settings);
        QVERIFY(tight.optimal);
        QCOMPARE(tight.lowerBound, 100.0 * (300 + 330 + 140));
    }

    void aRunThatOverloadsMayLieBelowTheBoundAndSaysSo()
    {
        Scenario scenario = twoServices();
        scenario.vms = {{.id = "v", .count = 2, .load = {0.9, 0.9}}};
        const Result run =
            runOn(scenario, {.algorithm = "consolidate", .arguments = {{"safety", 2.0}}, .objective = "energy"});
        QCOMPARE(metricOf(run, "overloadShare"), 1.0);
        QVERIFY(run.answer()->value < run.lowerBound && !run.optimal);
        VERIFY_CONTAINS(run.notes.at(0).c_str(), "below the lower bound");
    }

    void whatCannotWorkIsRefusedWithTheReason()
    {
        const auto with = [](const std::function<void(Scenario&)>& edit) {
            Scenario scenario = twoServices();
            edit(scenario);
            return refusal(scenario);
        };
        VERIFY_CONTAINS(with([](Scenario& s) { s.tasks.push_back({.id = "t"}); }), "not both");
        VERIFY_CONTAINS(with([](Scenario& s) { s.datacenters.clear(); }), "need a datacenter");
        VERIFY_CONTAINS(with([](Scenario& s) { s.vms[0].onDemand = true; }), "leased only for tasks");
        VERIFY_CONTAINS(with([](Scenario& s) { s.uncertainty.taskFailure = 0.1; }), "only with tasks");
        VERIFY_CONTAINS(with([](Scenario& s) { s.vms[0].load = {0.2, 24}; }), "value number 2");
        VERIFY_CONTAINS(with([](Scenario& s) {
                            s.datacenters[0].hosts[0].count = 100'000;
                            s.vms[0].load = NumberList(std::vector<double>(6000));
                        }),
                        "past the limit");
        VERIFY_CONTAINS(refusal(twoServices(), {.algorithm = "heft", .objective = "energy"}),
                        "static, consolidate, forecast");
        VERIFY_CONTAINS(refusal(twoServices(), {.algorithm = "static", .objective = "mean-response"}), "is for tasks");
        VERIFY_CONTAINS(refusal(scenarioOf("'vms': [{'id': 'v'}], 'tasks': [{'id': 't'}]")), "has none");
    }

    void theValidatorFindsEachBrokenRule()
    {
        Scenario scenario = twoServices();
        scenario.vms[1].ram = 600;
        const auto problem = check(scenario).require();
        const Schedule right = under(*problem, moving(0, 0, 2));
        const auto fault = [&](const std::function<void(Schedule&)>& damage) {
            Schedule schedule = right;
            damage(schedule);
            return QString::fromStdString(findViolation(*problem, schedule, EdgeData::Pull).value_or("none"));
        };
        QCOMPARE(fault([](Schedule&) {}), "none");
        VERIFY_CONTAINS(fault([](Schedule& s) { s.placements[1].host = 0; }), "no room");
        VERIFY_CONTAINS(fault([](Schedule& s) { s.migrations[0].end = 100; }), "the time that its RAM needs");
        VERIFY_CONTAINS(fault([](Schedule& s) { s.migrations[0].start = 20; }), "not the start of a load step");
        VERIFY_CONTAINS(fault([](Schedule& s) { s.migrations[0].from = 1; }), "does not lead from its host");
        VERIFY_CONTAINS(fault([](Schedule& s) { s.migrations.push_back({0, 2, 0, 100, 250}); }), "still moving");
        VERIFY_CONTAINS(fault([](Schedule& s) { s.migrations.push_back({1, 1, 0, 100, 160}); }), "cannot take it");
        VERIFY_CONTAINS(fault([](Schedule& s) { s.migrations.push_back({1, 1, 0, 200, 260}); }), "has ended");

        for (const char* id : {"energy", "migrations", "migrationLoss", "meanHostsOn", "overloadShare", "carbon"}) {
            Metrics metrics = measure(Observation(*problem, right));
            double& value = std::ranges::find(metrics, std::string(id), &Metric::id)->value;
            value += 1e-6 * (1 + value);
            VERIFY_CONTAINS(findWrongMetric(*problem, right, metrics).value_or("none").c_str(), id);
        }
    }

    void anyMovesAreValidBoundedChartedAndStored()
    {
        int withoutOverload = 0;
        forSeeds(300, [&](Random& random) {
            const Scenario scenario = randomServices(random);
            QVERIFY(scenarioFromText(scenarioText(scenario)) == scenario);
            const auto problem = check(scenario).require();
            const Schedule schedule = under(*problem, atRandom(random));
            const Observation observation(*problem, schedule);
            QCOMPARE(findViolation(*problem, schedule, EdgeData::Pull).value_or(""), "");
            QCOMPARE(findWrongMetric(*problem, schedule, measure(observation)).value_or(""), "");
            QVERIFY(scheduleFromBlob(scheduleBlob(schedule), *problem) == schedule);

            const Series power = findResultChart("power").series(*problem, schedule).front();
            double joules = 0;
            for (std::size_t at = 1; at < power.times.size(); ++at)
                joules += power.values[at - 1] * (power.times[at] - power.times[at - 1]);
            QVERIFY(close(joules, observation.outcome.energy));

            Progress progress;
            const Outcome best =
                bestConceivable(*problem, Eligibility(*problem), Objective({.objective = "energy+carbon"}), progress);
            if (observation.services.overloadShare == 0) {
                ++withoutOverload;
                QVERIFY(best.energy <= observation.outcome.energy * (1 + 1e-9));
                QVERIFY(best.carbon <= observation.outcome.carbon * (1 + 1e-9));
            }
        });
        QVERIFY(withoutOverload > 50);
    }

    void aStoredMoveThatBreaksItsChainIsDamage()
    {
        const auto problem = check(twoServices()).require();
        for (const Migration& move :
             {Migration{0, 1, 2, 0, 150}, Migration{0, 0, 9, 0, 150}, Migration{1, 1, 0, 0, 1e9}}) {
            Schedule schedule = under(*problem, [](const Services&, Cloud&) {});
            schedule.migrations = {move};
            VERIFY_CONTAINS(refusalOf([&] { scheduleFromBlob(scheduleBlob(schedule), *problem); }), "damaged");
        }
    }

    void aSignalAddsUpOverAnySpan()
    {
        forSeeds(200, [](Random& random) {
            const Signal signal{random.pick(std::array{0.1, 1.0, 3600.0}), {5, 1, 3}};
            const double from = random.between(0, 40) * signal.step / 4;
            const double to = from + random.between(1, 40) * signal.step / 4;
            QVERIFY(close(SignalReader(signal).sumOver(from, to), validation::signalSeconds(signal, from, to)));
        });
        QCOMPARE(SignalReader({10, {5, 1, 3}}).sumOver(25, 75), 15.0 + 90 + 50 + 5);
        QCOMPARE(SignalReader({10, {5, 1, 3}}).leastOver(20, 40), 3.0);
    }
};

CLOUDLOOM_TEST(ServicesTest)
#include "services_test.moc"
