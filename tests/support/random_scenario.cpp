#include "support/random_scenario.h"

#include "engine/analysis/eligibility.h"
#include "engine/analysis/objective.h"

#include <QtTest>

namespace cloudloom::test {
namespace {

class ScenarioDice {
public:
    ScenarioDice(Random& random, const ScenarioShape& shape)
        : m_random(random), m_shape(shape), m_round(random.chance(0.5))
    {
    }

    Scenario roll()
    {
        addVms();
        addHosts();
        addNetwork();
        addTasks();
        addEdges();
        return m_scenario;
    }

private:
    bool sometimes() { return m_random.chance(0.4); }
    double upTo(int most) { return m_round ? m_random.between(0, most) : m_random.uniform() * most; }
    std::string anyVm() { return m_random.pick(m_scenario.vms).id; }

    void addVms()
    {
        const bool wide = sometimes();
        const bool timeShared = m_shape.entangled && sometimes();
        const bool boots = m_random.chance(0.25);
        const int count = m_random.between(1, m_shape.mostVms);
        for (int i = 0; i < count; ++i) {
            m_scenario.vms.push_back({.id = "v" + std::to_string(i),
                                      .cores = wide ? m_random.between(1, 4) : 1,
                                      .mips = 500 * (1 + upTo(3)),
                                      .ram = sometimes() ? 100 * (2 + upTo(3)) : kAbsent,
                                      .bandwidth = m_random.chance(0.8) ? 2 + upTo(8) : kAbsent,
                                      .sharing = timeShared && m_random.chance(0.6) ? Sharing::Time : Sharing::Space,
                                      .pricePerHour = 100 * upTo(9),
                                      .billingPeriod = sometimes() ? 5.0 : 0.0,
                                      .bootTime = boots ? upTo(4) : 0,
                                      .onDemand = !m_shape.pinAll && i > 0 && m_random.chance(0.1),
                                      .cluster = sometimes() ? "c" : ""});
        }
    }

    void addHosts()
    {
        if (!sometimes())
            return;
        for (const std::string id : {"east", "west"}) {
            const Host host{.id = id + "-host",
                            .count = m_shape.mostVms,
                            .cores = 4,
                            .mips = 2000,
                            .idleWatts = upTo(50),
                            .busyWatts = 50 + upTo(50)};
            m_scenario.datacenters.push_back({id, static_cast<PlacementPolicy>(m_random.below(4)), {host}});
        }
        for (Vm& vm : m_scenario.vms)
            vm.host = sometimes() ? "west" : "";
        m_scenario.links.push_back({"east", "west", 1 + upTo(4), upTo(1), upTo(2)});
    }

    void addNetwork()
    {
        m_scenario.network = {.contention = m_shape.entangled && sometimes() ? Contention::Shared : Contention::None,
                              .edgeData = sometimes() ? EdgeData::Pull : EdgeData::Push,
                              .bandwidth = m_random.chance(0.2) ? 3 + upTo(5) : kAbsent,
                              .latency = sometimes() ? upTo(1) : 0,
                              .pricePerMB = upTo(1)};
        if (m_scenario.vms.size() > 1 && sometimes())
            m_scenario.links.push_back({"v1", "v0", 1 + upTo(4), upTo(2), upTo(2)});
        if (sometimes())
            m_scenario.client = Client{2 + upTo(8), sometimes() ? kAbsent : 2 + upTo(8)};
        const int datasets = m_shape.entangled && sometimes() ? 3 : 0;
        for (int i = 0; i < datasets; ++i)
            m_scenario.datasets.push_back({"d" + std::to_string(i), upTo(20), {anyVm(), anyVm()}});
    }

