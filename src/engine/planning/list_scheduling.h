#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/planning/plan_builder.h"
#include "model/base/progress.h"

namespace cloudloom {

/// Takes the tasks in an order that has parents first, and places each in the Slot that choose(builder, task) returns.
Plan planInOrder(const Problem& problem, const std::vector<int>& order, Insertion insertion, Progress& progress,
                 auto&& choose)
{
    PlanBuilder builder(problem, insertion);
    double placed = 0;
    for (const int task : order) {
        progress.report(placed++ / problem.taskCount());
        builder.place(task, choose(std::as_const(builder), task));
    }
    return builder.plan();
}

inline Plan planByEarliestFinish(const Problem& problem, const Eligibility& eligibility, const std::vector<int>& order,
                                 Insertion insertion, Progress& progress)
{
    return planInOrder(problem, order, insertion, progress, [&](const PlanBuilder& builder, int task) {
        return builder.earliestFinish(task, eligibility.vmsOf(task));
    });
}

/// Minimum completion time, in file order.
inline Plan planMct(const Problem& problem, const Eligibility& eligibility, Progress& progress)
{
    return planByEarliestFinish(problem, eligibility, problem.graph().topologicalOrder(), Insertion::AtEnd, progress);
}

} // namespace cloudloom
