#include "engine/algorithms/starting_plans.h"
#include "engine/base/parameters.h"
#include "engine/exact/branch_and_bound.h"
#include "engine/loom/loom.h"

namespace cloudloom {
namespace {

std::string whyUnproven(const Problem& problem, const BranchAndBound& tree)
{
    if (tree.provenInfeasible())
        return Text::tr("No schedule meets the constraints. This one comes closest.");
    if (!tree.complete())
        return Text::tr("The search ended before it had a proof. More evaluations or more time may give one.");
    if (problem.uses(Feature::Contention) || problem.uses(Feature::TimeSharing) || problem.uses(Feature::Datasets))
        return Text::tr("No other assignment and order is better. That is no proof: with contention, time sharing or "
                        "datasets, a schedule that holds a task back could be.");
    return Text::tr("No other assignment and order is better. That is no proof: a schedule that holds a task back, "
                    "copies it or starts another VM could be.");
}

std::string whyNoTree(const Problem& problem)
{
    if (!problem.usesOnly(Relaxation::kHandles))
        return Text::tr("Branch and bound does not handle all that this scenario uses. This plan comes from loom "
                        "alone, without a proof.");
    return Text::tr(
               "Branch and bound takes up to %1 tasks on %2 VMs. This plan comes from loom alone, without a proof.")
        .arg(kMostExactTasks, kMostExactVms);
}

Answer solveExact(Context& context)
{
    Search& search = context.search;
    Loom loom(context, startingPlans(context));
    std::string note;
    if (BranchAndBound::canTake(context.problem)) {
        // The better the best plan, the less is left to search, so loom has a turn now and then.
        BranchAndBound tree(context, [&](std::int64_t nodes) {
            if (search.remaining() > 3 * loom.nextEpochMoves())
                loom.runEpochsFor(std::min(nodes, search.remaining()) / 6);
        });
        while (!loom.finished() && !tree.complete())
            tree.runPass(SearchLimits::kEndless);
        note = whyUnproven(context.problem, tree);
    } else {
        loom.runEpochsFor(SearchLimits::kEndless);
        note = whyNoTree(context.problem);
    }
    Answer answer(search.best().plan);
    if (!search.provenOptimal())
        answer.notes.push_back(note);
    return answer;
}

constexpr std::int64_t kExactBudget = 3'000'000;

std::int64_t exactBudget(const Problem& problem, const Objective& objective)
{
    if (!BranchAndBound::canTake(problem))
        return Loom::defaultEvaluations(problem, objective);
    // A node takes longer the more VMs each task may go to.
    return problem.vmCount() <= 8 ? kExactBudget : kExactBudget / 10;
}

} // namespace

Algorithm exactAlgorithm()
{
    return {.id = "exact",
            .name = Text::tr("Exact"),
            .family = Family::Search,
            .kind = AlgorithmKind::Search,
            .summary =
                Text::tr("Proves the optimum by branch and bound, or raises the lower bound until its budget ends. "
                         "It suits scenarios of up to about 20 tasks."),
            .random = true,
            .defaultEvaluations = fixedBudget<kExactBudget>,
            .fittedEvaluations = exactBudget,
            .solve = solveExact};
}

} // namespace cloudloom
