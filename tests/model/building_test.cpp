#include "support/helpers.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// Making a Problem of a small file that stands for a large one.
class BuildingTest : public QObject {
    Q_OBJECT

private slots:
    void stopsInsideAGraph()
    {
        Progress stop;
        stop.cancel();
        const std::vector<Dependency> edges(1000, {0, 1, 0});
        QVERIFY_THROWS_EXCEPTION(Cancelled, TaskGraph(1000, edges, stop));
        QVERIFY_THROWS_EXCEPTION(Cancelled, TaskGraph(1000, edges).findCycle(stop));
    }

    /// The 16 million edges take far longer than this to build.
    void stopsWhileGroupsAreExpanded()
    {
        const auto scenario = std::make_shared<Scenario>(
            scenarioOf("'vms': [{'id': 'v'}], 'tasks': [{'id': 'a', 'count': 4000}, {'id': 'b', 'count': 4000}], "
                       "'edges': [{'from': 'a', 'to': 'b'}]"));
        Progress stop;
        stop.cancelAfter(0.01);
        QVERIFY_THROWS_EXCEPTION(Cancelled, checkScenario(scenario, OnDemand::ByPlan, stop));
    }

    void refusesReplicasThatWouldNotFit()
    {
        Scenario scenario = scenarioOf("'vms': [{'id': 'v', 'count': 100000}], 'tasks': [{'id': 't'}]");
        for (int dataset = 0; dataset < 500'000; ++dataset)
            scenario.datasets.push_back({std::to_string(dataset), 1, {"v"}});
        VERIFY_CONTAINS(refusalOf([&] { check(scenario).require(); }), "50000000000 replicas are too many");
    }

    void countsAReplicaOnce()
    {
        const auto problem = problemOf("'vms': [{'id': 'u'}, {'id': 'v', 'count': 3}], 'tasks': [{'id': 't'}], "
                                       "'datasets': [{'id': 'd', 'replicas': ['v-2', 'v', 'v-1', 'u', 'v']}]");
        QCOMPARE(problem->datasets().front().replicas, (std::vector{0, 1, 2, 3}));
    }
};

CLOUDLOOM_TEST(BuildingTest)
#include "building_test.moc"
