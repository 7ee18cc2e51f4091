#include "engine/search/search.h"

#include "engine/watch/journal.h"

namespace cloudloom {
namespace {

/// To simulate, validate and measure one plan: a rough guess of a microsecond for each task, VM and transfer. The
/// benchmark searchesKeepTheirLimit shows whether it is enough.
double secondsToFinish(const Problem& problem)
{
    const auto edges = static_cast<double>(problem.graph().edges().size());
    return 1e-6 * (problem.taskCount() * (problem.movesData() ? 2 : 1) + problem.vmCount() +
                   edges * (problem.uses(Feature::EdgeData) ? 1 : 0.05));
}

} // namespace

Search::Search(const Problem& problem, const Objective& objective, const SearchLimits& limits, RunMonitor& monitor,
               std::function<void(const Plan&)> showBest)
    : m_problem(problem),
      m_objective(objective),
      m_limits(limits),
      m_monitor(monitor),
      m_showBest(std::move(showBest)),
      m_onlyMakespan(objective.onlyMakespan()),
      m_measured(objective.measured()),
      m_lowerBound(objective.leastScore(problem)),
      m_progress(&monitor.progress)
{
    setDeadline();
}

void Search::requireFigureOf(const ObjectiveInfo& other)
{
    m_onlyMakespan = false;
    if (other.metric && !other.figure)
        m_measured.push_back(other.metric);
}

void Search::keepTimeFor(double plans)
{
    m_plansToFinish = std::max(m_plansToFinish, plans);
    setDeadline();
}

void Search::setDeadline()
{
    // A step that is nearly done gets its end, and so does the first plan under a very short limit.
    constexpr double graceSeconds = 0.05;
    m_progress.cancelAfter(m_limits.seconds + graceSeconds - seconds() -
                           std::min(m_plansToFinish, 1.0) * secondsToFinish(m_problem));
}

bool Search::interrupted() const
{
    return stopped() || (m_limits.seconds != kInfinity &&
                         seconds() + m_plansToFinish * secondsToFinish(m_problem) >= m_limits.seconds);
}

bool Search::exhausted() const
{
    return m_evaluations > 0 && (m_evaluations >= std::min(m_limits.evaluations, m_limits.stopAfter) || interrupted());
}

double Search::spentShare() const
{
    if (hasBudget())
        return static_cast<double>(m_evaluations) / static_cast<double>(m_limits.evaluations);
    return std::min(seconds() / m_limits.seconds, 1.0);
}

int Search::evaluate(std::span<Candidate> candidates, const std::function<void(int)>& make)
{
    const std::int64_t allowed = std::min(m_limits.evaluations, m_limits.stopAfter) - m_evaluations;
    const int scored = scoreAll(candidates.first(std::min<std::int64_t>(allowed, std::ssize(candidates))), make);
    for (const Candidate& candidate : candidates.first(scored)) {
        book(1, candidate.score.value);
        offer(candidate);
    }
    if (m_evaluations == 0 && !candidates.empty())
        throw Cancelled();
    return scored;
}

void Search::book(std::int64_t evaluations, double valueSum)
{
    m_evaluations += evaluations;
    m_unrecordedSum += valueSum;
}

void Search::offer(const Candidate& candidate)
{
    if (candidate.score.beats(m_best.score))
        replaceBest(candidate);
}

void Search::replaceBest(const Candidate& candidate)
{
    m_best = candidate;
    m_bestShown = false;
}

void Search::raiseLowerBound(double bound)
{
    m_lowerBound = std::max(m_lowerBound, bound);
}

bool Search::provenOptimal() const
{
    return m_best.score.violation == 0 && !clearlyLess(m_lowerBound, m_best.score.value);
}

/// Returns the length of the unbroken run of scored candidates, so that an interrupted search can be repeated.
int Search::scoreAll(std::span<Candidate> candidates, const std::function<void(int)>& make)
{
    const int count = static_cast<int>(candidates.size());
    if (m_evaluators.empty())
        m_evaluators.push_back(std::make_unique<Evaluator>(m_problem, m_onlyMakespan, m_measured));
    // A thread is worth starting for about this many tasks' worth of scoring.
    const std::int64_t worthAThread = m_evaluators.front()->needsSimulator() ? 2'000 : 100'000;
    const auto threads = std::clamp<std::int64_t>(std::int64_t{count} * m_problem.taskCount() / worthAThread, 1,
                                                  std::clamp(count, 1, m_limits.threads));
    while (std::ssize(m_evaluators) < threads)
        m_evaluators.push_back(std::make_unique<Evaluator>(m_problem, m_onlyMakespan, m_measured));

    std::atomic<int> firstLeftOut = count;
    const auto leaveOut = [&](int index) {
        for (int first = firstLeftOut; index < first && !firstLeftOut.compare_exchange_weak(first, index);) {
        }
    };
    m_pool.forEach(count, static_cast<int>(threads), [&](int index, int thread) {
        if ((index > 0 || m_evaluations > 0) && interrupted()) {
            leaveOut(index);
            return;
        }
        try {
            if (make)
                make(index);
            candidates[index].outcome = m_evaluators[thread]->evaluate(candidates[index].plan, m_progress);
            candidates[index].score = m_objective.score(candidates[index].outcome);
        } catch (const Cancelled&) {
            leaveOut(index);
        }
    });
    return firstLeftOut;
}

void Search::endStep(std::span<const Candidate> population)
{
    if (m_journal && !population.empty())
        m_journal->addGeneration(population, m_evaluations, m_objective);
    // Points thin out as the search grows, so that a record of any length stays small.
    if (m_record.empty() || m_evaluations > m_record.back().evaluations + m_evaluations / 500)
        recordPoint();
    LiveStatus status = m_monitor.status();
    status.evaluations = m_evaluations;
    status.lowerBound = m_objective.lowerBoundOf(std::max(status.lowerBound, m_lowerBound));
    m_monitor.publish(status);
    m_monitor.progress.set(std::max(spentShare(), seconds() / m_limits.seconds));
    if (!exhausted()) {
        offerBest();
        m_waited += m_monitor.awaitTurn(m_stepClock.seconds());
        setDeadline();
    }
    m_stepClock = {};
    if (m_afterStep)
        m_afterStep();
}

void Search::print(const std::string& line) const
{
    if (m_monitor.onPrint)
        m_monitor.onPrint(line);
}

void Search::recordPoint()
{
    const std::int64_t fresh = m_evaluations - (m_record.empty() ? 0 : m_record.back().evaluations);
    if (fresh == 0)
        return;
    m_record.push_back({m_evaluations, m_objective.valueOf(m_best.score.value),
                        m_objective.valueOf(std::exchange(m_unrecordedSum, 0) / static_cast<double>(fresh))});
    m_monitor.append(m_record.back());
}

void Search::offerBest()
{
    if (!m_showBest || m_bestShown || (m_clock.seconds() < m_nextShowing && !m_monitor.paused()))
        return;
    const Stopwatch showing;
    m_showBest(m_best.plan);
    m_bestShown = true;
    m_waited += showing.seconds();
    // At most 20 pictures a second, and a fifth of the time.
    m_nextShowing = m_clock.seconds() + std::max(0.05, 4 * showing.seconds());
}

std::vector<ConvergencePoint> Search::finishRecord()
{
    recordPoint();
    return m_record;
}

} // namespace cloudloom
