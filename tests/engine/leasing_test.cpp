#include "engine/analysis/factors.h"
#include "engine/analysis/leases.h"
#include "engine/analysis/objective.h"
#include "engine/analysis/result_charts.h"
#include "engine/analysis/validator.h"
#include "engine/run/front.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "engine/simulation/simulator.h"
#include "engine/watch/journal.h"
#include "model/formats/exports.h"
#include "model/formats/scenario_file.h"
#include "model/store/store.h"
#include "support/helpers.h"
#include "support/random_scenario.h"
#include "support/scripts.h"

#include <bit>

using namespace cloudloom;
using namespace cloudloom::test;

class LeasingTest : public QObject {
    Q_OBJECT

    /// Such as "a-1 0-60 2; a-2 5-9 1".
    static QString leasesOf(const Result& result)
    {
        QStringList leases;
        for (const ListedLease& lease : listLeases(*result.problem, *result.answer()->schedule))
            leases << QString("%1 %2-%3 %4").arg(lease.id.c_str()).arg(lease.from).arg(lease.to).arg(lease.cost);
        return leases.join("; ");
    }

    static Result runWith(const std::string& members, const std::string& algorithm, Arguments arguments = {},
                          double deadline = kAbsent)
    {
        return runOn(
            scenarioOf(members),
            {.algorithm = algorithm, .arguments = std::move(arguments), .objective = "cost", .deadline = deadline});
    }

    static QString errorsOf(const std::string& members)
    {
        return join(check(scenarioOf(members)).messages(Severity::Error)).c_str();
    }

    static RunRequest randomRequest(Random& random, const std::string& row)
    {
        RunRequest request{std::make_shared<Scenario>(randomLeasingScenario(random)),
                           knownAlgorithm(row) ? RunSettings{.algorithm = row} : templateSettings(row)};
        request.commandAllowed = true;
        request.settings.evaluations = 100;
        giveRandomObjective(request, random);
        request.settings.deadline = random.chance(0.3) ? kAbsent : random.between(5, 80);
        if (findAlgorithm(request.settings.algorithm).family == Family::Queue && random.chance(0.5)) {
            request.settings.arguments = {{"scaling", std::string("utilisation")},
                                          {"coolDown", 1.0 * random.below(5)},
                                          {"pick", std::string(random.chance(0.5) ? "first" : "random")}};
        }
        return request;
    }

    static void addAlgorithmRows()
    {
        QTest::addColumn<int>("unused");
        for (const Algorithm& algorithm : builtInAlgorithms()) {
            if (algorithm.scope == WorkScope::Services)
                continue;
            if (algorithm.id != "as-assigned")
                QTest::newRow(algorithm.id.c_str()) << 0;
        }
        for (const std::string& name : kTemplates) {
            if (name.ends_with(".lua"))
                QTest::newRow(name.c_str()) << 0;
        }
    }

    static bool declines(const RunRequest& request)
    {
        const Algorithm& algorithm = findAlgorithm(request.settings.algorithm);
        return algorithm.obstacle && algorithm.obstacle(*checkScenario(request.scenario).require());
    }

private slots:
    void widthIsTheLargestAntichain()
    {
        forSeeds(300, [](Random& random) {
            const auto problem = check(randomScenario(random, {.mostTasks = 11})).require();
            const TaskGraph& graph = problem->graph();
            std::vector<unsigned> ancestors(graph.taskCount());
            for (const int task : graph.topologicalOrder()) {
                for (const Dependency& edge : graph.incoming(task))
                    ancestors[task] |= ancestors[edge.parent] | 1U << edge.parent;
            }
            int widest = 0;
            for (unsigned set = 0; set < 1U << graph.taskCount(); ++set) {
                bool apart = true;
                for (int task = 0; task < graph.taskCount(); ++task)
                    apart = apart && ((set >> task & 1U) == 0 || (ancestors[task] & set) == 0);
                widest = std::max(widest, apart ? std::popcount(set) : 0);
            }
            QCOMPARE(graph.width(), widest);
        });
    }

