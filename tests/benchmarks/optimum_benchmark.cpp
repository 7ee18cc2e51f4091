#include "benchmarks/workloads.h"
#include "engine/base/random.h"
#include "engine/bounds/bounds.h"
#include "engine/generators/generator.h"
#include "engine/run/runner.h"
#include "model/formats/import.h"
#include "model/problem/check.h"

namespace cloudloom::bench {
namespace {

/// On one core. The time is added to the benchmark's.
class Trials {
public:
    explicit Trials(benchmark::State& state) : m_state(state) {}
    ~Trials() { m_state.SetIterationTime(m_seconds); }

    Result run(const Scenario& scenario, const char* algorithm, double timeLimit = kAbsent)
    {
        return run(scenario, {.algorithm = algorithm, .timeLimit = timeLimit});
    }

    Result run(const Scenario& scenario, const RunSettings& settings)
    {
        Result result = execute({std::make_shared<Scenario>(scenario), settings, 1});
        m_seconds += result.seconds.plan;
        return result;
    }

    /// Adds to a counter that holds the mean over so many.
    void average(const char* name, double value, int count) { m_state.counters[name] += value / count; }
    void worst(const char* name, double value)
    {
        m_state.counters[name] = std::max<double>(m_state.counters[name], value);
    }

private:
    benchmark::State& m_state;
    double m_seconds = 0;
};

/// The argument in seconds. 0 stands for the default budget, whose result is the same on any machine.
double timeLimitOf(const benchmark::State& state)
{
    return state.range() > 0 ? static_cast<double>(state.range()) : kAbsent;
}

double percentAboveBound(const Result& result)
{
    return 100 * (result.answer()->value / result.lowerBound - 1);
}

double percentUnder(const Result& result, const Result& rival)
{
    return 100 * (1 - result.answer()->value / rival.answer()->value);
}

/// A layered random graph on VMs of 1000 to 4000 MIPS. Its width and its share of communication vary with the seed.
Scenario randomWorkflow(int tasks, int vms, int seed, Arguments ofPlatform = {})
{
    ofPlatform.insert({{"vms", 1.0 * vms}, {"datacenters", 0.0}});
    const Scenario platform = generate(findGenerator("platform"), ofPlatform, seed);
    const double width = std::round(std::sqrt(tasks) * (seed % 2 == 0 ? 1 : 1.5));
    const double ccr = std::array{0.2, 1.0, 3.0}[seed % 3];
    return generate(findGenerator("layered"), {{"tasks", 1.0 * tasks}, {"width", width}, {"ccr", ccr}}, seed, platform);
}

void optimumOfBraun(benchmark::State& state)
{
    const auto folder = publicData(state, "etc/u_");
    while (state.KeepRunning()) {
        Trials trials(state);
        for (const std::string consistency : {"c_", "i_", "s_"}) {
            for (const char* spread : {"hihi", "hilo", "lohi", "lolo"}) {
                const Scenario scenario = importFile(*folder + consistency + spread + ".0").scenario;
                const double gap = percentAboveBound(trials.run(scenario, "loom", timeLimitOf(state)));
                state.counters[consistency + spread] = gap;
                trials.average("meanGap%", gap, 12);
                trials.worst("worstGap%", gap);
            }
        }
    }
}
BENCHMARK(optimumOfBraun)->Arg(0)->Arg(10)->Apply(onceByOwnClock);

/// With the default budget, on matrices of other sizes.
void optimumOfGeneratedMatrices(benchmark::State& state)
{
    while (state.KeepRunning()) {
        Trials trials(state);
        for (const std::string consistency : {"consistent", "inconsistent", "semi"}) {
            const Arguments shape{{"tasks", 1024.0}, {"machines", 32.0}, {"consistency", consistency}};
            state.counters[consistency] =
                percentAboveBound(trials.run(generate(findGenerator("braun"), shape, 1), "loom"));
        }
    }
}
BENCHMARK(optimumOfGeneratedMatrices)->Apply(onceByOwnClock);

void optimumOfRandomWorkflows(benchmark::State& state)
{
    constexpr int seeds = 6;
    while (state.KeepRunning()) {
        Trials trials(state);
        for (int seed = 1; seed <= seeds; ++seed) {
            const Scenario scenario = randomWorkflow(50, 8, seed);
            const Result result = trials.run(scenario, "loom", timeLimitOf(state));
            trials.average("underHeft%", percentUnder(result, trials.run(scenario, "heft")), seeds);
            trials.average("meanGap%", percentAboveBound(result), seeds);
        }
    }
}
BENCHMARK(optimumOfRandomWorkflows)->Arg(0)->Arg(3)->Apply(onceByOwnClock);

/// The seeds that give transfers as long as the tasks, or three times as long.
constexpr std::array kHeavySeeds{1, 2, 4, 5, 7, 8, 10, 11};

/// On graphs that exact can settle: how far the quick bound lies under the optimum, and loom's plan above it.
void optimumWhoseGap(benchmark::State& state)
{
    constexpr int count = kHeavySeeds.size();
    while (state.KeepRunning()) {
        Trials trials(state);
        for (const int seed : kHeavySeeds) {
            const Scenario scenario = randomWorkflow(22, 4, seed);
            const Result exact = trials.run(scenario, "exact");
            const double optimum = exact.answer()->value;
            trials.worst("worstGapOfExact%", percentAboveBound(exact));
            trials.average("aboveQuickBound%", 100 * (optimum / exact.makespanBound - 1), count);
            trials.average("loomAbove%", 100 * (trials.run(scenario, "loom").answer()->value / optimum - 1), count);
        }
    }
}
BENCHMARK(optimumWhoseGap)->Apply(onceByOwnClock);

/// Eight graphs on 8 VMs, of 50 tasks unless the variant says otherwise.
void optimumOfHeavyTransfers(benchmark::State& state, const std::string& variant)
{
    constexpr int count = kHeavySeeds.size();
    const Arguments ofPlatform{{"cores", variant == "cores" ? 4.0 : 1.0},
                               {"datacenters", variant == "sites" ? 2.0 : 0.0}};
    while (state.KeepRunning()) {
        Trials trials(state);
        for (const int seed : kHeavySeeds) {
            Scenario scenario = randomWorkflow(variant == "hundred" ? 100 : 50, 8, seed, ofPlatform);
            scenario.network.edgeData = variant == "pulled" ? EdgeData::Pull : EdgeData::Push;
            scenario.network.contention = variant == "contention" ? Contention::Shared : Contention::None;
            Random random(seed, Random::Stream::Search);
            for (std::size_t task = 0; variant == "unrelated" && task < scenario.tasks.size(); ++task) {
                for (const Vm& vm : scenario.vms)
                    scenario.tasks[task].details.edit().runtimes[vm.id] =
                        scenario.tasks[task].length / (1000 + 3000 * random.uniform());
            }
            const Result result = trials.run(scenario, "loom", timeLimitOf(state));
            trials.average("toQuickBound%", 100 * (result.answer()->value / result.makespanBound - 1), count);
            trials.average("meanGap%", percentAboveBound(result), count);
            trials.worst("worstGap%", percentAboveBound(result));
        }
    }
}

const bool kHeavyTransfersRegistered = [] {
    for (const std::string variant : {"plain", "unrelated", "cores", "sites", "hundred", "pulled", "contention"})
        benchmark::RegisterBenchmark(("optimumOfHeavyTransfers/" + variant).c_str(), optimumOfHeavyTransfers, variant)
            ->Arg(0)
            ->Arg(3)
            ->Apply(onceByOwnClock);
    return true;
}();

/// What a run pays for the bound on a log's mean wait.
void optimumBoundOfWait(benchmark::State& state, const std::string& file)
{
    const auto path = publicData(state, "swf/" + file);
    if (!path)
        return;
    const auto problem = checkScenario(std::make_shared<Scenario>(importFile(*path).scenario)).require();
    const Eligibility eligibility(*problem);
    const Objective objective({.objective = "meanWait"});
    Progress progress;
    while (state.KeepRunning())
        state.counters["bound"] =
            objective.leastScore(*problem, bestConceivable(*problem, eligibility, objective, progress));
}
BENCHMARK_CAPTURE(optimumBoundOfWait, kth, "KTH-SP2-1996-2.1-cln.swf.gz")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(optimumBoundOfWait, curie, "CEA-Curie-2011-2.1-cln.swf.gz")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(optimumBoundOfWait, lublin, "lublin_256.swf")->Unit(benchmark::kMillisecond);

void optimumOfPegasus(benchmark::State& state, const std::string& name)
{
    const auto path = publicData(state, "dax/" + name + ".xml");
    while (state.KeepRunning()) {
        Trials trials(state);
        const Scenario scenario = importFile(*path).scenario;
        const Result result = trials.run(scenario, "loom");
        state.counters = {{"underHeft%", percentUnder(result, trials.run(scenario, "heft"))},
                          {"gap%", percentAboveBound(result)}};
    }
}

const bool kPegasusRegistered = [] {
    for (const std::string name : {"Montage_100", "Montage_1000", "CyberShake_30", "CyberShake_1000", "Epigenomics_24",
                                   "Epigenomics_997", "Inspiral_100", "Sipht_30"})
        benchmark::RegisterBenchmark(("optimumOfPegasus/" + name).c_str(), optimumOfPegasus, name)
            ->Apply(onceByOwnClock);
    return true;
}();

/// Workflows on 3 VMs, with the default budget.
void optimumByProof(benchmark::State& state)
{
    constexpr int seeds = 6;
    while (state.KeepRunning()) {
        Trials trials(state);
        for (int seed = 1; seed <= seeds; ++seed) {
            const Result result = trials.run(randomWorkflow(static_cast<int>(state.range()), 3, seed), "exact");
            trials.average("provenShare", result.optimal, seeds);
            trials.worst("worstGap%", percentAboveBound(result));
            trials.worst("mostSeconds", result.seconds.plan);
        }
    }
}
BENCHMARK(optimumByProof)->Arg(10)->Arg(20)->Apply(onceByOwnClock);

/// The least cost of such workflows by 1.5 times HEFT's makespan, on three types that are dearer for their speed
/// the faster they are. A billing period is half that makespan.
void optimumOfLeasesByProof(benchmark::State& state)
{
    constexpr int seeds = 6;
    while (state.KeepRunning()) {
        Trials trials(state);
        for (int seed = 1; seed <= seeds; ++seed) {
            Scenario scenario = randomWorkflow(static_cast<int>(state.range()), 1, seed);
            for (const int speed : {1, 2, 4})
                scenario.vmTypes.push_back({{.id = "x" + std::to_string(speed),
                                             .mips = 1000.0 * speed,
                                             .bandwidth = scenario.vms.front().bandwidth,
                                             .pricePerHour = speed * (0.1 + 0.02 * speed)}});
            scenario.vms.clear();
            const double soon = trials.run(scenario, "heft").answer()->value;
            for (VmType& type : scenario.vmTypes)
                type.billingPeriod = soon / 2;
            const Result result =
                trials.run(scenario, {.algorithm = "exact", .objective = "cost", .deadline = 1.5 * soon});
            trials.average("provenShare", result.optimal, seeds);
            trials.worst("worstGap%", percentAboveBound(result));
            trials.worst("mostSeconds", result.seconds.plan);
        }
    }
}
BENCHMARK(optimumOfLeasesByProof)->Arg(10)->Arg(15)->Apply(onceByOwnClock);

/// What every run of Montage_1000 on nine types pays for its bounds.
void optimumBoundsOnTypes(benchmark::State& state, const RunSettings& settings)
{
    const auto folder = publicData(state, "");
    if (!folder)
        return;
    const ImportOptions options{
        .platform = std::make_shared<Scenario>(importFile(*folder + "leasing/nine-types.cloudloom").scenario)};
    const auto problem =
        checkScenario(std::make_shared<Scenario>(importFile(*folder + "dax/Montage_1000.xml", options).scenario))
            .require();
    const Eligibility eligibility(*problem);
    const Objective objective(settings);
    Progress progress;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(bestConceivable(*problem, eligibility, objective, progress));
}
BENCHMARK_CAPTURE(optimumBoundsOnTypes, makespan, RunSettings())->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(optimumBoundsOnTypes, deadline, RunSettings{.objective = "cost", .deadline = 131})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(optimumBoundsOnTypes, budget, RunSettings{.budget = 5})->Unit(benchmark::kMillisecond);

} // namespace
} // namespace cloudloom::bench
