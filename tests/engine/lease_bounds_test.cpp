#include "engine/bounds/bounds.h"
#include "engine/bounds/linear_program.h"
#include "engine/exact/lease_tree.h"
#include "engine/run/pool.h"
#include "engine/run/runner.h"
#include "support/helpers.h"
#include "support/random_scenario.h"

using namespace cloudloom;
using namespace cloudloom::test;

namespace {

/// Tries every lease and every whole second for each task. It reads the scenario itself, whose times must be whole
/// seconds, with its tasks in topological order, and shares no code with the engine but the weights of the objective.
class EverySchedule {
public:
    EverySchedule(const Scenario& scenario, const Objective& objective) : m_scenario(scenario), m_objective(objective)
    {
        for (const Vm& vm : scenario.vms)
            m_kinds.push_back({&vm, false, 1});
        for (const VmType& type : scenario.vmTypes)
            m_kinds.push_back({&type, true, type.limit});
        extend();
    }

    /// Infinite if none keeps the deadline and the budget.
    double best() const { return m_best; }

private:
    struct Kind {
        const Vm* vm;
        bool type;
        double limit;
    };

    struct Run {
        int lease;
        double start;
        double finish;
        /// For the data that it receives, by the lease that sent it.
        std::vector<std::pair<int, double>> paid;
    };

    const Kind& kindOf(int lease) const { return m_kinds[m_kindOfLease[lease]]; }
    bool sameVm(int a, int b) const { return a == b || (m_kindOfLease[a] == m_kindOfLease[b] && !kindOf(a).type); }

    std::pair<double, double> spanOf(int lease) const
    {
        std::pair<double, double> span{kInfinity, 0};
        for (const Run& run : m_runs) {
            if (run.lease == lease)
                span = {std::min(span.first, run.start - kindOf(lease).vm->bootTime),
                        std::max(span.second, run.finish)};
        }
        return span;
    }

    /// Of the last task, in each of its seconds.
    bool hasRoom() const
    {
        const Run& last = m_runs.back();
        for (int second = 0; last.start + second < last.finish; ++second) {
            const double time = last.start + second;
            int cores = 0;
            for (std::size_t task = 0; task < m_runs.size(); ++task) {
                const Run& run = m_runs[task];
                cores += run.lease == last.lease && run.start <= time && time < run.finish
                             ? m_scenario.tasks[task].cores
                             : 0;
            }
            if (cores > kindOf(last.lease).vm->cores)
                return false;
        }
        return true;
    }

    bool keepsLimits() const
    {
        for (int lease = 0; lease < std::ssize(m_kindOfLease); ++lease) {
            const double time = spanOf(lease).first;
            int held = 0;
            for (int other = 0; other < std::ssize(m_kindOfLease); ++other) {
                if (m_kindOfLease[other] == m_kindOfLease[lease])
                    held += spanOf(other).first <= time && time < spanOf(other).second;
            }
            if (held > kindOf(lease).limit)
                return false;
        }
        return true;
    }

    /// Of the tasks so far. More tasks can only raise each figure.
    Outcome outcome() const
    {
        Outcome outcome;
        std::vector<double> costs;
        for (int lease = 0; lease < std::ssize(m_kindOfLease); ++lease) {
            const Vm& vm = *kindOf(lease).vm;
            const double length = spanOf(lease).second - spanOf(lease).first;
            const double billed =
                vm.billingPeriod > 0 ? std::ceil(length / vm.billingPeriod) * vm.billingPeriod : length;
            costs.push_back(billed * vm.pricePerHour / 3600);
        }
        for (std::size_t task = 0; task < m_runs.size(); ++task) {
            outcome.makespan = std::max(outcome.makespan, m_runs[task].finish);
            outcome.meanResponse +=
                (m_runs[task].finish - m_scenario.tasks[task].arrival) / static_cast<double>(m_scenario.tasks.size());
            for (const auto& [sender, price] : m_runs[task].paid)
                costs[sender] += price;
        }
        for (int lease = 0; lease < std::ssize(costs); ++lease) {
            double ofVm = 0;
            for (int other = 0; other < std::ssize(costs); ++other)
                ofVm += sameVm(lease, other) ? costs[other] : 0;
            outcome.cost += costs[lease];
            outcome.maxVmCost = std::max(outcome.maxVmCost, ofVm);
        }
        return outcome;
    }

