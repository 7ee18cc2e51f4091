#include "engine/algorithms/algorithm.h"
#include "engine/base/parameters.h"
#include "engine/search/assignments.h"
#include "engine/search/swarm.h"

namespace cloudloom {
namespace {

std::int64_t oneFlight(const Arguments& arguments)
{
    return static_cast<std::int64_t>(std::get<double>(arguments.at("particles")) *
                                     std::get<double>(arguments.at("iterations")));
}

Swarm swarmOf(const Context& context)
{
    const SwarmSettings settings{context.whole("particles"), context.number("inertia"), context.number("c1"),
                                 context.number("c2")};
    return {context.flag("constriction") ? settings.constricted() : settings, context.eligibility, context.search,
            context.random};
}

/// `form` gives the plans their order.
const Plan& planAllTasks(const Context& context, Plan form, std::int64_t evaluations)
{
    requireMemoryForPlans(context.problem, std::min<std::int64_t>(context.whole("particles"), evaluations),
                          3 * sizeof(double) + sizeof(int));
    form.vmOf.resize(context.problem.taskCount());
    swarmOf(context).fly(form, context.problem.graph().topologicalOrder(context.progress), evaluations);
    return context.search.best().plan;
}

Answer solvePso(Context& context)
{
    return planAllTasks(context, {.order = Assignments(context.problem, context.eligibility, context.progress).order()},
                        context.search.remaining());
}

/// Follows the best plan so far, and tries to better it for each batch of tasks that become ready. Plans are scored as
/// this dispatcher would run them, so a score includes the transfers that are under way.
class PsoRounds final : public Dispatcher {
public:
    PsoRounds(const Context& context, Plan first)
        : m_search(context.search),
          m_swarm(swarmOf(context)),
          m_flight(oneFlight(context.arguments)),
          m_plan(std::move(first)),
          m_follower(context.problem, m_plan),
          m_undispatched(context.problem.taskCount())
    {
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        const bool justPlanned = m_undispatched == std::ssize(m_plan.vmOf);
        if (!justPlanned && !events.runnable.empty() && !m_search.exhausted())
            replan(events.runnable);
        m_undispatched -= std::ssize(events.runnable);
        m_follower.decide(events, cloud);
    }

private:
    void replan(const std::vector<int>& ready)
    {
        // What is left of a budget is shared evenly among the tasks that are left.
        const double share = static_cast<double>(ready.size()) / static_cast<double>(m_undispatched);
        const std::int64_t evaluations =
            m_search.hasBudget() ? std::llround(share * static_cast<double>(m_search.remaining())) : m_flight;
        if (evaluations == 0)
            return;
        m_swarm.fly(m_plan, ready, evaluations);
        m_plan.vmOf = m_search.best().plan.vmOf;
    }

    Search& m_search;
    Swarm m_swarm;
    std::int64_t m_flight;
    Plan m_plan;
    PlanFollower m_follower;
    std::int64_t m_undispatched;
};

Answer solvePsoHeuristic(Context& context)
{
    const Problem& problem = context.problem;
    const bool oneRound = !problem.graph().hasEdges() && !problem.uses(Feature::Arrivals);
    std::int64_t evaluations = context.search.remaining();
    if (!oneRound)
        evaluations = context.search.hasBudget() ? (evaluations + 1) / 2 : oneFlight(context.arguments);
    return std::make_unique<PsoRounds>(context, planAllTasks(context, {.pulls = true}, evaluations));
}

std::vector<Parameter> psoParameters()
{
    return {
        wholeParameter("particles", Text::tr("Particles"), 25, 1, 1000, Text::tr("The number of plans in the swarm.")),
        wholeParameter("iterations", Text::tr("Iterations"), 30, 1, 1e9,
                       Text::tr("If you give no limit, the search makes particles × iterations evaluations.")),
        numberParameter("inertia", Text::tr("Inertia"), 0.85, 0, 2,
                        Text::tr("The fraction of its velocity that a particle keeps in each iteration.")),
        numberParameter("c1", Text::tr("Cognitive weight (c1)"), 1.5, 0, 10,
                        Text::tr("How strongly a particle moves towards its own best plan.")),
        numberParameter("c2", Text::tr("Social weight (c2)"), 0.5, 0, 10,
                        Text::tr("How strongly a particle moves towards the best plan of the swarm.")),
        flagParameter("constriction", Text::tr("Constriction"),
                      Text::tr("Uses Clerc's constriction factor instead of the inertia. If c1 + c2 is 4 or less, both "
                               "are scaled so that their sum is 4.1."))};
}

} // namespace

Algorithm psoAlgorithm()
{
    return {.id = "pso",
            .name = Text::tr("Particle swarm"),
            .family = Family::Search,
            .kind = AlgorithmKind::Search,
            .summary =
                Text::tr("Each particle is a plan, and moves towards its own best plan and the best plan of the swarm. "
                         "It works with any objective, and is good for minimising the cost of small workflows."),
            .source = "Kieu Tuan Dung, MSc thesis, 2012, after Pandey, Wu, Guru and Buyya 2010",
            .parameters = psoParameters(),
            .random = true,
            .defaultEvaluations = oneFlight,
            .solve = solvePso};
}

Algorithm psoHeuristicAlgorithm()
{
    Algorithm algorithm = psoAlgorithm();
    algorithm.id = "pso-heuristic";
    algorithm.name = Text::tr("Particle swarm, round by round");
    algorithm.kind = AlgorithmKind::Dispatcher;
    algorithm.looksAhead = true;
    algorithm.summary = Text::tr("Plans all tasks with a particle swarm. Each time that some tasks become ready, it "
                                 "plans them again. It is good for workflows that are scheduled while they run.");
    algorithm.defaultEvaluations = [](const Arguments& arguments) { return 2 * oneFlight(arguments); };
    algorithm.solve = solvePsoHeuristic;
    return algorithm;
}

} // namespace cloudloom
