#include "engine/analysis/objective.h"
#include "engine/exact/deadline_model.h"
#include "engine/exact/relaxation.h"
#include "engine/generators/generator.h"
#include "engine/run/runner.h"
#include "support/helpers.h"
#include "support/plain_planners.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// The bounds that come from clause learning, from moving data and from queueing.
class BoundsTest : public QObject {
    Q_OBJECT

    using Verdict = ClauseSolver::Verdict;

    /// Planners, and dispatchers that pull, copy tasks and lease as they go.
    static constexpr std::array kRivals{"heft", "min-min",      "met", "fifo",
                                        "easy", "conservative", "wqr", "sla-next-fit"};

    /// Of a deadline so many ticks from the makespan. Open if the model does not take the problem.
    static Verdict verdictAt(const Problem& stated, double makespan, int ticksLater = 0)
    {
        Progress progress;
        const auto offered = withAllOnOffer(stated, progress);
        const Problem& problem = offered ? *offered : stated;
        const Eligibility eligibility(problem);
        const BestCase bestCase(problem, eligibility, progress);
        if (!DeadlineTables::canTake(bestCase) || makespan == 0)
            return Verdict::Open;
        const DeadlineTables tables(bestCase, makespan);
        DeadlineModel model(tables);
        model.setDeadline(tables.ticks(makespan) + ticksLater);
        return model.solve(20'000'000);
    }

    /// More edges and more readers than the scenario came with, so that the data decides.
    static Scenario withMuchData(Scenario scenario, Random& random)
    {
        scenario.edges.clear();
        const double density = random.uniform() * 3;
        for (int child = 0; child < std::ssize(scenario.tasks); ++child) {
            Task& task = scenario.tasks[child];
            for (int parent = 0; parent < child; ++parent) {
                if (random.chance(density / (child + 1)))
                    scenario.edges.push_back({scenario.tasks[parent].id, task.id, 1.0 * random.between(0, 20)});
            }
            if (!scenario.datasets.empty() && task.details->reads.empty() && random.chance(0.5))
                task.details.edit().reads.push_back(random.pick(scenario.datasets).id);
        }
        return scenario;
    }

    /// Jobs of any width that crowd one or two VMs.
    static Scenario crowdedTrace(Random& random, int jobs)
    {
        Scenario scenario;
        const int cores = random.between(1, 12);
        scenario.vms.push_back({.id = "a", .cores = cores, .mips = 1000});
        if (random.chance(0.4))
            scenario.vms.push_back({.id = "b", .cores = random.between(1, 12), .mips = 500.0 * random.between(1, 4)});
        const int span = random.between(0, 8) * jobs;
        for (int job = 0; job < jobs; ++job) {
            scenario.tasks.push_back({.id = "j" + std::to_string(job),
                                      .length = 1000.0 * random.between(0, 40),
                                      .arrival = 1.0 * random.between(0, span)});
            scenario.tasks.back().cores = random.between(1, cores);
        }
        return scenario;
    }

    static Scenario heavyWorkflow(int tasks, const Arguments& ofPlatform, std::uint64_t seed)
    {
        return generate(findGenerator("layered"),
                        {{"tasks", 1.0 * tasks}, {"width", std::floor(std::sqrt(tasks))}, {"ccr", 1.0 + seed % 3}},
                        seed, generate(findGenerator("platform"), ofPlatform, seed));
    }

    /// Of a run. It would have ended the test if its bound were above its own schedule.
    static double boundOf(const Scenario& scenario, const std::string& objective, const char* algorithm = "fifo")
    {
        return runOn(scenario, {.algorithm = algorithm, .objective = objective}).lowerBound;
    }

    static void addQueueObjectives()
    {
        QTest::addColumn<int>("unused");
        for (const char* objective : {"mean-response", "meanWait", "meanBoundedSlowdown"})
            QTest::newRow(objective) << 0;
    }

private slots:
    void theModelAgreesWithEnumeration()
    {
        int refuted = 0;
        forSeeds(500, [&](Random& random) {
            Scenario scenario = withMuchData(randomScenario(random, {.mostTasks = 5, .mostVms = 3}), random);
            // The model leaves out what tasks reserve, so it is exact only without that.
            for (Task& task : random.chance(0.7) ? std::span(scenario.tasks) : std::span<Task>())
                task.details.edit().ram = task.details.edit().bandwidth = 0;
            if (scenario.vms.size() < 3 && random.chance(0.4)) {
                scenario.vms.push_back(scenario.vms.front());
                scenario.vms.back().id = "twin";
            }
            const auto problem = check(scenario).require();
            const double optimum = bestByEnumeration(*problem, Objective({})).value;
            if (optimum == 0)
                return;
            QVERIFY(boundOf(scenario, "makespan") <= optimum * (1 + 1e-9));
            QCOMPARE(verdictAt(*problem, optimum), Verdict::Satisfied);
            if (problem->usesOnly(Relaxation::kTightUnder) && !problem->uses(Feature::Reservations) &&
                !problem->leases()) {
                QCOMPARE(verdictAt(*problem, optimum, -20), Verdict::Refuted);
                ++refuted;
            }
        });
        QVERIFY(refuted > 50);
    }