    void tryStarts(int lease)
    {
        const Task& task = m_scenario.tasks[m_runs.size()];
        const Vm& vm = *kindOf(lease).vm;
        Run run{lease, std::max(task.arrival, vm.bootTime)};
        double pulling = 0;
        for (const Edge& edge : m_scenario.edges) {
            if (edge.to != task.id)
                continue;
            const Run& parent =
                m_runs[std::ranges::find(m_scenario.tasks, edge.from, &Task::id) - m_scenario.tasks.begin()];
            const double moved = sameVm(parent.lease, lease) ? 0 : edge.size;
            const bool pulled = m_scenario.network.edgeData == EdgeData::Pull;
            run.start = std::max(run.start, parent.finish + (pulled ? 0 : moved));
            pulling = std::max(pulling, pulled ? moved : 0);
            run.paid.emplace_back(parent.lease, moved * m_scenario.network.pricePerMB);
        }
        const auto listed = task.details->runtimes.find(vm.id);
        run.finish =
            run.start + pulling + (listed == task.details->runtimes.end() ? task.length / vm.mips : listed->second);
        for (; run.finish <= m_objective.deadline(); ++run.start, ++run.finish) {
            m_runs.push_back(run);
            if (hasRoom() && keepsLimits())
                extend();
            m_runs.pop_back();
        }
    }

    void extend()
    {
        const Score score = m_objective.score(outcome());
        if (score.violation > 0 || score.value >= m_best)
            return;
        if (m_runs.size() == m_scenario.tasks.size()) {
            m_best = score.value;
            return;
        }
        const int leases = static_cast<int>(m_kindOfLease.size());
        for (int lease = 0; lease < leases; ++lease)
            tryStarts(lease);
        for (int kind = 0; kind < std::ssize(m_kinds); ++kind) {
            if (!m_kinds[kind].type && !m_kinds[kind].vm->onDemand && std::ranges::count(m_kindOfLease, kind) > 0)
                continue;
            m_kindOfLease.push_back(kind);
            tryStarts(leases);
            m_kindOfLease.pop_back();
        }
    }

    const Scenario& m_scenario;
    const Objective& m_objective;
    std::vector<Kind> m_kinds;
    std::vector<int> m_kindOfLease;
    std::vector<Run> m_runs;
    double m_best = kInfinity;
};

} // namespace

/// The bounds and exact where VMs are leased.
class LeaseBoundsTest : public QObject {
    Q_OBJECT

    static bool atMost(double a, double b) { return a <= b || close(a, b); }

    static Vm wholeVm(Random& random, const std::string& id, int cores)
    {
        const double mips = 1000.0 * random.between(1, 2);
        return {.id = id,
                .cores = cores,
                .mips = mips,
                .pricePerHour = 3.6 * mips * random.between(1, 3),
                .billingPeriod = random.chance(0.7) ? 1.0 * random.between(2, 8) : 0,
                .bootTime = random.chance(0.3) ? 1.0 * random.between(1, 2) : 0};
    }

    /// All its times are whole seconds.
    static Scenario wholeScenario(Random& random, int tasks)
    {
        Scenario scenario;
        const int cores = random.chance(0.3) ? 2 : 1;
        const int types = random.below(3);
        for (int type = 0; type < types; ++type)
            scenario.vmTypes.push_back({wholeVm(random, "k" + std::to_string(type), type == 0 ? cores : 1),
                                        random.chance(0.4) ? 1.0 * random.between(1, 2) : kAbsent});
        if (types == 0 || random.chance(0.3)) {
            scenario.vms.push_back(wholeVm(random, "v", cores));
            scenario.vms.back().onDemand = types == 0 || random.chance(0.5);
        }
        if (types == 0) {
            scenario.vms.push_back(random.chance(0.5) ? scenario.vms.front() : wholeVm(random, "w", 1));
            scenario.vms.back().id = "w";
            scenario.vms.back().onDemand = random.chance(0.6);
        }
        scenario.network = {.edgeData = random.chance(0.3) ? EdgeData::Pull : EdgeData::Push,
                            .bandwidth = 1,
                            .pricePerMB = random.chance(0.2) ? 1.0 : 0.0};
        const bool arrivals = random.chance(0.4);
        const bool tables = types > 0 && random.chance(0.3);
        const double density = random.uniform() * 0.7;
        for (int index = 0; index < tasks; ++index) {
            Task task{.id = "t" + std::to_string(index),
                      .length = 2000.0 * random.between(1, 2),
                      .arrival = arrivals && random.chance(0.5) ? 1.0 * random.below(8) : 0};
            task.cores = random.between(1, cores);
            if (tables)
                task.details.edit().runtimes["k0"] = random.between(1, 4);
            for (const Task& parent : scenario.tasks) {
                if (random.chance(density))
                    scenario.edges.push_back({parent.id, task.id, 1.0 * random.below(3)});
            }
            scenario.tasks.push_back(task);
        }
        return scenario;
    }