    void typesAndWorkflowsSurviveSaving()
    {
        forSeeds(50, [](Random& random) {
            const Scenario scenario = randomLeasingScenario(random);
            QVERIFY(scenarioFromText(scenarioText(scenario)) == scenario);
        });
    }

    void aTableKeepsEachTasksWorkflow()
    {
        const Scenario read =
            importText("id,length,arrival,workflow\na,5,7,first\nb,5,3,first\nc,5,9,second\n").scenario;
        QVERIFY(read.workflows == (std::vector<Workflow>{{"first", 3}, {"second", 9}}));
        QVERIFY(importText(exporterFor("t.csv").write(read).text).scenario.tasks == read.tasks);
    }

    void wrongNamesAreRefusedWithTheirPlace()
    {
        const std::string type = "'vmTypes': [{'id': 'small'}], ";
        VERIFY_CONTAINS(errorsOf(type + "'vms': [{'id': 'small-7'}], 'tasks': [{'id': 't'}]"), "same id");
        VERIFY_CONTAINS(errorsOf(type + "'tasks': [{'id': 't', 'vm': 'small'}]"), R"(Task "t", vm: "small" is a type)");
        VERIFY_CONTAINS(errorsOf(type + "'tasks': [{'id': 't', 'workflow': 'w'}]"), R"(there is no workflow "w")");
        VERIFY_CONTAINS(errorsOf("'vmTypes': [{'id': 'small', 'limit': 0}], 'tasks': [{'id': 't'}]"), "no VMs");
    }

    void aTaskThatFitsNoTypeIsRejectedWithTheCause()
    {
        const Result result = runOn("'vmTypes': [{'id': 'a', 'cores': 2}, {'id': 'b', 'cores': 8, 'limit': 0}], "
                                    "'tasks': [{'id': 't', 'length': 1}, {'id': 'wide', 'cores': 4}]",
                                    "heft");
        QCOMPARE(result.rejected, 1);
        VERIFY_CONTAINS(join(result.notes).c_str(), "it needs 4 cores, and no VM has more than 2");
    }

    void aLinkAndATableMayNameAType()
    {
        const Result result =
            runOn("'vms': [{'id': 'own'}], 'vmTypes': [{'id': 'a', 'cores': 2}], 'links': [{'from': 'own', 'to': 'a', "
                  "'bandwidth': 2}], "
                  "'tasks': [{'id': 'x', 'length': 1000, 'vm': 'own'}, {'id': 'y', 'cores': 2, 'runtimes': {'a': 3}, "
                  "'costs': {'a': 7}}], 'edges': [{'from': 'x', 'to': 'y', 'size': 10}]",
                  "heft");
        QCOMPARE(metricOf(result, "makespan"), 1 + 5 + 3);
        QCOMPARE(metricOf(result, "cost"), 7);
    }

    void aPlannedLeaseBeginsWithItsBoot()
    {
        const Result result = runOn("'vmTypes': [{'id': 'a', 'bootTime': 5, 'pricePerHour': 3600}], 'tasks': [{'id': "
                                    "'t', 'length': 2000, 'arrival': 20}]",
                                    "heft");
        QCOMPARE(leasesOf(result), "a-1 15-22 7");
        QCOMPARE(result.problem->vmCount(), 1);
    }

    void aDispatcherPaysFromTheRequest()
    {
        // y takes the VM that x leaves at 3 s, so the one that was leased for it runs nothing.
        const Result result = runOn("'vmTypes': [{'id': 'a', 'bootTime': 2, 'pricePerHour': 3600}], 'tasks': [{'id': "
                                    "'x', 'length': 1000}, {'id': 'y', 'length': 9000, 'arrival': 2.5}]",
                                    "fifo");
        QCOMPARE(leasesOf(result), "a-1 0-12 12; a-2 2.5-4.5 2");
        QCOMPARE(metricOf(result, "vmsUsed"), 1);
    }

    void aVmThatStillBootsIsReleasedWhenTheRunEnds()
    {
        QCOMPARE(leasesOf(runOn("'vms': [{'id': 'own'}], 'vmTypes': [{'id': 'a', 'bootTime': 50, 'pricePerHour': "
                                "3600}], 'tasks': [{'id': 't', 'count': 2, 'length': 1000}]",
                                "fifo")),
                 "a-1 0-2 2");
    }

