#include "engine/algorithms/starting_plans.h"
#include "engine/analysis/task_power.h"
#include "engine/base/parameters.h"
#include "engine/exact/branch_and_bound.h"
#include "engine/exact/lease_tree.h"
#include "engine/loom/loom.h"
#include "engine/search/equivalent_search.h"
#include "engine/simulation/routes.h"

namespace cloudloom {
namespace {

constexpr std::int64_t kExactBudget = 3'000'000;

std::string whyNotProvenByLeases(const Problem& problem, const LeaseTree& tree)
{
    if (tree.provenInfeasible())
        return Text::tr("No schedule meets the constraints. This one is the closest that was found.");
    if (problem.uses(Feature::Hosts))
        return Text::tr("The plan is not proven to be optimal. A plan keeps each VM on one host for the whole run, and "
                        "a schedule that places its VMs differently could be better.");
    return Text::tr("The plan is not proven to be optimal. Some times are too close together to decide whether a "
                    "better schedule exists.");
}

std::string whyNotProvenByOrders(const Problem& problem, const BranchAndBound& tree)
{
    if (tree.provenInfeasible())
        return Text::tr("No schedule meets the constraints. This one comes closest.");
    if (problem.uses(Feature::Contention) || problem.uses(Feature::TimeSharing) || problem.uses(Feature::Datasets))
        return Text::tr("No other assignment and order is better, but that is no proof of optimality. With contention, "
                        "time sharing or datasets, a schedule that delays a task could be better.");
    return Text::tr("No other assignment and order is better, but that is no proof of optimality. A schedule that "
                    "delays a task, copies it or starts another VM could be better.");
}

std::string whyNoTree(const Problem& problem, const Objective& objective)
{
    if (!objective.bounded())
        return Text::tr(
            "Branch and bound does not handle this objective. This plan comes from loom alone, without a proof.");
    if (!problem.usesOnly(Relaxation::kHandles.with({Feature::VmTypes})))
        return Text::tr("Branch and bound does not handle all that this scenario uses. This plan comes from loom "
                        "alone, without a proof.");
    if (!problem.uses(Feature::VmTypes))
        return Text::tr(
                   "Branch and bound takes up to %1 tasks on %2 VMs. This plan comes from loom alone, without a proof.")
            .arg(kMostExactTasks, kMostExactVms);
    if (clientRoutesMayVary(problem) || mindsCarbon(problem, objective))
        return Text::tr(
            "With VM types, branch and bound does not handle carbon, or VMs that may be leased near the client "
            "or far from it. This plan comes from loom alone, without a proof.");
    if (!LeaseTree::handles(problem, objective))
        return Text::tr("With VM types, branch and bound does not handle contention, time sharing, datasets, energy or "
                        "resource use. This plan comes from loom alone, without a proof.");
    return Text::tr("With VM types, branch and bound takes up to %1 tasks, and %2 VMs and types together. This plan "
                    "comes from loom alone, without a proof.")
        .arg(kMostLeaseTreeTasks, kMostExactVms);
}

Answer solveExact(Context& context)
{
    const Problem& problem = context.problem;
    Search& search = context.search;
    Loom loom(context, startingPlans(context));
    // The better the best plan, the less is left to search, so loom has a turn now and then.
    const auto interlude = [&](std::int64_t nodes) {
        if (search.remaining() > 3 * loom.nextEpochMoves())
            loom.runEpochsFor(std::min(nodes, search.remaining()) / 6);
    };
    const auto completes = [&](TreeSearch& tree) {
        while (!loom.finished() && !tree.complete())
            tree.runPass(SearchLimits::kEndless);
        return tree.complete();
    };
    const bool byLeases = context.objective.bounded() && LeaseTree::canTake(problem, context.objective);
    const bool byOrders = context.objective.bounded() && BranchAndBound::canTake(problem);
    std::string note = Text::tr("The search ended before it had a proof. More evaluations or more time may give one.");
    if (byLeases) {
        if (LeaseTree tree(context, interlude); completes(tree))
            note = whyNotProvenByLeases(problem, tree);
    }
    // After the leases, this may still find a nearer miss, or a better plan for the hosts as they are.
    if (byOrders && waitingMayPay(problem, context.objective)) {
        // The tree holds no task back, so loom gets most of the budget.
        BranchAndBound tree(context, interlude);
        for (std::int64_t left = std::min(search.remaining() / 3, kExactBudget);
             left > 0 && !loom.finished() && !tree.complete();)
            left -= tree.runPass(left);
        loom.runEpochsFor(SearchLimits::kEndless);
        note =
            Text::tr("There is no proof. With a carbon signal, a power curve or hosts that sleep, it can pay to start "
                     "a task later, and branch and bound does not try every start time.");
    } else if (byOrders) {
        if (BranchAndBound tree(context, interlude); completes(tree) && !byLeases)
            note = whyNotProvenByOrders(problem, tree);
    }
    if (!byLeases && !byOrders) {
        loom.runEpochsFor(SearchLimits::kEndless);
        note = whyNoTree(problem, context.objective);
    } else if (!byOrders) {
        loom.runEpochsFor(Loom::evaluationsPerSecond(problem, context.objective) / 10);
    }
    Answer answer(search.best().plan);
    if (!search.provenOptimal())
        answer.notes.push_back(note);
    return answer;
}

std::int64_t exactBudget(const Problem& problem, const Objective& objective)
{
    if (!objective.bounded())
        return Loom::defaultEvaluations(problem, objective);
    if (LeaseTree::canTake(problem, objective))
        return kExactBudget;
    if (!BranchAndBound::canTake(problem))
        return Loom::defaultEvaluations(problem, objective);
    if (waitingMayPay(problem, objective))
        return 3 * Loom::defaultEvaluations(problem, objective);
    // A node takes longer the more VMs each task may go to.
    return problem.vmCount() <= 8 ? kExactBudget : kExactBudget / 10;
}

} // namespace

Algorithm exactAlgorithm()
{
    return {
        .id = "exact",
        .name = Text::tr("Exact"),
        .family = Family::Search,
        .kind = AlgorithmKind::Search,
        .summary = Text::tr(
            "Finds the optimum by branch and bound, and proves it. If it reaches its evaluation limit first, it "
            "gives the best plan and lower bound so far. It is good for scenarios of up to about 20 tasks."),
        .random = true,
        .defaultEvaluations = fixedBudget<kExactBudget>,
        .fittedEvaluations = [](const Problem& problem,
                                const Objective& objective) { return exactBudget(problem, equivalentOf(objective)); },
        .leasing = Leasing::AnyNumber,
        .solve = [](Context& context) { return searchByEquivalent(context, solveExact); }};
}

} // namespace cloudloom
