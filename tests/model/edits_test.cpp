#include "model/editing/edits.h"
#include "model/editing/layered_layout.h"
#include "model/editing/patch.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

#include <numeric>

namespace cloudloom::test {
namespace {

Scenario entangled()
{
    return scenarioOf(
        "'datacenters': [{'id': 'dc', 'hosts': [{'id': 'h', 'count': 2, 'cores': 8}]}],"
        "'vms': [{'id': 'a', 'count': 2, 'host': 'h-2'}, {'id': 'b'}],"
        "'links': [{'from': 'a', 'to': 'b'}], 'datasets': [{'id': 'd', 'replicas': ['a-1', 'b']}],"
        "'tasks': [{'id': 'x', 'length': 1, 'vm': 'a-2', 'reads': ['d'], 'costs': {'a': 1, 'b': 2}}, {'id': 'y'}],"
        "'edges': [{'from': 'x', 'to': 'y'}], 'layout': {'platform': {'a': [1, 2]}, 'tasks': {'x': [3, 4]}}");
}

/// Of straight edges between neighbouring columns.
int crossingsOf(const TaskGraph& graph, const std::vector<Position>& at)
{
    int crossings = 0;
    for (const Dependency& a : graph.edges()) {
        for (const Dependency& b : graph.edges())
            crossings +=
                at[a.parent].x == at[b.parent].x && at[a.parent].y < at[b.parent].y && at[a.child].y > at[b.child].y;
    }
    return crossings;
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    void aNewIdIsFollowedEverywhere()
    {
        Scenario scenario = entangled();
        setFields(scenario, {{{ObjectKind::Vm, 0}, 0, "b"},
                             {{ObjectKind::Vm, 1}, 0, "a"},
                             {{ObjectKind::Host}, 0, "rack"},
                             {{ObjectKind::Task}, 0, "first"},
                             {{ObjectKind::Dataset}, 0, "genome"}});
        QVERIFY(scenario.vms[0].host == "rack-2");
        QVERIFY((scenario.datasets[0].replicas == Names{"b-1", "a"}));
        QVERIFY((*scenario.tasks[0].details ==
                 TaskDetails{.reads = {"genome"}, .vm = "b-2", .costs = {{"b", 1}, {"a", 2}}}));
        QVERIFY(scenario.edges[0].from == "first" && scenario.links[0].from == "b");
        QVERIFY(scenario.layout.platform.contains("b") && scenario.layout.tasks.contains("first"));
    }

    void refusesAnIdThatIsTakenOrEmpty()
    {
        for (const std::string id : {"dc", "a-2", ""}) {
            Scenario scenario = entangled();
            VERIFY_CONTAINS(refusalOf([&] { setFields(scenario, {{{ObjectKind::Vm, 1}, 0, id}}); }),
                            id.empty() ? "needs an id" : "is already in use");
        }
    }

    void removingAHostTakesItsVmsAndTheirReferences()
    {
        Scenario scenario = entangled();
        removeObjects(scenario, {{ObjectKind::Host}});
        QVERIFY((scenario.vms == std::vector<Vm>{{.id = "b"}}));
        QVERIFY(scenario.links.empty() && scenario.layout.platform.empty());
        QVERIFY(scenario.datasets[0].replicas == Names{"b"});
        QVERIFY((*scenario.tasks[0].details == TaskDetails{.reads = {"d"}, .costs = {{"b", 2}}}));
    }

    void aPastedCopyPointsAtItself()
    {
        Scenario scenario = entangled();
        const Selection all{{ObjectKind::Datacenter}, {ObjectKind::Task, 0}, {ObjectKind::Task, 1}};
        QCOMPARE(pasteFragment(scenario, fragmentOf(scenario, all), {10, 10}, -1).size(), 4U);
        QVERIFY(scenario.vms.at(2).id == "a2" && scenario.vms[2].host == "h2-2");
        QVERIFY((scenario.edges.at(1) == Edge{"x2", "y2"}));
        QVERIFY(scenario.tasks[2].details->vm == "a2-2");
        QVERIFY((scenario.layout.tasks.at("x2") == Position{13, 14}));
        QVERIFY(check(scenario).problem);
    }

    void aPatchHoldsOnlyWhatChanged()
    {
        Scenario before;
        addObjects(before, ObjectKind::Task, 1000);
        Scenario after = before;
        const Patch patch(before, after, [](Scenario& scenario) {
            removeObjects(scenario, {{ObjectKind::Task, 0}, {ObjectKind::Task, 500}, {ObjectKind::Task, 999}});
        });
        QCOMPARE(patch.size(), 3U);
        QVERIFY(patch.reverted(after) == before);
    }

    void aPatchJoinsAnyTwoScenarios()
    {
        forSeeds(100, [](Random& random) {
            const Scenario before = randomScenario(random);
            Scenario after = before;
            const Patch patch(before, after, [&](Scenario& scenario) {
                scenario = randomScenario(random);
                scenario.tasks.insert(scenario.tasks.begin() + 1, before.tasks.begin(), before.tasks.end());
            });
            QVERIFY(patch.applied(before) == after);
            QVERIFY(patch.reverted(after) == before);
        });
    }

    void layoutRunsRightwardsWithoutOverlaps()
    {
        forSeeds(60, [](Random& random) {
            const TaskGraph graph = entryGraph(randomScenario(random, {.mostTasks = 40}));
            const std::vector<Position> at = layeredLayout(graph);
            for (const Dependency& edge : graph.edges())
                QVERIFY(at[edge.child].x - at[edge.parent].x > 199.9);
            for (std::size_t a = 0; a < at.size(); ++a) {
                for (std::size_t b = 0; b < a; ++b)
                    QVERIFY(std::abs(at[a].x - at[b].x) > 199.9 || std::abs(at[a].y - at[b].y) > 69.9);
            }
        });
    }

    void layoutUntanglesAShuffledZigzag()
    {
        forSeeds(20, [](Random& random) {
            std::vector<int> task(21);
            std::iota(task.begin(), task.end(), 0);
            random.shuffle(task);
            std::vector<Dependency> edges;
            for (int i = 1; i < 21; i += 2)
                edges.insert(edges.end(), {{task[i - 1], task[i], 0}, {task[i + 1], task[i], 0}});
            const TaskGraph graph(21, edges);
            QCOMPARE(crossingsOf(graph, layeredLayout(graph)), 0);
        });
    }

    void layoutBearsACycle()
    {
        const std::vector<Position> at = layeredLayout({3, {{0, 1, 0}, {1, 2, 0}, {2, 0, 0}, {1, 1, 0}}});
        QVERIFY(at[0].x < at[1].x && at[1].x < at[2].x);
    }
};

CLOUDLOOM_TEST(EditsTest)

} // namespace cloudloom::test

#include "edits_test.moc"
