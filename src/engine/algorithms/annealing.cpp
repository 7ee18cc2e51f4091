#include "engine/algorithms/algorithm.h"
#include "engine/base/parameters.h"
#include "engine/planning/list_scheduling.h"
#include "engine/search/assignments.h"
#include "engine/search/search.h"

namespace cloudloom {
namespace {

/// The mean of the uphill steps met so far. Temperatures are shares of it, so they suit any unit and scenario.
class UphillSteps {
public:
    double relative(double rise)
    {
        m_sum += rise;
        return rise * ++m_count / m_sum;
    }

private:
    double m_sum = 0;
    double m_count = 0;
};

class Annealing {
public:
    explicit Annealing(Context& context)
        : m_context(context),
          m_search(context.search),
          m_random(context.random),
          m_assignments(context.problem, context.eligibility, context.progress)
    {
    }

    Answer run()
    {
        Candidate first{firstPlan()};
        m_search.evaluate(first);
        m_search.endStep();
        // Without a budget to cool over, it cools again and again, each time twice as slowly.
        for (std::int64_t moves = m_search.hasBudget() ? m_search.remaining() : 10'000; !m_search.exhausted();
             moves *= 2)
            cool(moves);
        return m_search.best().plan;
    }

private:
    Plan firstPlan()
    {
        if (m_context.choice("start") == "random")
            return m_assignments.randomPlan(m_random);
        return planByEarliestFinish(m_context.problem, m_context.eligibility, *m_assignments.order(), Insertion::AtEnd,
                                    m_context.progress);
    }

    void cool(std::int64_t moves)
    {
        constexpr int movesInStep = 100;
        double temperature = m_context.number("hot");
        const double cooling = std::pow(m_context.number("cold") / temperature, 1 / static_cast<double>(moves));
        m_current = m_search.best();
        for (std::int64_t move = 1; move <= moves && !m_search.exhausted(); ++move) {
            tryMove(temperature);
            temperature *= cooling;
            if (move % movesInStep == 0)
                m_search.endStep();
        }
    }

    /// Gives one task another VM, or lets two tasks swap theirs.
    void tryMove(double temperature)
    {
        const Problem& problem = m_context.problem;
        std::vector<int>& vmOf = m_current.plan.vmOf;
        const int task = m_random.below(problem.taskCount());
        const int other = m_random.below(problem.taskCount());
        const int from = vmOf[task];
        const int otherFrom = vmOf[other];
        const std::span<const int> vms = m_context.eligibility.vmsOf(task);
        if (m_random.chance(0.5) && from != otherFrom && problem.fits(task, otherFrom) && problem.fits(other, from)) {
            std::swap(vmOf[task], vmOf[other]);
        } else if (vms.size() > 1) {
            const int drawn = m_random.pick(vms.first(vms.size() - 1));
            vmOf[task] = drawn == from ? vms.back() : drawn;
        }
        const Score before = m_current.score;
        if (m_search.evaluate(m_current) && accepts(before, m_current.score, temperature))
            return;
        vmOf[other] = otherFrom;
        vmOf[task] = from;
        m_current.score = before;
    }

    bool accepts(const Score& before, const Score& after, double temperature)
    {
        if (!before.beats(after))
            return true;
        const double rise = nearlyEqual(before.violation, after.violation)
                                ? m_valueSteps.relative(after.value - before.value)
                                : m_violationSteps.relative(after.violation - before.violation);
        return m_random.chance(std::exp(-rise / temperature));
    }

    Context& m_context;
    Search& m_search;
    Random& m_random;
    Assignments m_assignments;
    Candidate m_current;
    UphillSteps m_valueSteps;
    UphillSteps m_violationSteps;
};

} // namespace

Algorithm annealingAlgorithm()
{
    return {
        .id = "annealing",
        .name = Text::tr("Simulated annealing"),
        .family = Family::Search,
        .kind = AlgorithmKind::Search,
        .summary = Text::tr(
            "Moves or swaps tasks one at a time. It sometimes accepts a worse plan, and does so less often as the "
            "temperature falls. It works with any objective, and is good for improving the plan of a list heuristic."),
        .source = "Kirkpatrick, Gelatt and Vecchi 1983",
        .parameters =
            {choiceParameter("start", Text::tr("Start from"),
                             {{"earliest-finish", Text::tr("Earliest finish")}, {"random", Text::tr("A random plan")}},
                             Text::tr("The plan from which the search starts.")),
             numberParameter(
                 "hot", Text::tr("Initial temperature"), 0.01, 1e-9, 1000,
                 Text::tr("It is given as a fraction of the mean amount by which a bad move makes the plan worse.")),
             numberParameter(
                 "cold", Text::tr("Final temperature"), 0.0001, 1e-9, 1000,
                 Text::tr("It is given as a fraction of the mean amount by which a bad move makes the plan worse."))},
        .random = true,
        .defaultEvaluations = fixedBudget<50'000>,
        .solve = [](Context& context) { return Annealing(context).run(); }};
}

} // namespace cloudloom
