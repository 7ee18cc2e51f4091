#include "support/helpers.h"

using namespace cloudloom;
using namespace cloudloom::test;

class ProblemTest : public QObject {
    Q_OBJECT

    static QString hostsOf(const Problem& problem)
    {
        QStringList hosts;
        for (const int host : problem.placement().hostOf())
            hosts << (host == kNone ? "-" : QString::fromStdString(problem.platform().hosts()[host].id()));
        return hosts.join(' ');
    }

private slots:
    void placesVmsByThePolicy_data()
    {
        QTest::addColumn<QString>("hosts");
        // Hosts of 4, 8 and 3 cores take VMs of 3, 2, 1 and 1.
        QTest::newRow("first-fit") << "x y x y";
        QTest::newRow("best-fit") << "z x x x";
        QTest::newRow("worst-fit") << "y y x x";
        QTest::newRow("next-fit") << "x y y y";
    }

    void placesVmsByThePolicy()
    {
        QFETCH(const QString, hosts);
        const auto problem =
            problemOf("'datacenters': [{'id': 'dc', 'placement': '" + std::string(QTest::currentDataTag()) +
                      "', 'hosts': [{'id': 'x', 'cores': 4}, {'id': 'y', 'cores': 8}, {'id': 'z', 'cores': 3}]}], "
                      "'vms': [{'id': 'a', 'cores': 3}, {'id': 'b', 'cores': 2}, {'id': 'c', 'count': 2}], 'tasks': "
                      "[{'id': 't'}]");
        QCOMPARE(hostsOf(*problem), hosts);
    }

    void aPinnedVmKeepsItsRoomAndAnOnDemandOneTakesNone()
    {
        const auto problem =
            problemOf("'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h', 'count': 2}]}], 'vms': [{'id': 'spare', "
                      "'onDemand': true}, {'id': 'free'}, {'id': 'pinned', 'host': 'h-1'}], 'tasks': [{'id': 't'}]");
        QCOMPARE(hostsOf(*problem), "- h-2 h-1");
    }

    void aVmThatFitsNowhereIsNamedWithTheResource()
    {
        const CheckedScenario checked =
            check(scenarioOf("'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h', 'cores': 8, 'ram': 1000}]}], "
                             "'vms': [{'id': 'a', 'ram': 600}, {'id': 'b', 'ram': 600}], 'tasks': [{'id': 't'}]"));
        QVERIFY(!checked.problem);
        QCOMPARE(checked.diagnostics.at(0).field, "ram");
        QVERIFY(checked.diagnostics.at(0).object == (ObjectRef{ObjectKind::Vm, 1}));
    }

    void theNearestLinkCounts()
    {
        const auto problem = problemOf(
            "'datacenters': [{'id': 'east', 'hosts': [{'id': 'e', 'cores': 2}]}, {'id': 'west', 'hosts': [{'id': 'w', "
            "'cores': 2}]}], "
            "'vms': [{'id': 'a', 'host': 'e'}, {'id': 'b', 'host': 'e', 'bandwidth': 40}, {'id': 'c', 'host': 'w'}], "
            "'network': {'latency': 1}, 'links': [{'from': 'west', 'to': 'east', 'bandwidth': 10, 'latency': 2}, "
            "{'from': 'b', 'to': 'c', 'bandwidth': 50}], 'tasks': [{'id': 't'}]");
        QCOMPARE(problem->transferSeconds(200, 0, 1), 1 + 200.0 / 40);
        QCOMPARE(problem->transferSeconds(200, 0, 2), 2 + 200.0 / 10);
        QCOMPARE(problem->transferSeconds(200, 2, 1), 200.0 / 40);
        QCOMPARE(problem->transferSeconds(0, 0, 2), 0.0);
    }

    void aRejectedTaskTakesItsDescendantsAlong()
    {
        const auto problem =
            problemOf("'vms': [{'id': 'v'}], 'tasks': [{'id': 'wide', 'cores': 2}, {'id': 'child', 'count': 3}, "
                      "{'id': 'other'}], 'edges': [{'from': 'wide', 'to': 'child'}]");
        QCOMPARE(problem->rejectedCount(), 4);
        QCOMPARE(problem->taskCount(), 1);
        QCOMPARE(problem->taskId(0), "other");
        VERIFY_CONTAINS(problem->rejections().at(0).reason.c_str(), "cores");
    }

    void positionsAndNamesAreNotPartOfTheModel()
    {
        const Scenario before = scenarioOf("'vms': [{'id': 'v'}], 'tasks': [{'id': 't'}]");
        Scenario after = before;
        after.name = "Another";
        after.layout.tasks["t"] = {3, 4};
        QVERIFY(sameModel(before, after));
        after.tasks[0].details.edit().input = 1;
        QVERIFY(!sameModel(before, after));
    }
};

CLOUDLOOM_TEST(ProblemTest)
#include "problem_test.moc"
