#include "engine/explain/vm_choice.h"
#include "engine/run/runner.h"
#include "engine/simulation/simulator.h"
#include "engine/watch/journal.h"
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

/// The same with orders and predictions. It sorts the whole queue for each choice, and wakes every half second.
class PlainOrderedEasy final : public Dispatcher {
public:
    PlainOrderedEasy(const Problem& problem, std::string order, std::string backfill, bool predicts)
        : m_problem(problem), m_order(std::move(order)), m_backfill(std::move(backfill)), m_predicts(predicts)
    {
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        const double now = cloud.now();
        for (const AttemptEnd& ended : events.ended) {
            m_history[m_problem.spec(ended.task).user.str()].push_back(now - m_jobs[ended.task].start);
            std::erase(m_running, ended.task);
        }
        for (const int task : events.runnable) {
            const Task& job = m_problem.spec(task);
            const std::vector<double>& past = m_history[job.user.str()];
            const bool predicted = m_predicts && !job.user.empty() && past.size() >= 2;
            m_jobs[task].seconds =
                predicted ? std::min(job.estimate, (past.back() + past[past.size() - 2]) / 2) : job.estimate;
            m_queue.push_back(task);
        }
        if (correct(now) || !events.ended.empty() || !events.runnable.empty())
            schedule(cloud);
        if (!m_running.empty() && m_wakeUp <= now) {
            m_wakeUp = now + 0.5;
            cloud.apply(WakeAt{m_wakeUp});
        }
    }

private:
    struct Job {
        double seconds = 0;
        double start = 0;
        double extension = 60;
    };

    bool correct(double now)
    {
        bool any = false;
        for (const int task : m_running) {
            Job& job = m_jobs[task];
            if (!m_predicts || job.start + job.seconds > now)
                continue;
            any = true;
            if (job.seconds < m_problem.spec(task).estimate)
                job.seconds = m_problem.spec(task).estimate;
            else
                job.seconds += std::exchange(job.extension, job.extension == 60 ? 900 : 2 * job.extension);
        }
        return any;
    }

    std::vector<int> sorted(const std::string& order, double now)
    {
        std::vector<int> tasks = m_queue;
        std::ranges::stable_sort(tasks, {}, [&](int task) {
            const double seconds = m_jobs[task].seconds;
            const double cores = m_problem.task(task).cores;
            const double wait = now - m_problem.task(task).arrival;
            if (order == "wfp")
                return wait * wait * wait * (-cores / (seconds * seconds * seconds));
            return order == "arrival" ? 0 : seconds * (order == "area" ? cores : 1);
        });
        return tasks;
    }

    void start(int task, Cloud& cloud)
    {
        std::erase(m_queue, task);
        m_running.push_back(task);
        m_jobs[task].start = cloud.now();
        cloud.apply(StartTask{task, 0});
    }

    int freeAt(double time)
    {
        int cores = 16;
        for (const int task : m_running)
            cores -= m_jobs[task].start + m_jobs[task].seconds > time ? m_problem.task(task).cores : 0;
        return cores;
    }

    void schedule(Cloud& cloud)
    {
        const double now = cloud.now();
        while (!m_queue.empty() && cloud.hasRoom(sorted(m_order, now).front(), 0))
            start(sorted(m_order, now).front(), cloud);
        if (m_queue.empty())
            return;
        const int needed = m_problem.task(sorted(m_order, now).front()).cores;
        double shadow = now;
        while (freeAt(shadow) < needed)
            shadow += 0.5;
        int spare = freeAt(shadow) - needed;
        for (const int task : sorted(m_backfill == "queue" ? m_order : m_backfill, now)) {
            const int taken = now + m_jobs[task].seconds > shadow ? m_problem.task(task).cores : 0;
            if (cloud.hasRoom(task, 0) && taken <= spare) {
                spare -= taken;
                start(task, cloud);
            }
        }
    }

    const Problem& m_problem;
    std::string m_order;
    std::string m_backfill;
    bool m_predicts;
    std::vector<int> m_queue;
    std::vector<int> m_running;
    std::map<int, Job> m_jobs;
    std::map<std::string, std::vector<double>> m_history;
    double m_wakeUp = 0;
};

