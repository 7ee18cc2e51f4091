#include "benchmarks/workloads.h"
#include "engine/analysis/power.h"
#include "engine/run/runner.h"
#include "model/formats/import.h"

#include <ctime>

namespace cloudloom::bench {
namespace {

/// Each copy of a VM starts at another time of its day.
Scenario multiplied(Scenario day, int times)
{
    std::vector<Vm> vms;
    for (const Vm& vm : day.vms) {
        for (int copy = 0; copy < times; ++copy) {
            std::vector<double> load(vm.load.begin(), vm.load.end());
            std::ranges::rotate(load, load.begin() + copy * vm.load.size() / times);
            vms.push_back(vm);
            vms.back().id += '.' + std::to_string(copy);
            vms.back().load = NumberList(std::move(load));
        }
    }
    day.vms = std::move(vms);
    for (Host& host : day.datacenters.front().hosts)
        host.count *= times;
    return day;
}

/// A whole run of the PlanetLab day, with its check, bound, validation and metrics.
void services(benchmark::State& state, const RunSettings& settings, int times, double hostRam)
{
    const auto path = publicData(state, "planetlab/20110303.tar.gz");
    if (!path)
        return;
    const auto scenario = std::make_shared<Scenario>(multiplied(importFile(*path).scenario, times));
    for (Host& host : scenario->datacenters.front().hosts)
        host.ram = hostRam;
    for ([[maybe_unused]] const auto round : state) {
        const std::clock_t start = std::clock();
        const Result result = execute({scenario, settings, 1});
        state.SetIterationTime(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        if (!result.answer()) {
            state.SkipWithError(result.error.c_str());
            return;
        }
        state.counters["kWh"] = result.answer()->value / kJoulesPerKwh;
        state.counters["bound"] = result.lowerBound / kJoulesPerKwh;
        for (const char* id : {"migrations", "overloadShare"})
            state.counters[id] = findMetric(result.answer()->metrics, id).value_or(0);
    }
}

const bool kServicesRegistered = [] {
    std::vector<std::pair<std::string, RunSettings>> policies{{"static", {.algorithm = "static"}},
                                                              {"forecast", {.algorithm = "forecast"}}};
    for (const std::string detector : {"threshold", "iqr", "mad", "regression"}) {
        for (const std::string select : {"mmt", "least-load", "correlation", "random"})
            policies.push_back(
                {join({detector, select}, "+"),
                 {.algorithm = "consolidate", .arguments = {{"detector", detector}, {"select", select}}}});
    }
    for (const auto& [size, times, ram] :
         {std::tuple("day", 1, kAbsent), std::tuple("ram", 1, 4096.0), std::tuple("tenfold", 10, kAbsent)}) {
        for (auto& [name, settings] : policies) {
            settings.objective = "energy";
            benchmark::RegisterBenchmark(join({"services", size, name}, "/").c_str(), services, settings, times, ram)
                ->Apply(onceByOwnClock);
        }
    }
    return true;
}();

} // namespace
} // namespace cloudloom::bench
