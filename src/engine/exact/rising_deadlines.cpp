#include "engine/exact/rising_deadlines.h"

#include "engine/loom/loom.h"
#include "engine/search/search.h"

namespace cloudloom {
namespace {

/// Fitted on one machine. It only shares out the budget, which must not depend on the clock.
constexpr double kSolverStepsPerSecond = 2e8;
constexpr std::int64_t kStepsOfASlice = 500'000;
/// A proof that takes fewer steps is as good as free.
constexpr std::int64_t kFewSolverSteps = 3'000'000;
/// Rounding gains a few ticks on every path, so a deadline this near a plan's makespan may seem to be met.
constexpr int kRoundingTicks = 24;

} // namespace

RisingDeadlines::RisingDeadlines(Context& context, std::int64_t evaluationsPerSecond)
    : m_context(context),
      m_search(context.search),
      m_stepsPerEvaluation(kSolverStepsPerSecond / static_cast<double>(evaluationsPerSecond)),
      m_weight(context.objective.score({.makespan = 1}).value),
      m_active(context.objective.onlyMakespan() && context.problem.graph().hasEdges() &&
               context.problem.taskCount() <= DeadlineTables::kMostTasks)
{
}

void RisingDeadlines::takeTurn(std::int64_t evaluations)
{
    if (!m_active || m_search.provenOptimal())
        return;
    // Up to half of all the time, and less where there is little to gain or the proofs make no progress.
    const double gap = 1 - m_search.lowerBound() / m_search.best().score.value;
    const double share = std::min(10 * gap, 1.0) / (1 << std::clamp(m_setbacks - 1, 0, 3));
    m_credit += share * m_stepsPerEvaluation * static_cast<double>(std::min(evaluations, m_search.remaining() / 2));
    while (m_active && m_credit >= kStepsOfASlice && !m_search.exhausted() && !m_search.provenOptimal()) {
        m_active = (m_model || prepare()) && m_refuted < lastDeadline();
        if (m_active)
            advance();
    }
}

void RisingDeadlines::alternateWith(Loom& loom)
{
    while (m_active && !loom.finished()) {
        const std::int64_t before = m_search.evaluations();
        loom.runEpochsFor(1);
        takeTurn(m_search.evaluations() - before);
    }
    loom.runEpochsFor(SearchLimits::kEndless);
}

bool RisingDeadlines::prepare()
{
    // It takes no time worth stopping.
    Progress unwatched;
    const auto offered = withAllOnOffer(m_context.problem, unwatched);
    const Problem& problem = offered ? *offered : m_context.problem;
    const Eligibility eligibility(problem);
    const BestCase bestCase(problem, eligibility, unwatched);
    const double makespan = m_search.best().outcome.makespan;
    if (!DeadlineTables::canTake(bestCase) || !std::isnormal(makespan / DeadlineTables::kNever))
        return false;
    m_model.emplace(m_tables.emplace(bestCase, makespan));
    m_attempt = std::make_unique<DeadlineModel>(*m_model);
    m_refuted = m_tables->ticks(m_search.lowerBound() / m_weight) - 1;
    m_stride = 0.01 * m_tables->ticks(makespan);
    return true;
}

int RisingDeadlines::lastDeadline() const
{
    return std::min(m_tables->ticks(m_search.best().outcome.makespan), m_satisfied) - kRoundingTicks;
}

void RisingDeadlines::advance()
{
    constexpr int patience = 8;
    if (m_attemptSteps / patience > std::max(m_formerSteps, kFewSolverSteps) << m_setbacks) {
        m_stride = (m_deadline - m_refuted) / 2.0;
        ++m_setbacks;
    }
    const int deadline = std::min(m_refuted + 1 + static_cast<int>(m_stride), lastDeadline());
    if (deadline < m_deadline) {
        m_deadline = deadline;
        m_attempt->setDeadline(deadline);
    }
    const ClauseSolver::Verdict verdict = m_attempt->solve(kStepsOfASlice);
    // The first slice also pays for the steps of building the model, which stand for those of copying it.
    book(m_attempt->steps() - m_attemptSteps);
    if (verdict == ClauseSolver::Verdict::Refuted)
        noteRefuted();
    else if (verdict == ClauseSolver::Verdict::Satisfied)
        noteSolution();
    m_search.endStep();
}

void RisingDeadlines::book(std::int64_t steps)
{
    m_attemptSteps += steps;
    m_credit -= static_cast<double>(steps);
    const auto worth = static_cast<std::int64_t>(static_cast<double>(steps) / m_stepsPerEvaluation);
    const std::int64_t evaluations = std::min(worth + 1, m_search.remaining());
    m_search.book(evaluations, static_cast<double>(evaluations) * m_search.best().score.value);
}

void RisingDeadlines::noteRefuted()
{
    m_refuted = std::max(m_refuted, std::exchange(m_deadline, DeadlineTables::kNever));
    // Every schedule reaches the next tick. Half a tick is left for the errors of floating point.
    m_search.raiseLowerBound(m_weight * (m_refuted + 0.5) * m_tables->tick);
    // Each proof should take about twice as long as the one before, so that starting again costs little.
    const double growth =
        static_cast<double>(m_attemptSteps) / static_cast<double>(std::max(m_formerSteps, kFewSolverSteps));
    m_stride *= std::clamp(std::log(2) / std::log(std::max(growth, 1.01)), 0.5, 1.5);
    m_stride = std::min(m_stride, 0.04 * lastDeadline());
    m_formerSteps = std::exchange(m_attemptSteps, 0);
    m_setbacks = 0;
    auto next = std::make_unique<DeadlineModel>(*m_model);
    next->takeActivities(*m_attempt);
    m_attempt = std::move(next);
}

void RisingDeadlines::noteSolution()
{
    const DeadlineModel& solved = *m_attempt;
    m_satisfied = solved.makespan();
    // Its machines are the VMs of the search only if none is leased.
    if (m_context.problem.leases() || m_search.exhausted())
        return;
    Candidate found;
    for (int task = 0; task < m_tables->taskCount(); ++task)
        found.plan.vmOf.push_back(m_tables->machines[solved.machineOf(task)].vm);
    std::vector<int> order = m_tables->order;
    std::ranges::stable_sort(order, {}, [&](int task) { return solved.startOf(task); });
    found.plan.order = makeOrder(std::move(order));
    m_search.evaluate(found);
}

} // namespace cloudloom
