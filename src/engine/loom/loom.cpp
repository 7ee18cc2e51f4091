#include "engine/loom/loom.h"

#include "engine/loom/cluster_chain.h"
#include "engine/loom/critical_path_chain.h"
#include "engine/loom/fleet_scorer.h"
#include "engine/loom/fleet_starts.h"
#include "engine/loom/fleet_timetable.h"
#include "engine/loom/lane_chain.h"
#include "engine/loom/lease_chain.h"
#include "engine/loom/load_chain.h"
#include "engine/loom/start_times.h"
#include "engine/loom/trace_chain.h"
#include "engine/loom/trace_starts.h"
#include "engine/loom/whole_plan_chain.h"

namespace cloudloom {
namespace {

constexpr std::int64_t kChains = 8;

Lanes::Fit fitFor(const Problem& problem, const Objective& objective)
{
    return objective.onlyMakespan() ? Lanes::fitOf(problem) : Lanes::Fit::None;
}

bool sweepsTrace(const Problem& problem, const Objective& objective)
{
    return suitsTraceChains(problem, objective) && fitFor(problem, objective) == Lanes::Fit::None;
}

/// For the makespan alone, a lease costs nothing, so the pool's lanes serve if there are any. Chains of leases hold no
/// task back for the sake of power.
bool choosesFleet(const Problem& problem, const Objective& objective)
{
    return fitFor(problem, objective) == Lanes::Fit::None && !waitingMayPay(problem, objective) &&
           !sweepsTrace(problem, objective) && VmOffers::suit(problem, objective);
}

bool isPlain(const Context& context, const Plan& plan)
{
    const Problem& problem = context.problem;
    return plan.successions.empty() && (!plan.waits() || waitingMayPay(problem, context.objective)) &&
           std::ranges::none_of(plan.vmOf, [&](int vm) { return problem.spare(vm); });
}

/// A model that was fitted on one machine. It only sizes budgets and rounds, which must not depend on the clock.
std::int64_t movesPerSecond(const Problem& problem, const Objective& objective, Lanes::Fit fit)
{
    const double tasks = problem.taskCount();
    const auto edges = static_cast<double>(problem.graph().edges().size());
    double cores = 0;
    for (const VmInfo& vm : problem.platform().vms())
        cores += std::min(vm.capacity.cores, tasks);
    double nanoseconds =
        200 + 30 * problem.vmCount() + (problem.uses(Feature::MultiCoreVms) ? 100 : 35) * tasks + 20 * edges;
    if (!objective.measured().empty())
        nanoseconds += 1000 + 60 * problem.vmCount() + (problem.uses(Feature::MultiCoreVms) ? 150 : 40) * tasks;
    if (Evaluator::methodFor(problem, false, objective.measured()) == Evaluator::Method::Simulate)
        nanoseconds = 5000 + 300 * problem.vmCount() + 1000 * (tasks + edges);
    else if (!problem.usesOnly(Predictor::kExactFor))
        nanoseconds += Replay::nanoseconds(problem);
    if (!TaskPower::sumsSuffice(problem))
        nanoseconds += 5 * static_cast<double>(problem.platform().hosts().size()) + 100 * tasks;
    if (waitingMayPay(problem, objective))
        nanoseconds += 2000 + 300 * tasks + 40 * edges;
    if (fit == Lanes::Fit::Loads)
        nanoseconds = 150 + cores + std::min(tasks / 20, 500.0);
    else if (fit == Lanes::Fit::Paths)
        nanoseconds = LaneChain::nanosecondsToEvaluate(problem);
    return static_cast<std::int64_t>(1e9 / nanoseconds) + 1;
}

} // namespace

std::int64_t Loom::evaluationsPerSecond(const Problem& problem, const Objective& objective)
{
    if (sweepsTrace(problem, objective))
        return kTraceEvaluationsPerSecond;
    if (choosesFleet(problem, objective))
        return static_cast<std::int64_t>(1e9 / FleetScorer::nanoseconds(problem, objective)) + 1;
    return movesPerSecond(problem, objective, fitFor(problem, objective));
}

std::int64_t Loom::defaultEvaluations(const Problem& problem, const Objective& objective)
{
    // About a second of one core for a small scenario and up to four for a large one, after the starting plans.
    const double seconds = std::clamp(problem.taskCount() / 250.0, 1.0, 4.0);
    const double evaluations = 30 + seconds * static_cast<double>(evaluationsPerSecond(problem, objective));
    const double unit = std::pow(10, std::floor(std::log10(evaluations)) - 1);
    return std::llround(std::round(evaluations / unit) * unit);
}

Loom::Loom(Context& context, const std::vector<std::function<Plan()>>& starts)
    : m_context(context),
      m_search(context.search),
      m_fit(fitFor(context.problem, context.objective)),
      m_evaluator(context.problem, context.objective),
      m_epochMoves(std::int64_t{m_fit == Lanes::Fit::None ? 40 : 320} * context.problem.taskCount()),
      m_mostRoundMoves(evaluationsPerSecond(context.problem, context.objective) / 40),
      m_leastRoundMoves(kChains)
{
    if (sweepsTrace(context.problem, context.objective))
        beginTrace();
    if (choosesFleet(context.problem, context.objective)) {
        m_offers = std::make_unique<VmOffers>(context.problem, context.objective, context.progress);
        m_fleetRecord = std::make_unique<FleetRecord>();
        // The heuristics weigh every VM of the pool, which may take all the time that there is.
        constexpr double mostQuickCells = 2e7;
        if (static_cast<double>(context.problem.taskCount()) * context.problem.vmCount() > mostQuickCells)
            tryFleetStart([&] { return quickFleetPlan(*m_offers, context.progress); });
    }
    for (const auto& start : starts) {
        // On a long trace they could take all of a short time limit, and they seldom win. Those that lease draw random
        // numbers, and so cannot share the threads.
        if (m_trace && isLongTrace(context.problem) && !context.problem.leases() && m_plainRecord.plan.order)
            m_laterStarts.push_back(start);
        else if (const std::optional<Plan> plan = tryStart(start))
            tryCleanStarts(*plan);
    }
    if (m_offers) {
        for (const auto& start : fleetStarts(*m_offers, context.progress))
            tryFleetStart(start);
    }
    if (m_fit == Lanes::Fit::Paths)
        m_epochMoves = LaneChain::evaluationsToPlace(context.problem, m_epochMoves);
    if (m_fit != Lanes::Fit::None && !finished())
        m_lanes.emplace(context.problem, context.eligibility);
    if (m_fit == Lanes::Fit::Loads) {
        tryStart([&] {
            m_prices = priceLanes(*m_lanes, context.progress);
            return planByPrices(*m_lanes, m_prices);
        });
    }
}

Loom::~Loom() = default;

std::optional<Plan> Loom::tryStart(const std::function<Plan()>& makePlan)
{
    if (finished())
        return std::nullopt;
    try {
        Candidate candidate{makePlan()};
        m_search.evaluate(candidate);
        if (candidate.score.beats(m_plainRecord.score) && isPlain(m_context, candidate.plan))
            m_plainRecord = candidate;
        m_search.endStep();
        return std::move(candidate.plan);
    } catch (const Cancelled&) {
        if (m_search.evaluations() == 0)
            throw;
    }
    return std::nullopt;
}

void Loom::beginTrace()
{
    const Problem& problem = m_context.problem;
    m_trace = std::make_unique<Trace>(problem, m_context.eligibility);
    // Each chain passes through all tasks in every round.
    m_leastRoundMoves = (isLongTrace(problem) ? 1 : kChains) * (problem.taskCount() + problem.vmCount());
    m_mostRoundMoves = std::max(m_mostRoundMoves, 4 * m_leastRoundMoves);
    m_epochMoves = 6 * m_leastRoundMoves;
    for (const auto& start : traceStarts(*m_trace, m_context.objective, m_context.progress))
        tryStart(start);
}

/// As many as take about half the time of so many moves, side by side.
void Loom::tryLaterStarts(std::int64_t moves)
{
    std::int64_t left = std::min<std::int64_t>(moves / 3 / m_context.problem.taskCount(), std::ssize(m_laterStarts));
    while (left > 0 && !finished()) {
        std::vector<Candidate> candidates(std::min(left, kChains));
        m_search.evaluate(candidates, [&](int index) { candidates[index].plan = m_laterStarts[index](); });
        m_search.endStep();
        m_laterStarts.erase(m_laterStarts.begin(), m_laterStarts.begin() + std::ssize(candidates));
        left -= std::ssize(candidates);
    }
}

void Loom::tryCleanStarts(const Plan& plan)
{
    const Objective& objective = m_context.objective;
    if (!mindedSignal(m_context.problem, objective) || !waitingMayPay(m_context.problem, objective) ||
        !isPlain(m_context, plan))
        return;
    StartTimes times(m_context.problem, objective);
    for (const double share : {0.0, 0.1, 0.3}) {
        tryStart([&] {
            Plan held = plan;
            times.waitForCleanPower(held, share);
            times.keepDeadline(held);
            return held;
        });
    }
}

void Loom::tryFleetStart(const std::function<FleetPlan()>& makePlan)
{
    FleetPlan plan;
    const Score before = m_search.best().score;
    tryStart([&] {
        plan = makePlan();
        return planOfFleet(*m_offers, plan);
    });
    if (m_search.best().score.beats(before))
        *m_fleetRecord = {std::move(plan), m_search.best().outcome, m_search.best().score};
}

/// The best plan may have come from a heuristic, or from branch and bound. Throws Cancelled.
void Loom::updateRecords()
{
    const Candidate& best = m_search.best();
    if (m_fleetRecord && best.score.beats(m_fleetRecord->score))
        *m_fleetRecord = {fleetPlanLike(*m_offers, best.plan, m_context.progress), best.outcome, best.score};
    if (!m_fleetRecord && isPlain(m_context, best.plan))
        m_plainRecord = best;
}

void Loom::makeChains()
{
    const Problem& problem = m_context.problem;
    const Objective& objective = m_context.objective;
    while (std::ssize(m_workers) < (m_trace && isLongTrace(problem) ? 1 : kChains)) {
        const auto seed = static_cast<std::uint64_t>(m_context.random.below(std::numeric_limits<int>::max()));
        if (m_trace) {
            m_workers.push_back({makeTraceChain(*m_trace, objective, m_search, seed), 1});
            continue;
        }
        if (m_fleetRecord) {
            m_workers.push_back({makeLeaseChain(*m_offers, *m_fleetRecord, seed), 1});
            continue;
        }
        // Sweeps make more moves in the same time, and the more so the larger the schedule is.
        const bool sweeps = m_workers.size() % (problem.taskCount() <= 100 ? 4 : 2) == 0;
        const auto makePathChain = sweeps ? makeCriticalPathChain : makeClusterChain;
        m_workers.push_back({m_fit == Lanes::Fit::Loads ? makeLoadChain(*m_lanes, m_prices, objective, seed)
                             : m_fit == Lanes::Fit::Paths
                                 ? makePathChain(*m_lanes, objective, seed)
                                 : makeWholePlanChain(problem, m_context.eligibility, objective, seed),
                             movesPerSecond(problem, objective, m_fit)});
    }
}

void Loom::shareOut(std::int64_t moves)
{
    std::int64_t paces = 0;
    for (const Worker& worker : m_workers)
        paces += worker.pace;
    for (Worker& worker : m_workers) {
        worker.round.moves = (moves * worker.pace + paces - 1) / paces;
        moves -= worker.round.moves;
        paces -= worker.pace;
    }
}

void Loom::restartWeakerChains()
{
    std::ranges::stable_sort(m_workers, {}, [](const Worker& worker) {
        return std::pair(worker.chain->bestScore().violation, worker.chain->bestScore().value);
    });
    for (std::size_t rank = 0; rank < m_workers.size(); ++rank) {
        Worker& worker = m_workers[rank];
        worker.restarts |= rank >= m_workers.size() / 2;
        worker.chain->forget();
        // The stronger chains keep what has served them.
        if (worker.restarts)
            worker.round = {.heat = m_context.random.uniform(), .secondAimWeight = m_context.random.uniform()};
    }
}

void Loom::runEpochsFor(std::int64_t evaluations)
{
    for (const std::int64_t before = m_search.evaluations();
         m_search.evaluations() - before < evaluations && !finished();)
        runEpoch();
}

void Loom::runEpoch()
{
    // The last epoch leaves no evaluation for them.
    if (m_search.remaining() < 2 * m_epochMoves + std::ssize(m_laterStarts))
        tryLaterStarts(SearchLimits::kEndless);
    try {
        updateRecords();
    } catch (const Cancelled&) {
        return;
    }
    makeChains();
    restartWeakerChains();
    // The last epoch takes what is left, so that it cools to the end.
    const std::int64_t length = m_search.remaining() < 2 * m_epochMoves ? m_search.remaining() : m_epochMoves;
    // A trace is never near its optimum, so it gains more from one slow cooling than from many tries.
    m_epochMoves += m_trace ? m_epochMoves : m_epochMoves * 3 / 10;
    for (std::int64_t done = 0; done < length && !finished();) {
        // Short at first, when there is most to see.
        const std::int64_t wish = std::min({m_mostRoundMoves, length / 16, m_search.evaluations() / 2});
        std::int64_t moves = std::min(std::max(wish, m_leastRoundMoves), length - done);
        // A sweep is not worth beginning for a few moves.
        if (m_trace && length - done < moves + m_leastRoundMoves)
            moves = length - done;
        runRound(moves, static_cast<double>(2 * done + moves) / static_cast<double>(2 * length));
        done += moves;
    }
    tryLaterStarts(length);
}

void Loom::runRound(std::int64_t moves, double elapsed)
{
    shareOut(moves);
    const auto work = [&](int index, int) {
        // Its own, since all threads would otherwise write to one.
        Progress progress(&m_context.progress);
        Worker& worker = m_workers[index];
        if (std::exchange(worker.restarts, false))
            worker.chain->restart(m_plainRecord, progress);
        worker.round.elapsed = elapsed;
        worker.round.bestValue = m_search.best().score.value;
        worker.round.lowerBound = m_search.lowerBound();
        worker.valueSum = worker.chain->walk(worker.round, progress);
    };
    try {
        // A thread is worth starting for about half a millisecond.
        const auto threads = std::min<std::int64_t>({m_search.threads(), kChains, 50 * moves / (m_mostRoundMoves + 1)});
        m_search.pool().forEach(static_cast<int>(m_workers.size()), static_cast<int>(threads), work);
        collectBest();
    } catch (const Cancelled&) {
        return;
    }
    for (const Worker& worker : m_workers)
        m_search.book(worker.round.moves, worker.valueSum);
    m_search.endStep();
}

void Loom::collectBest()
{
    const AnnealingChain* leader = nullptr;
    for (const Worker& worker : m_workers) {
        if (worker.chain->bestScore().beats(leader ? leader->bestScore() : m_search.best().score))
            leader = worker.chain.get();
    }
    if (!leader)
        return;
    Candidate candidate{leader->bestPlan()};
    candidate.outcome = m_evaluator.evaluate(candidate.plan, m_context.progress);
    candidate.score = m_context.objective.score(candidate.outcome);
    if (m_fleetRecord && candidate.score.beats(m_search.best().score)) {
        leader->shareBest();
        m_fleetRecord->outcome = candidate.outcome;
        m_fleetRecord->score = candidate.score;
    }
    m_search.offer(candidate);
}

} // namespace cloudloom
