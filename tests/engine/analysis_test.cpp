#include "engine/analysis/objective.h"
#include "engine/analysis/result_charts.h"
#include "engine/analysis/validator.h"
#include "engine/simulation/simulator.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

#include <numeric>

using namespace cloudloom;
using namespace cloudloom::test;

class AnalysisTest : public QObject {
    Q_OBJECT

    static double area(const Series& series)
    {
        double sum = 0;
        for (std::size_t step = 1; step < series.times.size(); ++step)
            sum += series.values[step - 1] * (series.times[step] - series.times[step - 1]);
        return sum;
    }

    static double total(const std::vector<Series>& all)
    {
        double sum = 0;
        for (const Series& series : all)
            sum += std::reduce(series.values.begin(), series.values.end());
        return sum;
    }

    static void shift(Attempt& ran, double seconds)
    {
        for (double* time : {&ran.start, &ran.computeStart, &ran.computeEnd, &ran.finish})
            *time += seconds;
    }

private slots:
    void theValidatorNamesEachKindOfFault()
    {
        // p runs on a from 2 to 12. Its 20 MB reach b at 14, where c runs to 19. q follows p on a, from 12 to 16.
        const Result result = runOn(
            "'vms': [{'id': 'a', 'bandwidth': 10}, {'id': 'b', 'bootTime': 3}], 'tasks': [{'id': 'p', 'length': 10000, "
            "'arrival': 2, 'vm': 'a'}, {'id': 'c', 'length': 5000, 'vm': 'b'}, {'id': 'q', 'length': 4000, 'arrival': "
            "4, "
            "'vm': 'a'}], 'edges': [{'from': 'p', 'to': 'c', 'size': 20}]",
            "as-assigned");
        QCOMPARE(executionOf(result, "c").finish, 19.0);
        const auto verdict = [&](const std::function<void(Schedule&)>& spoil) {
            Schedule schedule = *result.answer()->schedule;
            spoil(schedule);
            return QString::fromStdString(findViolation(*result.problem, schedule, EdgeData::Push).value_or("valid"));
        };
        QCOMPARE(verdict([](Schedule&) {}), "valid");
        QCOMPARE(verdict([](Schedule& s) {
                     shift(s.tasks[1], 1);
                     s.leases[1] = {1, 15, 20};
                 }),
                 "valid");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.leases[1].to -= 1; }), "\"b\" is not leased for the time");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.leases.pop_back(); }), "\"b\" is not leased for the time");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.placements[1].up = 2; }), "\"b\" does not boot once");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.placements.pop_back(); }), "\"c\" starts before its VM is up");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.tasks[2].computedSeconds = 3; }), "\"q\" computes for the wrong");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.tasks[2].task = 0; }), "every task once");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.tasks.pop_back(); }), "every task once");
        VERIFY_CONTAINS(verdict([](Schedule& s) { shift(s.tasks[0], -1); }), "\"p\" starts before it arrives");
        VERIFY_CONTAINS(verdict([](Schedule& s) { shift(s.tasks[1], -1e-6); }), "\"c\" starts before its data");
        VERIFY_CONTAINS(verdict([](Schedule& s) { shift(s.tasks[2], -1); }), "\"q\" overfills");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.tasks[2].vm = 1; }), "\"q\" is not on a VM that it may");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.tasks[2].computeEnd = s.tasks[2].finish = 15; }),
                        "\"q\" computes for the wrong");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.tasks[2].finish += 1; }), "stage-out of task \"q\"");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.transfers[0].end -= 1; }), "transfer of task \"c\"");
        VERIFY_CONTAINS(verdict([](Schedule& s) { s.placements[1] = {1, kNone, 12, 15}; }),
                        "\"c\" starts before its VM is up");
    }

    void theValidatorNoticesAnyShortenedTask()
    {
        forSeeds(400, [](Random& random) {
            const auto problem = check(randomScenario(random)).require();
            Schedule schedule = simulate(*problem, randomPlan(*problem, random));
            const EdgeData edgeData = problem->scenario().network.edgeData;
            QCOMPARE(findViolation(*problem, schedule, edgeData).value_or(""), "");
            Attempt& ran = *std::ranges::max_element(schedule.tasks, {},
                                                     [](const Attempt& e) { return e.computeEnd - e.computeStart; });
            const double saved = (ran.computeEnd - ran.computeStart) / 100;
            ran.computeEnd -= saved;
            ran.finish -= saved;
            QCOMPARE(findViolation(*problem, schedule, edgeData).has_value(), saved > 0);
        });
    }

    void figuresFollowTheRecordWhereTheTruthDiffers()
    {
        // Stated are 10 s, but it takes 15 s: 15 s at 3.6 an hour, and 15 s at 100 W + 100 W x half of the host.
        const auto problem =
            problemOf("'datacenters': [{'id': 'd', 'hosts': [{'id': 'h', 'cores': 2, 'mips': 1000, "
                      "'idleWatts': 100, 'busyWatts': 200}]}], 'vms': [{'id': 'v', 'pricePerHour': 3.6}], "
                      "'tasks': [{'id': 't', 'length': 10000, 'overrun': 1.5}]");
        Schedule schedule = simulate(World(*problem, 1), Plan{{0}});
        const Outcome outcome = Observation(*problem, schedule).outcome;
        QCOMPARE(outcome.cost, 0.015);
        QCOMPARE(outcome.energy, 2250.0);
        schedule.leases[0].to = 30;
        QCOMPARE(Observation(*problem, schedule).outcome.cost, 0.03);
    }

    void aPlanStaysValidInAWorldOfOtherTimes()
    {
        forSeeds(300, [](Random& random) {
            Scenario scenario = randomScenario(random);
            for (Task& task : scenario.tasks)
                task.details.edit().overrun = 1.25 + random.uniform();
            const auto problem = check(scenario).require();
            const World world(*problem, 1);
            const Schedule schedule = simulate(world, randomPlan(*problem, random));
            const EdgeData edgeData = problem->scenario().network.edgeData;
            QCOMPARE(findViolation(world, schedule, edgeData).value_or(""), "");
            QCOMPARE(findWrongMetric(*problem, schedule, measure(Observation(*problem, schedule))).value_or(""), "");
            const bool anyWork = std::ranges::max(schedule.tasks, {}, &Attempt::computedSeconds).computedSeconds > 0;
            QCOMPARE(findViolation(*problem, schedule, edgeData).has_value(), anyWork);
        });
    }

    void theBoundTakesTheLongestTasksOnTheFastestCores()
    {
        // The two longest tasks have 180,000 MI for the two fastest cores' 3000 MIPS: 60 s. The longest alone would
        // give 45 s, and all the work on all the cores 181,000 / 3100 = 58.4 s.
        const Result result =
            runOn("'vms': [{'id': 'a', 'mips': 2000}, {'id': 'b'}, {'id': 'c', 'mips': 100}], 'tasks': "
                  "[{'id': 't', 'count': 2, 'length': 90000}, {'id': 'u', 'length': 1000}]",
                  "heft");
        QVERIFY(result.lowerBound >= 60 - 1e-9);
        QCOMPARE(result.answer()->value, 90.0);
    }

    void aChainOnTheFastestVmIsProvenOptimal()
    {
        const Result result =
            runOn("'vms': [{'id': 'a'}, {'id': 'b', 'mips': 2000}], 'tasks': [{'id': 'x', 'length': 4000, "
                  "'arrival': 1}, {'id': 'y', 'length': 6000}], 'edges': [{'from': 'x', 'to': 'y'}]",
                  "heft");
        QCOMPARE(result.lowerBound, 6.0);
        QVERIFY(result.optimal);
    }

    void theChartsAddUpToTheMetrics()
    {
        forSeeds(400, [](Random& random) {
            const Result result =
                runOn(randomScenario(random), {.algorithm = random.chance(0.5) ? "fifo" : "round-robin"});
            const auto series = [&](const char* id) {
                return findResultChart(id).series(*result.problem, *result.answer()->schedule);
            };
            const double makespan = metricOf(result, "makespan");
            QVERIFY(close(area(series("power")[0]), metricOf(result, "energy")));
            QVERIFY(close(area(series("utilisation")[0]), 100 * metricOf(result, "utilisation") * makespan));
            QVERIFY(close(area(series("queue")[0]), metricOf(result, "meanWait") * result.finished));
            QVERIFY(close(total(series("cost")), metricOf(result, "cost")));
            QCOMPARE(series("finished")[0].values.back(), result.finished);
            QCOMPARE(series("finished")[0].times.back(), makespan);
            double held = 0;
            for (const Attempt& ran : result.answer()->schedule->tasks)
                held += ran.finish - ran.start;
            QVERIFY(close(area(series("phases")[0]) + area(series("phases")[1]) + area(series("phases")[2]), held));
        });
    }

    void dataIsLocalOrFetched()
    {
        // b fetches the 100 MB once, and has them for its second task. Of x's two edges, the 7 MB stay on a.
        const Result result =
            runOn("'vms': [{'id': 'a', 'bandwidth': 10}, {'id': 'b'}], 'datasets': [{'id': 'd', 'size': 100, "
                  "'replicas': ['a']}], "
                  "'tasks': [{'id': 'x', 'length': 1000, 'reads': ['d'], 'vm': 'a'}, {'id': 'y', 'length': 1000, "
                  "'reads': ['d'], 'vm': 'b'}, "
                  "{'id': 'z', 'length': 1000, 'reads': ['d'], 'vm': 'b'}, {'id': 'w', 'length': 1000, 'vm': 'a'}], "
                  "'edges': [{'from': 'x', 'to': 'y', 'size': 5}, {'from': 'x', 'to': 'w', 'size': 7}]",
                  "as-assigned");
        const std::vector<Series> data = findResultChart("data").series(*result.problem, *result.answer()->schedule);
        QCOMPARE(data[0].values, std::vector<double>({107, 100}));
        QCOMPARE(data[1].values, std::vector<double>({0, 105}));
    }
};

CLOUDLOOM_TEST(AnalysisTest)
#include "analysis_test.moc"
