#include "engine/loom/loom.h"

#include "engine/algorithms/algorithm.h"
#include "engine/algorithms/starting_plans.h"
#include "engine/analysis/task_power.h"
#include "engine/base/parameters.h"
#include "engine/exact/branch_and_bound.h"
#include "engine/exact/lease_tree.h"
#include "engine/loom/start_times.h"
#include "engine/robust/robust_search.h"
#include "engine/search/equivalent_search.h"

namespace cloudloom {
namespace {

/// Null if the scenario is too large to try, or if the best plan may hold tasks back.
std::unique_ptr<TreeSearch> treeToProve(Context& context)
{
    constexpr int mostTasksToProve = 20;
    constexpr int mostTasksToLease = 12;
    const int tasks = context.problem.taskCount();
    if (!context.objective.bounded() || waitingMayPay(context.problem, context.objective))
        return nullptr;
    if (tasks <= mostTasksToLease && LeaseTree::canTake(context.problem, context.objective))
        return std::make_unique<LeaseTree>(context);
    if (tasks <= mostTasksToProve && BranchAndBound::canTake(context.problem))
        return std::make_unique<BranchAndBound>(context);
    return nullptr;
}

Answer solveAsStated(Context& context)
{
    constexpr std::int64_t mostProofNodes = 60'000;
    Search& search = context.search;
    Loom loom(context, startingPlans(context));
    // A small scenario is often proven at once, which beats searching on to the end of the budget.
    if (const auto tree = treeToProve(context)) {
        loom.runEpochsFor(std::min(search.remaining(), Loom::evaluationsPerSecond(context.problem, context.objective)) /
                          20);
        for (std::int64_t left = std::min(mostProofNodes, search.remaining() / 8);
             left > 0 && !loom.finished() && !tree->complete();)
            left -= tree->runPass(left);
        // Where leases are paid, a tree that ends without a proof has not seen every plan.
        if (tree->complete() && !(context.problem.leases() && mindsCost(context.objective)) &&
            !context.problem.uses(Feature::VmTypes))
            return search.best().plan;
    }
    loom.runEpochsFor(SearchLimits::kEndless);
    return search.best().plan;
}

Answer solveLoom(Context& context)
{
    Answer answer = searchRobustly(context, aimIn(context.arguments),
                                   [](Context& stated) { return searchByEquivalent(stated, solveAsStated); });
    const Objective& objective = context.objective;
    const auto signal = mindedSignal(context.problem, objective);
    if (objective.deadline() == kAbsent && signal && waitingMayPay(context.problem, objective) &&
        !answer.proposals.front().plan.notBefore.empty())
        answer.notes.push_back(
            (signal == &Datacenter::carbon
                 ? Text::tr("This run has no deadline, so loom looked about %1 s ahead for cleaner power. "
                            "Set a deadline to say how long the tasks may wait.")
                 : Text::tr("This run has no deadline, so loom looked about %1 s ahead for cheaper power. "
                            "Set a deadline to say how long the tasks may wait."))
                .arg(StartTimes::longestWait(context.problem, signal)));
    return answer;
}

void adaptLoom(Algorithm& loom, const Arguments& arguments)
{
    if (aimIn(arguments).kind != Aim::Kind::Stated)
        loom.fittedEvaluations = robustEvaluations;
}

} // namespace

Algorithm loomAlgorithm()
{
    return {
        .id = "loom",
        .name = Text::tr("Loom"),
        .family = Family::Search,
        .kind = AlgorithmKind::Search,
        .summary = Text::tr(
            "Starts from the plans of the best list heuristics, and improves them by simulated annealing. It needs no "
            "tuning, and works with any scenario and objective. Use it when you want the best plan that can be found."),
        .parameters = aimParameters(),
        .random = true,
        .defaultEvaluations = fixedBudget<1'000'000>,
        .fittedEvaluations =
            [](const Problem& problem, const Objective& objective) {
                return Loom::defaultEvaluations(problem, equivalentOf(objective));
            },
        .leasing = Leasing::AnyNumber,
        .solve = solveLoom,
        .adapt = adaptLoom};
}

} // namespace cloudloom
