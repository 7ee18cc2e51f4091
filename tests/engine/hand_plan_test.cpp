#include "engine/planning/hand_plan.h"
#include "engine/simulation/simulator.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

class HandPlanTest : public QObject {
    Q_OBJECT

    static constexpr const char* kCrossed =
        "'vms': [{'id': 'a', 'ram': 10, 'bandwidth': 1}, {'id': 'b', 'cores': 2}], "
        "'tasks': [{'id': 'p', 'length': 2000}, {'id': 'q', 'length': 1000}, {'id': 'r'}, {'id': 's'}, {'id': 'wide', "
        "'cores': 2}, "
        "{'id': 'big', 'ram': 20}, {'id': 'pin', 'vm': 'b'}], 'edges': [{'from': 'p', 'to': 'q', 'size': 3}, {'from': "
        "'r', 'to': 's'}]";

private slots:
    void aPartOfAPlanRuns()
    {
        const auto problem = problemOf(kCrossed);
        const HandPlan plan(*problem, "a: p; b: q");
        const Schedule schedule = plan.simulated();
        QVERIFY((schedule.tasks[1] == Attempt{1, 1, 5, 5, 6, 6, 1}));
        QCOMPARE(schedule.tasks[2].vm, kNone);
        QVERIFY(plan.without(1).simulated().transfers.empty());
        QVERIFY(plan.without(0) == HandPlan(*problem));
        VERIFY_CONTAINS(refusalOf([&] { plan.plan(); }), "no place for the task \"r\"");
    }

    void anImpossiblePlanSaysWhy_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("a: q") << "q needs its parent p";
        QTest::newRow("b: q p") << "q cannot come before p on b";
        QTest::newRow("a: q r; b: s p") << "so neither task would ever start";
        QTest::newRow("a: wide") << "wide needs 2 cores, and a has 1";
        QTest::newRow("a: big") << "20 MB of RAM, and a has 10";
        QTest::newRow("a: pin") << "must run on b";

        QTest::newRow("a: p; b: p") << "twice";
        QTest::newRow("c: p") << "the VM \"c\"";
        QTest::newRow("a: z") << "the task \"z\"";
        QTest::newRow("p q") << "has the form";
    }

    void anImpossiblePlanSaysWhy()
    {
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusalOf([] { HandPlan(*problemOf(kCrossed), std::string(QTest::currentDataTag())); }), cause);
    }

    void anOnDemandVmNeedsAHost()
    {
        const auto problem = problemOf("'datacenters': [{'id': 'd', 'hosts': [{'id': 'h'}]}], 'vms': [{'id': 'v', "
                                       "'count': 2, 'onDemand': true}], 'tasks': [{'id': 't'}]");
        QCOMPARE(HandPlan(*problem, "v-1: t").simulated().tasks[0].vm, 0);
        VERIFY_CONTAINS(refusalOf([&] { HandPlan(*problem, "v-2: t"); }), "No host has room for the on-demand VM v-2");
    }

    void anyNameSurvivesTheText()
    {
        Scenario scenario =
            scenarioOf("'vms': [{'id': 'my: vm'}], 'tasks': [{'id': 'a;b'}, {'id': 'tác,vụ'}, {'id': 'x'}]");
        scenario.tasks[2].id = "say \"\\ it";
        const auto problem = check(scenario).require();
        const HandPlan plan = HandPlan(*problem).with(0, 0, 0).with(1, 0, 0).with(2, 0, 1);
        QCOMPARE(plan.tasksOn(0), (std::vector{1, 2, 0}));
        QVERIFY(HandPlan(*problem, plan.text()) == plan);
    }

    void aPlannersScheduleIsTakenOverUnchanged()
    {
        forSeeds(200, [](Random& random) {
            const Scenario scenario = randomScenario(random, {.entangled = false});
            const Result heft = runOn(scenario, {.algorithm = "heft"});
            const HandPlan plan(*heft.problem, *heft.answer()->schedule);
            const Result stored = runOn(scenario, {.algorithm = kByHand, .arguments = {{"plan", plan.text()}}});
            QVERIFY(close(stored.answer()->value, heft.answer()->value));
        });
    }

    void everyMoveThatIsAllowedRuns()
    {
        forSeeds(200, [](Random& random) {
            const Result begun = runOn(randomScenario(random), {.algorithm = "easy"});
            const auto planned = checkScenario(begun.problem->sharedScenario()).require();
            const Problem& problem = *planned;
            HandPlan plan(problem, *begun.answer()->schedule);
            QVERIFY(plan.simulated() == simulate(problem, plan.plan()));
            for (int move = 0; move < 30; ++move) {
                const int task = random.below(problem.taskCount());
                refusalOf([&] {
                    plan = random.chance(0.1) ? plan.without(task)
                                              : plan.with(task, random.below(problem.vmCount()), random.below(5));
                });
                const Schedule schedule = plan.simulated();
                for (int each = 0; each < problem.taskCount(); ++each)
                    QCOMPARE(schedule.tasks[each].vm, plan.vmOf(each));
            }
        });
    }
};

CLOUDLOOM_TEST(HandPlanTest)
#include "hand_plan_test.moc"
