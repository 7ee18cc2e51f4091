#include "engine/analysis/objective.h"
#include "engine/generators/generator.h"
#include "engine/loom/cluster_chain.h"
#include "engine/loom/critical_path_chain.h"
#include "engine/prediction/replay.h"
#include "engine/run/pool.h"
#include "engine/run/runner.h"
#include "engine/simulation/simulator.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

/// The replay of plans, and loom's chains for workflows whose data takes time.
class WorkflowSearchTest : public QObject {
    Q_OBJECT

    /// No VM shares time, and most have contention or datasets.
    static std::shared_ptr<const Problem> problemWithData(Random& random)
    {
        const ScenarioShape shape{.mostTasks = 30, .mostVms = 7};
        Scenario scenario = random.chance(0.3) ? randomLeasingScenario(random, shape) : randomScenario(random, shape);
        if (random.chance(0.3))
            addRandomPower(scenario, random);
        for (Vm& vm : scenario.vms)
            vm.sharing = Sharing::Space;
        for (VmType& type : scenario.vmTypes)
            type.sharing = Sharing::Space;
        if (random.chance(0.4))
            scenario.network.contention = Contention::Shared;
        return withPoolFor(Leasing::AnyNumber, check(scenario).require());
    }

    static Scenario workflow(int tasks, int vms, double ccr, std::uint64_t seed)
    {
        const Scenario platform = generate(findGenerator("platform"), {{"vms", 1.0 * vms}, {"datacenters", 0.0}}, seed);
        return generate(findGenerator("layered"),
                        {{"tasks", 1.0 * tasks}, {"width", std::floor(std::sqrt(tasks))}, {"ccr", ccr}}, seed,
                        platform);
    }

    /// By the name of the row.
    static Scenario withDataRules(Scenario scenario)
    {
        const QString rules = QTest::currentDataTag();
        if (rules.contains("pull"))
            scenario.network.edgeData = EdgeData::Pull;
        if (rules.contains("contention"))
            scenario.network.contention = Contention::Shared;
        return rules.contains("datasets") ? generate(findGenerator("datasets"), {{"size", 1000.0}}, 1, scenario)
                                          : scenario;
    }

    static void addDataRules()
    {
        QTest::addColumn<int>("unused");
        for (const char* rules : {"push", "pull", "contention", "pull and contention", "datasets"})
            QTest::newRow(rules) << 0;
    }

    /// Through one epoch of so many evaluations.
    static void anneal(AnnealingChain& chain, const Plan& first, std::int64_t evaluations)
    {
        constexpr int rounds = 16;
        Progress progress;
        chain.restart({first}, progress);
        for (int round = 0; round < rounds; ++round) {
            chain.walk({evaluations / rounds, (round + 0.5) / rounds, 0.5, 0.5, chain.bestScore().value}, progress);
        }
    }

private slots:
    void theReplayGivesTheSimulatorsTimesAndFigures()
    {
        int contended = 0;
        int fetching = 0;
        forSeeds(1500, [&](Random& random) {
            const auto problem = problemWithData(random);
            if (!Replay::handles(*problem))
                return;
            contended += problem->uses(Feature::Contention);
            fetching += problem->uses(Feature::Datasets);
            Replay replay(*problem);
            Evaluator evaluator(*problem, false);
            Progress progress;
            // Several times, since both keep their buffers.
            for (int round = 0; round < 3; ++round) {
                Plan plan = randomPlan(*problem, random);
                plan.pulls = random.chance(0.2);
                plan.notBefore.resize(round == 1 ? plan.vmOf.size() : 0);
                for (double& time : plan.notBefore)
                    time = random.chance(0.3) ? random.between(0, 30) : 0;
                const Schedule schedule = simulate(*problem, plan);
                QVERIFY(replay.takes(plan));
                QVERIFY(close(replay.run(plan, progress), schedule.makespan()));
                for (const Attempt& ran : schedule.tasks) {
                    const Replay::Times& times = replay.timesOf(ran.task);
                    QVERIFY(close(times.start, ran.start) && close(times.computeStart, ran.computeStart));
                    QVERIFY(close(times.computeEnd, ran.computeEnd) && close(times.finish, ran.finish));
                }
                const Outcome truth = Observation(*problem, schedule).outcome;
                const Outcome scored = evaluator.evaluate(plan, progress);
                for (const auto figure : {&Outcome::makespan, &Outcome::cost, &Outcome::maxVmCost, &Outcome::energy,
                                          &Outcome::meanResponse, &Outcome::resourceUse, &Outcome::carbon})
                    QVERIFY(close(scored.*figure, truth.*figure));
            }
        });
        QVERIFY(contended > 600 && fetching > 400);
    }

    /// Hundreds of transfers at once, between two datacenters. A run that is cut short leaves nothing behind.
    void theReplaySharesABusyNetworkAsTheSimulatorDoes()
    {
        forSeeds(6, [](Random& random) {
            const Scenario platform = generate(findGenerator("platform"), {{"vms", 24.0}, {"cores", 4.0}}, 1);
            Scenario scenario = generate(findGenerator("layered"), {{"tasks", 300.0}, {"width", 60.0}, {"ccr", 2.0}},
                                         random.below(1000), platform);
            scenario.network.contention = Contention::Shared;
            const auto problem = check(scenario).require();
            Replay replay(*problem);
            Progress stopped;
            stopped.cancel();
            QVERIFY_THROWS_EXCEPTION(Cancelled, replay.run(randomPlan(*problem, random), stopped));
            Plan plan = randomPlan(*problem, random);
            plan.pulls = random.chance(0.5);
            replay.run(plan, {});
            for (const Attempt& ran : simulate(*problem, plan).tasks)
                QVERIFY(close(replay.timesOf(ran.task).finish, ran.finish));
        });
    }

