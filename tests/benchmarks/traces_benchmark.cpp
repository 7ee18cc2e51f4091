#include "benchmarks/workloads.h"
#include "engine/run/runner.h"
#include "model/formats/import.h"

#include <ctime>

namespace cloudloom::bench {
namespace {

constexpr const char* kKthLog = "swf/KTH-SP2-1996-2.1-cln.swf.gz";

/// The least value of easy, in any order and with either kind of estimate.
double bestOfEasy(const std::shared_ptr<const Scenario>& scenario, const char* objective)
{
    double best = kInfinity;
    const Names orders{"arrival", "shortest", "area", "wfp"};
    for (const std::string& order : orders) {
        for (const std::string& backfill : orders) {
            for (const std::string estimates : {"given", "predicted"}) {
                const Arguments arguments{{"order", order}, {"backfill", backfill}, {"estimates", estimates}};
                best = std::min(best, execute({scenario, {"easy", arguments, objective}, 1}).answer()->value);
            }
        }
    }
    return best;
}

/// On one core. A time limit that is absent stands for the default evaluation limit, whose result is the same on any
/// machine.
void loomOnTrace(benchmark::State& state, const char* log, const char* objective, double timeLimit)
{
    const auto path = publicData(state, log);
    while (state.KeepRunning()) {
        const auto scenario = std::make_shared<const Scenario>(importFile(*path).scenario);
        const std::clock_t before = std::clock();
        const Result loom =
            execute({scenario, {.algorithm = "loom", .objective = objective, .timeLimit = timeLimit}, 1});
        state.SetIterationTime(static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
        state.counters["loom"] = loom.answer()->value;
        state.counters["evaluations"] = static_cast<double>(loom.evaluations);
        state.counters["easy"] = execute({scenario, {.algorithm = "easy", .objective = objective}, 1}).answer()->value;
        state.counters["bestEasy"] = bestOfEasy(scenario, objective);
    }
}
BENCHMARK_CAPTURE(loomOnTrace, KTH_30s, kKthLog, "meanWait", 30)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(loomOnTrace, KTH_meanWait, kKthLog, "meanWait", kAbsent)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(loomOnTrace, KTH_slowdown, kKthLog, "meanBoundedSlowdown", kAbsent)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(loomOnTrace, KTH_p95Wait, kKthLog, "p95Wait", kAbsent)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(loomOnTrace, KTH_maxWait, kKthLog, "maxWait", kAbsent)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(loomOnTrace, lublin_meanWait, "swf/lublin_256.swf", "meanWait", kAbsent)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(loomOnTrace, lublin_makespan, "swf/lublin_256.swf", "makespan", kAbsent)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(loomOnTrace, LPC, "swf/LPC-EGEE-2004-1.2-cln.swf.gz", "meanWait", kAbsent)->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(loomOnTrace, Curie, kCurie, "meanWait", kAbsent)->Apply(onceByOwnClock);

} // namespace
} // namespace cloudloom::bench