    /// These take thousands of conflicts.
    void theModelAgreesWithTheTree()
    {
        forSeeds(24, [](Random& random) {
            Scenario scenario = heavyWorkflow(12,
                                              {{"vms", 4.0},
                                               {"datacenters", random.chance(0.5) ? 2.0 : 0.0},
                                               {"cores", random.chance(0.3) ? 2.0 : 1.0},
                                               {"slowest", random.chance(0.3) ? 4000.0 : 1000.0}},
                                              random.below(1000));
            scenario.network.edgeData = random.chance(0.3) ? EdgeData::Pull : EdgeData::Push;
            const Result exact = runOn(scenario, {.algorithm = "exact", .evaluations = 200'000});
            QCOMPARE(verdictAt(*exact.problem, exact.answer()->value), Verdict::Satisfied);
            if (exact.optimal)
                QCOMPARE(verdictAt(*exact.problem, exact.answer()->value, -20), Verdict::Refuted);
        });
    }

    void noAlgorithmMeetsARefutedDeadline()
    {
        int satisfied = 0;
        forSeeds(200, [&](Random& random) {
            const ScenarioShape shape{.mostTasks = 12, .mostVms = 4};
            const Scenario scenario = random.chance(0.3) ? randomLeasingScenario(random, shape)
                                                         : withMuchData(randomScenario(random, shape), random);
            const Result loom = runOn(scenario, {.algorithm = "loom", .evaluations = 1000});
            double best = loom.answer()->value;
            for (const char* rival : kRivals)
                best = std::min(best, runOn(scenario, {.algorithm = rival}).answer()->value);
            QVERIFY(loom.lowerBound <= best * (1 + 1e-9));
            const Verdict verdict = verdictAt(*check(scenario).require(), best);
            QVERIFY(verdict != Verdict::Refuted);
            satisfied += verdict == Verdict::Satisfied ? 1 : 0;
        });
        QVERIFY(satisfied > 150);
    }

    void loomRaisesItsBoundOnHeavyTransfers()
    {
        double quickGaps = 0;
        double gaps = 0;
        for (int seed = 1; seed <= 3; ++seed) {
            const Result result = runOn(heavyWorkflow(50, {{"vms", 8.0}, {"datacenters", 0.0}}, seed),
                                        {.algorithm = "loom", .evaluations = 800'000});
            quickGaps += result.answer()->value / result.makespanBound - 1;
            gaps += result.answer()->value / result.lowerBound - 1;
        }
        QVERIFY(quickGaps / 3 > 0.3);
        QVERIFY2(gaps / 3 < 0.15, qPrintable(QString::number(gaps / 3)));
    }

    void theBoundsCountTheData_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<double>("bound");
        const QString vms = "'vms': [{'id': 'v', 'count': 4, 'bandwidth': 1}], ";
        const QString join = "'tasks': [{'id': 'p', 'count': 4, 'length': 6000}, {'id': 'c', 'length': 1000}], "
                             "'edges': [{'from': 'p', 'to': 'c', 'size': 3}]";
        QTest::newRow("no contention") << vms + join << 10.0;
        // With two parents of its own, the join has 12 s of work before it, and 6 s of data from 6 s on.
        QTest::newRow("one downlink") << vms + "'network': {'contention': 'shared'}, " + join << 13.0;
        // The 3 s of data are pulled only once the long parent has finished.
        QTest::newRow("pulled")
            << vms +
                   "'network': {'edgeData': 'pull'}, 'tasks': [{'id': 'l', 'length': 9000}, {'id': 's', 'length': "
                   "1000, 'vm': 'v-1'}, {'id': 'c', 'length': 1000, 'vm': 'v-2'}], 'edges': [{'from': 'l', 'to': 'c'}, "
                   "{'from': 's', 'to': 'c', 'size': 3}]"
            << 13.0;
        // 8 MB leave the client at 1 MB/s, and the last task then computes for 1 s.
        QTest::newRow("the client's uplink")
            << vms + "'network': {'contention': 'shared'}, 'client': {'upload': 1}, 'tasks': [{'id': 't', 'count': 4, "
                     "'length': 1000, 'input': 2}]"
            << 9.0;
        const QString dataset = "'vms': [{'id': 'a', 'bandwidth': 1}, {'id': 'b', 'bandwidth': 1}], 'datasets': "
                                "[{'id': 'd', 'size': 4, 'replicas': ['a']}], ";
        QTest::newRow("a download") << dataset + "'tasks': [{'id': 't', 'length': 1000, 'vm': 'b', 'reads': ['d']}]"
                                    << 5.0;
        // 20 s of work and one download of 4 s on two VMs.
        QTest::newRow("a shared download")
            << dataset + "'tasks': [{'id': 't', 'count': 20, 'length': 1000, 'reads': ['d']}]" << 12.0;
    }

    void theBoundsCountTheData()
    {
        QFETCH(const QString, members);
        QFETCH(const double, bound);
        const double found = boundOf(scenarioOf(members.toStdString()), "makespan", "round-robin");
        QVERIFY2(found <= bound * (1 + 1e-9) && found > 0.995 * bound, qPrintable(QString::number(found)));
    }

    void theQueueBoundsAgreeWithEnumeration_data() { addQueueObjectives(); }
    void theQueueBoundsAgreeWithEnumeration()
    {
        const Objective objective({.objective = QTest::currentDataTag()});
        const double unqueued = objective.names("meanBoundedSlowdown") ? 1 : 0;
        double bounds = 0;
        double optima = 0;
        forSeeds(200, [&](Random& random) {
            const bool crowded = random.chance(0.5);
            const Scenario scenario =
                crowded ? crowdedTrace(random, 5) : randomScenario(random, {.mostTasks = 5, .mostVms = 2});
            const double optimum = bestByEnumeration(*check(scenario).require(), objective).value;
            const double bound = boundOf(scenario, objective.text());
            QVERIFY(bound <= optimum * (1 + 1e-9));
            bounds += crowded ? bound - unqueued : 0;
            optima += crowded ? optimum - unqueued : 0;
        });
        QVERIFY2(bounds > 0.5 * optima, qPrintable(QString::number(bounds / optima)));
    }

    void noAlgorithmBeatsTheQueueBounds_data() { addQueueObjectives(); }
    void noAlgorithmBeatsTheQueueBounds()
    {
        forSeeds(60, [](Random& random) {
            const int kind = random.below(3);
            const Scenario scenario = kind == 0   ? crowdedTrace(random, 30)
                                      : kind == 1 ? randomLeasingScenario(random)
                                                  : randomUncertainScenario(random);
            for (const char* algorithm : {"loom", "min-min", "easy", "wqr"}) {
                const Result result =
                    runOn(scenario, {.algorithm = algorithm, .objective = QTest::currentDataTag(), .evaluations = 500});
                QVERIFY(result.lowerBound <= result.answer()->value);
            }
        });
    }

    /// Their area would let three run in the time of two.
    void wideJobsTakeTurns()
    {
        const Scenario scenario = scenarioOf("'vms': [{'id': 'v', 'cores': 100}], 'tasks': [{'id': 'j', 'count': 5, "
                                             "'cores': 51, 'length': 100000, 'arrival': 50}]");
        // They wait for 0, 100, 200, 300 and 400 s.
        const double wait = boundOf(scenario, "meanWait");
        QVERIFY2(wait > 190 && wait <= 200, qPrintable(QString::number(wait)));
        QVERIFY(boundOf(scenario, "mean-response") > 290);
        QVERIFY(boundOf(scenario, "meanBoundedSlowdown") > 2.9);
    }

    void theBoundOfALogCountsItsQueue()
    {
        SKIP_WITHOUT_PUBLIC_DATA();
        const Scenario log = importFile(publicData("swf/KTH-SP2-1996-2.1-cln.swf.gz").toStdString()).scenario;
        QVERIFY(boundOf(log, "meanWait", "easy") > 600);
    }
};

CLOUDLOOM_TEST(BoundsTest)
#include "bounds_test.moc"
