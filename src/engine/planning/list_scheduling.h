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
                                 Insertion insertion, Progress& progress, DataTimes dataTimes = DataTimes::Counted)
{
    return planInOrder({problem, insertion, dataTimes}, order, progress,
                       [&](const PlanBuilder& builder, int task) { return builder.earliestFinish(task, eligibility); });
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

/// The one where the task adds least to the bill.
inline int cheapestVm(const Problem& problem, const Eligibility& eligibility, int task)
{
    return vmWithLeast(eligibility.vmsOf(task),
                       [&](int vm) { return priceOf(problem, task, vm, problem.serviceSeconds(task, vm)); });
}

/// Deals the tasks to the VMs in turn. It weighs no times, so no plan is quicker to make.
inline Plan planRoundRobin(const Problem& problem, const Eligibility& eligibility)
{
    Plan plan{std::vector<int>(problem.taskCount()), makeOrder(problem.graph().topologicalOrder())};
    int turn = 0;
    for (const int task : *plan.order) {
        plan.vmOf[task] = vmInTurn(eligibility.vmsOf(task), turn);
        // A pinned task takes nobody's turn.
        if (problem.needs(task).pinnedVm == kNone)
            turn = plan.vmOf[task] + 1;
    }
    return plan;
}

/// The limit, or without one each usable VM's even share of the tasks.
inline double mostTasksPerVm(const Problem& problem, double limit)
{
    double vms = 0;
    for (int vm = 0; vm < problem.vmCount(); ++vm)
        vms += problem.usable(vm);
    return limit != kAbsent ? limit : std::ceil(problem.taskCount() / vms);
}

/// Minimum completion time, in file order.
inline Plan planMct(const Problem& problem, const Eligibility& eligibility, Progress& progress)
{
    return planByEarliestFinish(problem, eligibility, problem.graph().topologicalOrder(progress), Insertion::AtEnd,
                                progress);
}

} // namespace cloudloom
