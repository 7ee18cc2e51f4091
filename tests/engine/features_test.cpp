#include "engine/analysis/task_power.h"
#include "engine/bounds/bounds.h"
#include "engine/bounds/paths.h"
#include "engine/exact/branch_and_bound.h"
#include "engine/exact/lease_tree.h"
#include "engine/exact/symmetry.h"
#include "engine/loom/critical_path_chain.h"
#include "engine/loom/load_chain.h"
#include "engine/loom/trace.h"
#include "engine/planning/list_scheduling.h"
#include "engine/prediction/replay.h"
#include "engine/run/registry.h"
#include "engine/simulation/simulator.h"
#include "support/helpers.h"
#include "support/plain_planners.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

namespace {

/// Turns features on in a scenario that has none. Its first two VMs are twins, and so are its first two tasks.
class FeatureSwitches {
public:
    FeatureSwitches(Random& random, int tasks, int vms) : m_random(random)
    {
        for (int vm = 0; vm < vms; ++vm)
            m_scenario.vms.push_back({.id = "v" + std::to_string(vm),
                                      .mips = vm < 2 ? 1000 : 500 * upTo(4),
                                      .bandwidth = vm < 2 ? 2 : upTo(4)});
        for (int task = 0; task < tasks; ++task)
            m_scenario.tasks.push_back({.id = "t" + std::to_string(task), .length = task < 2 ? 3000 : 1000 * upTo(8)});
    }

    const Scenario& scenario() const { return m_scenario; }

    /// Without a default, so that the compiler asks for each new feature.
    void turnOn(Feature feature)
    {
        if (std::exchange(m_on[feature], true))
            return;
        switch (feature) {
        case Feature::Edges:
            return addEdges();
        case Feature::EdgeData:
            turnOn(Feature::Edges);
            return forSome(m_scenario.edges, [&](Edge& edge) { edge.size = upTo(9); });
        case Feature::PulledData:
            m_scenario.network.edgeData = EdgeData::Pull;
            return turnOn(Feature::EdgeData);
        case Feature::Arrivals:
            return forSomeTasks([&](Task& task) { task.arrival = upTo(9); });
        case Feature::TaskDeadlines:
            return forSomeDetails([&](TaskDetails& task) { task.deadline = upTo(9); });
        case Feature::Estimates:
            return forSomeTasks([&](Task& task) { task.estimate = upTo(9); });
        case Feature::Pins:
            return forSomeDetails([](TaskDetails& task) { task.vm = "v2"; });
        case Feature::MultiCoreTasks:
            turnOn(Feature::MultiCoreVms);
            return forSomeTasks([](Task& task) { task.cores = 2; });
        case Feature::Reservations:
            forSomeVms([](Vm& vm) { vm.ram = 3; });
            return forSomeDetails([&](TaskDetails& task) { task.ram = upTo(3); });
        case Feature::RuntimeTables:
            return forSomeDetails([&](TaskDetails& task) { task.runtimes = {{"v1", upTo(9)}}; });
        case Feature::CostTables:
            return forSomeDetails([&](TaskDetails& task) { task.costs = {{"v1", upTo(9)}}; });
        case Feature::Datasets:
            m_scenario.datasets.push_back({"d", upTo(9), {"v1"}});
            return forSomeDetails([](TaskDetails& task) { task.reads = {"d"}; });
        case Feature::Client:
            m_scenario.client = Client{upTo(4), upTo(4)};
            return forSomeDetails([&](TaskDetails& task) { task.input = task.output = upTo(4); });
        case Feature::Links:
            m_scenario.network.latency = 1;
            m_scenario.links.push_back({"v1", "v2"});
            return;
        case Feature::Contention:
            m_scenario.network.contention = Contention::Shared;
            return turnOn(m_random.chance(0.5) ? Feature::EdgeData : Feature::Client);
        case Feature::DataPrices:
            m_scenario.network.pricePerMB = upTo(3);
            return;
        case Feature::MultiCoreVms:
            return forSomeVms([](Vm& vm) { vm.cores = 3; });
        case Feature::TimeSharing:
            return forSomeVms([](Vm& vm) { vm.sharing = Sharing::Time; });
        case Feature::BootTimes:
            return forSomeVms([&](Vm& vm) { vm.bootTime = upTo(4); });
        case Feature::OnDemandVms:
            m_scenario.vms.front().onDemand = true;
            return;
        case Feature::VmTypes:
            m_scenario.vmTypes.push_back(
                {{.id = "type", .mips = 500 * upTo(4), .bandwidth = upTo(4), .pricePerHour = 900 * upTo(9)},
                 m_random.chance(0.5) ? kAbsent : upTo(2)});
            return;
        case Feature::Workflows:
            m_scenario.workflows.push_back({"w", 0, upTo(9)});
            return forSomeTasks([](Task& task) { task.workflow = Label("w"); });
        case Feature::LeasePrices:
            return forSomeVms([&](Vm& vm) { vm.pricePerHour = 900 * upTo(9); });
        case Feature::BillingPeriods:
            turnOn(Feature::LeasePrices);
            return forSomeVms([](Vm& vm) { vm.billingPeriod = 5; });
        case Feature::Hosts:
            return addHosts();
        case Feature::PowerOverTime:
            return addCurvesAndSleep();
        case Feature::Carbon:
            site().pue = 1.5;
            site().carbon = {upTo(5), {100 * upTo(5), 100, 300}};
            return;
        case Feature::PowerPrices:
            site().pricePerKwh = {upTo(5), {upTo(5), 1}};
            return;
        case Feature::ClientSite:
            return addEdgeSite();
        case Feature::Uncertainty:
            m_scenario.uncertainty.runtime.variation = 0.3;
            return;
        case Feature::Count:
            return;
        }
    }

private:
    double upTo(int most) { return m_random.between(1, most); }

