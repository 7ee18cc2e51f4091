#include "engine/capacity/capacity_run.h"

#include "engine/base/thread_pool.h"
#include "engine/capacity/pool_simulation.h"
#include "engine/capacity/sizing.h"
#include "engine/version.h"
#include "model/base/stopwatch.h"

#include <array>
#include <atomic>

namespace cloudloom {
namespace {

std::vector<SimulatedPool> simulateDisciplines(const Scenario& scenario, int guess, Progress& progress)
{
    const PoolSimulation simulation(scenario);
    constexpr std::array disciplines{Discipline::FirstCome, Discipline::HeadOfLine, Discipline::ProbabilityDependent};
    constexpr int count = disciplines.size();
    std::vector<SimulatedPool> pools(count);
    std::atomic<int> done = 0;
    ThreadPool().forEach(count, count, [&](int index, int) {
        pools[index] = simulation.findLeastServers(disciplines[index], guess, progress);
        progress.set(static_cast<double>(++done) / count);
    });
    return pools;
}

Solution summaryOf(const CapacityAnswer& answer)
{
    const Sizing& sizing = answer.sizing;
    const auto fewest = static_cast<double>(sizing.fewest());
    Solution solution{allocationKey(sizing.best()),
                      fewest,
                      {{"shared", static_cast<double>(sizing.shared)},
                       {"dedicatedTotal", static_cast<double>(sizing.dedicatedTotal())},
                       {"costPerHour", fewest * answer.plan().pricePerHour}}};
    for (const SimulatedPool& pool : answer.simulated)
        solution.metrics.push_back({disciplineKey(pool.discipline), static_cast<double>(pool.servers)});
    return solution;
}

} // namespace

Result planCapacity(std::shared_ptr<const Scenario> scenario, CapacityMethod method, Progress& progress)
{
    const CapacityPlan plan = scenario->capacity.value_or(CapacityPlan());
    if (const auto fault = findFault(plan))
        throw InputError(fault->message);
    const Stopwatch clock;
    CapacityAnswer answer{std::move(scenario), sizeServers(plan)};
    const double sizingSeconds = clock.seconds();
    const bool simulated = method == CapacityMethod::FormulaAndSimulation;
    if (simulated)
        answer.simulated = simulateDisciplines(*answer.scenario, answer.sizing.shared, progress);
    const Solution solution = summaryOf(answer);
    return {.scenarioName = answer.scenario->name,
            .createdAt = std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()),
            .programVersion = kProgramVersion,
            .settings = {.algorithm = kCapacityRun,
                         .arguments = {{"simulate", simulated}},
                         .objective = "servers",
                         .seed = static_cast<std::uint64_t>(plan.seed)},
            .capacity = std::make_shared<CapacityAnswer>(answer),
            .solutions = {solution},
            .lowerBound = solution.value,
            .optimal = true,
            .seconds = {.plan = sizingSeconds, .simulate = clock.seconds() - sizingSeconds}};
}

} // namespace cloudloom
