#include "engine/loom/trace_chain.h"

#include "engine/loom/trace_sweep.h"

#include <numeric>

namespace cloudloom {
namespace {

constexpr double kSegments = 8;
constexpr std::size_t kLeastTasksInSegment = 1000;

/// Within the least length of a segment from this place.
std::size_t endOfQuietestSpell(std::span<const double> effort, std::size_t place)
{
    constexpr std::size_t spell = kLeastTasksInSegment / 8;
    const auto effortBefore = [&](std::size_t end) { return std::accumulate(&effort[end - spell], &effort[end], 0.0); };
    std::size_t quietest = place;
    for (std::size_t end = place + spell; end < place + kLeastTasksInSegment; end += spell)
        quietest = effortBefore(end) < effortBefore(quietest) ? end : quietest;
    return quietest;
}

class TraceChain final : public AnnealingChain {
public:
    TraceChain(const Trace& trace, const Objective& objective, Search& search, std::uint64_t seed)
        : AnnealingChain(seed),
          m_trace(trace),
          m_objective(objective),
          m_search(search),
          m_evaluator(trace.problem(), objective)
    {
    }

    void restart(const Candidate& from, Progress& progress) override
    {
        m_timetable = m_trace.timetableOf(from.plan, progress);
        m_best = from.plan;
        improves(from.score);
        // In turns, since the deadline may be out of reach.
        m_pressure.alone = from.score.violation > 0 && !m_pressure.alone;
    }

    double walk(const Round& round, Progress& progress) override
    {
        const double guidance = (1 - round.elapsed) * between(0.25, 1, round.secondAimWeight);
        const TaskPenalties penalties(m_trace, m_objective, m_timetable, guidance, m_pressure);
        const Congestion congestion(m_trace, penalties, m_timetable);
        const SweepSettings settings{m_trace, penalties, congestion, workOf(round), heatOf(round)};
        const std::vector<Segment> segments = segmentsOf(m_timetable, drawFirsts(congestion));
        const auto seed = static_cast<std::uint64_t>(random().below(std::numeric_limits<int>::max()));
        m_search.pool().forEach(static_cast<int>(segments.size()), m_search.threads(), [&](int index, int) {
            sweepSegment(m_timetable, segments[index], settings, (seed << 8) + static_cast<std::uint64_t>(index),
                         progress);
        });
        sortByStart(m_timetable);
        m_moves += round.moves;

        Plan plan = Trace::planOf(m_timetable);
        const Score score = m_objective.score(m_evaluator.evaluate(plan, progress));
        priceDeadline(score);
        if (improves(score))
            m_best = std::move(plan);
        return score.value * static_cast<double>(round.moves);
    }

    Plan bestPlan() const override { return m_best; }

private:
    /// The price rises while the schedule ends at the deadline, and falls once it has room. At first, a percent of the
    /// makespan is worth a percent of the objective.
    void priceDeadline(const Score& score)
    {
        constexpr double step = 1.3;
        constexpr double mostRise = 100;
        const double makespan = std::ranges::max(m_timetable, {}, &TimedTask::finish).finish();
        if (m_objective.deadline() == kAbsent || makespan <= 0.997 * m_objective.deadline()) {
            m_pressure.price /= step;
            return;
        }
        const double first = std::abs(score.value) / makespan;
        m_pressure.price = std::clamp(m_pressure.price * step, first, mostRise * first);
    }

    /// Passing through the tasks and scoring the plan take their part of the evaluations.
    double workOf(const Round& round) const
    {
        const auto moves = static_cast<double>(round.moves);
        const double passing = 0.3 * m_trace.problem().taskCount() + 0.2 * m_trace.problem().vmCount();
        return kWorkPerEvaluation * std::max(moves - passing, moves / 2);
    }

    /// Cooler while there have been few moves for each task, too few to recover from more. It falls to 0 at the end.
    double heatOf(const Round& round) const
    {
        const double movesPerTask = static_cast<double>(m_moves + 16 * round.moves) / m_trace.problem().taskCount();
        const double hot = between(1.25, 5, round.heat) * std::min(movesPerTask / 50, 1.0);
        return between(hot, hot / 20, round.elapsed) * std::min(8 * (1 - round.elapsed), 1.0);
    }

    /// Segments of about equal effort, which begin elsewhere in each round. No move crosses from one to the next, so
    /// they end in a quiet spell, and last several times as long as the waits that count.
    std::vector<std::size_t> drawFirsts(const Congestion& congestion)
    {
        std::vector<std::size_t> firsts{0};
        if (!isLongTrace(m_trace.problem()))
            return firsts;
        const double each = congestion.totalEffort / kSegments;
        const double leastSeconds = 4 * congestion.typicalWait;
        double left = each * random().uniform();
        for (std::size_t place = 0; place + 2 * kLeastTasksInSegment <= m_timetable.size(); ++place) {
            left -= congestion.effort[place];
            const double time = m_timetable[place].start;
            if (left < 0 && place >= firsts.back() + kLeastTasksInSegment &&
                time - m_timetable[firsts.back()].start >= leastSeconds &&
                m_timetable.back().start - time >= leastSeconds) {
                firsts.push_back(endOfQuietestSpell(congestion.effort, place));
                left += each;
            }
        }
        return firsts;
    }

    const Trace& m_trace;
    const Objective& m_objective;
    Search& m_search;
    Evaluator m_evaluator;
    Timetable m_timetable;
    Plan m_best;
    std::int64_t m_moves = 0;
    DeadlinePressure m_pressure;
};

} // namespace

bool suitsTraceChains(const Problem& problem, const Objective& objective)
{
    constexpr int mostTasksForWholePlans = 40;
    return problem.taskCount() > mostTasksForWholePlans && problem.usesOnly(Trace::kExactFor) &&
           (problem.uses(Feature::Arrivals) || problem.uses(Feature::MultiCoreTasks)) &&
           TaskPenalties::handle(objective);
}

bool isLongTrace(const Problem& problem)
{
    return problem.taskCount() >= static_cast<int>(3 * kLeastTasksInSegment);
}

std::unique_ptr<AnnealingChain> makeTraceChain(const Trace& trace, const Objective& objective, Search& search,
                                               std::uint64_t seed)
{
    return std::make_unique<TraceChain>(trace, objective, search, seed);
}

} // namespace cloudloom
