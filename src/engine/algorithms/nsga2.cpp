#include "engine/algorithms/algorithm.h"
#include "engine/base/parameters.h"
#include "engine/planning/list_scheduling.h"
#include "engine/search/assignments.h"
#include "engine/search/front_objectives.h"
#include "engine/search/pareto.h"
#include "engine/search/search.h"

#include <iterator>

namespace cloudloom {
namespace {

class Nsga2 {
public:
    explicit Nsga2(Context& context)
        : m_context(context),
          m_search(context.search),
          m_random(context.random),
          m_assignments(context.problem, context.eligibility, context.progress),
          m_size(context.whole("population")),
          m_objectives(frontObjectives(context.objective.text(), context.arguments))
    {
        for (const std::string& id : std::span(m_objectives).subspan(1)) {
            m_others.push_back(&findObjective(id));
            m_search.requireFigureOf(*m_others.back());
        }
    }

    Answer run()
    {
        requireMemoryForPlans(m_context.problem, static_cast<std::int64_t>(m_size), 2 * sizeof(int));
        std::vector<Candidate> newcomers = firstGeneration();
        while (!m_search.exhausted()) {
            newcomers.resize(m_search.evaluate(newcomers));
            std::ranges::move(newcomers, std::back_inserter(m_population));
            keepFittest();
            m_search.keepTimeFor(static_cast<double>(m_frontSize));
            publishFront();
            m_search.endStep(m_population);
            newcomers = breed();
        }
        std::vector<Proposal> front;
        for (Candidate& member : std::span(m_population).first(m_frontSize))
            front.push_back({std::move(member.plan), Text::tr("Plan %1 of %2").arg(front.size() + 1, m_frontSize)});
        return front;
    }

private:
    /// Lower is fitter: the front, then the crowding distance negated.
    using Standing = std::pair<std::size_t, double>;

    std::vector<Candidate> firstGeneration()
    {
        const Problem& problem = m_context.problem;
        std::vector<Candidate> plans;
        if (m_context.flag("seeded")) {
            plans.push_back({planByEarliestFinish(problem, m_context.eligibility, *m_assignments.order(),
                                                  Insertion::AtEnd, m_context.progress)});
            Plan cheapest{.order = m_assignments.order()};
            for (int task = 0; task < problem.taskCount(); ++task) {
                m_context.progress.throwIfCancelled(task);
                cheapest.vmOf.push_back(cheapestVm(problem, m_context.eligibility, task));
            }
            plans.push_back({std::move(cheapest)});
        }
        while (plans.empty() || (plans.size() < m_size && !m_search.interrupted()))
            plans.push_back({m_assignments.randomPlan(m_random)});
        return plans;
    }

    ParetoPoint pointOf(const Candidate& candidate) const
    {
        ParetoPoint point{candidate.score.violation, {candidate.score.value}};
        for (std::size_t i = 0; i < m_others.size(); ++i)
            point.values[i + 1] = m_others[i]->sign() * m_others[i]->value(candidate.outcome, 0);
        return point;
    }

    /// Leaves the population front by front, each with the best by the run's objective first.
    void keepFittest()
    {
        std::vector<ParetoPoint> points(m_population.size());
        std::ranges::transform(m_population, points.begin(), [&](const Candidate& c) { return pointOf(c); });
        std::vector<Candidate> survivors;
        m_standings.clear();
        m_frontSize = 0;
        for (const Survivor& survivor : fittest(points, m_size)) {
            survivors.push_back(std::move(m_population[survivor.index]));
            m_standings.emplace_back(survivor.front, -survivor.crowding);
            m_frontSize += survivor.front == 0 ? 1 : 0;
        }
        m_population = std::move(survivors);
    }

    void publishFront()
    {
        LiveFront front{m_objectives};
        for (const Candidate& member : std::span(m_population).first(m_frontSize)) {
            std::vector<double>& point = front.points.emplace_back(1, m_context.objective.valueOf(member.score.value));
            for (const ObjectiveInfo* other : m_others)
                point.push_back(other->value(member.outcome, 0));
        }
        m_search.publishFront(std::move(front));
    }

    const Plan& tournament()
    {
        const int one = m_random.below(static_cast<int>(m_population.size()));
        const int other = m_random.below(static_cast<int>(m_population.size()));
        return m_population[m_standings[other] < m_standings[one] ? other : one].plan;
    }

    std::vector<Candidate> breed()
    {
        std::vector<Candidate> children;
        while (children.size() < m_size && !m_search.exhausted()) {
            std::array pair{tournament(), tournament()};
            if (m_random.chance(m_context.number("crossover")))
                crossUniformly(pair[0], pair[1], m_random);
            for (Plan& child : pair) {
                m_assignments.mutate(child, m_context.whole("mutations"), m_random);
                children.push_back({std::move(child)});
            }
        }
        children.resize(m_size);
        return children;
    }

    Context& m_context;
    Search& m_search;
    Random& m_random;
    Assignments m_assignments;
    std::size_t m_size;
    Names m_objectives;
    std::vector<const ObjectiveInfo*> m_others;
    std::vector<Candidate> m_population;
    std::vector<Standing> m_standings;
    std::size_t m_frontSize = 0;
};

std::vector<Parameter> nsga2Parameters()
{
    std::vector<Choice> objectives;
    for (const ObjectiveInfo& info : objectiveInfos()) {
        if (!info.needsReference && covers(info.scope, false))
            objectives.push_back({info.id, info.label});
    }
    Parameter second = choiceParameter(
        "second", Text::tr("Second objective"), objectives,
        Text::tr("The Pareto front shows the trade-off between the objective of the run and this objective."));
    second.initial = std::string("cost");
    objectives.insert(objectives.begin(), {"none", Text::tr("None", "no third objective")});
    return {
        second,
        choiceParameter("third", Text::tr("Third objective"), objectives,
                        Text::tr("With a third objective, the Pareto front is a surface.")),
        populationParameter(100, 8, 1000),
        shareParameter("crossover", Text::tr("Crossover probability"), 0.9,
                       Text::tr("The probability that two parents mix their genes.")),
        wholeParameter("mutations", Text::tr("Mutations"), 1, 0, 10'000,
                       Text::tr("The number of tasks in each child that get a random VM.")),
        flagParameter(
            "seeded", Text::tr("Start from heuristics"),
            Text::tr("Adds a fast plan and a cheap plan to the first generation. This makes the Pareto front wider."))};
}

} // namespace

Algorithm nsga2Algorithm()
{
    return {.id = "nsga2",
            .name = Text::tr("NSGA-II"),
            .family = Family::Search,
            .kind = AlgorithmKind::Search,
            .summary = Text::tr(
                "A genetic algorithm that finds a Pareto front: plans that are each the best for some balance of the "
                "objectives. Use it to choose between time, cost and energy without giving them weights first."),
            .source = "Deb, Pratap, Agarwal and Meyarivan 2002",
            .parameters = nsga2Parameters(),
            .random = true,
            .defaultEvaluations = fixedBudget<25'000>,
            .solve = [](Context& context) { return Nsga2(context).run(); }};
}

} // namespace cloudloom
