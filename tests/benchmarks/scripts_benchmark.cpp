#include "benchmarks/plain_lua.h"
#include "benchmarks/workloads.h"
#include "engine/run/runner.h"
#include "engine/scripting/script.h"
#include "model/problem/check.h"

namespace cloudloom::bench {
namespace {

/// As a student would write it: tournaments, uniform crossover and two elites.
constexpr const char* kLuaGa = R"lua(
local function newGene(t) return tasks[t].vms[math.random(#tasks[t].vms)] end
local population = {}
for p = 1, 50 do
  local plan = {}
  for t = 1, #tasks do table.insert(plan, newGene(t)) end
  table.insert(population, {plan = plan, value = evaluate(plan)})
end
local function tournament()
  local a, b = population[math.random(#population)], population[math.random(#population)]
  return a.value < b.value and a or b
end
while true do
  table.sort(population, function(a, b) return a.value < b.value end)
  local children = {population[1], population[2]}
  while #children < #population do
    local mother, father, plan = tournament(), tournament(), {}
    for t, vm in ipairs(mother.plan) do
      if math.random() < 0.5 then vm = father.plan[t] end
      if math.random() < 1 / #tasks then vm = newGene(t) end
      table.insert(plan, vm)
    end
    table.insert(children, {plan = plan, value = evaluate(plan)})
  end
  population = children
end
)lua";

/// The host's worst case: the script does next to nothing for each plan that it hands over.
constexpr const char* kLuaHillClimber = R"lua(
local plan = {}
for t = 1, #tasks do plan[t] = math.random(#tasks[t].vms) end
local best = evaluate(plan)
while true do
  local t = math.random(#tasks)
  local before = plan[t]
  plan[t] = math.random(#tasks[t].vms)
  local value = evaluate(plan)
  if value <= best then best = value else plan[t] = before end
end
)lua";

/// The host's time is that of the whole run, less the script's own and the evaluation's. Each is the least of five.
void luaBesideGa(benchmark::State& state, const std::string& script, int evaluations)
{
    const auto scenario =
        std::make_shared<Scenario>(shaped(state.range(0) == 0 ? Shape::Bag : Shape::Workflow, 500, 40));
    const auto secondsOf = [&](RunSettings settings) {
        settings.evaluations = evaluations;
        const double start = processorSeconds();
        if (execute({.scenario = scenario, .settings = settings, .threads = 1}).evaluations != evaluations)
            state.SkipWithError("the run did not make its evaluations");
        return processorSeconds() - start;
    };
    RunSettings inLua{.algorithm = kLuaAlgorithm};
    putScript(inLua.arguments, {"search.lua", script.ends_with(".lua") ? readScript(script).text : script});
    const std::shared_ptr<const Problem> problem = checkScenario(scenario).require();
    PlainLuaSearch plain(*problem, scriptIn(inLua.arguments).text, evaluations);
    while (state.KeepRunning()) {
        double ga = kInfinity;
        double whole = kInfinity;
        double own = kInfinity;
        double evaluation = kInfinity;
        for (int round = 0; round < 5; ++round) {
            ga = std::min(ga, secondsOf({.algorithm = "ga"}));
            whole = std::min(whole, secondsOf(inLua));
            own = std::min(own, plain.scriptSeconds());
            evaluation = std::min(evaluation, plain.evaluationSeconds());
        }
        state.SetIterationTime(whole);
        state.counters["timesGa"] = whole / ga;
        state.counters["scriptPercent"] = 100 * own / whole;
        state.counters["evaluationPercent"] = 100 * evaluation / whole;
        state.counters["hostPercent"] = 100 * (whole - own - evaluation) / whole;
    }
}

void onBagAndWorkflow(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Apply(onceByOwnClock)->ArgName("workflow")->Arg(0)->Arg(1);
}
BENCHMARK_CAPTURE(luaBesideGa, greyWolf, CLOUDLOOM_SOURCE_DIR "/resources/scripts/grey_wolf.lua", 2000)
    ->Apply(onBagAndWorkflow);
BENCHMARK_CAPTURE(luaBesideGa, geneticAlgorithm, kLuaGa, 2000)->Apply(onBagAndWorkflow);
BENCHMARK_CAPTURE(luaBesideGa, hillClimber, kLuaHillClimber, 10'000)->Apply(onBagAndWorkflow);

} // namespace
} // namespace cloudloom::bench
