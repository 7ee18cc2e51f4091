#include "benchmarks/workloads.h"
#include "engine/exact/relaxation.h"
#include "engine/loom/critical_path_chain.h"
#include "engine/loom/load_chain.h"
#include "engine/planning/list_scheduling.h"
#include "engine/run/runner.h"
#include "engine/simulation/simulator.h"
#include "model/problem/check.h"

#include <ctime>

// What each specialised copy of the prediction kernel gains, and the inputs that once took too long.

namespace cloudloom::bench {
namespace {

std::shared_ptr<const Problem> problemFrom(Scenario scenario)
{
    return checkScenario(std::make_shared<Scenario>(std::move(scenario))).require();
}

/// Each task but the first ten has a parent.
Scenario withEdges(Scenario scenario, int cores)
{
    scenario.network.bandwidth = 125;
    for (Vm& vm : scenario.vms)
        vm.cores = cores;
    for (std::size_t task = 10; task < scenario.tasks.size(); ++task)
        scenario.edges.push_back({scenario.tasks[task - 1 - task * 7 % 10].id, scenario.tasks[task].id, 50});
    return scenario;
}

double microsecondsEach(auto&& work)
{
    const std::clock_t start = std::clock();
    int calls = 0;
    for (; std::clock() - start < CLOCKS_PER_SEC / 5; calls += 20) {
        for (int call = 0; call < 20; ++call)
            work();
    }
    return 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / calls;
}

/// One plan's times by the kernel with its timelines, as a list rule gets them.
double kernelMicroseconds(const Problem& problem, const Plan& plan)
{
    return microsecondsEach([&] {
        PlanBuilder builder(problem, Insertion::AtEnd);
        for (const int task : *plan.order)
            builder.place(task, builder.slotOn(task, plan.vmOf[task]));
        benchmark::DoNotOptimize(builder);
    });
}

/// Each of the evaluator's methods on one plan, by claiming the feature that rules out the quicker ones.
void copyInEvaluator(benchmark::State& state)
{
    const auto bag = problemFrom(bagOfTasks(5000, 40));
    const auto workflow = problemFrom(withEdges(bagOfTasks(5000, 40), 4));
    const Plan plan = planRoundRobin(*bag, Eligibility(*bag));
    const auto scoring = [&](const Problem& problem) {
        Evaluator evaluator(problem, true);
        Progress progress;
        return microsecondsEach([&] { benchmark::DoNotOptimize(evaluator.evaluate(plan, progress)); });
    };
    while (state.KeepRunning()) {
        state.counters = {{"bagLengths", scoring(*bag)},
                          {"bagTimes", scoring(bag->claiming(Feature::RuntimeTables))},
                          {"bagQueues", scoring(bag->claiming(Feature::Arrivals))},
                          {"workflowQueues", scoring(*workflow)},
                          {"workflowTimelines", kernelMicroseconds(*workflow, plan)},
                          {"workflowSimulator", scoring(workflow->claiming(Feature::Count))}};
    }
}
BENCHMARK(copyInEvaluator)->Iterations(1);

/// A move on the lanes, beside a move that the evaluator has to score.
void copyInLoom(benchmark::State& state, bool edges)
{
    const auto problem = problemFrom(edges ? withEdges(bagOfTasks(1000, 16), 1) : bagOfTasks(1000, 16));
    const Eligibility eligibility(*problem);
    const Objective objective({});
    Progress progress;
    const Lanes lanes(*problem, eligibility);
    const Prices prices = priceLanes(lanes, progress);
    const auto chain = edges ? makeCriticalPathChain(lanes, objective, 1) : makeLoadChain(lanes, prices, objective, 1);
    const Plan plan = planMct(*problem, eligibility, progress);
    Evaluator evaluator(*problem, true);
    const Round round{.moves = 1000, .bestValue = evaluator.evaluate(plan, progress).makespan};
    chain->restart({plan}, progress);
    while (state.KeepRunning()) {
        state.counters = {{"lanes", microsecondsEach([&] { chain->walk(round, progress); }) / 1000},
                          {"evaluator", microsecondsEach([&] { evaluator.evaluate(plan, progress); })}};
    }
}
BENCHMARK_CAPTURE(copyInLoom, loads, false)->Iterations(1);
BENCHMARK_CAPTURE(copyInLoom, paths, true)->Iterations(1);

/// A node of exact's tree, with all its bounds, beside one pass of the kernel over a whole plan.
void copyInExact(benchmark::State& state)
{
    const auto problem = problemFrom(withEdges(bagOfTasks(20, 3), 1));
    const Eligibility eligibility(*problem);
    const Objective objective({});
    Progress progress;
    const BestCase bestCase(*problem, eligibility, progress);
    Relaxation relaxation(bestCase, objective);
    const Plan plan = planMct(*problem, eligibility, progress);
    Domains domains{};
    std::ranges::transform(plan.vmOf, domains.begin(), bit);
    while (state.KeepRunning()) {
        state.counters = {{"node", microsecondsEach([&] { relaxation.ofAssignment(domains, kInfinity); })},
                          {"kernel", kernelMicroseconds(*problem, plan)}};
    }
}
BENCHMARK(copyInExact)->Iterations(1);

void earliestFinishAmongMany(benchmark::State& state, bool indexed)
{
    const auto bag = problemFrom(bagOfTasks(5000, 10'000));
    const Problem problem = indexed ? *bag : bag->claiming(Feature::Count);
    Progress progress;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(planMct(problem, Eligibility(problem), progress));
}
BENCHMARK_CAPTURE(earliestFinishAmongMany, index, true)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(earliestFinishAmongMany, scan, false)->Unit(benchmark::kMillisecond);

double wallSecondsOf(benchmark::State& state, const Scenario& scenario, const RunSettings& settings)
{
    const RunRequest request{std::make_shared<Scenario>(scenario), settings};
    const Stopwatch clock;
    if (execute(request).status != RunStatus::Finished)
        state.SkipWithError("the run failed");
    return clock.seconds();
}

/// The slowest whole run of any search, under a limit of 1 s, of 50,000 tasks on 10,000 VMs.
void searchesKeepTheirLimit(benchmark::State& state, const char* objective, bool edges)
{
    const Scenario scenario = edges ? withEdges(bagOfTasks(50'000, 10'000), 1) : bagOfTasks(50'000, 10'000);
    while (state.KeepRunning()) {
        double slowest = 0;
        for (const char* id :
             {"loom", "exact", "ga", "ga-mr", "pso", "pso-heuristic", "cluster-ga", "annealing", "nsga2"}) {
            const double seconds =
                wallSecondsOf(state, scenario, {.algorithm = id, .objective = objective, .timeLimit = 1});
            slowest = std::max(slowest, seconds);
            state.counters[id] = seconds;
        }
        state.SetIterationTime(slowest);
    }
}
BENCHMARK_CAPTURE(searchesKeepTheirLimit, bag, "makespan", false)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(searchesKeepTheirLimit, useAndTime, "use-and-time", false)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(searchesKeepTheirLimit, workflow, "makespan", true)->Apply(onceByOwnClock);

void heftWithOneDataset(benchmark::State& state, int tasks, int vms, const char* holders)
{
    Scenario scenario{.vms = {{.id = "v", .count = vms, .bandwidth = 100}}};
    scenario.datasets = {{"d", 100, {holders}}};
    scenario.tasks = {{.id = "t", .count = tasks, .length = 10'000}};
    scenario.tasks.front().details.edit().reads = {"d"};
    while (state.KeepRunning())
        state.SetIterationTime(wallSecondsOf(state, scenario, {.algorithm = "heft"}));
}
BENCHMARK_CAPTURE(heftWithOneDataset, oneReplica, 1000, 1000, "v-1")->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(heftWithOneDataset, everywhere, 10, 10'000, "v")->Apply(onceByOwnClock);

/// Tasks of 1 to 8 cores and three sizes of RAM, which arrive faster than 20 VMs can serve them.
void minMinScales(benchmark::State& state)
{
    const auto secondsFor = [&](int tasks) {
        Scenario scenario = bagOfTasks(tasks, 20);
        for (Vm& vm : scenario.vms) {
            vm.cores = 8;
            vm.ram = 8192;
        }
        for (int index = 0; index < tasks; ++index) {
            Task& task = scenario.tasks[index];
            task.cores = 1 << index % 4;
            task.arrival = 0.2 * index;
            task.details.edit().ram = 512 << index % 3;
        }
        const std::clock_t start = std::clock();
        wallSecondsOf(state, scenario, {.algorithm = "min-min"});
        return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    };
    while (state.KeepRunning()) {
        const double large = secondsFor(100'000);
        state.SetIterationTime(large);
        state.counters["timesAsLong"] = large / secondsFor(10'000);
    }
}
BENCHMARK(minMinScales)->Apply(onceByOwnClock);

/// The longest that Stop goes unheard while 49 million edges are built, over moments 0.25 s apart.
void stopWhileBuilding(benchmark::State& state)
{
    const auto scenario = std::make_shared<Scenario>(Scenario{.vms = {{.id = "v"}}});
    scenario->tasks = {{.id = "a", .count = 7000}, {.id = "b", .count = 7000}};
    scenario->edges = {{"a", "b", 1}};
    while (state.KeepRunning()) {
        double longest = 0;
        bool built = false;
        for (int moment = 1; !built; ++moment) {
            Progress stop;
            stop.cancelAfter(0.25 * moment);
            const Stopwatch clock;
            try {
                checkScenario(scenario, OnDemand::ByPlan, stop);
                built = true;
            } catch (const Cancelled&) {
                built = false;
            }
            longest = std::max(longest, clock.seconds() - 0.25 * moment);
        }
        state.SetIterationTime(longest);
    }
}
BENCHMARK(stopWhileBuilding)->Apply(onceByOwnClock);

} // namespace
} // namespace cloudloom::bench
