#include "engine/robust/draws.h"

#include "engine/simulation/world.h"

namespace cloudloom {
namespace {

void tabulateDraw(const World& world, DrawBatch* factor, int draw)
{
    const Problem& problem = world.stated();
    const auto add = [&](double value) { (*factor++)[draw] = value; };
    for (int task = 0; task < problem.taskCount(); ++task)
        add(world.timeFactor(task));
    if (!world.uncertainty().bandwidth.any())
        return;
    for (const Dependency& edge : problem.graph().edges())
        add(1 / world.bandwidthFactor(TransferKind::Edge, edge.child, edge.parent));
    for (int task = 0; task < problem.taskCount() && problem.scenario().client; ++task) {
        add(1 / world.bandwidthFactor(TransferKind::Input, task, task));
        add(1 / world.bandwidthFactor(TransferKind::Output, task, task));
    }
}

} // namespace

Draws::Draws(const Problem& problem, int batches, bool tabulate, Random& random, const Progress& stop)
    : m_seeds(static_cast<std::size_t>(batches) * kBatchDraws),
      m_factorCount(factorCount(problem)),
      m_factors(tabulate ? batches * m_factorCount : 0)
{
    // From all 2^64, so none is the seed of the run or of a replication.
    for (std::uint64_t& drawn : m_seeds)
        drawn = random.draw(
            boost::random::uniform_int_distribution<std::uint64_t>(0, std::numeric_limits<std::uint64_t>::max()));
    for (int batch = 0; batch < batches && tabulate; ++batch) {
        stop.throwIfCancelled();
        for (int draw = 0; draw < kBatchDraws; ++draw)
            tabulateDraw(World(problem, seed(batch, draw)), &m_factors[batch * m_factorCount], draw);
    }
}

std::int64_t Draws::factorCount(const Problem& problem)
{
    const std::int64_t tasks = problem.taskCount();
    if (!problem.scenario().uncertainty.bandwidth.any())
        return tasks;
    return tasks + std::ssize(problem.graph().edges()) + (problem.scenario().client ? 2 * tasks : 0);
}

} // namespace cloudloom
