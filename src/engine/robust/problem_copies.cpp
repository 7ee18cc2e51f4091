#include "engine/robust/problem_copies.h"

#include "engine/planning/vm_supply.h"
#include "model/problem/check.h"

namespace cloudloom {
namespace {

std::shared_ptr<const Problem> withVmsOf(const Problem& original, Scenario changed, const Progress& stop)
{
    auto copy = checkScenario(std::make_shared<Scenario>(std::move(changed)), original.onDemand(), stop).require();
    return original.platform().types().empty() ? copy : copy->withPool(poolOf(original), stop);
}

} // namespace

std::shared_ptr<const Problem> foreseeableCopy(const Problem& problem, const Progress& stop)
{
    Scenario scenario = problem.scenario();
    scenario.uncertainty.outages.clear();
    for (Task& task : scenario.tasks) {
        if (task.details->overrun != 1)
            task.details.edit().overrun = 1;
    }
    return withVmsOf(problem, std::move(scenario), stop);
}

std::shared_ptr<const Problem> paddedCopy(const Problem& problem, double padding, const Progress& stop)
{
    const auto pad = [&](double& amount) { amount = std::min(amount * padding, limits::kLargest); };
    Scenario scenario = problem.scenario();
    for (Task& task : scenario.tasks) {
        pad(task.length);
        if (task.details->runtimes.empty())
            continue;
        for (auto& [vm, seconds] : task.details.edit().runtimes)
            pad(seconds);
    }
    return withVmsOf(problem, std::move(scenario), stop);
}

} // namespace cloudloom
