#include "engine/simulation/simulator.h"
#include "support/random_scenario.h"
#include "support/starts.h"

#include <list>

using namespace cloudloom;
using namespace cloudloom::test;

namespace {

/// Jobs on one machine of 16 cores, with whole times so that events coincide.
Scenario randomTrace(Random& random, int jobs, bool exactEstimates)
{
    Scenario trace{.vms = {{.id = "machine", .cores = 16}}};
    double arrival = 0;
    for (int job = 0; job < jobs; ++job) {
        const double seconds = random.between(1, 20);
        trace.tasks.push_back({.id = std::to_string(job),
                               .cores = random.between(1, random.chance(0.7) ? 4 : 16),
                               .length = 1000 * seconds,
                               .arrival = arrival += random.below(4),
                               .estimate = exactEstimates ? seconds : seconds + random.below(30)});
    }
    return trace;
}

/// EASY on one machine, as the textbook has it.
class PlainEasy final : public Dispatcher {
public:
    explicit PlainEasy(const Problem& problem) : m_problem(problem) {}

    void decide(const Events& events, Cloud& cloud) override
    {
        for (const AttemptEnd& ended : events.ended)
            m_ends.erase(ended.task);
        m_queue.insert(m_queue.end(), events.runnable.begin(), events.runnable.end());
        double shadow = kInfinity;
        int spare = 0;
        std::erase_if(m_queue, [&](int task) {
            const double end = cloud.now() + m_problem.spec(task).estimate;
            const int cores = m_problem.task(task).cores;
            if (!cloud.hasRoom(task, 0)) {
                if (shadow == kInfinity) {
                    for (shadow = cloud.now(); freeAt(shadow) < cores;)
                        ++shadow;
                    spare = freeAt(shadow) - cores;
                }
                return false;
            }
            if (end > shadow && cores > spare)
                return false;
            spare -= end > shadow ? cores : 0;
            m_ends[task] = end;
            cloud.apply(StartTask{task, 0});
            return true;
        });
    }

private:
    int freeAt(double time) const
    {
        int cores = 16;
        for (const auto& [task, end] : m_ends)
            cores -= end > time ? m_problem.task(task).cores : 0;
        return cores;
    }

    const Problem& m_problem;
    std::list<int> m_queue;
    std::map<int, double> m_ends;
};

} // namespace

class DispatchersTest : public QObject {
    Q_OBJECT

private slots:
    void sjfGoesByTheEstimateNotTheTruth()
    {
        // z has no estimate, so its true 3 s counts: y (2), z (3), x (9).
        QCOMPARE(startsOf("'vms': [{'id': 'a'}], 'tasks': [{'id': 'x', 'length': 1000, 'estimate': 9},"
                          "{'id': 'y', 'length': 5000, 'estimate': 2}, {'id': 'z', 'length': 3000}]",
                          "sjf"),
                 "a@8 a@0 a@5");
    }

    void onlyBackfillingProtectsTheQueue_data()
    {
        QTest::addColumn<QString>("starts");
        // w leaves 1 of 4 cores free until 10. x (2 cores) can start then, and y (4 cores) after it, at 20.
        // z (1 core, 25 s) fits beside x, so EASY starts it, and y waits until 25.
        QTest::newRow("fifo") << "a@0 a@10 a@20 a@30";
        QTest::newRow("easy") << "a@0 a@10 a@25 a@0";
        QTest::newRow("conservative") << "a@0 a@10 a@20 a@30";
        QTest::newRow("workqueue") << "a@0 a@10 a@25 a@0";
    }
    void onlyBackfillingProtectsTheQueue()
    {
        QTEST(startsOf("'vms': [{'id': 'a', 'cores': 4}], 'tasks': [{'id': 'w', 'length': 10000, 'cores': 3},"
                       "{'id': 'x', 'length': 10000, 'cores': 2}, {'id': 'y', 'length': 10000, 'cores': 4},"
                       "{'id': 'z', 'length': 25000}]",
                       QTest::currentDataTag()),
              "starts");
    }

    void easySendsALongJobToAnotherVm()
    {
        // x is promised a at 10. y would delay it there, and b is free.
        QCOMPARE(startsOf("'vms': [{'id': 'a', 'cores': 2}, {'id': 'b'}], 'tasks': [{'id': 'w', 'length': 10000},"
                          "{'id': 'x', 'length': 1000, 'cores': 2}, {'id': 'y', 'length': 50000}]",
                          "easy"),
                 "a@0 a@10 b@0");
    }

    void easyProtectsTheHeadsRam()
    {
        // Cores are spare at 10, but y's 30 MB beside x's 80 are not.
        QCOMPARE(
            startsOf("'vms': [{'id': 'a', 'cores': 8, 'ram': 100}], 'tasks': [{'id': 'w', 'length': 10000, 'ram': 60},"
                     "{'id': 'x', 'length': 1000, 'ram': 80}, {'id': 'y', 'length': 50000, 'ram': 30},"
                     "{'id': 'z', 'length': 50000, 'ram': 20}]",
                     "easy"),
            "a@0 a@10 a@11 a@0");
    }

    void easyEqualsThePlainVersion()
    {
        forSeeds(40, [](Random& random) {
            const Result result = runOn(randomTrace(random, 150, false), {.algorithm = "easy"});
            PlainEasy plain(*result.problem);
            Progress progress;
            QVERIFY(simulate(*result.problem, plain, progress) == *result.answer()->schedule);
        });
    }

