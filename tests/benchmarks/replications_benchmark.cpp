
#include "benchmarks/workloads.h"
#include "engine/run/runner.h"
#include "model/formats/import.h"

#include <ctime>

namespace cloudloom::bench {
namespace {

/// HEFT's plan for Montage_1000 on the five default VMs, on one thread, with every metric of every draw.
void replications(benchmark::State& state, Uncertainty uncertainty, int draws)
{
    const auto path = publicData(state, "dax/Montage_1000.xml");
    if (!path)
        return;
    Scenario scenario = importFile(*path).scenario;
    scenario.uncertainty = std::move(uncertainty);
    const RunRequest request{
        std::make_shared<Scenario>(std::move(scenario)), {.algorithm = "heft", .replications = draws}, 1};
    for ([[maybe_unused]] const auto round : state) {
        const std::clock_t start = std::clock();
        const Result result = execute(request);
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        state.SetIterationTime(seconds);
        state.counters["draws/s"] = static_cast<double>(result.replications->draws.size()) / seconds;
    }
}
BENCHMARK_CAPTURE(replications, runtimes, Uncertainty{.runtime = {.variation = 0.3}}, 10'000)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(replications, bandwidths, Uncertainty{.runtime = {.variation = 0.3}, .bandwidth = {.variation = 0.3}},
                  10'000)
    ->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(replications, failures, Uncertainty{.runtime = {.variation = 0.3}, .failures = {{"vm5", 500, 1, 60}}},
                  1000)
    ->Apply(onceByOwnClock);

} // namespace
} // namespace cloudloom::bench
