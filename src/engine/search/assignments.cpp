#include "engine/search/assignments.h"

#include "engine/analysis/ranks.h"
#include "model/base/memory.h"

namespace cloudloom {
namespace {

std::vector<int> fixedOrder(const Problem& problem, const Eligibility& eligibility, const Progress& stop)
{
    const TaskGraph& graph = problem.graph();
    std::vector<int> order =
        graph.hasEdges() ? graph.orderBy(upwardRanks(problem, eligibility, stop), stop) : graph.topologicalOrder();
    // A task counts as arriving no earlier than its ancestors, which keeps parents first.
    std::vector<double> releases(order.size());
    for (const int task : order) {
        stop.throwIfCancelled(task);
        releases[task] = problem.task(task).arrival;
        for (const Dependency& edge : graph.incoming(task))
            releases[task] = std::max(releases[task], releases[edge.parent]);
    }
    const auto releaseOf = [&](int task) { return releases[task]; };
    if (!std::ranges::is_sorted(order, {}, releaseOf))
        std::ranges::stable_sort(order, {}, releaseOf);
    return order;
}

} // namespace

Assignments::Assignments(const Problem& problem, const Eligibility& eligibility, const Progress& stop)
    : m_eligibility(eligibility), m_order(makeOrder(fixedOrder(problem, eligibility, stop)))
{
}

Plan Assignments::randomPlan(Random& random) const
{
    Plan plan{std::vector<int>(m_order->size()), m_order};
    for (int task = 0; task < std::ssize(plan.vmOf); ++task)
        plan.vmOf[task] = random.pick(m_eligibility.vmsOf(task));
    return plan;
}

void Assignments::mutate(Plan& plan, int genes, Random& random) const
{
    for (int i = 0; i < genes; ++i) {
        const int task = random.below(static_cast<int>(plan.vmOf.size()));
        plan.vmOf[task] = random.pick(m_eligibility.vmsOf(task));
    }
}

void requireMemoryForPlans(const Problem& problem, std::int64_t plans, std::size_t bytesPerTask)
{
    if (const auto lack =
            lackOfMemory(static_cast<double>(plans) * problem.taskCount() * static_cast<double>(bytesPerTask)))
        throw InputError(Text::tr("%1 plans of %2 tasks are too many: %3.").arg(plans, problem.taskCount(), *lack));
}

void crossUniformly(Plan& child, Plan& sibling, Random& random)
{
    for (std::size_t task = 0; task < child.vmOf.size(); ++task) {
        if (random.chance(0.5))
            std::swap(child.vmOf[task], sibling.vmOf[task]);
    }
}

std::vector<int> crossInOrder(std::span<const int> receiver, std::span<const int> donor, int first, int last)
{
    const std::span<const int> run = donor.subspan(first, last - first);
    std::vector<int> owed(std::max(std::ranges::max(receiver), std::ranges::max(donor)) + 1);
    for (const int gene : run)
        ++owed[gene];
    std::vector<int> child;
    child.reserve(receiver.size());
    for (const int gene : receiver) {
        if (owed[gene]-- <= 0 && child.size() + run.size() < receiver.size())
            child.push_back(gene);
    }
    child.insert(child.begin() + first, run.begin(), run.end());
    return child;
}

void crossAt(int cut, const Plan& head, const Plan& tail, Plan& child)
{
    child.vmOf.assign(head.vmOf.begin(), head.vmOf.begin() + cut);
    child.vmOf.insert(child.vmOf.end(), tail.vmOf.begin() + cut, tail.vmOf.end());
    child.order = head.order;
}

} // namespace cloudloom
