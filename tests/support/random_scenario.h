#pragma once

#include "engine/base/random.h"
#include "engine/run/runner.h"
#include "engine/simulation/plan.h"

#include <functional>

namespace cloudloom::test {

struct ScenarioShape {
    int mostTasks = 20;
    int mostVms = 5;
    /// Whether to use, in some scenarios, contention, time sharing and datasets.
    bool entangled = true;
    bool pinAll = false;
};

/// A valid scenario that switches each feature of the model on or off by chance. Its numbers are often round, so
/// that events coincide.
Scenario randomScenario(Random& random, const ScenarioShape& shape = {});

/// One with types beside or in place of its VMs, more on-demand VMs, workflows, and hosts that may be too few for all.
Scenario randomLeasingScenario(Random& random, const ScenarioShape& shape = {});

/// One of either kind above, with each part of the uncertainty on or off by chance. It can finish.
Scenario randomUncertainScenario(Random& random, const ScenarioShape& shape = {});

/// Gives a scenario of any kind above hosts if it has none and, each by chance, power curves, sleep, a PUE, signals and
/// a site for its client.
void addRandomPower(Scenario& scenario, Random& random);

/// Gives the request any objective for tasks, whether its scenario models that or not.
void giveRandomObjective(RunRequest& request, Random& random);

Plan randomPlan(const Problem& problem, Random& random);

/// Calls `property` with seeds 1 to `count`, and stops at the first that fails the test, naming it.
void forSeeds(int count, const std::function<void(Random&)>& property);

} // namespace cloudloom::test