    /// Any feature of the model, with types made from its VMs.
    static Scenario leasingScenario(Random& random, const ScenarioShape& shape)
    {
        Scenario scenario = randomScenario(random, shape);
        for (Vm& vm : scenario.vms) {
            if (scenario.vmTypes.empty() || random.chance(0.5)) {
                scenario.vmTypes.push_back({vm, random.chance(0.5) ? 1.0 * random.between(1, 3) : kAbsent});
                VmType& type = scenario.vmTypes.back();
                type.id = "like-" + vm.id;
                type.onDemand = false;
                type.billingPeriod = random.chance(0.5) ? 0 : 20 * random.uniform();
            }
            vm.onDemand = vm.onDemand || random.chance(0.3);
        }
        return scenario;
    }

    /// The same problem on a clock that runs so many times slower.
    static void stretch(Scenario& scenario, double factor)
    {
        const auto stretchVm = [&](Vm& vm) {
            vm.bootTime *= factor;
            vm.billingPeriod *= factor;
        };
        std::ranges::for_each(scenario.vms, stretchVm);
        std::ranges::for_each(scenario.vmTypes, stretchVm);
        for (Edge& edge : scenario.edges)
            edge.size *= factor;
        for (Task& task : scenario.tasks) {
            task.length *= factor;
            task.arrival *= factor;
        }
    }

    static Outcome boundsOn(const Scenario& scenario, const Objective& objective)
    {
        const auto problem = check(scenario).require();
        Progress progress;
        return bestConceivable(*problem, Eligibility(*problem), objective, progress);
    }

    struct Proof {
        Score best;
        double bound;
        bool infeasible;
    };

    /// The tree alone, from a random plan and a bound of 0, since loom or the bounds could hide its faults.
    static Proof searchTree(const Scenario& scenario, const Objective& objective, Random& random)
    {
        const auto problem = withPoolFor(Leasing::AnyNumber, check(scenario).require());
        const Eligibility eligibility(*problem);
        RunMonitor monitor;
        Search search(*problem, objective, {}, monitor);
        Candidate first{randomPlan(*problem, random)};
        search.evaluate(first);
        const Arguments none;
        Context context{*problem, eligibility, none, objective, search, random, monitor.progress};
        LeaseTree tree(context);
        while (!tree.complete())
            tree.runPass(SearchLimits::kEndless);
        return {search.best().score, search.lowerBound(), tree.provenInfeasible()};
    }

    static void addObjectives()
    {
        QTest::addColumn<int>("unused");
        for (const char* name : {"cost", "makespan", "mean-response", "max-vm-cost", "makespan+0.5*cost"})
            QTest::newRow(name) << 0;
    }

