#include "engine/exact/deadline_tables.h"

#include "engine/bounds/dataset_floors.h"
#include "engine/prediction/predictor.h"

namespace cloudloom {
namespace {

/// A circle of orders is found out by going round it until the deadline, which very short times would drag out.
int ticksOfSpan(const DeadlineTables& tables, double seconds)
{
    constexpr int shortest = 32;
    const int ticks = tables.ticks(seconds);
    return ticks < shortest ? 0 : ticks;
}

bool areTwinMachines(const DeadlineTables& tables, int a, int b)
{
    const int count = tables.machineCount();
    const auto terms = [&](int task, int machine) {
        const DeadlineTables::Option& option = tables.option(task, machine);
        return std::tuple(option.fits, option.release, option.duration, option.busy, option.earliestFinish);
    };
    bool same = tables.machines[a].cores == tables.machines[b].cores &&
                tables.machines[a].timeShared == tables.machines[b].timeShared;
    for (int task = 0; same && task < tables.taskCount(); ++task)
        same = terms(task, a) == terms(task, b);
    if (!same)
        return false;
    return std::ranges::all_of(tables.edges, [&](const DeadlineTables::Edge& edge) {
        const auto way = [&](int from, int to) { return edge.transfers[from * count + to]; };
        for (int other = 0; other < count; ++other) {
            if (other != a && other != b && (way(a, other) != way(b, other) || way(other, a) != way(other, b)))
                return false;
        }
        return way(a, b) == way(b, a) && (edge.linkTimes.empty() || edge.linkTimes[a] == edge.linkTimes[b]);
    });
}

} // namespace

bool DeadlineTables::canTake(const BestCase& bestCase)
{
    constexpr double mostMachines = 64;
    constexpr double mostEdgeCells = 40'000;
    const Problem& problem = bestCase.problem();
    double machines = 0;
    for (const int vm : bestCase.vms()) {
        machines += bestCase.atOnce(vm);
        // Priced work has to fit 64 bits.
        if (problem.vm(vm).capacity.cores > 1 << 20)
            return false;
    }
    return problem.usesOnly(kHandles) && problem.taskCount() <= kMostTasks && machines <= mostMachines &&
           machines * static_cast<double>(problem.graph().edges().size()) <= mostEdgeCells;
}

DeadlineTables::DeadlineTables(const BestCase& bestCase, double horizon)
    : tick(2 * horizon / kNever),
      pulled(bestCase.problem().uses(Feature::PulledData)),
      order(bestCase.problem().graph().topologicalOrder())
{
    const Problem& problem = bestCase.problem();
    const DatasetFloors datasets(bestCase);
    for (const int vm : bestCase.vms()) {
        const VmInfo& info = problem.vm(vm);
        machines.insert(machines.end(), static_cast<std::size_t>(bestCase.atOnce(vm)),
                        {vm, static_cast<int>(info.capacity.cores), info.timeShared()});
    }
    for (int task = 0; task < problem.taskCount(); ++task) {
        cores.push_back(problem.task(task).cores);
        for (const Machine& machine : machines) {
            const int vm = machine.vm;
            const double compute = problem.computeSeconds(task, vm);
            const double seconds = problem.serviceSeconds(task, vm) + datasets.ownSeconds(task, vm);
            options.push_back({problem.fits(task, vm), ticks(std::max(problem.task(task).arrival, upFrom(problem, vm))),
                               ticksOfSpan(*this, seconds), ticksOfSpan(*this, machine.timeShared ? compute : seconds),
                               ticks(datasets.allThere(task, vm) + compute + problem.outputSeconds(task, vm))});
        }
    }
    std::vector<Route> routes;
    for (const Machine& from : machines) {
        for (const Machine& to : machines)
            routes.push_back(&from == &to       ? Route()
                             : from.vm == to.vm ? bestCase.routeWithinType(to.vm)
                                                : bestCase.route(from.vm, to.vm));
    }
    for (const Dependency& dependency : problem.graph().edges()) {
        Edge& edge = edges.emplace_back(Edge{dependency.parent, dependency.child});
        for (const Route& route : routes)
            edge.transfers.push_back(ticksOfSpan(*this, route.seconds(dependency.size)));
        for (int machine = 0; machine < machineCount() && problem.uses(Feature::Contention); ++machine) {
            // The VMs that a type's machine is in turn have a link each, and send on after their release.
            const VmInfo& info = problem.vm(machines[machine].vm);
            edge.linkTimes.push_back(info.type == kNone ? ticksOfSpan(*this, dependency.size / info.capacity.bandwidth)
                                                        : 0);
        }
    }
    for (int machine = 0; machine < machineCount(); ++machine) {
        for (int earlier = machine - 1; earlier >= 0 && machines[machine].twin == kNone; --earlier)
            machines[machine].twin = areTwinMachines(*this, earlier, machine) ? earlier : kNone;
    }
}

} // namespace cloudloom
