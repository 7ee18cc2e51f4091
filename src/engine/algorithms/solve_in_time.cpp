#include "engine/algorithms/solve_in_time.h"

#include "engine/planning/list_scheduling.h"
#include "engine/search/search.h"

namespace cloudloom {

Answer solveInTime(const Algorithm& algorithm, Context& context)
{
    Search& search = context.search;
    if (algorithm.builtInSearch())
        search.keepTimeFor(1);
    try {
        if (algorithm.builtInSearch() && !search.stopped())
            search.progress().throwIfCancelled();
        return algorithm.solve(context);
    } catch (const Cancelled&) {
        if (algorithm.builtInSearch() && search.evaluations() > 0)
            return search.best().plan;
        if (search.stopped())
            throw;
    }
    if (algorithm.usersCode)
        throw std::runtime_error(Text::tr("The time limit passed before there was a schedule."));
    Plan plan = planRoundRobin(context.problem, context.eligibility);
    plan.pulls = algorithm.kind == AlgorithmKind::Dispatcher;
    Answer answer(std::move(plan));
    answer.notes.push_back(
        Text::tr("The time limit was reached before the search had a plan. This plan was made by round robin."));
    return answer;
}

} // namespace cloudloom
