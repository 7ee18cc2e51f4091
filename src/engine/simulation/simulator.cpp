#include "engine/simulation/simulator.h"

#include "engine/simulation/simulation.h"

#include <stdexcept>

namespace cloudloom {
namespace {

/// The first that could have run, and did not.
int firstStuckTask(const Problem& problem, const Schedule& schedule)
{
    const auto ran = [&](int task) { return schedule.tasks[task].vm != kNone; };
    int task = 0;
    while (ran(task) || !std::ranges::all_of(problem.graph().incoming(task), ran, &Dependency::parent))
        ++task;
    return task;
}

} // namespace

Schedule simulate(const World& world, Dispatcher& dispatcher, Progress& progress)
{
    const std::unique_ptr<Simulation> simulation =
        beginSimulation(world, dispatcher.destinations(), progress, dispatcher.assignment());
    Cloud& cloud = simulation->cloud();
    while (const Events* events = simulation->advance())
        dispatcher.decide(*events, cloud);
    if (!simulation->allFinished() && !dispatcher.leavesTasksOut()) {
        const int stuck = firstStuckTask(world.stated(), simulation->takeSchedule());
        throw std::logic_error(
            Text::tr("The algorithm never starts task %1.").arg(excerpt(world.stated().taskId(stuck))));
    }
    return simulation->takeSchedule();
}

Schedule simulate(const World& world, const Plan& plan, Progress& progress)
{
    PlanFollower follower(world.stated(), plan);
    return simulate(world, follower, progress);
}

Schedule simulate(const World& world, const Plan& plan)
{
    Progress unwatched;
    return simulate(world, plan, unwatched);
}

} // namespace cloudloom