    /// The one at `surely`, and each other one by chance.
    void forSome(auto& objects, auto&& edit, int surely = 0)
    {
        for (int index = 0; index < std::ssize(objects); ++index) {
            if (index == surely || m_random.chance(0.4))
                edit(objects[index]);
        }
    }

    void forSomeVms(const std::function<void(Vm&)>& edit) { forSome(m_scenario.vms, edit, 2); }
    void forSomeTasks(const std::function<void(Task&)>& edit) { forSome(m_scenario.tasks, edit, 2); }
    void forSomeDetails(const std::function<void(TaskDetails&)>& edit)
    {
        forSomeTasks([&](Task& task) { edit(task.details.edit()); });
    }

    void addHosts()
    {
        m_scenario.datacenters.push_back(
            {.id = "site",
             .hosts = {{.id = "h", .count = 400, .cores = 4, .mips = 2000, .idleWatts = 9, .busyWatts = 20}}});
    }

    Datacenter& site()
    {
        turnOn(Feature::Hosts);
        return m_scenario.datacenters.front();
    }

    void addCurvesAndSleep()
    {
        forSome(site().hosts, [&](Host& host) {
            host.watts = {9, 9 + upTo(11), 20};
            host.sleepAfter = upTo(3);
            host.sleepWatts = 1;
        });
    }

    void addEdgeSite()
    {
        turnOn(Feature::Hosts);
        turnOn(Feature::Client);
        m_scenario.datacenters.push_back({.id = "edge", .hosts = {{.id = "near", .cores = 4, .mips = 2000}}});
        m_scenario.links.push_back({"edge", "site", upTo(3), upTo(2), upTo(3) - 1});
        m_scenario.client->datacenter = m_scenario.vms[2].host = "edge";
    }

    void addEdges()
    {
        const std::vector<Task>& tasks = m_scenario.tasks;
        for (int child = 2; child < std::ssize(tasks); ++child) {
            for (int parent = 0; parent < child; ++parent) {
                if (m_scenario.edges.empty() || m_random.chance(1.0 / child))
                    m_scenario.edges.push_back({tasks[parent].id, tasks[child].id});
            }
        }
    }

    Random& m_random;
    Scenario m_scenario;
    std::map<Feature, bool> m_on;
};

} // namespace

/// Each feature of the model against each fast path, bound and proof. One that a shortcut does not declare must make it
/// step aside, and one that it declares must leave it right.
class FeaturesTest : public QObject {
    Q_OBJECT

    static constexpr int kFeatures = static_cast<int>(Feature::Count);
    static constexpr std::array kLowerIsBetter{&Outcome::makespan, &Outcome::cost,         &Outcome::maxVmCost,
                                               &Outcome::energy,   &Outcome::meanResponse, &Outcome::carbon};

    /// The row's feature alone at first, and then with two others.
    static void forProblems(int seeds, int tasks, int vms, const std::function<void(const Problem&, Random&)>& property)
    {
        QFETCH_GLOBAL(const int, feature);
        bool alone = true;
        forSeeds(seeds, [&](Random& random) {
            FeatureSwitches switches(random, tasks, vms);
            switches.turnOn(static_cast<Feature>(feature));
            for (int others = std::exchange(alone, false) ? 0 : 2; others > 0; --others)
                switches.turnOn(static_cast<Feature>(random.below(kFeatures)));
            const auto problem = check(switches.scenario()).require();
            QVERIFY(feature == kFeatures || problem->uses(static_cast<Feature>(feature)));
            property(feature == kFeatures ? problem->claiming(Feature::Count) : *problem, random);
        });
    }