    void addTasks()
    {
        const bool arrivals = sometimes();
        const bool tables = m_random.chance(0.25);
        const bool pins = m_random.chance(0.25);
        const int count = m_random.between(1, m_shape.mostTasks);
        for (int i = 0; i < count; ++i) {
            Task task{.id = "t" + std::to_string(i),
                      .length = m_random.chance(0.1) ? 0 : 1000 * upTo(8),
                      .arrival = arrivals ? upTo(15) : 0};
            // Each task is made to fit one VM, so that none is rejected.
            const Vm& home = m_random.pick(m_scenario.vms);
            task.cores = m_random.between(1, home.cores);
            task.estimate = sometimes() ? task.length / kDefaultMips + upTo(5) : kAbsent;
            if (m_shape.pinAll || (pins && sometimes()))
                task.details.edit().vm = home.id;
            if (sometimes())
                addDetails(task.details.edit(), tables);
            m_scenario.tasks.push_back(task);
        }
    }

    void addDetails(TaskDetails& details, bool tables)
    {
        details.ram = 50 * upTo(4);
        details.bandwidth = upTo(2);
        details.deadline = sometimes() ? upTo(30) : kAbsent;
        details.input = upTo(10);
        details.output = upTo(10);
        for (const Dataset& dataset : m_scenario.datasets) {
            if (m_random.chance(0.6))
                details.reads.push_back(dataset.id);
        }
        for (const Vm& vm : m_scenario.vms) {
            if (tables && m_random.chance(0.8)) {
                details.runtimes[vm.id] = upTo(9);
                details.costs[vm.id] = upTo(5);
            }
        }
    }

    void addEdges()
    {
        if (sometimes())
            return;
        // Shuffled, so that file order is not already a topological one.
        std::vector<Task> tasks = m_scenario.tasks;
        m_random.shuffle(tasks);
        for (int child = 1; child < std::ssize(tasks); ++child) {
            for (int parent = 0; parent < child; ++parent) {
                if (m_random.chance(1.3 / (child + 1)))
                    m_scenario.edges.push_back({tasks[parent].id, tasks[child].id, upTo(12)});
            }
        }
    }