    void anIdleVmStaysUntilItsPeriodEnds()
    {
        const std::string tasks = "'tasks': [{'id': 'x', 'length': 1000}, {'id': 'y', 'length': 5000, 'arrival': 8}, "
                                  "{'id': 'z', 'length': 1000, 'arrival': 35}]";
        const std::string fields = "'id': 'a', 'bootTime': 1, 'pricePerHour': 360, 'billingPeriod': 10";
        QCOMPARE(leasesOf(runOn("'vmTypes': [{" + fields + "}], " + tasks, "fifo")), "a-1 0-20 2; a-2 35-37 1");
        QCOMPARE(leasesOf(runOn("'vms': [{'onDemand': true, " + fields + "}], " + tasks, "fifo")),
                 "a 0-20 2; a 35-37 1");
    }

    void roundingLateOnTheClockAddsNoPeriod()
    {
        const Result result =
            runOn("'vmTypes': [{'id': 'a', 'pricePerHour': 36000, 'billingPeriod': 0.1}], 'tasks': [{'id': 'x', "
                  "'length': 250, 'arrival': 1700000000.1}, {'id': 'y', 'length': 100, 'arrival': 1700000009.3}]",
                  "fifo");
        QVERIFY(close(metricOf(result, "cost"), 3 + 1));
    }

    void theQueueRuleFillsABootingVmAndThenTakesTheNextType()
    {
        QCOMPARE(leasesOf(runOn("'vmTypes': [{'id': 'a', 'cores': 2, 'bootTime': 1, 'limit': 2}, {'id': 'b', "
                                "'bootTime': 1}], 'tasks': [{'id': 't', 'count': 5, 'length': 1000}]",
                                "easy")),
                 "a-1 0-2 0; a-2 0-2 0; b-1 0-2 0");
    }

    void theUtilisationRuleGrowsOnceInEachCoolDown()
    {
        const Result result =
            runWith("'vmTypes': [{'id': 'a', 'bootTime': 1}], 'tasks': [{'id': 't', 'count': 8, 'length': 100000}]",
                    "fifo", {{"scaling", std::string("utilisation")}, {"target", 0.5}, {"coolDown", 10.0}});
        std::vector<double> requests;
        for (const ListedLease& lease : listLeases(*result.problem, *result.answer()->schedule))
            requests.push_back(lease.from);
        QCOMPARE(requests, (std::vector<double>{0, 10, 20, 20, 30, 30, 30, 30, 40, 40, 40, 40, 40, 40, 40, 40}));
        // The first task ends at 101 s. Seven busy VMs need fourteen.
        const Series leased = findResultChart("leased").series(*result.problem, *result.answer()->schedule).front();
        QCOMPARE(leased.label(), "a");
        QCOMPARE(std::ranges::max(leased.values), 16);
        QVERIFY(leased.values.at(std::ranges::find(leased.times, 101) - leased.times.begin()) < 16);
    }

    void smallVmsLeaveTheHostToALargeOne()
    {
        const Result result = runOn("'datacenters': [{'id': 'd', 'hosts': [{'id': 'h', 'cores': 3}]}], 'vmTypes': "
                                    "[{'id': 'small'}, {'id': 'large', 'cores': 2}], "
                                    "'tasks': [{'id': 'first', 'cores': 2, 'length': 1000}, {'id': 'a', 'count': 3, "
                                    "'length': 2000, 'arrival': 5}, {'id': 'wide', 'cores': 2, 'length': 1000, "
                                    "'arrival': 6}, {'id': 'b', 'count': 3, 'length': 1000, 'arrival': 6}]",
                                    "fifo");
        QCOMPARE(executionOf(result, "wide").start, 7);
    }