    static constexpr const char* kNineTasks =
        "'vmTypes': [{'id': 's1', 'pricePerHour': 1800, 'billingPeriod': 10}, {'id': 's2', 'pricePerHour': 720, "
        "'billingPeriod': 10}, {'id': 's3', 'pricePerHour': 360, 'billingPeriod': 10}], 'network': {'bandwidth': 1}, "
        "'tasks': [{'id': 't1', 'runtimes': {'s1': 2, 's2': 5, 's3': 8}}, {'id': 't2', 'runtimes': {'s1': 5, 's2': 12, "
        "'s3': 16}}, {'id': 't3', 'runtimes': {'s1': 3, 's2': 5, 's3': 9}}, {'id': 't4', 'runtimes': {'s1': 4, 's2': "
        "6, 's3': 10}}, {'id': 't5', 'runtimes': {'s1': 3, 's2': 8, 's3': 11}}, {'id': 't6', 'runtimes': {'s1': 4, "
        "'s2': 8, 's3': 11}}, {'id': 't7', 'runtimes': {'s1': 5, 's2': 8, 's3': 11}}, {'id': 't8', 'runtimes': {'s1': "
        "3, 's2': 6, 's3': 8}}, {'id': 't9', 'runtimes': {'s1': 5, 's2': 8, 's3': 14}}], 'edges': [{'from': 't1', "
        "'to': 't4', 'size': 1}, {'from': 't2', 'to': 't5', 'size': 2}, {'from': 't2', 'to': 't6', 'size': 2}, "
        "{'from': 't3', 'to': 't6', 'size': 2}, {'from': 't4', 'to': 't7', 'size': 1}, {'from': 't4', 'to': 't8', "
        "'size': 1}, {'from': 't5', 'to': 't8', 'size': 4}, {'from': 't6', 'to': 't9', 'size': 3}]";

private slots:
    void theSimplexSolvesAndBranches()
    {
        // The corner of x + 2y >= 4 and 3x + y >= 7 is (2, 1).
        LinearProgram program({2, 3}, 1e-9);
        program.require({{0, 1}, {1, 2}}, 4);
        program.require({{0, 3}, {1, 1}}, 7);
        QCOMPARE(program.solve(), LinearProgram::Status::Optimal);
        QCOMPARE(program.value(), 7.0);
        QCOMPARE(program[0], 2.0);
        program.require({{0, -1}}, -1);
        QCOMPARE(program.solve(), LinearProgram::Status::Optimal);
        QCOMPARE(program[1], 4.0);
        program.require({{1, -1}}, -3);
        QCOMPARE(program.solve(), LinearProgram::Status::Infeasible);
    }

    void boundsAndProofsAgreeWithEverySchedule_data() { addObjectives(); }
    void boundsAndProofsAgreeWithEverySchedule()
    {
        int feasible = 0;
        forSeeds(120, [&](Random& random) {
            const Scenario scenario = wholeScenario(random, random.between(2, 4));
            const Objective objective({.objective = QTest::currentDataTag(),
                                       .deadline = 1.0 * random.between(5, 12),
                                       .budget = random.chance(0.4) ? 1.0 * random.between(8, 40) : kAbsent});
            const double best = EverySchedule(scenario, objective).best();
            const Proof proof = searchTree(scenario, objective, random);
            QVERIFY(atMost(objective.score(boundsOn(scenario, objective)).value, best));
            QCOMPARE(proof.infeasible, proof.best.violation > 0);
            if (best == kInfinity && proof.infeasible)
                return;
            ++feasible;
            QVERIFY(!proof.infeasible && close(proof.bound + 1, proof.best.value + 1));
            // Only where leases are weighed against each other can a start between two seconds be better.
            const bool weighed = objective.budget() != kAbsent || objective.names("max-vm-cost");
            QVERIFY(weighed ? atMost(proof.best.value, best) : close(proof.best.value, best));
        });
        QVERIFY(feasible >= 60);
    }

    /// Too large for that, with times that are not whole.
    void theBoundsStayUnderTheProvenOptimum()
    {
        int tight = 0;
        forSeeds(100, [&](Random& random) {
            Scenario scenario = wholeScenario(random, 6);
            for (Task& task : scenario.tasks)
                task.length *= random.chance(0.1) ? 0 : 0.5 + random.uniform();
            stretch(scenario, std::pow(10, 9 * random.uniform() - 3));
            const double soonest = boundsOn(scenario, Objective({})).makespan;
            const Objective byDeadline({.objective = "cost", .deadline = soonest * (1 + random.uniform())});
            const Proof cheapest = searchTree(scenario, byDeadline, random);
            if (cheapest.infeasible)
                return;
            QVERIFY(close(cheapest.bound, cheapest.best.value));
            const double bound = boundsOn(scenario, byDeadline).cost;
            QVERIFY(atMost(bound, cheapest.best.value));
            tight += bound > 0.8 * cheapest.best.value;

            const Objective byBudget({.budget = cheapest.best.value});
            const Proof fastest = searchTree(scenario, byBudget, random);
            QVERIFY(!fastest.infeasible && atMost(fastest.best.value, byDeadline.deadline()));
            QVERIFY(atMost(boundsOn(scenario, byBudget).makespan, fastest.best.value));
        });
        QVERIFY(tight >= 40);
    }