    static bool atMost(double a, double b) { return a <= b || close(a, b); }

    static Outcome simulated(const Problem& problem, const Plan& plan)
    {
        const Schedule schedule = simulate(problem, plan);
        return Observation(problem, schedule).outcome;
    }

    static PlanBuilder predicted(const Problem& problem, const Plan& plan)
    {
        PlanBuilder builder(problem, Insertion::AtEnd);
        for (const int task : *plan.order)
            builder.place(task, builder.slotOn(task, plan.vmOf[task]));
        return builder;
    }

    /// The answer, and the lower bound that it leaves.
    static std::pair<Plan, double> solved(const Problem& problem, const char* id, const Objective& objective)
    {
        const Eligibility eligibility(problem);
        const Arguments none;
        RunMonitor monitor;
        Search search(problem, objective, {.evaluations = 3000}, monitor);
        Random random(1, Random::Stream::Search);
        Context context{problem, eligibility, none, objective, search, random, monitor.progress};
        const Plan plan = findAlgorithm(id).solve(context).proposals.front().plan;
        return {plan, search.lowerBound()};
    }

private slots:
    /// The last row stands for a feature that has just been added.
    void initTestCase_data()
    {
        QTest::addColumn<int>("feature");
        for (int feature = 0; feature <= kFeatures; ++feature)
            QTest::addRow("feature %d", feature) << feature;
    }

    void theKernelGivesTheSimulatorsTimes()
    {
        forProblems(30, 12, 3, [](const Problem& problem, Random& random) {
            const Plan plan = randomPlan(problem, random);
            const Schedule schedule = simulate(problem, plan);
            const PlanBuilder builder = predicted(problem, plan);
            for (int task = 0; task < problem.taskCount() && problem.usesOnly(Predictor::kExactFor); ++task) {
                QVERIFY(close(builder.slotOf(task).start, schedule.tasks[task].start));
                QVERIFY(close(builder.slotOf(task).finish, schedule.tasks[task].finish));
            }
        });
    }

    void theEvaluatorGivesTheSimulatorsFigures()
    {
        forProblems(30, 12, 3, [](const Problem& problem, Random& random) {
            const Plan plan = randomPlan(problem, random);
            const Outcome truth = simulated(problem, plan);
            Progress progress;
            QVERIFY(close(Evaluator(problem, true).evaluate(plan, progress).makespan, truth.makespan));
            const Outcome scored = Evaluator(problem, false).evaluate(plan, progress);
            for (const auto figure : kLowerIsBetter)
                QVERIFY(close(scored.*figure, truth.*figure));
        });
    }

    /// Where VMs have several cores, the plan may do better than the lanes.
    void loomsChainsScoreWhatTheirPlansGive()
    {
        forProblems(30, 12, 3, [](const Problem& problem, Random& random) {
            const Lanes::Fit fit = Lanes::fitOf(problem);
            if (fit == Lanes::Fit::None)
                return;
            Progress progress;
            const Objective objective({});
            const Lanes lanes(problem, Eligibility(problem));
            const Prices prices = priceLanes(lanes, progress);
            const auto chain = fit == Lanes::Fit::Loads ? makeLoadChain(lanes, prices, objective, 1)
                                                        : makeCriticalPathChain(lanes, objective, 1);
            const Plan first = randomPlan(problem, random);
            chain->restart({first}, progress);
            chain->walk({.moves = 100, .bestValue = simulated(problem, first).makespan}, progress);
            const double truth = simulated(problem, chain->bestPlan()).makespan;
            QVERIFY(atMost(truth, chain->bestScore().value));
            QVERIFY(problem.uses(Feature::MultiCoreVms) || close(truth, chain->bestScore().value));
        });
    }

    void aTraceGivesTheSimulatorsTimes()
    {
        forProblems(30, 12, 3, [](const Problem& problem, Random& random) {
            if (!problem.usesOnly(Trace::kExactFor))
                return;
            const Plan plan = randomPlan(problem, random);
            const Schedule schedule = simulate(problem, plan);
            const Eligibility eligibility(problem);
            for (const TimedTask& timed : Trace(problem, eligibility).timetableOf(plan, {})) {
                QVERIFY(close(timed.start, schedule.tasks[timed.task].start));
                QVERIFY(close(timed.finish(), schedule.tasks[timed.task].finish));
            }
        });
    }