    /// Where VMs have several cores and nothing is replayed, the plan may do better than the lanes.
    void theChainsScoreWhatTheirPlansGive()
    {
        int pulling = 0;
        int estimated = 0;
        forSeeds(1200, [&](Random& random) {
            const auto problem = problemWithData(random);
            if (Lanes::fitOf(*problem) != Lanes::Fit::Paths)
                return;
            const bool estimates = Lanes::estimates(*problem);
            pulling += problem->uses(Feature::PulledData) && !estimates;
            estimated += estimates;
            const Objective objective({});
            const Lanes lanes(*problem, Eligibility(*problem));
            for (const auto make : {makeCriticalPathChain, makeClusterChain}) {
                const auto chain = make(lanes, objective, 1);
                anneal(*chain, randomPlan(*problem, random), estimates ? 96 : 960);
                const double truth = simulate(*problem, chain->bestPlan()).makespan();
                const double score = chain->bestScore().value;
                QVERIFY(close(truth, score) || (truth < score && problem->uses(Feature::MultiCoreVms) && !estimates));
            }
        });
        QVERIFY2(pulling > 10 && estimated > 150, qPrintable(QString("%1, %2").arg(pulling).arg(estimated)));
    }

    /// No single task can move without 100 s of transfer. The long path belongs on the fast VM, where it takes 8 s.
    void clustersChangeTheirVmsTogether()
    {
        Scenario scenario = scenarioOf("'vms': [{'id': 'slow', 'bandwidth': 1}, {'id': 'fast', 'mips': 2000}]");
        Plan first;
        for (int task = 0; task < 16; ++task) {
            scenario.tasks.push_back({.id = "t" + std::to_string(task), .length = task < 8 ? 2000.0 : 1000.0});
            first.vmOf.push_back(task / 8);
            if (task % 8 > 0)
                scenario.edges.push_back({scenario.tasks[task - 1].id, scenario.tasks[task].id, 100});
        }
        const auto problem = check(scenario).require();
        first.order = makeOrder(problem->graph().topologicalOrder());
        QCOMPARE(simulate(*problem, first).makespan(), 16.0);
        const Objective objective({});
        const Lanes lanes(*problem, Eligibility(*problem));
        const auto chain = makeClusterChain(lanes, objective, 1);
        anneal(*chain, first, 4000);
        QCOMPARE(simulate(*problem, chain->bestPlan()).makespan(), 8.0);
    }

    void theClusterChainFindsWhatExactProves()
    {
        forSeeds(12, [](Random& random) {
            Scenario scenario = workflow(12, 3, random.between(1, 4), random.below(1000));
            scenario.network.edgeData = random.chance(0.5) ? EdgeData::Pull : EdgeData::Push;
            const Result exact = runOn(scenario, {.algorithm = "exact"});
            QVERIFY(exact.optimal);
            const Objective objective({});
            const Lanes lanes(*exact.problem, Eligibility(*exact.problem));
            const auto chain = makeClusterChain(lanes, objective, 1);
            // As many as loom has chains.
            for (int start = 0; start < 8; ++start)
                anneal(*chain, randomPlan(*exact.problem, random), 30'000);
            QVERIFY(close(chain->bestScore().value, exact.answer()->value));
        });
    }

    /// A budget that every plan meets makes loom move whole plans.
    void theChainsBeatMovesOfWholePlans_data() { addDataRules(); }
    void theChainsBeatMovesOfWholePlans()
    {
        double ratios = 0;
        for (int seed = 1; seed <= 3; ++seed) {
            const Scenario scenario = withDataRules(workflow(100, 8, 1, seed));
            const std::int64_t evaluations = Lanes::estimates(*check(scenario).require()) ? 1000 : 40'000;
            ratios += runOn(scenario, {.algorithm = "loom", .evaluations = evaluations}).answer()->value /
                      runOn(scenario, {.algorithm = "loom", .budget = 1e9, .evaluations = evaluations}).answer()->value;
        }
        QVERIFY2(ratios / 3 < 0.99, qPrintable(QString::number(ratios / 3)));
    }

    void anyThreadsAndAnEarlyEndRepeat_data() { addDataRules(); }
    void anyThreadsAndAnEarlyEndRepeat()
    {
        const auto scenario = std::make_shared<const Scenario>(withDataRules(workflow(40, 5, 2, 1)));
        const RunSettings settings{.algorithm = "loom",
                                   .evaluations = Lanes::estimates(*check(*scenario).require()) ? 6000 : 150'000};
        const Result alone = execute({scenario, settings, 1});
        const Result threaded = execute({scenario, settings, 3});
        QCOMPARE(alone.evaluations, settings.evaluations);
        QVERIFY(*alone.answer()->schedule == *threaded.answer()->schedule && alone.convergence == threaded.convergence);
        QVERIFY(close(alone.convergence.back().best, alone.answer()->value));
        const ConvergencePoint midway = alone.convergence[alone.convergence.size() / 2];
        const Result shorter = execute({.scenario = scenario, .settings = settings, .stopAfter = midway.evaluations});
        QVERIFY(close(shorter.answer()->value, midway.best));
    }
};

CLOUDLOOM_TEST(WorkflowSearchTest)
#include "workflow_search_test.moc"
