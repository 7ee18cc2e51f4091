#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/planning/plan_builder.h"
#include "model/base/progress.h"

namespace cloudloom {

/// Takes the tasks in an order that has parents first, and places each in the Slot that choose(builder, task) returns.
Plan planInOrder(PlanBuilder builder, const std::vector<int>& order, Progress& progress, auto&& choose)
{
    double placed = 0;
    for (const int task : order) {
        progress.report(placed++ / static_cast<double>(order.size()));
        builder.place(task, choose(std::as_const(builder), task));
    }
    return builder.plan();
}

inline Plan planByEarliestFinish(const Problem& problem, const Eligibility& eligibility, const std::vector<int>& order,
                                 Insertion insertion, Progress& progress)
{
    return planInOrder({problem, insertion}, order, progress, [&](const PlanBuilder& builder, int task) {
        return builder.earliestFinish(task, eligibility.vmsOf(task));
    });
}

/// The first of the VMs with the least value(vm).
int vmWithLeast(std::span<const int> vms, auto&& value)
{
    int chosen = vms.front();
    double least = kInfinity;
    for (const int vm : vms) {
        if (const double candidate = value(vm); clearlyLess(candidate, least)) {
            least = candidate;
            chosen = vm;
        }
    }
    return chosen;
}

/// The first of the VMs, which are in rising order, from `turn` on, going round.
inline int vmInTurn(std::span<const int> vms, int turn)
{
    const auto next = std::ranges::lower_bound(vms, turn);
    return next == vms.end() ? vms.front() : *next;
}

/// Cores x MIPS.
inline double powerOf(const VmInfo& vm)
{
    return vm.capacity.cores * vm.mips;
}

/// What the task adds to the bill if its VM is paid by the second, transfers aside.
inline double priceOf(const Problem& problem, int task, int vm, double seconds)
{
    return problem.taskCost(task, vm) + seconds * problem.vm(vm).spec->pricePerHour / 3600;
}

/// Minimum completion time, in file order.
inline Plan planMct(const Problem& problem, const Eligibility& eligibility, Progress& progress)
{
    return planByEarliestFinish(problem, eligibility, problem.graph().topologicalOrder(), Insertion::AtEnd, progress);
}

} // namespace cloudloom
