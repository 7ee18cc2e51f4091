#include "engine/algorithms/algorithm.h"
#include "engine/base/parameters.h"
#include "engine/planning/clusters.h"
#include "engine/search/assignments.h"
#include "engine/search/selection.h"

namespace cloudloom {
namespace {

class ClusterGa {
public:
    explicit ClusterGa(Context& context)
        : m_context(context),
          m_search(context.search),
          m_random(context.random),
          m_clusters(capableClusters(context.problem, context.eligibility)),
          m_order(Assignments(context.problem, context.eligibility, context.progress).order()),
          m_tasks(context.problem.taskCount()),
          m_bySelection(context.choice("answer") == "selection")
    {
    }

    Answer run()
    {
        const std::size_t size = std::max<std::size_t>(m_clusters.size(), m_context.whole("population"));
        requireMemoryForPlans(m_context.problem, static_cast<std::int64_t>(size), 3 * sizeof(int));
        while (m_individuals.empty() || (m_individuals.size() < size && !m_search.interrupted()))
            m_individuals.push_back(randomIndividual(static_cast<int>(m_individuals.size() % m_clusters.size())));
        m_population.resize(m_individuals.size());
        while (!m_search.exhausted()) {
            const int scored =
                m_search.evaluate(m_population, [&](int i) { decode(m_individuals[i], m_population[i].plan); });
            m_search.endStep(std::span(m_population).first(scored));
            if (scored == 0)
                break;
            const Roulette roulette{std::span(m_population).first(scored)};
            for (int i = 0; i < scored; ++i)
                consider(i, roulette.probability(i));
            breed(roulette, scored);
        }
        Answer answer(m_answer.plan);
        answer.notes = clusterNotes(m_clusters[m_answerCluster]);
        return answer;
    }

private:
    struct Individual {
        int cluster;
        /// Each task's position in the cluster, so that genes keep their meaning in another.
        std::vector<int> genes;
    };

    int randomGene(int cluster) { return m_random.below(static_cast<int>(m_clusters[cluster].vms().size())); }

    Individual randomIndividual(int cluster)
    {
        Individual individual{cluster, std::vector<int>(m_tasks)};
        std::ranges::generate(individual.genes, [&] { return randomGene(cluster); });
        return individual;
    }

    void decode(const Individual& individual, Plan& plan) const
    {
        plan.order = m_order;
        plan.vmOf.resize(m_tasks);
        for (int task = 0; task < m_tasks; ++task) {
            m_context.progress.throwIfCancelled(task);
            plan.vmOf[task] = m_clusters[individual.cluster].vmFrom(task, individual.genes[task]);
        }
    }

    void consider(int index, double probability)
    {
        const Candidate& candidate = m_population[index];
        if (m_bySelection) {
            const auto bytes = std::as_bytes(std::span(candidate.plan.vmOf));
            const std::string_view identity(reinterpret_cast<const char*>(bytes.data()), bytes.size());
            const double sum = m_selectionSums[std::hash<std::string_view>()(identity)] += probability;
            if (!clearlyLess(m_highestSum, sum))
                return;
            m_highestSum = sum;
        } else if (!candidate.score.beats(m_answer.score)) {
            return;
        }
        m_answer = candidate;
        m_answerCluster = m_individuals[index].cluster;
    }

    void breed(const Roulette& roulette, int parents)
    {
        const double mutation = m_context.number("mutation");
        std::vector<Individual> children(m_individuals.size());
        for (Individual& child : children) {
            if (m_search.exhausted())
                return;
            const Individual& receiver = m_individuals[roulette.spin(parents, m_random)];
            const Individual& donor = m_individuals[roulette.spin(parents, m_random)];
            const int one = m_random.below(m_tasks);
            const int other = m_random.below(m_tasks);
            child = {receiver.cluster,
                     crossInOrder(receiver.genes, donor.genes, std::min(one, other), std::max(one, other) + 1)};
            if (m_random.chance(mutation)) {
                const int task = m_random.below(m_tasks);
                child.genes[task] = randomGene(child.cluster);
            }
        }
        m_individuals = std::move(children);
    }

    Context& m_context;
    Search& m_search;
    Random& m_random;
    std::vector<Cluster> m_clusters;
    TaskOrder m_order;
    int m_tasks;
    std::vector<Individual> m_individuals;
    std::vector<Candidate> m_population;

    bool m_bySelection;
    /// By the hash of a plan.
    std::unordered_map<std::size_t, double> m_selectionSums;
    double m_highestSum = 0;
    Candidate m_answer;
    int m_answerCluster = 0;
};

} // namespace

Algorithm clusterGaAlgorithm()
{
    return {
        .id = "cluster-ga",
        .name = Text::tr("Cluster GA"),
        .family = Family::Search,
        .kind = AlgorithmKind::Search,
        .summary = Text::tr("A genetic algorithm that chooses one cluster of VMs and assigns the tasks within it. It "
                            "is good for a few tasks and many clusters, with the objective \"Resource use and time\"."),
        .source = "Zhu 2016",
        .parameters =
            {wholeParameter(
                 "population", Text::tr("Minimum population"), 20, 2, 10'000,
                 Text::tr("If there are more clusters than this, the population has one plan for each cluster.")),
             shareParameter("mutation", Text::tr("Mutation probability"), 0.05,
                            Text::tr("The probability that one task of a child gets a random VM.")),
             choiceParameter("answer", Text::tr("Plan to return"),
                             {{"best", Text::tr("Best plan found")}, {"selection", Text::tr("Most often selected")}},
                             Text::tr("The original paper returns the plan with the highest selection probability, "
                                      "summed over the generations."))},
        .random = true,
        .defaultEvaluations = fixedBudget<20'000>,
        .obstacle = lackOfCluster,
        .solve = [](Context& context) { return ClusterGa(context).run(); }};
}

} // namespace cloudloom
