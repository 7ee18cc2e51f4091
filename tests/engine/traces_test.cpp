#include "engine/loom/trace_chain.h"
#include "engine/loom/trace_starts.h"
#include "engine/loom/trace_sweep.h"
#include "engine/prediction/timeline.h"
#include "engine/run/runner.h"
#include "engine/simulation/simulator.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// loom on tasks that queue: its profiles, its sweeps, and whole runs.
class TracesTest : public QObject {
    Q_OBJECT

    static bool atMost(double a, double b) { return a <= b || close(a, b); }

    /// With RAM, pins, tables, boots, a client and tasks of no duration, each by chance, and under any load.
    static Scenario randomTrace(Random& random)
    {
        Scenario scenario = randomScenario(random, {.mostTasks = 150, .mostVms = 4, .entangled = false});
        scenario.edges.clear();
        const int span = random.between(0, 4) * static_cast<int>(scenario.tasks.size());
        for (Task& task : scenario.tasks) {
            task.arrival = random.between(0, span);
            task.details.edit().deadline = task.arrival + random.between(0, 30);
        }
        return scenario;
    }

    /// Jobs of up to 16 cores whose lengths vary widely, at about this load, with estimates that are too long.
    static Scenario jobLog(int tasks, double load,
                           const std::vector<std::pair<int, double>>& coresAndMips = {{16, 1000}})
    {
        Random random(7, Random::Stream::Workload);
        Scenario scenario;
        double totalMips = 0;
        for (const auto& [cores, mips] : coresAndMips) {
            scenario.vms.push_back({.id = "v" + std::to_string(scenario.vms.size()), .cores = cores, .mips = mips});
            totalMips += cores * mips;
        }
        double work = 0;
        for (int index = 0; index < tasks; ++index) {
            Task task{.id = "j" + std::to_string(index), .cores = 1 << random.below(5)};
            task.length = 1000.0 * random.between(0, 3 << random.below(10));
            task.estimate = task.length / 1000 * random.between(1, 5) + 1;
            task.user = Label("u" + std::to_string(random.below(5)));
            work += task.length * task.cores;
            scenario.tasks.push_back(task);
        }
        for (Task& task : scenario.tasks) {
            task.arrival = std::floor(random.uniform() * work / totalMips / load);
            task.details.edit().deadline = task.arrival + task.estimate + 60;
        }
        return scenario;
    }

    static double scoreOf(const Problem& problem, const Objective& objective, const Schedule& schedule)
    {
        return objective.score(Observation(problem, schedule)).value;
    }

    /// Each task is held back until its start.
    static Schedule simulateExactly(const Problem& problem, const Timetable& timetable)
    {
        Plan plan = Trace::planOf(timetable);
        plan.notBefore.resize(timetable.size());
        for (const TimedTask& timed : timetable)
            plan.notBefore[timed.task] = timed.start < kManyInstants ? 0 : timed.start;
        return simulate(problem, plan);
    }

    /// One round, in up to four segments. Returns the change in the mean penalty.
    static double sweepOnce(const Trace& trace, const Objective& objective, Timetable& timetable, Random& random)
    {
        const int tasks = trace.problem().taskCount();
        const TaskPenalties penalties(trace, objective, timetable, 0);
        const Congestion congestion(trace, penalties, timetable);
        const SweepSettings settings{trace, penalties, congestion, 5.0 * kWorkPerEvaluation * tasks,
                                     8 * random.uniform()};
        std::set<std::size_t> firsts{0};
        for (int more = random.below(4); more > 0; --more)
            firsts.insert(random.below(tasks));
        double change = 0;
        for (const Segment& segment : segmentsOf(timetable, std::vector(firsts.begin(), firsts.end())))
            change += sweepSegment(timetable, segment, settings, random.below(1000), {});
        sortByStart(timetable);
        return change / tasks;
    }

    static double valueOf(const Scenario& scenario, const RunSettings& settings)
    {
        return runOn(scenario, settings).answer()->value;
    }

    static double bestOfDispatchers(const Scenario& scenario, const std::string& objective)
    {
        double best = valueOf(scenario, {.algorithm = "conservative", .objective = objective});
        for (const std::string order : {"arrival", "shortest", "area", "wfp"}) {
            for (const std::string backfill : {"queue", "arrival", "shortest", "area", "wfp"}) {
                for (const std::string estimates : {"given", "predicted"}) {
                    const Arguments arguments{{"order", order}, {"backfill", backfill}, {"estimates", estimates}};
                    best = std::min(best, valueOf(scenario, {"easy", arguments, objective}));
                }
            }
        }
        return best;
    }

