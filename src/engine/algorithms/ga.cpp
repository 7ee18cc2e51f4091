#include "engine/algorithms/ga.h"

#include "engine/algorithms/parameters.h"
#include "engine/search/assignments.h"
#include "engine/search/selection.h"

namespace cloudloom {
namespace {

/// A share of a number of things, but at least one unless the share is 0.
int portion(double share, int whole)
{
    return share > 0 ? std::max(1, static_cast<int>(std::lround(share * whole))) : 0;
}

class GeneticAlgorithm {
public:
    explicit GeneticAlgorithm(Context& context)
        : m_context(context),
          m_search(context.search),
          m_random(context.random),
          m_assignments(context.problem, context.eligibility),
          m_size(context.whole("population")),
          m_genes(context.problem.taskCount())
    {
    }

    void run()
    {
        // One by one, so that a large population can be stopped while it is made.
        while (std::ssize(m_population) < m_size && !m_search.exhausted())
            m_search.evaluate(m_population.emplace_back(Candidate{m_assignments.randomPlan(m_random)}));
        m_search.endStep(std::span(m_population).first(m_search.evaluations()));
        std::vector<Candidate> next(m_population.size());
        while (!m_search.exhausted()) {
            sortByScore(m_population);
            next.front() = m_population.front();
            const std::span children = std::span(next).subspan(1);
            breed(children);
            mutate(children);
            const int scored = m_search.evaluate(children);
            m_population.swap(next);
            m_search.endStep(std::span(m_population).first(1 + scored));
        }
    }

private:
    void breed(std::span<Candidate> children)
    {
        const Roulette roulette(m_population);
        const bool uniform = m_context.choice("selection") == "uniform";
        const auto parentAmong = [&](int count) -> const Plan& {
            return m_population[uniform ? m_random.below(count) : roulette.spin(count, m_random)].plan;
        };
        const int elite = std::max(portion(m_context.number("elite"), m_size), 1);
        for (std::size_t i = 0; i < children.size(); i += 2) {
            const Plan& first = parentAmong(elite);
            const Plan& second = parentAmong(m_size);
            const int cut = m_random.between(portion(0.10, m_genes), std::max(static_cast<int>(0.89 * m_genes), 1));
            crossAt(cut, first, second, children[i].plan);
            if (i + 1 < children.size())
                crossAt(cut, second, first, children[i + 1].plan);
        }
    }

    /// Children are bred independently, so the first few are as random a choice as any.
    void mutate(std::span<Candidate> children)
    {
        const auto mutants = std::min<std::size_t>(portion(m_context.number("mutants"), m_size), children.size());
        for (Candidate& child : children.first(mutants))
            m_assignments.mutate(child.plan, portion(m_context.number("genes"), m_genes), m_random);
    }

    Context& m_context;
    Search& m_search;
    Random& m_random;
    Assignments m_assignments;
    int m_size;
    int m_genes;
    std::vector<Candidate> m_population;
};

std::vector<Parameter> gaParameters()
{
    return {populationParameter(100, 2, 10'000),
            shareParameter("elite", Text::tr("Elite share"), 0.3,
                           Text::tr("One parent of each pair comes from this best share of the population.")),
            shareParameter("mutants", Text::tr("Mutated share"), 0.1,
                           Text::tr("The share of each generation that is mutated.")),
            shareParameter("genes", Text::tr("Mutated genes"), 0.03,
                           Text::tr("The share of a mutant's tasks that get a random VM.")),
            choiceParameter("selection", Text::tr("Selection"),
                            {{"roulette", Text::tr("Roulette")}, {"uniform", Text::tr("Uniform")}},
                            Text::tr("Roulette favours the fitter plans."))};
}

} // namespace

void evolve(Context& context)
{
    GeneticAlgorithm(context).run();
}

Algorithm gaAlgorithm()
{
    return {.id = "ga",
            .name = Text::tr("Genetic algorithm"),
            .family = Family::Search,
            .kind = AlgorithmKind::Search,
            .summary =
                Text::tr("Breeds assignments of tasks to VMs by roulette selection, one-cut crossover and mutation. "
                         "It takes any objective, and starts from random plans, so it needs a large budget."),
            .source = "J. G. de Matos, MSc dissertation, UERN/UFERSA, 2015",
            .parameters = gaParameters(),
            .random = true,
            .defaultEvaluations = fixedBudget<50'000>,
            .solve = [](Context& context) {
                evolve(context);
                return Answer(context.search.best().plan);
            }};
}

} // namespace cloudloom
