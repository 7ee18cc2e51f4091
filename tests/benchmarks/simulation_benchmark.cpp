#include "benchmarks/workloads.h"
#include "engine/run/runner.h"
#include "model/base/stopwatch.h"

#include <QCoreApplication>
#include <QProcess>

#include <sys/resource.h>
#include <thread>

namespace cloudloom::bench {
namespace {

/// The whole command in a process of its own, so that its peak memory is known.
void fifoOnCurie(benchmark::State& state)
{
    const auto path = publicData(state, kCurie);
    while (state.KeepRunning()) {
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/cloudloom",
                      {"run", QString::fromStdString(*path), "--algorithm", "fifo"});
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            state.SkipWithError("the run failed");
    }
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    state.counters["peakMB"] = static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
}
BENCHMARK(fifoOnCurie)->Unit(benchmark::kSecond)->UseRealTime()->Iterations(3);

/// With a logarithmic cost for each event, ten times the tasks take little more than ten times as long.
void roundRobinSimulation(benchmark::State& state, Sharing sharing)
{
    Scenario scenario = bagOfTasks(static_cast<int>(state.range()), 40);
    for (Vm& vm : scenario.vms)
        vm.sharing = sharing;
    const RunRequest request{std::make_shared<Scenario>(std::move(scenario)), {.algorithm = "round-robin"}};
    while (state.KeepRunning()) {
        const Timings seconds = execute(request).seconds;
        state.SetIterationTime(seconds.plan + seconds.simulate);
    }
}
BENCHMARK_CAPTURE(roundRobinSimulation, space, Sharing::Space)
    ->Arg(50'000)
    ->Arg(500'000)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(5);
BENCHMARK_CAPTURE(roundRobinSimulation, time, Sharing::Time)
    ->Arg(50'000)
    ->Arg(500'000)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(5);

/// From Stop to the validated result of a search.
void stopASearch(benchmark::State& state)
{
    const RunRequest request{std::make_shared<Scenario>(bagOfTasks(static_cast<int>(state.range()), 40)),
                             {.algorithm = "ga", .evaluations = 1'000'000'000}};
    while (state.KeepRunning()) {
        RunMonitor monitor;
        auto running = std::async(std::launch::async, [&] { return execute(request, monitor); });
        while (monitor.status().evaluations == 0)
            std::this_thread::sleep_for(std::chrono::milliseconds(7));
        const Stopwatch clock;
        monitor.stop();
        running.wait();
        state.SetIterationTime(clock.seconds());
    }
}
BENCHMARK(stopASearch)->Arg(5000)->Arg(100'000)->Unit(benchmark::kMillisecond)->UseManualTime()->Iterations(5);

} // namespace
} // namespace cloudloom::bench