    static bool same(const Result& a, const Result& b)
    {
        return *a.answer()->schedule == *b.answer()->schedule && a.convergence == b.convergence;
    }

private slots:
    void aProfileFindsTheStartsOfATimeline()
    {
        forSeeds(100, [](Random& random) {
            const Resources capacity{8, 100, kInfinity, kInfinity};
            Timeline timeline(capacity);
            ResourceProfile<Resources> profile(capacity, 0);
            std::int64_t work = 0;
            for (int task = 0; task < 60; ++task) {
                const Resources demand{1.0 * random.between(1, 8), 10.0 * random.between(0, 7)};
                const double arrival = random.between(0, 200);
                const double seconds = random.between(1, 12);
                const Opening opening = profile.earliest(arrival, seconds, demand, work);
                QCOMPARE(opening.start, timeline.earliestStart(arrival, seconds, demand));
                profile.hold(opening, seconds, demand, work);
                timeline.reserve(opening.start, opening.start + seconds, demand);
            }
        });
    }

    void theIncrementalScoreIsTheSimulators_data()
    {
        QTest::addColumn<int>("unused");
        for (const char* objective : {"meanWait", "mean-response", "meanBoundedSlowdown", "deadlineMisses",
                                      "deploymentEfficiency", "2*meanWait+0.5*deadlineMisses+3*meanBoundedSlowdown"})
            QTest::newRow(objective) << 0;
    }

    void theIncrementalScoreIsTheSimulators()
    {
        const Objective objective({.objective = QTest::currentDataTag()});
        QVERIFY(TaskPenalties::handle(objective));
        int improved = 0;
        forSeeds(60, [&](Random& random) {
            const auto problem =
                check(random.chance(0.3) ? jobLog(random.between(50, 200), 0.9) : randomTrace(random)).require();
            QVERIFY(problem->usesOnly(Trace::kExactFor));
            const Eligibility eligibility(*problem);
            const Trace trace(*problem, eligibility);
            const Plan first = randomPlan(*problem, random);
            Timetable timetable = trace.timetableOf(first, {});
            const double initial = scoreOf(*problem, objective, simulate(*problem, first));
            double score = initial;
            for (int round = 0; round < 4; ++round) {
                score += sweepOnce(trace, objective, timetable, random);
                const Schedule exact = simulateExactly(*problem, timetable);
                const Schedule unheld = simulate(*problem, Trace::planOf(timetable));
                for (const TimedTask& timed : timetable) {
                    QVERIFY(close(1 + timed.start, 1 + exact.tasks[timed.task].start));
                    QVERIFY(close(1 + timed.finish(), 1 + exact.tasks[timed.task].finish));
                    QVERIFY(atMost(1 + unheld.tasks[timed.task].start, 1 + timed.start));
                }
                QVERIFY(close(2 + score, 2 + scoreOf(*problem, objective, exact)));
            }
            improved += score < initial ? 1 : 0;
        });
        QVERIFY(improved > 40);
    }

    void noMoveEndsATaskPastTheDeadline()
    {
        forSeeds(40, [](Random& random) {
            const auto problem = check(jobLog(random.between(50, 150), 1.5)).require();
            const Eligibility eligibility(*problem);
            const Trace trace(*problem, eligibility);
            const Progress unwatched;
            const Plan first = traceStarts(trace, Objective({}), unwatched).front()();
            const double deadline = simulate(*problem, first).makespan();
            Timetable timetable = trace.timetableOf(first, {});
            QVERIFY(sweepOnce(trace, Objective({.objective = "meanWait", .deadline = deadline}), timetable, random) !=
                    0);
            QVERIFY(atMost(simulateExactly(*problem, timetable).makespan(), deadline));
        });
    }

    void backfillingByArrivalIsEasyWithTrueEstimates()
    {
        Scenario scenario = jobLog(500, 0.9);
        Random random(1, Random::Stream::Workload);
        for (Task& task : scenario.tasks) {
            // No two tasks end together.
            task.length += 1000 * random.uniform();
            task.estimate = kAbsent;
        }
        const Result easy = runOn(scenario, {.algorithm = "easy"});
        const Eligibility eligibility(*easy.problem);
        const Trace trace(*easy.problem, eligibility);
        const Progress unwatched;
        const Schedule planned = simulate(*easy.problem, traceStarts(trace, Objective({}), unwatched).front()());
        for (const Attempt& ran : easy.answer()->schedule->tasks)
            QVERIFY(close(planned.tasks[ran.task].start, ran.start));
    }