    /// Each schedule's own makespan and cost are the tightest deadline and budget that it keeps.
    void theBoundsHoldForEveryAlgorithm()
    {
        forSeeds(40, [](Random& random) {
            Scenario scenario = leasingScenario(random, {.mostTasks = 12, .mostVms = 3});
            stretch(scenario, random.chance(0.5) ? 1 : std::pow(10, 9 * random.uniform() - 3));
            RunSettings settings{.objective = "cost+max-vm-cost+energy+mean-response", .evaluations = 1000};
            std::optional<std::pair<double, double>> common;
            for (const char* id : {"heft", "met", "fifo", "wqr", "sla-next-fit", "one-per-vm", "loom"}) {
                settings.algorithm = id;
                const Result result = runOn(scenario, settings);
                const std::pair bounds(result.lowerBound, result.makespanBound);
                QVERIFY2(!common || settings.algorithm == "loom" ||
                             (close(bounds.first, common->first) && close(bounds.second, common->second)),
                         id);
                common = bounds;
                const Outcome least = boundsOn(scenario, Objective({.objective = settings.objective,
                                                                    .deadline = metricOf(result, "makespan"),
                                                                    .budget = metricOf(result, "cost")}));
                QVERIFY2(atMost(least.makespan, metricOf(result, "makespan")), id);
                QVERIFY2(atMost(least.cost, metricOf(result, "cost")), id);
                QVERIFY2(atMost(least.maxVmCost, metricOf(result, "maxVmCost")), id);
                QVERIFY2(atMost(least.meanResponse, metricOf(result, "meanResponse")), id);
                QVERIFY2(scenario.datacenters.empty() || atMost(least.energy, metricOf(result, "energy")), id);
            }
        });
    }

    void noAlgorithmBeatsAProof_data() { addObjectives(); }
    void noAlgorithmBeatsAProof()
    {
        int proven = 0;
        forSeeds(30, [&](Random& random) {
            const Scenario scenario = leasingScenario(random, {.mostTasks = 4, .mostVms = 2, .entangled = false});
            RunSettings settings{.algorithm = "exact", .objective = QTest::currentDataTag(), .evaluations = 10'000};
            const Result exact = runOn(scenario, settings);
            QVERIFY(exact.optimal || (!scenario.datacenters.empty() && !exact.notes.empty()));
            proven += exact.optimal;
            for (const char* rival : {"heft", "fifo", "wqr", "sla-next-fit", "one-per-vm"}) {
                settings.algorithm = rival;
                QVERIFY2(atMost(exact.lowerBound, runOn(scenario, settings).answer()->value), rival);
            }
        });
        QVERIFY(proven >= 20);
    }

    void theCostBoundKnowsTheDeadline_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<double>("deadline");
        QTest::addColumn<double>("bound");
        const QString bySecond =
            "'vmTypes': [{'id': 'slow', 'pricePerHour': 3600}, {'id': 'fast', 'mips': 2000, 'pricePerHour': 14400}], ";
        const QString byPeriod = "'vmTypes': [{'id': 'k', 'pricePerHour': 36, 'billingPeriod': 100}], ";
        QTest::newRow("only the fast type") << bySecond + "'tasks': [{'id': 't', 'length': 10000}]" << 9.0 << 20.0;
        // Either task alone has time on the slow type, but not both.
        QTest::newRow("a path") << bySecond + "'tasks': [{'id': 'a', 'length': 10000}, {'id': 'b', 'length': 10000}], "
                                              "'edges': [{'from': 'a', 'to': 'b'}]"
                                << 15.0 << 30.0;
        // 60 s of work would fit three VMs, but each has time for one task only.
        QTest::newRow("whole tasks") << byPeriod + "'tasks': [{'id': 't', 'count': 5, 'length': 12000}]" << 20.0 << 5.0;
        // The serial task in the middle leaves 20 s for 120 s of work, on whichever side of it.
        QTest::newRow("a serial task") << byPeriod + "'tasks': [{'id': 'a', 'count': 60, 'length': 1000}, {'id': 'm', "
                                                     "'length': 50000}, {'id': 'z', 'count': 60, 'length': 1000}], "
                                                     "'edges': [{'from': 'a', 'to': 'm'}, {'from': 'm', 'to': 'z'}]"
                                       << 70.0 << 6.0;
        // One VM cannot do 280 s of work by 150, two pay two periods each, and three pay one each.
        QTest::newRow("whole periods") << byPeriod + "'tasks': [{'id': 't', 'count': 280, 'length': 1000}]" << 150.0
                                       << 3.0;
        QTest::newRow("a limit") << "'vmTypes': [{'id': 'k', 'pricePerHour': 36, 'billingPeriod': 100, 'limit': 2}], "
                                    "'tasks': [{'id': 't', 'count': 280, 'length': 1000}]"
                                 << 150.0 << 4.0;
        // Two VMs, and so two boots of 5 s.
        QTest::newRow("boots") << "'vmTypes': [{'id': 'k', 'pricePerHour': 3600, 'bootTime': 5}], 'tasks': [{'id': "
                                  "'t', 'count': 4, 'length': 5000}]"
                               << 15.0 << 30.0;
        // The second core is paid too, since the two tasks cannot run side by side.
        QTest::newRow("a path on two cores")
            << "'vmTypes': [{'id': 'k', 'cores': 2, 'pricePerHour': 3600}], 'tasks': [{'id': 'a', 'length': 5000}, "
               "{'id': 'b', 'length': 5000}], 'edges': [{'from': 'a', 'to': 'b'}]"
            << 15.0 << 10.0;
        // The cheap VM has time for six tasks, and the other four cost 3 each.
        QTest::newRow("a fixed pool") << "'vms': [{'id': 'cheap', 'pricePerHour': 3600}, {'id': 'dear', "
                                         "'pricePerHour': 10800}], 'tasks': [{'id': 't', 'count': 10, 'length': 1000}]"
                                      << 6.0 << 18.0;
    }