    void aReplicaAndItsVmMayLieInTwoDatacenters()
    {
        // "first" takes the host where the replica lies, so "holder" runs beside "own". The dataset still crosses the
        // link.
        const Result result = runOn(
            "'datacenters': [{'id': 'east', 'hosts': [{'id': 'e'}]}, {'id': 'west', 'hosts': [{'id': 'w', 'cores': "
            "3}]}], "
            "'vms': [{'id': 'first', 'onDemand': true}, {'id': 'holder', 'onDemand': true, 'bandwidth': 10}, {'id': "
            "'own', 'host': 'west'}], "
            "'network': {'contention': 'shared'}, 'links': [{'from': 'east', 'to': 'west', 'bandwidth': 1}], "
            "'datasets': [{'id': 'd', 'size': 10, 'replicas': ['holder']}], "
            "'tasks': [{'id': 'busy', 'length': 1000, 'vm': 'own'}, {'id': 'a', 'length': 1000}, {'id': 'b', 'length': "
            "1000}, {'id': 'c', 'vm': 'own', 'reads': ['d']}], 'edges': [{'from': 'b', 'to': 'c', 'size': 10}]",
            "fifo");
        QCOMPARE(vmOf(result, "b"), "holder");
        QCOMPARE(metricOf(result, "makespan"), 1 + 1 + 10);
    }

    void aDispatcherMayLeaseMoreThanItsFirstPool()
    {
        const Result result =
            runOn("'vmTypes': [{'id': 'a'}], 'tasks': [{'id': 't', 'count': 3000, 'length': 1000}]", "fifo");
        QCOMPARE(metricOf(result, "makespan"), 1);
        QCOMPARE(result.problem->vmCount(), 3000);
    }

    void aPlanMayHoldATaskBack()
    {
        const auto problem = problemOf("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'count': 2, 'length': 1000}]");
        const Schedule schedule =
            simulate(*problem, Plan{.vmOf = {0, 0}, .order = makeOrder({0, 1}), .notBefore = {4, 0}});
        QCOMPARE(schedule.tasks[0].start, 4);
        QCOMPARE(schedule.tasks[1].start, 5);
    }

    void aSuccessionKeepsTheLimit()
    {
        const auto problem = problemOf("'vmTypes': [{'id': 'a', 'limit': 1, 'bootTime': 2}], 'tasks': [{'id': 't', "
                                       "'count': 2, 'length': 1000}]")
                                 ->withPool(std::array{TypeCount{1, 1}});
        Plan plan{.vmOf = {0, 1}, .order = makeOrder({0, 1})};
        VERIFY_CONTAINS(findViolation(*problem, simulate(*problem, plan), EdgeData::Push).value_or("").c_str(),
                        "at its limit");
        plan.successions = {{1, 0}};
        const Schedule schedule = simulate(*problem, plan);
        QCOMPARE(schedule.tasks[1].start, 2 + 1 + 2);
        QVERIFY(!findViolation(*problem, schedule, EdgeData::Push));
    }

    void aPlanMayLeaseAnOnDemandVmAgain()
    {
        const auto problem =
            problemOf("'vms': [{'id': 'a', 'onDemand': true, 'bootTime': 2, 'pricePerHour': 3600}], 'tasks': [{'id': "
                      "'x', 'length': 1000}, {'id': 'y', 'length': 1000, 'arrival': 50}]");
        const Schedule schedule =
            simulate(*problem, Plan{.vmOf = {0, 0}, .order = makeOrder({0, 1}), .successions = {{1, 0}}});
        QVERIFY(!findViolation(*problem, schedule, EdgeData::Push));
        QCOMPARE(Observation(*problem, schedule).outcome.cost, 3 + 3);
    }

    void theValidatorRefusesAWrongLease()
    {
        const Result result = runOn(
            "'vmTypes': [{'id': 'a', 'bootTime': 2}], 'tasks': [{'id': 't', 'length': 1000, 'arrival': 1}]", "fifo");
        const std::vector<std::function<void(Schedule&)>> faults{
            [](Schedule& s) { s.leases.clear(); }, [](Schedule& s) { s.leases[0].from += 1; },
            [](Schedule& s) { s.leases[0].to -= 0.5; }, [](Schedule& s) { s.placements[0].up -= 1; },
            [](Schedule& s) { s.placements.push_back({0, kNone, 9, 11}); }};
        for (const auto& fault : faults) {
            Schedule schedule = *result.answer()->schedule;
            fault(schedule);
            QVERIFY(findViolation(*result.problem, schedule, EdgeData::Pull));
        }
    }