    void everyStartIsAPlan()
    {
        const Objective objective({.objective = "makespan+deadlineMisses+meanBoundedSlowdown"});
        forSeeds(60, [&](Random& random) {
            const auto problem = check(randomTrace(random)).require();
            const Eligibility eligibility(*problem);
            const Trace trace(*problem, eligibility);
            const Progress unwatched;
            for (const auto& start : traceStarts(trace, objective, unwatched))
                QCOMPARE(std::ssize(simulate(*problem, start()).tasks), problem->taskCount());
        });
    }

    void loomBeatsEveryDispatcher_data()
    {
        QTest::addColumn<double>("mostRatio");
        QTest::newRow("meanWait") << 0.8;
        QTest::newRow("mean-response") << 0.9;
        QTest::newRow("meanBoundedSlowdown") << 0.6;
        QTest::newRow("deadlineMisses") << 0.6;
        QTest::newRow("maxWait") << 0.95;
        QTest::newRow("p95Wait") << 0.7;
        QTest::newRow("makespan") << 1.0;
    }

    void loomBeatsEveryDispatcher()
    {
        QFETCH(const double, mostRatio);
        const std::string objective = QTest::currentDataTag();
        for (const Scenario& scenario : {jobLog(300, 0.85), jobLog(300, 0.85, {{16, 1000}, {8, 2500}, {4, 500}})}) {
            const double best = bestOfDispatchers(scenario, objective);
            // Hardly more than its starting plans.
            QVERIFY(atMost(valueOf(scenario, {.algorithm = "loom", .objective = objective, .evaluations = 60}), best));
            const double value =
                valueOf(scenario, {.algorithm = "loom", .objective = objective, .evaluations = 150'000});
            QVERIFY2(atMost(value, mostRatio * best), qPrintable(QString::number(value / best)));
        }
    }

    void loomMeetsADeadlineBeforeItMindsTheWait()
    {
        const Scenario scenario = jobLog(300, 1.3);
        const RunSettings free{.algorithm = "loom", .objective = "meanWait", .evaluations = 100'000};
        const Result shortest = runOn(scenario, {.algorithm = "loom", .evaluations = 100'000});
        RunSettings bound = free;
        bound.evaluations = 500'000;
        bound.deadline = 1.02 * shortest.answer()->value;
        QVERIFY(metricOf(runOn(scenario, free), "makespan") > bound.deadline);
        const Result result = runOn(scenario, bound);
        QVERIFY(atMost(metricOf(result, "makespan"), bound.deadline));
        QVERIFY(result.answer()->value < 0.7 * metricOf(shortest, "meanWait"));
    }

    /// Eight chains, and one chain in segments.
    void anyThreadsAndAnyStopRepeat()
    {
        for (const int tasks : {300, 6000}) {
            const auto shared = std::make_shared<const Scenario>(jobLog(tasks, 0.8, {{16, 1000}, {16, 1500}}));
            RunSettings settings{.algorithm = "loom", .objective = "meanWait", .evaluations = 100'000};
            const Result alone = execute({shared, settings, 1});
            QCOMPARE(isLongTrace(*alone.problem), tasks > 300);
            QCOMPARE(alone.evaluations, settings.evaluations);
            QVERIFY(same(alone, execute({shared, settings, 3})));

            RunMonitor monitor;
            settings.evaluations = 0;
            settings.timeLimit = 1000;
            auto running = std::async(std::launch::async, [&] { return execute({shared, settings, 2}, monitor); });
            std::ignore = QTest::qWaitFor([&] { return monitor.status().evaluations > 50'000; }, 60'000);
            monitor.stop();
            const Result stopped = running.get();
            QCOMPARE(stopped.status, RunStatus::Stopped);
            QVERIFY(same(execute(repeatOf(stopped)), stopped));
        }
    }

    void kthWaitsLessThanUnderBackfillingThatKnowsTheRunTimes()
    {
        SKIP_WITHOUT_PUBLIC_DATA();
        const Scenario kth = importFile(publicData("swf/KTH-SP2-1996-2.1-cln.swf.gz").toStdString()).scenario;
        QVERIFY(valueOf(kth, {.algorithm = "loom", .objective = "meanWait", .evaluations = 500'000}) < 3000);
    }
};

CLOUDLOOM_TEST(TracesTest)
#include "traces_test.moc"