    void theCostBoundKnowsTheDeadline()
    {
        QFETCH(const QString, members);
        QFETCH(const double, deadline);
        QFETCH(const double, bound);
        const Result result =
            runOn(scenarioOf(members.toStdString()), {.algorithm = "heft", .objective = "cost", .deadline = deadline});
        QVERIFY2(std::abs(result.lowerBound - bound) < 1e-6, qPrintable(QString::number(result.lowerBound)));
    }

    void aBudgetRaisesTheMakespanBound()
    {
        // It pays for two VMs.
        const Scenario scenario = scenarioOf("'vmTypes': [{'id': 'k', 'pricePerHour': 36, 'billingPeriod': 100}], "
                                             "'tasks': [{'id': 't', 'count': 10, 'length': 10000}]");
        QCOMPARE(runOn(scenario, {.algorithm = "heft"}).makespanBound, 10.0);
        const double bound = runOn(scenario, {.algorithm = "heft", .budget = 2.5}).makespanBound;
        QVERIFY(bound > 49.99 && bound <= 50);
        const Result late = runOn(scenario, {.algorithm = "heft", .deadline = 40, .budget = 2.5});
        VERIFY_CONTAINS(join(late.notes, " ").c_str(), "this deadline within the budget");
    }

    void aDeadlineThatCannotBeMetGivesTheLeast()
    {
        const Scenario scenario = scenarioOf("'vmTypes': [{'id': 'k', 'pricePerHour': 1, 'bootTime': 30, 'limit': 2}], "
                                             "'tasks': [{'id': 't', 'count': 3, 'length': 100000}]");
        for (const char* id : {"heft", "fifo", "exact"}) {
            const Result result = runOn(scenario, {.algorithm = id, .objective = "cost", .deadline = 200});
            QVERIFY(!result.feasible());
            QCOMPARE(result.makespanBound, 230.0);
            VERIFY_CONTAINS(join(result.notes, " ").c_str(), "takes at least 230 s");
        }
    }

