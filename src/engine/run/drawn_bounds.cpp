#include "engine/run/drawn_bounds.h"

#include "engine/analysis/factors.h"
#include "engine/analysis/tariffs.h"
#include "engine/bounds/bounds.h"
#include "model/problem/check.h"

#include <algorithm>
#include <memory>
#include <vector>

namespace cloudloom {
namespace {

/// States the drawn times, and has no failures, which only delay. A transfer that is quick by luck is stated as a
/// smaller one, and a slow one as it is, so that neither its time nor its price is overstated.
Scenario drawnScenario(const World& world, const Progress& stop)
{
    const Problem& problem = world.stated();
    Scenario drawn = problem.scenario();
    drawn.uncertainty = {};
    drawn.tasks.clear();
    drawn.edges.clear();
    const auto shrunk = [&](double size, TransferKind kind, int task, int source) {
        return size / std::max(world.bandwidthFactor(kind, task, source), 1.0);
    };
    for (int index = 0; index < problem.taskCount(); ++index) {
        stop.throwIfCancelled(index);
        Task& task = drawn.tasks.emplace_back(problem.spec(index));
        task.id = std::to_string(index);
        task.count = 0;
        task.length = std::min(task.length * world.timeFactor(index), limits::kLargest);
        if (task.details.untouched())
            continue;
        TaskDetails& details = task.details.edit();
        details.overrun = 1;
        details.input = shrunk(details.input, TransferKind::Input, index, index);
        details.output = shrunk(details.output, TransferKind::Output, index, index);
        for (auto& [vm, seconds] : details.runtimes)
            seconds = std::min(seconds * world.timeFactor(index), limits::kLargest);
        // Which task fetches a dataset, and so with which luck, depends on the schedule.
        if (world.uncertainty().bandwidth.any())
            details.reads.clear();
    }
    for (const Dependency& edge : problem.graph().edges()) {
        stop.throwIfCancelled(drawn.edges.size());
        drawn.edges.push_back({std::to_string(edge.parent), std::to_string(edge.child),
                               shrunk(edge.size, TransferKind::Edge, edge.child, edge.parent)});
    }
    return drawn;
}

/// With checkpoints a task may do its work in parts, on several VMs. Only the longest path and the sum of all work stay
/// true then.
Outcome bestInParts(const Problem& problem, const Progress& stop)
{
    const std::vector<int> vms = distinctVms(problem);
    double capacity = 0;
    for (const int vm : vms) {
        const VmInfo& info = problem.vm(vm);
        capacity += info.totalMips() * (info.type == kNone ? 1 : problem.platform().types()[info.type].spec->limit);
    }
    Outcome best{.resourceUse = 1};
    double work = 0;
    for (int task = 0; task < problem.taskCount(); ++task) {
        stop.throwIfCancelled();
        double instructions = kInfinity;
        double rent = kInfinity;
        for (const int vm : vms) {
            if (const VmInfo& info = problem.vm(vm); problem.fits(task, vm)) {
                const double coreSeconds = problem.computeSeconds(task, vm) * problem.task(task).cores;
                instructions = std::min(instructions, coreSeconds * info.mips);
                rent = std::min(rent, rentOf(*info.spec, coreSeconds / info.capacity.cores));
            }
        }
        work += instructions;
        best.cost += rent;
    }
    best.makespan = std::max(criticalPathSeconds(problem), work / capacity);
    return best;
}

} // namespace

Outcome bestConceivableIn(const World& world, const Objective& objective, Progress& progress)
{
    const auto drawn =
        checkScenario(std::make_shared<Scenario>(drawnScenario(world, progress)), OnDemand::ByDispatcher, progress)
            .require();
    if (world.uncertainty().checkpoint.any())
        return bestInParts(*drawn, progress);
    Outcome best = bestConceivable(*drawn, Eligibility(*drawn, progress), objective, progress);
    // The slowdown falls if a task takes longer, as it does for the datasets that were left out.
    if (world.stated().movesData() && !drawn->movesData())
        best.measured.clear();
    return best;
}

} // namespace cloudloom
