#include "benchmarks/workloads.h"
#include "engine/run/runner.h"
#include "model/formats/import.h"

namespace cloudloom::bench {
namespace {

/// The whole run: checks, bounds, planning, simulation, validation and metrics.
void timeRun(benchmark::State& state, Scenario scenario, const char* algorithm, const Arguments& arguments = {})
{
    const RunRequest request{std::make_shared<Scenario>(std::move(scenario)), {algorithm, arguments}};
    while (state.KeepRunning()) {
        if (execute(request).status != RunStatus::Finished)
            state.SkipWithError("the run failed");
    }
}

void onCurie(benchmark::State& state, const char* algorithm)
{
    if (const auto path = publicData(state, kCurie))
        timeRun(state, importFile(*path).scenario, algorithm);
}
BENCHMARK_CAPTURE(onCurie, easy, "easy")->Unit(benchmark::kSecond)->Iterations(3);
BENCHMARK_CAPTURE(onCurie, conservative, "conservative")->Unit(benchmark::kSecond)->Iterations(3);
BENCHMARK_CAPTURE(onCurie, heft, "heft")->Unit(benchmark::kSecond)->Iterations(3);

void easyOnCurie(benchmark::State& state, const std::string& order, const std::string& backfill,
                 const std::string& estimates)
{
    if (const auto path = publicData(state, kCurie))
        timeRun(state, importFile(*path).scenario, "easy",
                {{"order", order}, {"backfill", backfill}, {"estimates", estimates}});
}
BENCHMARK_CAPTURE(easyOnCurie, shortestBackfilled, "arrival", "shortest", "given")
    ->Unit(benchmark::kSecond)
    ->Iterations(3);
BENCHMARK_CAPTURE(easyOnCurie, wfp, "wfp", "queue", "given")->Unit(benchmark::kSecond)->Iterations(3);
BENCHMARK_CAPTURE(easyOnCurie, predicted, "arrival", "shortest", "predicted")->Unit(benchmark::kSecond)->Iterations(3);

void listRule(benchmark::State& state, const char* algorithm, Shape shape)
{
    timeRun(state, shaped(shape, static_cast<int>(state.range(0)), static_cast<int>(state.range(1))), algorithm);
}
BENCHMARK_CAPTURE(listRule, minMinBag, "min-min", Shape::Bag)->Args({5000, 40})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(listRule, minMinMatrix, "min-min", Shape::Matrix)->Args({5000, 40})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(listRule, sufferageBag, "sufferage", Shape::Bag)->Args({5000, 40})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(listRule, heftBag, "heft", Shape::Bag)->Args({10'000, 100})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(listRule, heftWorkflow, "heft", Shape::Workflow)->Args({10'000, 100})->Unit(benchmark::kMillisecond);

/// On so many VMs, a look at each for every task would show.
void queueOnManyVms(benchmark::State& state, const char* algorithm, Shape shape)
{
    timeRun(state, shaped(shape, 50'000, 10'000), algorithm);
}
BENCHMARK_CAPTURE(queueOnManyVms, fifoBag, "fifo", Shape::Bag)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(queueOnManyVms, fifoWorkflow, "fifo", Shape::Workflow)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(queueOnManyVms, wqrBag, "wqr", Shape::Bag)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cloudloom::bench