    void theHostsLimitTheVmsOfAType()
    {
        const Result result = runOn("'datacenters': [{'id': 'd', 'hosts': [{'id': 'h', 'cores': 2, 'mips': 1000}]}], "
                                    "'vmTypes': [{'id': 'k'}], 'tasks': [{'id': 't', 'count': 5, 'length': 1000}]",
                                    "fifo");
        QCOMPARE(result.makespanBound, 3.0);
    }

    void exactProvesTheCheapest_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<double>("deadline");
        QTest::addColumn<double>("cost");
        const QString gap =
            "'tasks': [{'id': 'x', 'length': 10000, 'cores': 2}, {'id': 'long', 'length': 500000, 'vm': 'own'}, "
            "{'id': 'y', 'length': 10000, 'cores': 2}], 'edges': [{'from': 'x', 'to': 'long'}, {'from': 'long', 'to': "
            "'y'}]";
        const QString wide = "{'id': 'wide', 'cores': 2, 'pricePerHour': 60, 'billingPeriod': 60, 'bootTime': 5";
        QTest::newRow("a type in a gap") << "'vms': [{'id': 'own'}], 'vmTypes': [" + wide + ", 'limit': 1}], " + gap
                                         << 600.0 << 2.0;
        QTest::newRow("on demand in a gap")
            << "'vms': [{'id': 'own'}, " + wide + ", 'onDemand': true}], " + gap << 600.0 << 2.0;
        QTest::newRow("a task held back") << "'vms': [{'id': 'own'}], 'vmTypes': [" + wide +
                                                 "}], 'tasks': [{'id': 'long', 'length': 100000, 'vm': 'own'}, "
                                                 "{'id': 'c', 'length': 10000, 'cores': 2}, {'id': 'x', 'length': "
                                                 "10000, 'cores': 2}], 'edges': [{'from': 'long', 'to': 'c'}]"
                                          << 110.0 << 1.0;
        QTest::newRow("the example of IC-PCP") << kNineTasks << 30.0 << 13.0;
    }

    void exactProvesTheCheapest()
    {
        QFETCH(const QString, members);
        QFETCH(const double, deadline);
        const Result result =
            runOn(scenarioOf(members.toStdString()), {.algorithm = "exact", .objective = "cost", .deadline = deadline});
        QTEST(result.answer()->value, "cost");
        QVERIFY(result.optimal);
    }

    void exactSaysWhyItHasNoProof_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<double>("deadline");
        QTest::addColumn<QString>("note");
        const QString chain = "'tasks': [{'id': 'a', 'length': 3000}, {'id': 'b', 'length': 2000, 'arrival': 9}]";
        QTest::newRow("time sharing")
            << "'vmTypes': [{'id': 'k', 'pricePerHour': 1, 'bootTime': 1, 'sharing': 'time'}], " + chain << 20.0
            << "does not handle";
        QTest::newRow("many tasks") << "'vmTypes': [{'id': 'k', 'pricePerHour': 1, 'bootTime': 1}], 'tasks': [{'id': "
                                       "'a', 'count': 40, 'length': 1000}, {'id': 'b', 'length': 1000, 'arrival': 90}]"
                                    << 100.0 << "up to 32 tasks";
        // A dispatcher could lease a second VM in the place of the first, and pay nothing for the gap.
        QTest::newRow("hosts") << "'datacenters': [{'id': 'd', 'hosts': [{'id': 'h', 'cores': 1, 'mips': 1000}]}], "
                                  "'vmTypes': [{'id': 'k', 'pricePerHour': 1}], "
                                  "'tasks': [{'id': 'a', 'length': 1000}, {'id': 'b', 'length': 1000, 'arrival': 9}]"
                               << 11.0 << "VM on one host";
        QTest::newRow("a deadline") << kNineTasks << 13.0 << "No schedule meets the constraints";
    }

    void exactSaysWhyItHasNoProof()
    {
        QFETCH(const QString, members);
        QFETCH(const double, deadline);
        QFETCH(const QString, note);
        const Result result = runOn(
            scenarioOf(members.toStdString()),
            {.algorithm = "exact", .objective = "cost+mean-response", .deadline = deadline, .evaluations = 20'000});
        QVERIFY(!result.optimal);
        VERIFY_CONTAINS(join(result.notes, " ").c_str(), note);
    }
};

CLOUDLOOM_TEST(LeaseBoundsTest)
#include "lease_bounds_test.moc"
