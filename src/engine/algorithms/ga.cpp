#include "engine/algorithms/ga.h"

#include "engine/base/parameters.h"
#include "engine/search/assignments.h"
#include "engine/search/selection.h"

namespace cloudloom {
namespace {

/// A share of a number of things, but at least one unless the share is 0.
int portion(double share, int whole)
{
    return share > 0 ? std::max(1, static_cast<int>(std::lround(share * whole))) : 0;
}

struct Mating {
    int cut;
    const Plan* head;
    const Plan* tail;

    void breed(Plan& child) const { crossAt(cut, *head, *tail, child); }
};

class GeneticAlgorithm {
public:
    explicit GeneticAlgorithm(Context& context)
        : m_context(context),
          m_search(context.search),
          m_random(context.random),
          m_assignments(context.problem, context.eligibility, context.progress),
          m_size(context.whole("population")),
          m_genes(context.problem.taskCount()),
          m_mutatedGenes(portion(context.number("genes"), m_genes))
    {
    }

    void run()
    {
        requireMemoryForPlans(m_context.problem, std::min<std::int64_t>(m_size, m_search.remaining()), 2 * sizeof(int));
        // One by one, so that a large population can be stopped while it is made.
        while (std::ssize(m_population) < m_size && !m_search.exhausted())
            m_search.evaluate(m_population.emplace_back(Candidate{m_assignments.randomPlan(m_random)}));
        m_search.endStep(std::span(m_population).first(m_search.evaluations()));
        std::vector<Candidate> next(m_population.size());
        while (!m_search.exhausted()) {
            sortByScore(m_population);
            next.front() = m_population.front();
            const std::span children = std::span(next).subspan(1);
            pair(children.size());
            // Children are bred independently, so the first few are as random a choice as any.
            const int mutants =
                std::min(portion(m_context.number("mutants"), m_size), static_cast<int>(children.size()));
            m_mutated = 0;
            // Breeding is a good part of the work, so the threads share that too.
            const int scored = m_search.evaluate(children, [&](int child) {
                if (child < mutants)
                    breedMutants(children.first(child + 1));
                else
                    m_matings[child].breed(children[child].plan);
            });
            m_population.swap(next);
            m_search.endStep(std::span(m_population).first(1 + scored));
        }
    }

private:
    void pair(std::size_t children)
    {
        m_matings.clear();
        const Roulette roulette(m_population);
        const bool uniform = m_context.choice("selection") == "uniform";
        const auto parentAmong = [&](int count) -> const Plan& {
            return m_population[uniform ? m_random.below(count) : roulette.spin(count, m_random)].plan;
        };
        const int elite = std::max(portion(m_context.number("elite"), m_size), 1);
        while (m_matings.size() < children) {
            const Plan& first = parentAmong(elite);
            const Plan& second = parentAmong(m_size);
            const int cut = m_random.between(portion(0.10, m_genes), std::max(static_cast<int>(0.89 * m_genes), 1));
            m_matings.push_back({cut, &first, &second});
            m_matings.push_back({cut, &second, &first});
        }
    }

    /// Mutations draw from the one random stream, so they are made in turn, while other threads score.
    void breedMutants(std::span<Candidate> mutants)
    {
        std::unique_lock turn(m_mutating, std::defer_lock);
        // A turn is shorter than waking a thread.
        while (!turn.try_lock())
            std::this_thread::yield();
        for (; m_mutated < mutants.size(); ++m_mutated) {
            m_matings[m_mutated].breed(mutants[m_mutated].plan);
            m_assignments.mutate(mutants[m_mutated].plan, m_mutatedGenes, m_random);
        }
    }

    Context& m_context;
    Search& m_search;
    Random& m_random;
    Assignments m_assignments;
    int m_size;
    int m_genes;
    int m_mutatedGenes;
    std::vector<Candidate> m_population;
    std::vector<Mating> m_matings;
    std::mutex m_mutating;
    std::size_t m_mutated = 0;
};

std::vector<Parameter> gaParameters()
{
    return {
        populationParameter(100, 2, 10'000),
        shareParameter("elite", Text::tr("Elite fraction"), 0.3,
                       Text::tr("One parent of each pair is chosen from this best fraction of the population.")),
        shareParameter("mutants", Text::tr("Mutation rate"), 0.1,
                       Text::tr("The fraction of the plans in each generation that are mutated.")),
        shareParameter("genes", Text::tr("Mutated genes"), 0.03,
                       Text::tr("The fraction of the tasks of a mutated plan that get a random VM.")),
        choiceParameter("selection", Text::tr("Selection"),
                        {{"roulette", Text::tr("Roulette")}, {"uniform", Text::tr("Uniform", "selection of parents")}},
                        Text::tr("With roulette selection, a better plan is more likely to be chosen."))};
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
            .summary = Text::tr(
                "Improves a population of assignments by roulette selection, one-point crossover and mutation. It "
                "works with any objective. It starts from random plans, so it needs many evaluations."),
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