    void factorsGoByTheFastestAndTheCheapest()
    {
        const auto problem = problemOf(
            "'vmTypes': [{'id': 'slow', 'pricePerHour': 360, 'billingPeriod': 10, 'bootTime': 1}, {'id': 'fast', "
            "'mips': 4000, 'pricePerHour': 7200}], "
            "'tasks': [{'id': 'x', 'length': 4000}, {'id': 'y', 'length': 8000}, {'id': 'z', 'length': 8000, "
            "'runtimes': {'slow': 0.5}}], 'edges': [{'from': 'x', 'to': 'y', 'size': 9}, {'from': 'y', 'to': 'z'}]");
        RunSettings settings;
        applyFactors(settings, {2, 1.5}, *problem);
        QCOMPARE(settings.deadline, 2 * (1 + 2 + 0.5));
        QCOMPARE(settings.budget, 1.5 * 2);
        VERIFY_CONTAINS(refusalOf([&] {
                            applyFactors(settings, {.budget = 2},
                                         *problemOf("'vms': [{'id': 'a'}], 'tasks': [{'id': 't'}]"));
                        }),
                        "needs prices");
    }

    void aDeadlineThatCannotBeMetNamesTheLeast()
    {
        for (const char* algorithm : {"ic-pcp", "prolis"}) {
            const Result result = runWith("'vmTypes': [{'id': 'slow', 'pricePerHour': 1}, {'id': 'fast', 'mips': 4000, "
                                          "'pricePerHour': 8}], 'tasks': [{'id': 't', 'length': 8000}]",
                                          algorithm, {}, 1);
            QVERIFY(!result.feasible());
            QCOMPARE(vmOf(result, "t"), "fast-1");
            VERIFY_CONTAINS(join(result.notes).c_str(), "Every schedule takes at least 2 s");
        }
    }

    void prolisRaisesTheTypeOfAVmThatIsTooSlow()
    {
        // The ranks leave the transfers out, so x may end at 2 s. But y cannot leave the VM that has its data.
        const Result result = runWith("'vmTypes': [{'id': 'slow', 'pricePerHour': 1}, {'id': 'fast', 'mips': 4000, "
                                      "'pricePerHour': 80}], 'network': {'bandwidth': 1}, "
                                      "'tasks': [{'id': 'x', 'length': 4000, 'runtimes': {'slow': 1.5}}, {'id': 'y', "
                                      "'length': 4000}], 'edges': [{'from': 'x', 'to': 'y', 'size': 99}]",
                                      "prolis", {{"theta", 1.0}}, 4);
        QCOMPARE(vmOf(result, "x"), "fast-1");
        QCOMPARE(vmOf(result, "y"), "fast-1");
        QCOMPARE(metricOf(result, "makespan"), 2);
    }

    void moheftGivesTheWholeFrontOfASmallCase()
    {
        const Result result = runWith("'vmTypes': [{'id': 'a', 'pricePerHour': 36, 'billingPeriod': 100}], 'tasks': "
                                      "[{'id': 't', 'count': 4, 'length': 10000}]",
                                      "moheft", {}, 25);
        QCOMPARE(frontOf(result).points, (std::vector<std::vector<double>>{{2, 20}, {4, 10}, {1, 40}}));
        QCOMPARE(result.problem->vmCount(), 4);
    }

    void everyAlgorithmLeasesWithinTheModel_data() { addAlgorithmRows(); }
    void everyAlgorithmLeasesWithinTheModel()
    {
        int leased = 0;
        forSeeds(120, [&](Random& random) {
            const RunRequest request = randomRequest(random, QTest::currentDataTag());
            if (declines(request))
                return;
            // The runner fails a run whose schedule the validator refuses, or that beats the bound.
            const Result result = execute(request);
            QVERIFY2(result.status == RunStatus::Finished, result.error.c_str());
            const Schedule& schedule = *result.answer()->schedule;
            QVERIFY(close(Observation(*result.problem, schedule).outcome.cost, metricOf(result, "cost")));
            for (int vm = result.problem->platform().namedVmCount();
                 vm < result.problem->vmCount() && result.solutions.size() == 1; ++vm)
                QCOMPARE(schedule.leasesOf(vm).size(), 1);
            leased += listLeases(*result.problem, schedule).empty() ? 0 : 1;
        });
        QVERIFY(leased >= 40);
    }

