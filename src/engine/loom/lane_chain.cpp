#include "engine/loom/lane_chain.h"

#include <algorithm>
#include <cmath>

namespace cloudloom {

double LaneChain::nanosecondsToPlace(const Problem& problem)
{
    const double tasks = problem.taskCount();
    double cores = 0;
    for (const VmInfo& vm : problem.platform().vms())
        cores += std::min(vm.capacity.cores, tasks);
    const double degree = static_cast<double>(problem.graph().edges().size()) / tasks;
    const double forData = problem.uses(Feature::PulledData) || Lanes::estimates(problem) ? 2 : 1;
    return 150 + cores * (25 + 15 * degree) * forData;
}

double LaneChain::nanosecondsToEvaluate(const Problem& problem)
{
    return std::max(nanosecondsToPlace(problem), Lanes::estimates(problem) ? Replay::nanoseconds(problem) : 0);
}

std::int64_t LaneChain::evaluationsToPlace(const Problem& problem, std::int64_t tasks)
{
    return std::llround(static_cast<double>(tasks) * nanosecondsToPlace(problem) / nanosecondsToEvaluate(problem));
}

LaneChain::LaneChain(const Lanes& lanes, const Objective& objective, std::uint64_t seed)
    : AnnealingChain(seed),
      m_lanes(lanes),
      m_graph(lanes.problem().graph()),
      m_bootTimes(lanes.bootTimes()),
      m_pulls(lanes.problem().uses(Feature::PulledData)),
      m_contends(lanes.problem().uses(Feature::Contention)),
      m_fetches(lanes.problem().uses(Feature::Datasets)),
      m_transfers(lanes),
      m_starts(m_graph.taskCount()),
      m_finishes(m_graph.taskCount()),
      m_tails(m_graph.taskCount()),
      m_next(m_graph.taskCount()),
      m_objective(objective),
      m_weight(makespanWeight(objective)),
      m_nanosecondsToEvaluate(nanosecondsToEvaluate(lanes.problem())),
      m_nanosecondsToPass(20.0 * m_graph.taskCount() + 5 * static_cast<double>(m_graph.edges().size())),
      m_keys(m_graph.taskCount())
{
    if (Lanes::estimates(lanes.problem()))
        m_replay.emplace(lanes.problem());
}

void LaneChain::restart(const Candidate& from, Progress& progress)
{
    m_laneOf = m_lanes.lanesFor(from.plan);
    m_order = *from.plan.order;
    retime();
    m_trueMakespan = score(progress);
    learn(1);
    traceTails();
    begin();
    m_credit = 0;
}

double LaneChain::walk(const Round& round, Progress& progress)
{
    constexpr double nanosecondsBetweenReports = 50'000;
    setRound(round);
    m_credit += static_cast<double>(round.moves) * m_nanosecondsToEvaluate;
    double sum = m_trueMakespan;
    std::int64_t moves = 1;
    for (double nextReport = kInfinity; m_credit > 0; ++moves) {
        // By the work that is done, since one move may take a pass over the whole schedule.
        if (m_credit < nextReport) {
            progress.report(0);
            nextReport = m_credit - nanosecondsBetweenReports;
        }
        move(progress);
        sum += m_trueMakespan;
    }
    return sum * m_weight * static_cast<double>(round.moves) / static_cast<double>(moves);
}

void LaneChain::retime()
{
    m_transfers.dropCopies();
    m_freeFrom = m_bootTimes;
    for (const int task : m_order)
        append(task, m_laneOf[task], m_freeFrom[m_laneOf[task]]);
    m_makespan = std::ranges::max(m_finishes);
}

Plan LaneChain::currentPlan() const
{
    return m_lanes.planFor(m_laneOf, m_order, m_starts);
}

double LaneChain::score(Progress& progress)
{
    if (!m_replay) {
        if (m_makespan * m_weight < bestScore().value && improves(m_objective.score({.makespan = m_makespan})))
            m_best = currentPlan();
        return m_makespan;
    }
    Plan plan = currentPlan();
    const double makespan = m_replay->run(plan, progress);
    spend(m_replay->nanosecondsTaken());
    if (improves(m_objective.score({.makespan = makespan})))
        m_best = std::move(plan);
    return makespan;
}

void LaneChain::learn(double share)
{
    if (!m_contends)
        return;
    m_transfers.learn(*m_replay, m_laneOf, m_order, share);
    retime();
    spend(2 * m_nanosecondsToPass);
}

void LaneChain::traceTails()
{
    m_front.assign(m_lanes.count(), kNone);
    m_work = 0;
    for (auto place = m_order.rbegin(); place != m_order.rend(); ++place) {
        const int task = *place;
        const int lane = m_laneOf[task];
        double tail = 0;
        for (const Dependency& edge : m_graph.outgoing(task)) {
            // Pulled data is part of the child's own time.
            const double pushing = m_pulls ? 0 : m_lanes.transferSeconds(edge.size, lane, m_laneOf[edge.child]);
            tail = std::max(tail, pushing * m_transfers.slowdownOf(edge.child) + m_tails[edge.child]);
        }
        const double seconds = m_finishes[task] - m_starts[task];
        m_next[task] = std::exchange(m_front[lane], task);
        m_tails[task] = seconds + std::max(tail, tailOf(m_next[task]));
        m_work += seconds;
    }
}

/// Another order of the same schedule, which has each task somewhere between its earliest start and its latest finish.
/// That is how a task comes to see the gaps of other lanes.
void LaneChain::reorder()
{
    const double lateness = random().uniform();
    std::vector<double>& lastKeys = m_freeFrom;
    lastKeys.assign(m_lanes.count(), 0);
    for (const int task : m_order) {
        double key = std::lerp(m_starts[task], m_makespan - m_tails[task], lateness) +
                     random().uniform() * (m_finishes[task] - m_starts[task]);
        for (const Dependency& edge : m_graph.incoming(task))
            key = std::max(key, m_keys[edge.parent]);
        m_keys[task] = lastKeys[m_laneOf[task]] = std::max(key, lastKeys[m_laneOf[task]]);
    }
    std::ranges::stable_sort(m_order, {}, [&](int task) { return m_keys[task]; });
}

} // namespace cloudloom