    Random& m_random;
    ScenarioShape m_shape;
    bool m_round;
    Scenario m_scenario;
};

} // namespace

Scenario randomScenario(Random& random, const ScenarioShape& shape)
{
    return ScenarioDice(random, shape).roll();
}

Scenario randomLeasingScenario(Random& random, const ScenarioShape& shape)
{
    Scenario scenario = randomScenario(random, shape);
    const auto mustBeListed = [&](const Vm& vm) {
        return std::ranges::any_of(scenario.tasks, [&](const Task& task) { return task.details->vm == vm.id; }) ||
               std::ranges::any_of(scenario.datasets,
                                   [&](const Dataset& data) { return std::ranges::count(data.replicas, vm.id) > 0; });
    };
    for (Vm vm : std::exchange(scenario.vms, {})) {
        vm.onDemand = false;
        if (!mustBeListed(vm) && random.chance(0.7)) {
            scenario.vmTypes.push_back({vm, random.chance(0.5) ? kAbsent : random.between(1, 3)});
        } else {
            vm.onDemand = random.chance(0.6);
            scenario.vms.push_back(vm);
        }
    }
    if (std::ranges::all_of(scenario.vms, &Vm::onDemand) && random.chance(0.5)) {
        for (Datacenter& datacenter : scenario.datacenters)
            datacenter.hosts.front().count = 2;
    }
    if (random.chance(0.3)) {
        scenario.workflows.push_back({"w", 1.0 * random.below(9), 20});
        for (Task& task : scenario.tasks)
            task.workflow = Label(random.chance(0.5) ? "w" : "");
    }
    return scenario;
}

Scenario randomUncertainScenario(Random& random, const ScenarioShape& shape)
{
    Scenario scenario = random.chance(0.5) ? randomLeasingScenario(random, shape) : randomScenario(random, shape);
    Names targets;
    for (const Vm& vm : scenario.vms)
        targets.push_back(vm.id);
    for (const VmType& type : scenario.vmTypes)
        targets.insert(targets.end(), {type.id, type.id + "-1"});
    for (const Datacenter& datacenter : scenario.datacenters)
        targets.insert(targets.end(), {datacenter.id, datacenter.hosts[0].id, datacenter.hosts[0].id + "-1"});
    Uncertainty& uncertainty = scenario.uncertainty;
    for (Noise* noise : {&uncertainty.runtime, &uncertainty.bandwidth}) {
        if (random.chance(0.3))
            *noise = {static_cast<Distribution>(random.below(5)), 0.4};
    }
    uncertainty.taskFailure = random.chance(0.3) ? 0.2 : 0;
    if (random.chance(0.4))
        uncertainty.checkpoint = {1.0 * random.between(1, 4), 0.5 * random.below(3)};
    for (int count = random.below(3); count > 0; --count)
        uncertainty.failures.push_back(
            {random.pick(targets), 1.0 * random.between(60, 200), random.chance(0.5) ? 1 : 0.7, 1.0 * random.below(9)});
    for (int count = random.below(5); count > 0; --count) {
        const double from = random.below(25);
        uncertainty.outages.push_back({random.pick(targets), from, from + random.below(12)});
    }
    if (random.chance(0.3))
        scenario.tasks[random.below(static_cast<int>(scenario.tasks.size()))].details.edit().overrun =
            random.chance(0.5) ? 0.5 : 3;
    return scenario;
}

void addRandomPower(Scenario& scenario, Random& random)
{
    const auto numbers = [&](int most, int least) {
        std::vector<double> values(random.between(1, 5));
        std::ranges::generate(values, [&] { return random.between(least, most); });
        if (random.chance(0.5))
            std::ranges::sort(values);
        return NumberList(std::move(values));
    };
    if (scenario.datacenters.empty()) {
        for (const std::string id : {"east", "west"})
            scenario.datacenters.push_back(
                {.id = id, .hosts = {{.id = id + "-host", .count = 5, .cores = 4, .mips = 2000, .busyWatts = 80}}});
        for (Vm& vm : scenario.vms)
            vm.host = random.chance(0.4) ? "west" : "";
    }
    for (Datacenter& site : scenario.datacenters) {
        Host& host = site.hosts.front();
        host.watts = random.chance(0.4) ? numbers(100, 0) : NumberList();
        host.sleepAfter = random.chance(0.4) ? random.below(4) : kAbsent;
        host.sleepWatts = random.chance(0.4) ? random.below(9) : 0;
        site.pue = random.chance(0.5) ? 1.5 : 1;
        site.carbon = random.chance(0.8) ? Signal{0.5 * random.between(1, 20), numbers(500, 0)} : Signal();
        site.pricePerKwh = random.chance(0.3) ? Signal{1.0 * random.between(1, 9), numbers(5, -2)} : Signal();
    }
    if (scenario.client && random.chance(0.8))
        scenario.client->datacenter = random.pick(scenario.datacenters).id;
}

void giveRandomObjective(RunRequest& request, Random& random)
{
    std::vector<ObjectiveInfo> infos = objectiveInfos();
    std::erase_if(infos, [](const ObjectiveInfo& info) { return !covers(info.scope, false); });
    request.settings.objective = random.pick(infos).id;
    request.anyObjective = true;
}

Plan randomPlan(const Problem& problem, Random& random)
{
    const Eligibility eligibility(problem);
    Plan plan;
    std::vector<double> priorities;
    for (int task = 0; task < problem.taskCount(); ++task) {
        plan.vmOf.push_back(random.pick(eligibility.vmsOf(task)));
        priorities.push_back(random.uniform());
    }
    plan.order = makeOrder(problem.graph().orderBy(priorities));
    return plan;
}

void forSeeds(int count, const std::function<void(Random&)>& property)
{
    for (int seed = 1; seed <= count; ++seed) {
        Random random(seed, Random::Stream::Workload);
        try {
            property(random);
        } catch (const std::exception& error) {
            QFAIL(qPrintable(QString("With seed %1: %2").arg(seed).arg(error.what())));
        }
        if (QTest::currentTestFailed()) {
            qWarning("It failed with seed %d", seed);
            return;
        }
    }
}

} // namespace cloudloom::test
