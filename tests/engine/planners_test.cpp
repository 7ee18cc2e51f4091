#include "engine/planning/plan_builder.h"
#include "engine/prediction/planned_replicas.h"
#include "engine/run/registry.h"
#include "engine/simulation/simulator.h"
#include "support/plain_planners.h"
#include "support/random_scenario.h"
#include "support/starts.h"

using namespace cloudloom;
using namespace cloudloom::test;

namespace {

/// Each row has a task's run times on p1, p2 and p3, which are joined at 1 MB/s. Edges are parent, child and size.
Scenario paperWorkflow(const std::vector<std::array<double, 3>>& runtimes, const std::vector<std::array<int, 3>>& edges)
{
    Scenario scenario = scenarioOf("'vms': [{'id': 'p1'}, {'id': 'p2'}, {'id': 'p3'}], 'network': {'bandwidth': 1}");
    for (const auto& [first, second, third] : runtimes) {
        scenario.tasks.push_back({.id = std::to_string(scenario.tasks.size() + 1)});
        scenario.tasks.back().details.edit().runtimes = {{"p1", first}, {"p2", second}, {"p3", third}};
    }
    for (const auto& [parent, child, size] : edges)
        scenario.edges.push_back({std::to_string(parent), std::to_string(child), static_cast<double>(size)});
    return scenario;
}

} // namespace