    void stepsChangeNothingAndNameLeasedVms_data() { addAlgorithmRows(); }
    void stepsChangeNothingAndNameLeasedVms()
    {
        forSeeds(25, [](Random& random) {
            RunRequest request = randomRequest(random, QTest::currentDataTag());
            if (declines(request))
                return;
            const Result plain = execute(request);
            Journal journal;
            request.journal = &journal;
            const Result watched = execute(request);
            QVERIFY2(watched.answer(), watched.error.c_str());
            const Schedule& schedule = *watched.answer()->schedule;
            QVERIFY(schedule == *plain.answer()->schedule);
            std::vector<bool> told(schedule.tasks.size());
            for (const Decision& decision : journal.decisions()) {
                if (decision.task != kNone && decision.vm == schedule.tasks[decision.task].vm)
                    told[decision.task] = true;
                for (const Ghost& ghost : decision.ghosts)
                    QVERIFY(ghost.vm >= 0 && ghost.vm < watched.problem->vmCount());
            }
            QCOMPARE(std::ranges::count(told, false), 0);
        });
    }

    void aStoredRunKeepsItsLeases()
    {
        const QTemporaryDir folder;
        Store store(folder.filePath("runs.sqlite").toStdString());
        forSeeds(40, [&](Random& random) {
            const Result result =
                execute(randomRequest(random, random.pick(Names{"fifo", "heft", "moheft", "sla-next-fit"})));
            const Result loaded = store.load(store.add(result));
            QCOMPARE(loaded.problem->platform().pool(), result.problem->platform().pool());
            QVERIFY(*loaded.solutions.back().schedule == *result.solutions.back().schedule);
            QCOMPARE(leasesOf(loaded), leasesOf(result));
        });
    }

    void aPlanByHandNamesVmsOfTypes()
    {
        const Result result = runWith("'vmTypes': [{'id': 'a', 'pricePerHour': 3600}], 'tasks': [{'id': 'x', 'length': "
                                      "1000}, {'id': 'y', 'length': 2000}], 'edges': [{'from': 'x', 'to': 'y'}]",
                                      "by-hand", {{"plan", std::string("a-1: x; a-2: y")}});
        QCOMPARE(leasesOf(result), "a-1 0-1 1; a-2 1-3 2");
    }

    void aScriptMayHoldATaskBack()
    {
        const Result result =
            runWith("'vmTypes': [{'id': 'a', 'billingPeriod': 7}], 'tasks': [{'id': 'x', 'length': 1000}]", "lua",
                    {{"scriptText", std::string("assert(vms[1].type == 'a' and vms[1].onDemand) return {vms = {1}, "
                                                "notBefore = {vms[1].billingPeriod}}")}});
        QCOMPARE(leasesOf(result), "a-1 7-8 0");
    }

    void aProgramThatDeclaresNoKindIsScaledToo()
    {
        RunRequest request{
            std::make_shared<Scenario>(scenarioOf(
                "'vmTypes': [{'id': 'a', 'bootTime': 2}], 'tasks': [{'id': 't', 'length': 1000, 'arrival': 5}]")),
            templateSettings("dispatcher.py")};
        request.commandAllowed = true;
        auto& text = std::get<std::string>(request.settings.arguments.at("scriptText"));
        text.replace(text.find("kind: dispatcher"), 5, "");
        const Result result = execute(request);
        QVERIFY2(result.answer(), result.error.c_str());
        QCOMPARE(leasesOf(result), "a-1 5-8 0");
    }
};

CLOUDLOOM_TEST(LeasingTest)
#include "leasing_test.moc"
