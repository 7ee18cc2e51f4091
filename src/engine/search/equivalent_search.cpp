#include "engine/search/equivalent_search.h"

#include "engine/bounds/bounds.h"
#include "engine/search/search.h"

namespace cloudloom {
namespace {

/// The speed-up is a constant over the makespan, and the normalised cost is the cost over a constant.
bool hasEquivalent(const Objective& objective)
{
    return objective.terms().size() == 1 && (objective.names("speedup") || objective.names("normalisedCost"));
}

} // namespace

Objective equivalentOf(const Objective& objective)
{
    return hasEquivalent(objective) ? objective.boundedRelative().value_or(objective) : objective;
}

Answer searchByEquivalent(Context& context, const std::function<Answer(Context&)>& solve)
{
    if (!hasEquivalent(context.objective))
        return solve(context);
    const Problem& problem = context.problem;
    Search& search = context.search;
    const Objective equivalent = equivalentOf(context.objective);
    RunMonitor monitor(context.progress);
    Search part(
        problem, equivalent,
        {.evaluations = search.hasBudget() ? search.remaining() : SearchLimits::kEndless, .threads = search.threads()},
        monitor);
    part.raiseLowerBound(
        equivalent.leastScore(problem, bestConceivable(problem, context.eligibility, equivalent, context.progress)));
    Evaluator evaluator(problem, context.objective);
    Score followed;
    std::int64_t booked = 0;
    // What comes after the search is exhausted is dropped, so that a repeat ends with the same plan.
    const auto follow = [&] {
        if (search.exhausted() || part.evaluations() == 0)
            return;
        if (part.best().score.beats(followed)) {
            followed = part.best().score;
            Progress unstoppable;
            Candidate best{part.best().plan, evaluator.evaluate(part.best().plan, unstoppable)};
            best.score = context.objective.score(best.outcome);
            search.replaceBest(best);
        }
        const double value = search.best().score.value;
        if (const double share = part.provenOptimal() ? 1 : part.lowerBound() / followed.value;
            share > 0 && std::isfinite(share))
            search.raiseLowerBound(context.objective.maximised() ? value / share : value * share);
        const std::int64_t fresh = part.evaluations() - std::exchange(booked, part.evaluations());
        search.book(fresh, static_cast<double>(fresh) * value);
        search.endStep();
    };
    part.afterEachStep([&] {
        follow();
        if (search.exhausted())
            monitor.stop();
    });
    Context inner{problem, context.eligibility, context.arguments, equivalent, part, context.random, part.progress()};
    Answer answer = solve(inner);
    follow();
    answer.proposals.front().plan = search.best().plan;
    return answer;
}

} // namespace cloudloom