class PlannersTest : public QObject {
    Q_OBJECT

private slots:
    void timelineEqualsACountForEachSecond()
    {
        forSeeds(4, [](Random& random) {
            const Resources capacity{8, 100, kInfinity, kInfinity};
            Timeline timeline(capacity);
            std::vector<Resources> held(30'000);
            std::vector<std::tuple<int, int, Resources>> booked;
            for (int round = 0; round < 1200; ++round) {
                const Resources demand{1.0 + random.below(8), 10.0 * random.below(7)};
                const int seconds = random.between(1, 12);
                const int notBefore = random.chance(0.5) ? 0 : random.below(3000);
                int start = notBefore;
                for (int second = start; second < start + seconds; ++second)
                    start = fitsWithin(held[second] + demand, capacity) ? start : second + 1;
                QCOMPARE(timeline.earliestStart(notBefore, seconds, demand), start);
                // With a reservation of its own, it needs room only up to that.
                const int own = notBefore + 1 + random.below(start - notBefore + 5);
                int earlier = notBefore;
                for (int second = earlier; second < std::min(earlier + seconds, own); ++second)
                    earlier = fitsWithin(held[second] + demand, capacity) ? earlier : second + 1;
                QCOMPARE(timeline.earlierStart(notBefore, seconds, demand, own), earlier);
                timeline.reserve(start, start + seconds, demand);
                for (Resources& amount : std::span(held).subspan(start, seconds))
                    amount = amount + demand;
                booked.emplace_back(start, seconds, demand);
                if (!random.chance(0.15))
                    continue;
                std::swap(booked[random.below(static_cast<int>(booked.size()))], booked.back());
                const auto [from, length, given] = booked.back();
                booked.pop_back();
                timeline.release(from, from + length, given);
                for (Resources& amount : std::span(held).subspan(from, length))
                    amount = amount - given;
            }
        });
    }

    void listRules_data()
    {
        QTest::addColumn<QString>("starts");
        // On a and b, x takes 2 and 3, y takes 3 and 9, and z takes 5 and 6.
        QTest::newRow("met") << "a@0 a@2 a@5";
        QTest::newRow("mct") << "a@0 a@2 b@0";
        // x at 2, then y at 5 before z at 6.
        QTest::newRow("min-min") << "a@0 a@2 b@0";
        // z at 5, then y at 8 before x at 3.
        QTest::newRow("max-min") << "b@0 a@5 a@0";
        // y would lose 6. Then x (3 on b, 5 on a) ties with z (6 on b, 8 on a), and stands first.
        QTest::newRow("sufferage") << "b@0 a@0 a@3";
    }
    void listRules()
    {
        QTEST(startsOf("'vms': [{'id': 'a'}, {'id': 'b'}], 'tasks': [{'id': 'x', 'runtimes': {'a': 2, 'b': 3}},"
                       "{'id': 'y', 'runtimes': {'a': 3, 'b': 9}}, {'id': 'z', 'runtimes': {'a': 5, 'b': 6}}]",
                       QTest::currentDataTag()),
              "starts");
    }

    void sufferageCanFillEveryVmInARound()
    {
        // x would lose most, and takes a until 10. y wins b in the same round, against z, 3 to 1. One at a time, the
        // second choices have changed by then: y (1 on b, 5 on c) would lose 4, and z (1 on b, 9 on c) 8.
        const std::string members =
            "'vms': [{'id': 'a'}, {'id': 'b'}, {'id': 'c'}], 'tasks': [{'id': 'x', 'runtimes': {'a': 10, 'b': 30, 'c': "
            "30}},"
            "{'id': 'y', 'runtimes': {'a': 4, 'b': 1, 'c': 5}}, {'id': 'z', 'runtimes': {'a': 2, 'b': 1, 'c': 9}}]";
        QCOMPARE(startsOf(members, "sufferage", {{"round", std::string("per-vm")}}), "a@0 b@0 b@1");
        QCOMPARE(startsOf(members, "sufferage"), "a@0 b@1 b@0");
    }

    void roundsEqualThePlainVersion()
    {
        forSeeds(150, [](Random& random) {
            for (const char* rule : {"min-min", "max-min", "sufferage"}) {
                const Result result = runOn(randomScenario(random, {.entangled = false}), {.algorithm = rule});
                QVERIFY2(simulate(*result.problem, plainRounds(*result.problem, rule)) == *result.answer()->schedule,
                         rule);
            }
        });
    }

    /// Enough tasks for a backlog, which arrive over time and differ in cores and RAM.
    void roundsEqualThePlainVersionOnABacklog()
    {
        forSeeds(12, [](Random& random) {
            Scenario scenario =
                scenarioOf("'vms': [{'id': 'a', 'cores': 4, 'ram': 9}, {'id': 'b', 'cores': 8, 'mips': 1500}]");
            const bool round = random.chance(0.5);
            for (int task = 0; task < 200; ++task) {
                scenario.tasks.push_back({.id = std::to_string(task),
                                          .cores = 1 << random.below(4),
                                          .length = round ? 3000.0 * random.below(5) : 9000 * random.uniform(),
                                          .arrival = 1.0 * random.below(100)});
                scenario.tasks.back().details.edit().ram = 2 * random.below(3);
            }
            for (const char* rule : {"min-min", "max-min"}) {
                const Result result = runOn(scenario, {.algorithm = rule});
                QVERIFY2(simulate(*result.problem, plainRounds(*result.problem, rule)) == *result.answer()->schedule,
                         rule);
            }
        });
    }

    void aFetchComesFromTheNearestOfManyHolders()
    {
        const auto problem = problemOf(
            "'vms': [{'id': 'a', 'count': 9, 'bandwidth': 1}, {'id': 'b', 'count': 9, 'bandwidth': 4}, "
            "{'id': 'c', 'count': 9, 'bandwidth': 8}, {'id': 'd', 'bandwidth': 16}], 'network': {'latency': 1}, "
            "'links': [{'from': 'b', 'to': 'c', 'bandwidth': 2}, {'from': 'c-2', 'to': 'd', 'latency': 9}], "
            "'datasets': [{'id': 's', 'size': 16, 'replicas': ['a-3']}], 'tasks': [{'id': 't', 'reads': ['s']}]");
        forSeeds(40, [&](Random& random) {
            PlannedReplicas replicas(*problem);
            std::map<int, double> since{{2, 0}};
            for (int round = 0; round < 200; ++round) {
                const int vm = random.below(problem->vmCount());
                const double time = random.below(60);
                double plain = kInfinity;
                for (const auto& [holder, from] : since) {
                    if (from <= time || holder == vm)
                        plain = std::min(plain, from <= time ? problem->transferSeconds(16, holder, vm) : from - time);
                }
                QCOMPARE(replicas.fetchSeconds(0, vm, time), plain);
                if (random.chance(0.2)) {
                    replicas.add(0, vm, time);
                    since[vm] = std::min(since.try_emplace(vm, time).first->second, time);
                }
            }
        });
    }

    void minMinSeesANewReplica()
    {
        // x fetches d to a for 10 s. After that y takes 2 s there, and so comes before z, which takes 5.
        QCOMPARE(
            startsOf(
                "'vms': [{'id': 'a', 'bandwidth': 1}, {'id': 'store', 'mips': 1}], 'datasets': [{'id': 'd', 'size': "
                "10, 'replicas': ['store']}],"
                "'tasks': [{'id': 'x', 'length': 1000, 'reads': ['d']}, {'id': 'y', 'length': 2000, 'reads': ['d']},"
                "{'id': 'z', 'length': 5000, 'arrival': 10}]",
                "min-min"),
            "a@0 a@11 a@13");
    }

    void cpopKeepsThePapersCriticalPathOnOneVm()
    {
        const Result result = runOn(exampleScenario("14-heft-paper"), {.algorithm = "cpop"});
        QCOMPARE(metricOf(result, "makespan"), 86.0);
        for (const char* task : {"t1", "t2", "t9", "t10"})
            QCOMPARE(vmOf(result, task), "p2");
    }

    void peftBeatsHeftOnItsPapersExample()
    {
        const Scenario scenario = paperWorkflow({{22, 21, 36},
                                                 {22, 18, 18},
                                                 {32, 27, 43},
                                                 {7, 10, 4},
                                                 {29, 27, 35},
                                                 {26, 17, 24},
                                                 {14, 25, 30},
                                                 {29, 23, 36},
                                                 {15, 21, 8},
                                                 {13, 16, 33}},
                                                {{1, 2, 17},
                                                 {1, 3, 31},
                                                 {1, 4, 29},
                                                 {1, 5, 13},
                                                 {1, 6, 7},
                                                 {2, 8, 3},
                                                 {2, 9, 30},
                                                 {3, 7, 16},
                                                 {4, 8, 11},
                                                 {4, 9, 7},
                                                 {5, 9, 57},
                                                 {6, 8, 5},
                                                 {7, 10, 9},
                                                 {8, 10, 42},
                                                 {9, 10, 7}});
        QCOMPARE(metricOf(runOn(scenario, {.algorithm = "peft"}), "makespan"), 122.0);
        QCOMPARE(metricOf(runOn(scenario, {.algorithm = "heft"}), "makespan"), 133.0);
    }

    void greedyIgnoresTransfers()
    {
        // By compute alone the child is 1 s sooner on p2, though its data takes 50 s to get there.
        const Scenario scenario = paperWorkflow({{1, 9, 9}, {3, 2, 9}}, {{1, 2, 50}});
        QCOMPARE(startsOf(runOn(scenario, {.algorithm = "greedy"})), "p1@0 p2@51");
        QCOMPARE(startsOf(runOn(scenario, {.algorithm = "mct"})), "p1@0 p1@1");
    }

    void localityGreedyKeepsToItsLimit()
    {
        // Each task computes for 1 s, and a fetch takes 10 s.
        const std::string members = "'vms': [{'id': 'a', 'bandwidth': 1}, {'id': 'b'}, {'id': 'c'}], 'datasets': "
                                    "[{'id': 'd', 'size': 10, 'replicas': ['a']}],"
                                    "'tasks': [{'id': 't', 'count': 4, 'length': 1000, 'reads': ['d']}]";
        // The limit is 2. The third task copies d to b, which makes b a holder for the fourth.
        QCOMPARE(startsOf(members, "locality-greedy"), "a@0 a@1 b@0 b@11");
        QCOMPARE(startsOf(members, "locality-greedy", {{"limit", 3.0}}), "a@0 a@1 a@2 b@0");
        QCOMPARE(startsOf(members, "locality-greedy", {{"rule", std::string("earliest-finish")}}), "a@0 a@1 a@2 a@3");
    }

    void bestFitLeavesTheLeastRoom()
    {
        // The 60 goes first, to b; the 45 fits only a; the 20 then fills b.
        QCOMPARE(startsOf("'vms': [{'id': 'a', 'cores': 4, 'ram': 100}, {'id': 'b', 'cores': 4, 'ram': 80}], 'tasks': "
                          "[{'id': 'x', 'length': 1000, 'ram': 20},"
                          "{'id': 'y', 'length': 1000, 'ram': 45}, {'id': 'z', 'length': 1000, 'ram': 60}]",
                          "best-fit"),
                 "b@0 a@0 b@0");
    }

    void graphCutCutsTheThinEdge()
    {
        // A chain of 9 equal tasks on VMs of speeds 1 and 2, with its one thin edge after the third.
        Scenario scenario = scenarioOf("'vms': [{'id': 'slow'}, {'id': 'fast', 'mips': 2000}]");
        for (int i = 0; i < 9; ++i) {
            scenario.tasks.push_back({.id = std::to_string(i), .length = 2000});
            if (i > 0)
                scenario.edges.push_back({std::to_string(i - 1), std::to_string(i), i == 3 ? 1.0 : 100.0});
        }
        const Result result = runOn(scenario, {.algorithm = "graph-cut"});
        QCOMPARE(metricOf(result, "transferred"), 1.0);
        QCOMPARE(metricOf(result, "makespan"), 3 * 2.0 + 6 * 1.0);
    }

    void plansUseOneCluster()
    {
        for (const char* algorithm : {"best-fit", "graph-cut", "cluster-ga"}) {
            // The fastest cluster is too small for the tasks' RAM, and the pinned task stays where it is.
            const Result result = runOn(
                "'vms': [{'id': 'slow', 'count': 2, 'cluster': 's'}, {'id': 'fast', 'count': 2, 'mips': 2000, "
                "'cluster': 'f'},"
                "{'id': 'tiny', 'mips': 9000, 'ram': 1, 'cluster': 't'}],"
                "'tasks': [{'id': 't', 'count': 4, 'length': 2000, 'ram': 5}, {'id': 'p', 'length': 10, 'vm': 'tiny'}]",
                algorithm);
            QCOMPARE(metricOf(result, "makespan"), 2.0);
            QCOMPARE(metricOf(result, "vmsUsed"), 3.0);
            VERIFY_CONTAINS(result.notes.back().c_str(), "cluster " + QString::fromStdString(excerpt("f")));

            const auto split = problemOf(
                "'vms': [{'id': 'wide', 'cores': 2, 'ram': 1, 'cluster': 'w'}, {'id': 'big', 'cluster': 'b'}],"
                "'tasks': [{'id': 'x', 'cores': 2}, {'id': 'y', 'ram': 5}]");
            VERIFY_CONTAINS(findAlgorithm(algorithm).obstacle(*split).value_or("").c_str(), "one cluster");
        }
    }

    void declinesATableThatIsTooLarge()
    {
        const auto problem = problemOf("'vms': [{'id': 'v', 'count': 10000}], 'tasks': [{'id': 't', 'count': 10001}]");
        VERIFY_CONTAINS(findAlgorithm("aco").obstacle(*problem).value_or("").c_str(), "100000000");
    }
};

CLOUDLOOM_TEST(PlannersTest)
#include "planners_test.moc"
