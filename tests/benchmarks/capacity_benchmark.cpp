#include "engine/capacity/pool_simulation.h"
#include "engine/capacity/sizing.h"

#include <benchmark/benchmark.h>

namespace cloudloom::bench {
namespace {

CapacityPlan planWithLoad(double load)
{
    return {.classes = {{"strict", 0.3 * load, 3, 0.95}, {"relaxed", 0.7 * load, 5, 0.8}}};
}

void sizeByFormula(benchmark::State& state)
{
    const CapacityPlan plan = planWithLoad(static_cast<double>(state.range()));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(sizeServers(plan));
}
BENCHMARK(sizeByFormula)->Arg(100'000)->Unit(benchmark::kMicrosecond);

/// One server above the load, so that most requests wait. The items are requests.
void simulatePool(benchmark::State& state, Discipline discipline)
{
    const Scenario scenario{.capacity = planWithLoad(static_cast<double>(state.range()))};
    const PoolSimulation simulation(scenario);
    const Progress unwatched;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(simulation.measure(discipline, static_cast<int>(state.range()) + 1, unwatched));
    state.SetItemsProcessed(state.iterations() * (simulation.requests() + simulation.warmUp()));
}
BENCHMARK_CAPTURE(simulatePool, fcfs, Discipline::FirstCome)
    ->Arg(30)
    ->Arg(1000)
    ->Arg(100'000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(simulatePool, headOfLine, Discipline::HeadOfLine)->Arg(30)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(simulatePool, probabilityDependent, Discipline::ProbabilityDependent)
    ->Arg(30)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cloudloom::bench
