#include "engine/loom/loom.h"

#include "engine/algorithms/algorithm.h"
#include "engine/base/parameters.h"
#include "engine/exact/branch_and_bound.h"

namespace cloudloom {
namespace {

/// Runs whole epochs until they have spent so many more evaluations.
void weave(Loom& loom, const Search& search, std::int64_t evaluations)
{
    for (const std::int64_t before = search.evaluations();
         search.evaluations() - before < evaluations && !loom.finished();)
        loom.runEpoch();
}

Answer solveLoom(Context& context)
{
    constexpr int mostTasksToProve = 20;
    constexpr std::int64_t mostProofNodes = 60'000;
    Search& search = context.search;
    Loom loom(context);
    // A small scenario is often proven at once, which beats searching on to the end of the budget.
    if (context.problem.taskCount() <= mostTasksToProve && BranchAndBound::canTake(context.problem)) {
        weave(loom, search,
              std::min(search.remaining(), Loom::evaluationsPerSecond(context.problem, context.objective)) / 20);
        BranchAndBound tree(context);
        for (std::int64_t left = std::min(mostProofNodes, search.remaining() / 8); left > 0 && !loom.finished();) {
            left -= tree.runPass(left);
            if (tree.complete())
                return search.best().plan;
        }
    }
    weave(loom, search, SearchLimits::kEndless);
    return search.best().plan;
}

std::int64_t loomBudget(const Problem& problem, const Objective& objective)
{
    // About a second of one core for a small scenario and up to four for a large one, after the starting plans.
    const double seconds = std::clamp(problem.taskCount() / 250.0, 1.0, 4.0);
    const double evaluations = 30 + seconds * static_cast<double>(Loom::evaluationsPerSecond(problem, objective));
    const double unit = std::pow(10, std::floor(std::log10(evaluations)) - 1);
    return std::llround(std::round(evaluations / unit) * unit);
}

std::string whyUnproven(const Problem& problem, const BranchAndBound& tree)
{
    if (tree.provenInfeasible())
        return Text::tr("No schedule meets the constraints. This one comes closest.");
    if (!tree.complete())
        return Text::tr("The search ended before it had a proof. More evaluations or more time may give one.");
    const Problem::Traits& traits = problem.traits();
    if (traits.contention || traits.timeSharing || traits.datasets)
        return Text::tr("No other assignment and order is better. That is no proof: with contention, time sharing or "
                        "datasets, a schedule that holds a task back could be.");
    return Text::tr("No other assignment and order is better. That is no proof: a schedule that holds a task back, "
                    "copies it or starts another VM could be.");
}

Answer solveExact(Context& context)
{
    Search& search = context.search;
    Loom loom(context);
    std::string note;
    if (BranchAndBound::canTake(context.problem)) {
        // The better the best plan, the less is left to search, so loom has a turn now and then.
        BranchAndBound tree(context, [&](std::int64_t nodes) {
            if (search.remaining() > 3 * loom.nextEpochMoves())
                weave(loom, search, std::min(nodes, search.remaining()) / 6);
        });
        while (!loom.finished() && !tree.complete())
            tree.runPass(SearchLimits::kEndless);
        note = whyUnproven(context.problem, tree);
    } else {
        weave(loom, search, SearchLimits::kEndless);
        note = Text::tr(
                   "Branch and bound takes up to %1 tasks on %2 VMs. This plan comes from loom alone, without a proof.")
                   .arg(kMostExactTasks, kMostExactVms);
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
        return loomBudget(problem, objective);
    // A node takes longer the more VMs each task may go to.
    return problem.vmCount() <= 8 ? kExactBudget : kExactBudget / 10;
}

} // namespace

Algorithm loomAlgorithm()
{
    return {.id = "loom",
            .name = Text::tr("Loom"),
            .family = Family::Search,
            .kind = AlgorithmKind::Search,
            .summary = Text::tr("Starts from the best list heuristics and anneals on all cores, with nothing to tune. "
                                "It suits any scenario and objective when you want the best plan that can be found."),
            .random = true,
            .defaultEvaluations = fixedBudget<1'000'000>,
            .fittedEvaluations = loomBudget,
            .solve = solveLoom};
}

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
