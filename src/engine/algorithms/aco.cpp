#include "engine/algorithms/algorithm.h"
#include "engine/analysis/task_power.h"
#include "engine/base/parameters.h"
#include "engine/planning/list_scheduling.h"
#include "engine/search/assignments.h"
#include "engine/search/selection.h"

namespace cloudloom {
namespace {

/// The MAX-MIN ant system. Trails lie between a floor and 1, and only the best plan so far lays any.
class AntColony {
public:
    explicit AntColony(Context& context)
        : m_context(context),
          m_problem(context.problem),
          m_search(context.search),
          m_order(Assignments(m_problem, context.eligibility, context.progress).order()),
          m_alpha(context.number("alpha")),
          m_beta(context.number("beta")),
          m_trails(static_cast<std::size_t>(m_problem.taskCount()) * m_problem.vmCount(), 1.0F)
    {
    }

    Answer run()
    {
        while (!m_search.exhausted()) {
            for (int ant = 0; ant < m_context.whole("ants") && !m_search.exhausted(); ++ant) {
                Candidate candidate{walk()};
                m_search.evaluate(candidate);
            }
            if (!m_search.exhausted())
                layTrails();
            m_search.endStep();
        }
        return m_search.best().plan;
    }

private:
    float& trail(int task, int vm) { return m_trails[static_cast<std::size_t>(task) * m_problem.vmCount() + vm]; }

    /// Under a deadline or a budget, each ant minds one of them by a share of its own, so that some ants meet it.
    void drawConcern()
    {
        const bool deadline = m_context.objective.deadline() != kAbsent;
        const bool budget = m_context.objective.budget() != kAbsent;
        m_concern = deadline || budget ? m_context.random.uniform() : 0;
        m_constrained = budget && (!deadline || m_context.random.chance(0.5)) ? &Outcome::cost : &Outcome::makespan;
    }

    Plan walk()
    {
        drawConcern();
        m_vmCosts.assign(m_problem.vmCount(), 0);
        return planInOrder({m_problem, Insertion::AtEnd}, *m_order, m_context.progress,
                           [&](const PlanBuilder& builder, int task) {
                               const Slot slot = choose(builder, task);
                               m_vmCosts[slot.vm] += priceOf(m_problem, task, slot.vm, slot.finish - slot.start);
                               return slot;
                           });
    }

    Slot choose(const PlanBuilder& builder, int task)
    {
        m_slots.clear();
        double earliest = kInfinity;
        double cheapest = kInfinity;
        for (const int vm : m_context.eligibility.vmsOf(task)) {
            earliest = std::min(earliest, m_slots.emplace_back(builder.slotOn(task, vm)).start);
            cheapest = std::min(cheapest, m_vmCosts[vm]);
        }
        m_weights.clear();
        for (const Slot& slot : m_slots)
            m_weights.push_back(std::max(burdenOf(task, slot, earliest, cheapest), limits::kSmallestRate));
        const double least = std::ranges::min(m_weights);
        double total = 0;
        for (std::size_t i = 0; i < m_slots.size(); ++i) {
            const double scent = trail(task, m_slots[i].vm);
            total += (m_alpha == 1 ? scent : std::pow(scent, m_alpha)) * std::pow(least / m_weights[i], m_beta);
            m_weights[i] = total;
        }
        return m_slots[spinWheel(m_weights, m_context.random)];
    }

    /// What an ant can see: the objective's value for this one step, over the earliest start and the cheapest VM.
    double burdenOf(int task, const Slot& slot, double earliestStart, double leastVmCost) const
    {
        const double price = priceOf(m_problem, task, slot.vm, slot.finish - slot.start);
        Outcome step{.makespan = slot.finish - earliestStart,
                     .cost = price,
                     .maxVmCost = m_vmCosts[slot.vm] - leastVmCost + price,
                     .meanResponse = slot.finish - earliestStart,
                     .resourceUse = 1};
        if (const int host = m_problem.placement().hostOf()[slot.vm]; host != kNone) {
            const HostInfo& info = m_problem.platform().hosts()[host];
            const double share = m_problem.task(task).cores * m_problem.vm(slot.vm).mips / info.totalMips();
            const double pue = m_problem.scenario().datacenters[info.ref.datacenter].pue;
            const double idle = wattsAt(*info.spec, 0);
            const double seconds = slot.finish - slot.start;
            step.energy = pue * share * (idle * step.makespan + (fullWatts(*info.spec) - idle) * seconds);
            if (seconds > 0)
                step.carbon = step.energy * m_tariffs.carbon(info.ref.datacenter).sumOver(slot.start, slot.finish) /
                              seconds / kJoulesPerKwh;
        }
        const double value = m_visible ? m_visible->score(step).value : 1;
        return m_concern > 0 ? std::pow(value, 1 - m_concern) * std::pow(step.*m_constrained, m_concern) : value;
    }

    void layTrails()
    {
        const auto evaporation = static_cast<float>(m_context.number("evaporation"));
        // At the floor, an ant still leaves the best plan in about two tasks.
        const float floor = std::min(2.0F / static_cast<float>(m_trails.size()), 0.5F);
        for (float& scent : m_trails)
            scent = std::max(scent * (1 - evaporation), floor);
        for (int task = 0; task < m_problem.taskCount(); ++task) {
            float& scent = trail(task, m_search.best().plan.vmOf[task]);
            scent = std::min(scent + evaporation, 1.0F);
        }
    }

    Context& m_context;
    const Problem& m_problem;
    Search& m_search;
    /// What one step shows of the objective. Without it, only the trails lead.
    std::optional<Objective> m_visible = m_context.objective.boundedRelative();
    TaskOrder m_order;
    double m_alpha;
    double m_beta;
    std::vector<float> m_trails;
    double m_concern = 0;
    double Outcome::* m_constrained = nullptr;
    std::vector<double> m_vmCosts;
    std::vector<Slot> m_slots;
    std::vector<double> m_weights;
    PowerTariffs m_tariffs{m_problem.scenario()};
};

} // namespace

Algorithm acoAlgorithm()
{
    return {
        .id = "aco",
        .name = Text::tr("Ant colony"),
        .family = Family::Search,
        .kind = AlgorithmKind::Search,
        .summary = Text::tr(
            "Simulated ants build plans task by task. Each choice depends on a heuristic and on the pheromone trail of "
            "the best plan. It works with any objective and needs few evaluations, but each evaluation is slow."),
        .source = "Dorigo, Maniezzo and Colorni 1996; Stützle and Hoos 2000",
        .parameters = {wholeParameter(
                           "ants", Text::tr("Ants"), 10, 1, 10'000,
                           Text::tr("The number of plans that are built between two updates of the pheromone trails.")),
                       numberParameter("alpha", Text::tr("Pheromone weight (α)"), 1, 0, 10,
                                       Text::tr("How strongly the pheromone trail affects the choice of an ant.")),
                       numberParameter(
                           "beta", Text::tr("Heuristic weight (β)"), 4, 0, 100,
                           Text::tr("How strongly the time or cost of the next step affects the choice of an ant.")),
                       shareParameter("evaporation", Text::tr("Evaporation"), 0.1,
                                      Text::tr("The fraction of the pheromone that is lost in each update."))},
        .random = true,
        .defaultEvaluations = fixedBudget<2'000>,
        .obstacle = [](const Problem& problem) { return tableTooLarge(problem, sizeof(float)); },
        .solve = [](Context& context) { return AntColony(context).run(); }};
}

} // namespace cloudloom
