#include "engine/loom/loom.h"

#include "engine/loom/balancer.h"
#include "engine/loom/starts.h"
#include "engine/loom/sweeper.h"
#include "engine/loom/wanderer.h"

#include <future>

namespace cloudloom {
namespace {

constexpr std::int64_t kStrands = 8;

Lanes::Fit fitFor(const Problem& problem, const Objective& objective)
{
    return objective.onlyMakespan() ? Lanes::fitOf(problem) : Lanes::Fit::None;
}

/// A model that was fitted on one machine. It only sizes budgets and rounds, which must not depend on the clock.
std::int64_t movesPerSecond(const Problem& problem, Lanes::Fit fit)
{
    const double tasks = problem.taskCount();
    const auto edges = static_cast<double>(problem.graph().edges().size());
    double cores = 0;
    for (const VmInfo& vm : problem.platform().vms())
        cores += std::min(vm.capacity.cores, tasks);
    const Problem::Traits& traits = problem.traits();
    double nanoseconds = 200 + 30 * problem.vmCount() + (traits.multiCoreVms ? 100 : 35) * tasks + 20 * edges;
    if (traits.contention || traits.timeSharing || traits.datasets)
        nanoseconds = 5000 + 300 * problem.vmCount() + 1000 * (tasks + edges);
    if (fit == Lanes::Fit::Loads)
        nanoseconds = 150 + cores + std::min(tasks / 20, 500.0);
    else if (fit == Lanes::Fit::Paths)
        nanoseconds = 150 + cores * (25 + 15 * edges / tasks);
    return static_cast<std::int64_t>(1e9 / nanoseconds) + 1;
}

} // namespace

std::int64_t Loom::evaluationsPerSecond(const Problem& problem, const Objective& objective)
{
    return movesPerSecond(problem, fitFor(problem, objective));
}

Loom::Loom(Context& context)
    : m_context(context),
      m_search(context.search),
      m_fit(fitFor(context.problem, context.objective)),
      m_evaluator(context.problem, context.objective.onlyMakespan()),
      m_epochMoves(std::int64_t{m_fit == Lanes::Fit::None ? 40 : 320} * context.problem.taskCount()),
      m_mostRoundMoves(evaluationsPerSecond(context.problem, context.objective) / 40)
{
    for (const auto& start : startingPlans(context))
        tryStart(start);
    if (m_fit != Lanes::Fit::None && !finished())
        m_lanes.emplace(context.problem, context.eligibility);
    if (m_fit == Lanes::Fit::Loads) {
        tryStart([&] {
            Progress stopOnly(&context.progress);
            m_prices = priceLanes(*m_lanes, stopOnly);
            return planByPrices(*m_lanes, m_prices);
        });
    }
}

void Loom::tryStart(const std::function<Plan()>& makePlan)
{
    if (finished())
        return;
    try {
        Candidate candidate{makePlan()};
        m_search.evaluate(candidate);
        m_search.endStep();
    } catch (const Cancelled&) {
        if (m_search.evaluations() == 0)
            throw;
    }
}

void Loom::makeStrands()
{
    const Problem& problem = m_context.problem;
    const Objective& objective = m_context.objective;
    while (std::ssize(m_workers) < kStrands) {
        const auto seed = static_cast<std::uint64_t>(m_context.random.below(std::numeric_limits<int>::max()));
        // Where transfers are slow, tasks have to move in groups, which only a wanderer tries.
        const bool wanders = m_fit == Lanes::Fit::Paths && problem.taskCount() <= 200 && m_workers.size() % 4 == 3;
        const Lanes::Fit fit = wanders ? Lanes::Fit::None : m_fit;
        m_workers.push_back({fit == Lanes::Fit::Loads   ? makeBalancer(*m_lanes, m_prices, objective, seed)
                             : fit == Lanes::Fit::Paths ? makeSweeper(*m_lanes, objective, seed)
                                                        : makeWanderer(problem, m_context.eligibility, objective, seed),
                             movesPerSecond(problem, fit)});
    }
}

void Loom::shareOut(std::int64_t moves)
{
    std::int64_t paces = 0;
    for (const Worker& worker : m_workers)
        paces += worker.pace;
    for (Worker& worker : m_workers) {
        worker.stint.moves = (moves * worker.pace + paces - 1) / paces;
        moves -= worker.stint.moves;
        paces -= worker.pace;
    }
}

void Loom::restartWeakerStrands()
{
    std::ranges::stable_sort(m_workers, {}, [](const Worker& worker) {
        return std::pair(worker.strand->bestScore().violation, worker.strand->bestScore().value);
    });
    for (std::size_t rank = 0; rank < m_workers.size(); ++rank) {
        Worker& worker = m_workers[rank];
        worker.restarts |= rank >= m_workers.size() / 2;
        worker.strand->forget();
        // The stronger strands keep what has served them.
        if (worker.restarts)
            worker.stint = {.boldness = m_context.random.uniform(), .guidance = m_context.random.uniform()};
    }
}

void Loom::runEpoch()
{
    if (finished())
        return;
    makeStrands();
    restartWeakerStrands();
    // The last epoch takes what is left, so that it cools to the end.
    const std::int64_t length = m_search.remaining() < 2 * m_epochMoves ? m_search.remaining() : m_epochMoves;
    m_epochMoves += m_epochMoves * 3 / 10;
    for (std::int64_t done = 0; done < length && !finished();) {
        // Short at first, when there is most to see.
        const std::int64_t wish = std::min({m_mostRoundMoves, length / 16, m_search.evaluations() / 2});
        const std::int64_t moves = std::min(std::max(wish, kStrands), length - done);
        runRound(moves, static_cast<double>(2 * done + moves) / static_cast<double>(2 * length));
        done += moves;
    }
}

void Loom::runRound(std::int64_t moves, double elapsed)
{
    shareOut(moves);
    std::atomic<int> next = 0;
    const auto work = [&] {
        Progress stopOnly(&m_context.progress);
        for (int index = 0; (index = next++) < kStrands;) {
            Worker& worker = m_workers[index];
            if (std::exchange(worker.restarts, false))
                worker.strand->restart(m_search.best(), stopOnly);
            worker.stint.elapsed = elapsed;
            worker.stint.bestValue = m_search.best().score.value;
            worker.stint.lowerBound = m_search.lowerBound();
            worker.valueSum = worker.strand->walk(worker.stint, stopOnly);
        }
    };
    try {
        // A thread is worth starting for about half a millisecond.
        const auto threads =
            std::min<std::int64_t>({m_search.threads(), kStrands, 50 * moves / (m_mostRoundMoves + 1)});
        std::vector<std::future<void>> helpers;
        for (int thread = 1; thread < threads; ++thread)
            helpers.push_back(std::async(std::launch::async, work));
        work();
        for (std::future<void>& helper : helpers)
            helper.get();
        collectBest();
    } catch (const Cancelled&) {
        return;
    }
    for (const Worker& worker : m_workers)
        m_search.book(worker.stint.moves, worker.valueSum);
    m_search.endStep();
}

void Loom::collectBest()
{
    const Strand* leader = nullptr;
    for (const Worker& worker : m_workers) {
        if (worker.strand->bestScore().beats(leader ? leader->bestScore() : m_search.best().score))
            leader = worker.strand.get();
    }
    if (!leader)
        return;
    Progress stopOnly(&m_context.progress);
    Candidate candidate{leader->bestPlan()};
    candidate.outcome = m_evaluator.evaluate(candidate.plan, stopOnly);
    candidate.score = m_context.objective.score(candidate.outcome);
    m_search.offer(candidate);
}

} // namespace cloudloom
