#include "benchmarks/workloads.h"
#include "engine/analysis/factors.h"
#include "engine/loom/loom.h"
#include "engine/run/runner.h"
#include "model/formats/import.h"
#include "model/problem/check.h"

namespace cloudloom::bench {
namespace {

constexpr int kJudgingDraws = 4000;

/// A Pegasus workflow with lognormal run times, and loom's plans for it, on one core. Each is judged on the same
/// replications, which no search sees.
class NoisyWorkflow {
public:
    /// With a deadline factor, the objective is the cost.
    NoisyWorkflow(const std::string& path, const ImportOptions& options, double deadlineFactor = kAbsent)
        : m_scenario(importFile(path, options).scenario),
          m_settings{.algorithm = "loom",
                     .objective = deadlineFactor == kAbsent ? "makespan" : "cost",
                     .replications = kJudgingDraws}
    {
        m_scenario.uncertainty.runtime = {Distribution::Lognormal, 0.3};
        const auto problem = checkScenario(std::make_shared<Scenario>(m_scenario)).require();
        applyFactors(m_settings, {.deadline = deadlineFactor}, *problem);
        // The same for every aim.
        m_settings.evaluations = Loom::defaultEvaluations(*problem, Objective(m_settings));
    }

    Result aimedAt(const std::string& aim)
    {
        RunSettings settings = m_settings;
        settings.arguments = {{"aim", aim}};
        return run(m_scenario, settings);
    }

    /// The plan is for longer times, and overruns below 1 keep the truth as it was. It gets a share of the budget.
    Result padded(double padding, int shares)
    {
        Scenario scenario = m_scenario;
        for (Task& task : scenario.tasks) {
            task.length *= padding;
            task.details.edit().overrun = 1 / padding;
        }
        RunSettings settings = m_settings;
        settings.evaluations /= shares;
        return run(scenario, settings);
    }

    double seconds() const { return m_seconds; }

private:
    Result run(const Scenario& scenario, const RunSettings& settings)
    {
        Result result = execute({std::make_shared<Scenario>(scenario), settings, 1});
        m_seconds += result.seconds.plan;
        return result;
    }

    Scenario m_scenario;
    RunSettings m_settings;
    double m_seconds = 0;
};

const auto& spreadOfValue(const Result& result)
{
    return result.replications->spreads.front();
}

double percentInTime(const Result& result)
{
    const auto kept = std::ranges::count_if(result.replications->draws, [&](const DrawFigures& draw) {
        return limitExcess(draw.makespan, result.settings.deadline) == 0;
    });
    return 100.0 * static_cast<double>(kept) / kJudgingDraws;
}

void robustMakespan(benchmark::State& state, const std::string& name)
{
    const auto path = publicData(state, "dax/" + name + ".xml");
    while (state.KeepRunning()) {
        NoisyWorkflow workflow(*path, {});
        const Result stated = workflow.aimedAt("stated");
        const Result padded = workflow.padded(1.3, 1);
        state.counters = {{"meanStated", spreadOfValue(stated).mean},
                          {"meanPadded", spreadOfValue(padded).mean},
                          {"meanAimed", spreadOfValue(workflow.aimedAt("mean")).mean},
                          {"p95Stated", spreadOfValue(stated).p95},
                          {"p95Padded", spreadOfValue(padded).p95},
                          {"p95Aimed", spreadOfValue(workflow.aimedAt("p95")).p95}};
        state.SetIterationTime(workflow.seconds());
    }
}

/// Padding gets every advantage: twice the evaluations in all, and its factor chosen on the draws that judge.
void robustCost(benchmark::State& state, const std::string& name)
{
    const auto folder = publicData(state, "");
    while (state.KeepRunning()) {
        const auto types = std::make_shared<Scenario>(importFile(*folder + "leasing/nine-types.cloudloom").scenario);
        NoisyWorkflow workflow(*folder + "dax/" + name + ".xml", {.platform = types}, 3);
        const auto report = [&](const std::string& label, const Result& result) {
            state.counters["cost" + label] = spreadOfValue(result).mean;
            state.counters["kept" + label + "%"] = percentInTime(result);
        };
        report("Stated", workflow.aimedAt("stated"));
        report("Aimed", workflow.aimedAt("chance"));
        std::pair best(kInfinity, kInfinity);
        for (const double padding : {1.1, 1.2, 1.3, 1.4, 1.5, 1.6, 1.8, 2.0}) {
            const Result result = workflow.padded(padding, 4);
            if (const std::pair rank(std::max(95 - percentInTime(result), 0.0), spreadOfValue(result).mean);
                rank < best) {
                best = rank;
                report("Padded", result);
                state.counters["padding"] = padding;
            }
        }
        state.SetIterationTime(workflow.seconds());
    }
}

const bool kRobustRegistered = [] {
    for (const std::string name :
         {"Montage_25", "CyberShake_30", "Epigenomics_24", "Sipht_30", "Montage_100", "Inspiral_100"}) {
        benchmark::RegisterBenchmark(("robustMakespan/" + name).c_str(), robustMakespan, name)->Apply(onceByOwnClock);
        benchmark::RegisterBenchmark(("robustCost/" + name).c_str(), robustCost, name)->Apply(onceByOwnClock);
    }
    return true;
}();

} // namespace
} // namespace cloudloom::bench