    void theRelaxationKeepsToTheKernel()
    {
        forProblems(30, 8, 3, [](const Problem& problem, Random& random) {
            if (!BranchAndBound::canTake(problem))
                return;
            Progress progress;
            const Eligibility eligibility(problem);
            const Objective objective({});
            const BestCase bestCase(problem, eligibility, progress);
            const Paths paths = longestPaths(bestCase);
            const Plan plan = randomPlan(problem, random);
            const PlanBuilder builder = predicted(problem, plan);
            Domains domains{};
            std::vector<double> floors;
            for (int task = 0; task < problem.taskCount(); ++task) {
                domains[task] = bit(plan.vmOf[task]);
                floors.push_back(builder.slotOf(task).start);
                QVERIFY(atMost(paths.finishes[task], builder.slotOf(task).finish));
            }
            Relaxation relaxation(bestCase, objective);
            QVERIFY(atMost(relaxation.ofAssignment(domains, kInfinity)->makespan, simulated(problem, plan).makespan));
            relaxation.fixVms(domains);
            relaxation.ofOrder(domains, floors, kInfinity);
            for (int task = 0; task < problem.taskCount() && relaxation.tight(); ++task) {
                const Slot& slot = builder.slotOf(task);
                QVERIFY(close(relaxation.head(task, slot.vm) + relaxation.seconds(task, slot.vm), slot.finish));
            }
        });
    }

    void boundsAndProofsAgreeWithEnumeration()
    {
        forProblems(2, 4, 3, [](const Problem& problem, Random&) {
            for (const char* name : {"makespan", "mean-response", "cost+max-vm-cost+energy", "1000*carbon+makespan"}) {
                Progress progress;
                const Objective objective({.objective = name});
                const double best = bestByEnumeration(problem, objective).value;
                const Outcome bounds = bestConceivable(problem, Eligibility(problem), objective, progress);
                QVERIFY2(atMost(objective.score(bounds).value, best), name);
                const auto [plan, proven] = solved(problem, "exact", objective);
                QVERIFY2(atMost(proven, best), name);
                // The enumeration neither holds a task back nor leases a VM again.
                const double value = objective.score(simulated(problem, plan)).value;
                QVERIFY2(problem.leases() || waitingMayPay(problem, objective) ? atMost(value, best)
                                                                               : close(value, best),
                         name);
            }
        });
    }

    void theIndexFindsTheVmThatAScanFinds()
    {
        forProblems(2, 500, 300, [](const Problem& problem, Random& random) {
            const Eligibility eligibility(problem);
            PlanBuilder builder(problem, random.chance(0.5) ? Insertion::AtEnd : Insertion::IntoGaps);
            for (const int task : problem.graph().topologicalOrder()) {
                const Slot slot = builder.earliestFinish(task, eligibility);
                QCOMPARE(slot.vm, builder.earliestFinish(task, eligibility.vmsOf(task)).vm);
                builder.place(task, slot);
            }
        });
    }

    /// Its tasks arrive one by one, so that there is a backlog to merge.
    void minMinEqualsThePlainVersion()
    {
        forProblems(2, 150, 3, [](const Problem& given, Random&) {
            Scenario scenario = given.scenario();
            for (int task = 0; task < std::ssize(scenario.tasks); ++task)
                scenario.tasks[task].arrival += task / 8.0;
            const auto problem = check(scenario).require();
            const Plan quick = solved(*problem, "min-min", Objective({})).first;
            // ReadyTasks counts a dataset that is on its way as being there, so it is held to itself without merging.
            const Plan plain = problem->uses(Feature::Datasets)
                                   ? solved(problem->claiming(Feature::Count), "min-min", Objective({})).first
                                   : plainRounds(*problem, "min-min");
            QCOMPARE(quick.vmOf, plain.vmOf);
            QCOMPARE(*quick.order, *plain.order);
        });
    }

    void everyShortcutStepsAsideForANewFeature()
    {
        forProblems(1, 4, 3, [](const Problem& given, Random&) {
            const Problem problem = given.claiming(Feature::Count);
            const Objective objective({.objective = "makespan+cost+energy+carbon"});
            Progress progress;
            QCOMPARE(Evaluator::methodFor(problem, true), Evaluator::Method::Simulate);
            QCOMPARE(Lanes::fitOf(problem), Lanes::Fit::None);
            QVERIFY(!Replay::handles(problem));
            QVERIFY(!VmIndex::pays(problem, 0, 1000));
            QCOMPARE(objective.score(bestConceivable(problem, Eligibility(problem), objective, progress)).value, 0.0);
            QVERIFY(!BranchAndBound::canTake(problem));
            QVERIFY(!LeaseTree::handles(problem, Objective({})));
            QVERIFY(!areTwinTasks(problem, 0, 1));
            QCOMPARE(twinVms(problem, false)[1], kNone);
            QCOMPARE(solved(problem, "exact", objective).second, 0.0);
        });
    }
};

CLOUDLOOM_TEST(FeaturesTest)
#include "features_test.moc"