    void conservativeNeverDelaysAnEarlierJob()
    {
        forSeeds(20, [](Random& random) {
            Scenario trace = randomTrace(random, 400, true);
            const Result all = runOn(trace, {.algorithm = "conservative"});
            QVERIFY(metricOf(all, "meanWait") < metricOf(runOn(trace, {.algorithm = "fifo"}), "meanWait"));
            trace.tasks.resize(random.between(50, 350));
            const Result first = runOn(trace, {.algorithm = "conservative"});
            QVERIFY(std::ranges::equal(first.answer()->schedule->tasks,
                                       std::span(all.answer()->schedule->tasks).first(trace.tasks.size())));
        });
    }

    void conservativeMovesJobsUpWhenOneEndsEarly()
    {
        // x is promised 100, and y fills the hole beside w. w ends at 5, so x follows y at 20.
        QCOMPARE(startsOf("'vms': [{'id': 'a', 'cores': 2}], 'tasks': [{'id': 'w', 'length': 5000, 'estimate': 100},"
                          "{'id': 'x', 'length': 1000, 'cores': 2}, {'id': 'y', 'length': 20000}]",
                          "conservative"),
                 "a@0 a@20 a@0");
    }

    void backfillingSurvivesEstimatesThatAreTooLow()
    {
        for (const char* algorithm : {"easy", "conservative"}) {
            QCOMPARE(
                startsOf("'vms': [{'id': 'a'}], 'tasks': [{'id': 't', 'count': 3, 'length': 10000, 'estimate': 1}]",
                         algorithm),
                "a@0 a@10 a@20");
            forSeeds(100, [&](Random& random) {
                Scenario scenario = randomScenario(random);
                for (Task& task : scenario.tasks)
                    task.estimate = random.below(4);
                QCOMPARE(runOn(scenario, {.algorithm = algorithm}).finished, std::ssize(scenario.tasks));
            });
        }
    }

    void wqrCopiesAndPaysForTheLoser()
    {
        // y starts on b, is copied to a at 2, and finishes there at 4. b is paid for 4 s at 1 a second.
        const Result result = runOn("'vms': [{'id': 'a'}, {'id': 'b', 'mips': 100, 'pricePerHour': 3600}],"
                                    "'tasks': [{'id': 'x', 'length': 2000}, {'id': 'y', 'length': 2000}]",
                                    "wqr");
        QCOMPARE(startsOf(result), "a@0 a@2");
        QCOMPARE(result.answer()->schedule->cancelled.size(), 1U);
        QCOMPARE(metricOf(result, "cost"), 4.0);
    }

    void wqrKeepsToItsNumberOfCopies()
    {
        const Scenario scenario =
            scenarioOf("'vms': [{'id': 'v', 'count': 9}], 'tasks': [{'id': 't', 'count': 2, 'length': 1000}]");
        for (const auto& [copies, cancelled] : {std::pair(1.0, 0U), {3.0, 4U}, {9.0, 7U}})
            QCOMPARE(runOn(scenario, {"wqr", {{"copies", copies}}}).answer()->schedule->cancelled.size(), cancelled);
    }

    void nextFitFillsABootingVmBeforeItStartsAnother()
    {
        // Two requests wait 5 s for c-1, which is paid from 0 to 15. c-2 stays off.
        const Result result = runOn("'vms': [{'id': 'a'}, {'id': 'c', 'count': 2, 'cores': 2, 'onDemand': true, "
                                    "'bootTime': 5, 'pricePerHour': 3600}],"
                                    "'tasks': [{'id': 'r', 'count': 3, 'length': 10000}]",
                                    "sla-next-fit");
        QCOMPARE(startsOf(result), "a@0 c-1@5 c-1@5");
        QCOMPARE(metricOf(result, "cost"), 15.0);
        QCOMPARE(metricOf(result, "deploymentEfficiency"), 1.0);
        QCOMPARE(metricOf(result, "requestsPerVm"), 1.5);
    }

    void nextFitLetsALightRequestPassAQueuedHeavyOne()
    {
        const Result result = runOn("'vms': [{'id': 'a', 'cores': 4, 'ram': 100}], 'tasks': [{'id': 'heavy', 'count': "
                                    "2, 'length': 10000, 'ram': 70},"
                                    "{'id': 'light', 'count': 2, 'length': 10000, 'ram': 10}]",
                                    "sla-next-fit");
        QCOMPARE(startsOf(result), "a@0 a@10 a@0 a@0");
        QCOMPARE(metricOf(result, "deploymentEfficiency"), 0.75);
    }

    void onePerVmSharesNothing()
    {
        // The host has room for one of the two on-demand VMs.
        QCOMPARE(startsOf("'datacenters': [{'id': 'd', 'hosts': [{'id': 'h', 'cores': 8}]}],"
                          "'vms': [{'id': 'a', 'cores': 4}, {'id': 'c', 'count': 2, 'cores': 4, 'onDemand': true, "
                          "'bootTime': 5}],"
                          "'tasks': [{'id': 'r', 'count': 4, 'length': 10000}]",
                          "one-per-vm"),
                 "a@0 c-1@5 a@10 c-1@15");
    }
};

CLOUDLOOM_TEST(DispatchersTest)
#include "dispatchers_test.moc"
