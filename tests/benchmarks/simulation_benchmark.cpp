#include "benchmarks/usage.h"
#include "benchmarks/workloads.h"
#include "engine/run/registry.h"
#include "engine/run/runner.h"
#include "engine/search/assignments.h"
#include "engine/search/search.h"
#include "engine/simulation/simulator.h"
#include "model/formats/import.h"
#include "model/problem/check.h"

#include <QTemporaryFile>

#include <ctime>

namespace cloudloom::bench {
namespace {

/// Processor time, which other work on the machine disturbs least. The best of some tries.
double leastCpuSeconds(int tries, const std::function<void()>& work)
{
    double least = kInfinity;
    for (int i = 0; i < tries; ++i) {
        const std::clock_t begin = std::clock();
        work();
        least = std::min(least, static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC);
    }
    return least;
}

/// Planning and simulating, beside SimGrid on the same tasks.
void engineAgainstSimGrid(benchmark::State& state, Sharing sharing, int tasks)
{
    Scenario scenario = bagOfTasks(tasks, 40);
    QByteArray input = sharing == Sharing::Time ? "time 40" : "space 40";
    for (Vm& vm : scenario.vms) {
        vm.sharing = sharing;
        input += ' ' + exactText(vm.mips);
    }
    for (const Task& task : scenario.tasks)
        input += ' ' + exactText(task.length);
    const auto problem = checkScenario(std::make_shared<Scenario>(std::move(scenario))).require();
    const Eligibility eligibility(*problem);
    const Objective objective({});
    const Arguments none;
    RunMonitor monitor;
    Search search(*problem, objective, {}, monitor);
    Random random(1, Random::Stream::Search);
    Context context{*problem, eligibility, none, objective, search, random, monitor.progress};
    while (state.KeepRunning()) {
        Schedule schedule;
        const double seconds = leastCpuSeconds(5, [&] {
            schedule = simulate(*problem, findAlgorithm("round-robin").solve(context).proposals.front().plan);
        });
        const QByteArrayList peer = measure(state, {builtProgram("cloudloom_simgrid")}, input, false).output.split(' ');
        const double makespan = schedule.makespan();
        if (!state.error_occurred() && std::abs(peer.back().trimmed().toDouble() / makespan - 1) > 1e-6)
            state.SkipWithError("the makespans differ");
        state.SetIterationTime(seconds);
        state.counters = {{"simGridSeconds", peer.front().toDouble()},
                          {"timesFaster", peer.front().toDouble() / seconds}};
    }
}
BENCHMARK_CAPTURE(engineAgainstSimGrid, space, Sharing::Space, 500'000)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(engineAgainstSimGrid, time, Sharing::Time, 50'000)->Apply(onceByOwnClock);

/// The evaluations a second of a whole run of ga, beside those of the simulator alone.
void engineScoresForGa(benchmark::State& state)
{
    constexpr int evaluations = 100'000;
    const auto scenario = std::make_shared<Scenario>(bagOfTasks(5000, 40));
    const auto problem = checkScenario(scenario).require();
    const Eligibility eligibility(*problem);
    Random random(1, Random::Stream::Search);
    const Plan plan = Assignments(*problem, eligibility).randomPlan(random);
    while (state.KeepRunning()) {
        const double simulating = leastCpuSeconds(50, [&] { benchmark::DoNotOptimize(simulate(*problem, plan)); });
        const auto secondsOn = [&](int threads) {
            return execute({scenario, {.algorithm = "ga", .evaluations = evaluations}, threads}).seconds.plan;
        };
        double alone = kInfinity;
        double shared = kInfinity;
        for (int i = 0; i < 5; ++i) {
            alone = std::min(alone, secondsOn(1));
            shared = std::min(shared, secondsOn(2));
        }
        state.SetIterationTime(alone);
        state.counters = {{"perSecond", evaluations / alone},
                          {"simulatorPerSecond", 1 / simulating},
                          {"timesMore", simulating * evaluations / alone},
                          {"gainOnTwoCores", alone / shared}};
    }
}
BENCHMARK(engineScoresForGa)->Apply(onceByOwnClock);

void engineReadsCurie(benchmark::State& state)
{
    const auto path = publicData(state, kCurie);
    while (state.KeepRunning()) {
        const double seconds = leastCpuSeconds(5, [&] { benchmark::DoNotOptimize(importFile(*path)); });
        double gzip = kInfinity;
        for (int i = 0; i < 5; ++i)
            gzip = std::min(gzip, measure(state, {"gzip", "-dc", QString::fromStdString(*path)}).cpuSeconds);
        state.SetIterationTime(seconds);
        state.counters = {{"gzipSeconds", gzip}, {"timesAsLong", seconds / gzip}};
    }
}
BENCHMARK(engineReadsCurie)->Apply(onceByOwnClock);

void engineRunsFifoOnCurie(benchmark::State& state)
{
    const auto path = publicData(state, kCurie);
    while (state.KeepRunning()) {
        const Usage usage =
            measure(state, {builtProgram("cloudloom"), "run", QString::fromStdString(*path), "--algorithm", "fifo"});
        state.SetIterationTime(usage.cpuSeconds);
        state.counters["peakMB"] = usage.peakBytes / 1e6;
    }
}
BENCHMARK(engineRunsFifoOnCurie)->Apply(onceByOwnClock);

/// Jobs of 1 to 64 cores and up to an hour, with estimates up to three times too long, that keep 256 cores 85% busy.
QByteArray syntheticTrace(int jobs)
{
    Random random(1, Random::Stream::Workload);
    std::string text = "; MaxProcs: 256\n";
    std::int64_t submit = 0;
    for (int job = 1; job <= jobs; ++job) {
        const int seconds = random.between(1, 3600);
        text += std::to_string(job) + ' ' + std::to_string(submit += random.below(300)) + " -1 " +
                std::to_string(seconds) + ' ' + std::to_string(1 << random.below(7)) + " -1 -1 -1 " +
                std::to_string(random.between(seconds, 3 * seconds)) + " -1 1 -1 -1 -1 -1 -1 -1 -1\n";
    }
    return QByteArray::fromStdString(text);
}

/// The whole command, from reading the trace to the validated result.
void engineScalesWithEasy(benchmark::State& state)
{
    const auto usageOf = [&](int jobs, int tries) {
        QTemporaryFile file;
        if (!file.open() || file.write(syntheticTrace(jobs)) < 0 || !file.flush())
            state.SkipWithError("the trace cannot be written");
        std::vector<Usage> usages(tries);
        for (Usage& usage : usages)
            usage = measure(state, {builtProgram("cloudloom"), "run", file.fileName(), "--algorithm", "easy"});
        return std::ranges::min(usages, {}, &Usage::cpuSeconds);
    };
    while (state.KeepRunning()) {
        const Usage small = usageOf(200'000, 2);
        const Usage large = usageOf(2'000'000, 2);
        state.SetIterationTime(large.cpuSeconds);
        state.counters = {{"timesAsLong", large.cpuSeconds / small.cpuSeconds},
                          {"bytesPerTask", (large.peakBytes - small.peakBytes) / 1'800'000},
                          {"peakMB", large.peakBytes / 1e6}};
    }
}
BENCHMARK(engineScalesWithEasy)->Apply(onceByOwnClock);

/// From Stop to the validated result of a search.
void engineStops(benchmark::State& state, const char* algorithm)
{
    const RunRequest request{std::make_shared<Scenario>(bagOfTasks(static_cast<int>(state.range()), 40)),
                             {.algorithm = algorithm, .evaluations = 1'000'000'000}};
    while (state.KeepRunning()) {
        RunMonitor monitor;
        auto running = std::async(std::launch::async, [&] { return execute(request, monitor); });
        while (monitor.status().evaluations < 100 &&
               running.wait_for(std::chrono::milliseconds(7)) != std::future_status::ready) {
        }
        const Stopwatch clock;
        monitor.stop();
        running.wait();
        state.SetIterationTime(clock.seconds());
    }
}
BENCHMARK_CAPTURE(engineStops, ga, "ga")->Arg(5000)->Arg(100'000)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(engineStops, loom, "loom")->Arg(5000)->Arg(100'000)->Apply(onceByOwnClock);

} // namespace
} // namespace cloudloom::bench
