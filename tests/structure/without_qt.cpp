#include "engine/algorithms/algorithm.h"
#include "engine/analysis/validator.h"
#include "engine/base/random.h"
#include "engine/search/search.h"
#include "engine/simulation/simulator.h"
#include "model/problem/check.h"

#include <iostream>

using namespace cloudloom;

namespace {

/// Why the algorithm's schedule of a small workflow, or of two services, is not valid, if it is not.
std::optional<std::string> faultOf(const Algorithm& algorithm)
{
    const Scenario services{
        .datacenters = {{.id = "site", .hosts = {{.id = "host", .count = 2, .idleWatts = 1, .busyWatts = 2}}}},
        .vms = {{.id = "vm", .count = 2, .load = {0.2, 0.9}}}};
    const auto scenario = std::make_shared<Scenario>(
        algorithm.scope == WorkScope::Services
            ? services
            : Scenario{.vms = {{.id = "vm", .count = 2}},
                       .tasks = {{.id = "split", .length = 1000}, {.id = "part", .count = 3, .length = 2000}},
                       .edges = {{"split", "part", 5}}});
    const std::shared_ptr<const Problem> problem = checkScenario(scenario, algorithm.onDemand()).require();
    if (algorithm.obstacle && algorithm.obstacle(*problem))
        return std::nullopt;
    const Eligibility eligibility(*problem);
    const Arguments arguments = resolveArguments(algorithm.parameters, {});
    const Objective objective(RunSettings{});
    RunMonitor monitor;
    Search search(*problem, objective, {.evaluations = 100}, monitor);
    Random random(1, Random::Stream::Search);
    Context context{*problem, eligibility, arguments, objective, search, random, monitor.progress};
    const Answer answer = algorithm.solve(context);
    if (answer.dispatcher)
        return findViolation(*problem, simulate(*problem, *answer.dispatcher, monitor.progress), EdgeData::Pull);
    const Plan& plan = answer.proposals.front().plan;
    return findViolation(*problem, simulate(*problem, plan), edgeDataUnder(plan, *problem));
}

} // namespace

/// Plans, simulates and validates with every built-in algorithm, in a program that has no Qt.
int main()
try {
    for (const Algorithm& algorithm : builtInAlgorithms()) {

        if (const auto fault = faultOf(algorithm)) {
            std::cerr << algorithm.id << ": " << *fault << '\n';
            return 1;
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
