#include "support/plain_planners.h"

#include "engine/planning/plan_builder.h"
#include "engine/search/evaluator.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace cloudloom::test {

Score bestByEnumeration(const Problem& problem, const Objective& objective)
{
    const Eligibility eligibility(problem);
    Evaluator evaluator(problem, false, objective.measured());
    Progress progress;
    Score best;
    Plan plan{std::vector<int>(problem.taskCount())};
    const std::function<void(int)> assignFrom = [&](int task) {
        if (task == problem.taskCount()) {
            const Score score = objective.score(evaluator.evaluate(plan, progress));
            best = score.beats(best) ? score : best;
            return;
        }
        for (const int vm : eligibility.vmsOf(task)) {
            plan.vmOf[task] = vm;
            assignFrom(task + 1);
        }
    };
    std::vector<int> order(problem.taskCount());
    std::iota(order.begin(), order.end(), 0);
    do {
        plan.order = makeOrder(order);
        if (std::ranges::all_of(problem.graph().edges(), [&](const Dependency& edge) {
                return std::ranges::find(order, edge.parent) < std::ranges::find(order, edge.child);
            }))
            assignFrom(0);
    } while (std::ranges::next_permutation(order).found);
    return best;
}

Plan plainRounds(const Problem& problem, const std::string& rule)
{
    const Eligibility eligibility(problem);
    PlanBuilder builder(problem, Insertion::AtEnd);
    const auto placed = [&](int task) { return builder.slotOf(task).vm != kNone; };
    for (int round = 0; round < problem.taskCount(); ++round) {
        int chosen = kNone;
        double strongest = 0;
        for (int task = 0; task < problem.taskCount(); ++task) {
            if (placed(task) || !std::ranges::all_of(problem.graph().incoming(task), placed, &Dependency::parent))
                continue;
            const Slot best = builder.earliestFinish(task, eligibility.vmsOf(task));
            const double second = eligibility.leastOver(
                task, [&](int vm) { return vm == best.vm ? kInfinity : builder.slotOn(task, vm).finish; });
            const double sufferage = clearlyLess(best.finish, second) ? second - best.finish : 0;
            const double claim = rule == "min-min" ? -best.finish : rule == "max-min" ? best.finish : sufferage;
            if (chosen == kNone || clearlyLess(strongest, claim)) {
                chosen = task;
                strongest = claim;
            }
        }
        builder.place(chosen, builder.earliestFinish(chosen, eligibility.vmsOf(chosen)));
    }
    return builder.plan();
}

} // namespace cloudloom::test