Arguments easyArguments(const std::string& order, const std::string& backfill, bool predicts)
{
    return {{"order", order}, {"backfill", backfill}, {"estimates", std::string(predicts ? "predicted" : "given")}};
}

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

    void easyEqualsThePlainVersionInEveryOrder()
    {
        const Names orders{"arrival", "shortest", "area", "wfp", "queue"};
        int combination = 0;
        forSeeds(80, [&](Random& random) {
            Scenario trace = randomTrace(random, 120, false);
            for (Task& job : trace.tasks) {
                job.user = Label(random.pick(Names{"", "u", "v", "w"}));
                job.length *= random.chance(0.03) ? 8 : 1;
            }
            const std::string& order = orders[combination % 4];
            const std::string& backfill = orders[combination / 4 % 5];
            const bool predicts = combination++ / 20 % 2 == 1;
            const Result result = runOn(trace, {"easy", easyArguments(order, backfill, predicts)});
            PlainOrderedEasy plain(*result.problem, order, backfill, predicts);
            Progress progress;
            QVERIFY(simulate(*result.problem, plain, progress).tasks == result.answer()->schedule->tasks);
        });
    }

    void easyInAnyOrderFinishesAnyScenarioAlikeWhenWatched()
    {
        forSeeds(150, [](Random& random) {
            const Names orders{"arrival", "shortest", "area", "wfp"};
            Scenario scenario = randomUncertainScenario(random);
            for (Task& task : scenario.tasks)
                task.user = Label(random.chance(0.5) ? "u" : "v");
            const std::string order = random.pick(orders);
            const std::string backfill = random.pick(orders);
            const Result result = runOn(scenario, {"easy", easyArguments(order, backfill, random.chance(0.7))});
            Journal journal;
            RunRequest watched = repeatOf(result);
            watched.journal = &journal;
            QVERIFY(*execute(watched).answer()->schedule == *result.answer()->schedule);
        });
    }

    void easyTellsItsOrderAndItsPredictions()
    {
        // p-1 and p-2 take 4 s each. So x is expected to take 4 s, and goes before y.
        const Scenario scenario =
            scenarioOf("'vms': [{'id': 'a'}], 'tasks': [{'id': 'p', 'count': 2, 'length': 4000, 'user': 'u'},"
                       "{'id': 'y', 'length': 9000, 'arrival': 8}, {'id': 'x', 'length': 6000, 'estimate': 50, "
                       "'arrival': 8, 'user': 'u'}]");
        Journal journal;
        const Result result = execute({.scenario = std::make_shared<Scenario>(scenario),
                                       .settings = {"easy", easyArguments("shortest", "queue", true)},
                                       .journal = &journal});
        QCOMPARE(startsOf(result), "a@0 a@4 a@14 a@8");
        const auto started = std::ranges::find(journal.decisions(), 3, &Decision::task);
        QCOMPARE(started->reason,
                 "x starts on a. Of all waiting tasks, x has the shortest expected run time: 4 s. The last two jobs of "
                 "the user u predict a run time of 4 s for it, in place of its estimate of 50 s.");
        QCOMPARE(started->ghosts.back().finish, 12.0);
        VERIFY_CONTAINS(started[1].reason.c_str(), "it can start on a at 12 s");
        QCOMPARE(started[2].reason,
                 "x runs longer than predicted. It is now expected to end at 58 s, by its own estimate.");
        VERIFY_CONTAINS(started[3].reason.c_str(), "it can start on a at 58 s");
        const RuleNotes notes{journal, *result.problem};
        VERIFY_CONTAINS(describeVmChoice(*result.problem, *result.answer()->schedule, 3, Chooser::Rule, &notes).c_str(),
                        "x has the shortest expected run time");
    }

    void conservativeOnOneVmEqualsThatBesideAUselessOne()
    {
        forSeeds(20, [](Random& random) {
            Scenario trace = randomTrace(random, 200, false);
            for (Task& job : trace.tasks) {
                job.cores = std::max(job.cores, 2);
                job.count = random.chance(0.2) ? 4 : 0;
                job.length *= random.chance(0.02) ? 5 : 1;
            }
            const Result alone = runOn(trace, {.algorithm = "conservative"});
            trace.vms.push_back({.id = "narrow"});
            QVERIFY(runOn(trace, {.algorithm = "conservative"}).answer()->schedule->tasks ==
                    alone.answer()->schedule->tasks);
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
