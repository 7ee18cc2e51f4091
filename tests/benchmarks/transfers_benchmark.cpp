#include "benchmarks/workloads.h"
#include "engine/algorithms/starting_plans.h"
#include "engine/analysis/ranks.h"
#include "engine/generators/generator.h"
#include "engine/loom/loom.h"
#include "engine/planning/list_scheduling.h"
#include "model/formats/import.h"
#include "model/problem/check.h"

#include <ctime>

// What loom's chains for workflows gain over moves of whole plans, in the same CPU time.

namespace cloudloom::bench {
namespace {

/// The makespan that loom has after so many seconds of one core.
double makespanAfter(double seconds, const Problem& problem, const Objective& objective, std::uint64_t seed)
{
    const Eligibility eligibility(problem);
    const Arguments none;
    RunMonitor monitor;
    Search search(problem, objective, {}, monitor);
    search.afterEachStep([&, start = std::clock()] {
        if (static_cast<double>(std::clock() - start) >= seconds * CLOCKS_PER_SEC)
            monitor.stop();
    });
    Random random(seed, Random::Stream::Search);
    Context context{problem, eligibility, none, objective, search, random, search.progress()};
    Loom(context, startingPlans(context)).runEpochsFor(SearchLimits::kEndless);
    return search.best().outcome.makespan;
}

/// Layered graphs on 8 VMs, whose transfers take in turn 1, 2 and 3 times as long as their tasks.
std::vector<Scenario> heavyGraphs(double tasks, int count = 3)
{
    std::vector<Scenario> graphs;
    for (int seed = 1; seed <= count; ++seed) {
        const Scenario platform = generate(findGenerator("platform"), {{"vms", 8.0}, {"datacenters", 0.0}}, seed);
        const Arguments shape{{"tasks", tasks}, {"width", std::round(std::sqrt(tasks))}, {"ccr", 1.0 + (seed - 1) % 3}};
        graphs.push_back(generate(findGenerator("layered"), shape, seed, platform));
    }
    return graphs;
}

Scenario under(const std::string& rules, Scenario scenario)
{
    if (rules.starts_with("pull"))
        scenario.network.edgeData = EdgeData::Pull;
    if (rules.ends_with("Shared"))
        scenario.network.contention = Contention::Shared;
    if (rules != "datasets")
        return scenario;
    return generate(findGenerator("datasets"), {{"datasets", 20.0}, {"size", 1000.0}}, 1, scenario);
}

/// The percent by which the makespan is shorter. A budget that every plan meets makes loom move whole plans, and an
/// unknown feature makes it simulate them.
void transfersInLoom(benchmark::State& state, const std::string& workload)
{
    constexpr double seconds = 0.5;
    std::vector<Scenario> scenarios;
    if (const auto tasks = parseNumber(workload))
        scenarios = heavyGraphs(*tasks);
    else if (const auto path = publicData(state, "dax/" + workload + ".xml"))
        scenarios = {importFile(*path).scenario};
    while (state.KeepRunning()) {
        const std::clock_t start = std::clock();
        for (const char* rules : {"pull", "pushShared", "pullShared", "datasets"}) {
            for (const Scenario& scenario : scenarios) {
                const auto problem = checkScenario(std::make_shared<Scenario>(under(rules, scenario))).require();
                const Problem plain = Lanes::estimates(*problem) ? problem->claiming(Feature::Count) : *problem;
                const double share = makespanAfter(seconds, *problem, Objective({}), 1) /
                                     makespanAfter(seconds, plain, Objective({.budget = 1e18}), 1);
                state.counters[rules] += 100 * (1 - share) / static_cast<double>(scenarios.size());
            }
        }
        state.SetIterationTime(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
}

const bool kTransfersRegistered = [] {
    for (const std::string name :
         {"50", "300", "Montage_100", "Montage_1000", "CyberShake_30", "CyberShake_1000", "Inspiral_100"})
        benchmark::RegisterBenchmark(("transfersInLoom/" + name).c_str(), transfersInLoom, name)->Apply(onceByOwnClock);
    return true;
}();

/// The percent by which 3 s end above the better of that run and a longer one with another seed.
void transfersBesideLongRuns(benchmark::State& state)
{
    constexpr int count = 6;
    while (state.KeepRunning()) {
        const std::clock_t start = std::clock();
        for (const Scenario& scenario : heavyGraphs(50, count)) {
            const auto problem = checkScenario(std::make_shared<Scenario>(scenario)).require();
            const double brief = makespanAfter(3, *problem, Objective({}), 1);
            const double above = 100 * std::max(brief / makespanAfter(15, *problem, Objective({}), 2) - 1, 0.0);
            state.counters["mean%"] += above / count;
            state.counters["worst%"] = std::max<double>(state.counters["worst%"], above);
        }
        state.SetIterationTime(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
}
BENCHMARK(transfersBesideLongRuns)->Apply(onceByOwnClock);

/// Microseconds to score HEFT's plan for a graph of 300 tasks.
void transfersInEvaluator(benchmark::State& state, const char* rules, bool replayed)
{
    const auto problem = checkScenario(std::make_shared<Scenario>(under(rules, heavyGraphs(300).front()))).require();
    const Problem scored = replayed ? *problem : problem->claiming(Feature::Count);
    const Eligibility eligibility(*problem);
    Progress progress;
    const Plan plan = planByEarliestFinish(*problem, eligibility,
                                           problem->graph().orderBy(upwardRanks(*problem, eligibility, progress)),
                                           Insertion::IntoGaps, progress);
    Evaluator evaluator(scored, true);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(evaluator.evaluate(plan, progress));
}

const bool kReplayRegistered = [] {
    for (const char* rules : {"pushShared", "pullShared", "datasets"}) {
        for (const bool replayed : {true, false}) {
            const std::string name =
                std::string("transfersInEvaluator/") + rules + (replayed ? "/replay" : "/simulator");
            benchmark::RegisterBenchmark(name.c_str(), transfersInEvaluator, rules, replayed)
                ->Unit(benchmark::kMicrosecond);
        }
    }
    return true;
}();

} // namespace
} // namespace cloudloom::bench
