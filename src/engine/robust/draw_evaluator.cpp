#include "engine/robust/draw_evaluator.h"

#include "engine/recovery/plan_runner.h"

#include <stdexcept>

namespace cloudloom {

DrawEvaluator::DrawEvaluator(const Sampling& sampling) : m_sampling(sampling)
{
    if (sampling.draws.tabulated())
        m_timetable.emplace(sampling.problem, sampling.objective);
}

double DrawEvaluator::nanoseconds(const Problem& problem, bool tabulated)
{
    const double tasks = problem.taskCount();
    const auto edges = static_cast<double>(problem.graph().edges().size());
    if (tabulated) {
        double cores = 1;
        for (const VmInfo& vm : problem.platform().vms())
            cores = std::max(cores, vm.capacity.cores);
        return 700 + (35 + 5 * cores) * tasks + (problem.scenario().uncertainty.bandwidth.any() ? 25 : 10) * edges;
    }
    const double simulation = 10'000 + 500 * (tasks + edges);
    const bool retimes = PlanRunner::onlyRetimes(problem, {.order = makeOrder({})});
    return 50 * problem.vmCount() + simulation + (kBatchDraws - 1) * (retimes ? simulation / 5 : simulation);
}

void DrawEvaluator::setPlan(const Plan& plan)
{
    m_plan = &plan;
    m_timed = m_timetable && m_timetable->setPlan(plan);
}

bool DrawEvaluator::evaluate(int batch, std::span<DrawOutcome> outcomes, Progress& progress)
{
    progress.throwIfCancelled();
    if (m_timetable && m_timed)
        m_timetable->run(m_sampling.draws.factors(batch), m_outcomes);
    else if (!runPlan(batch, progress))
        return false;
    for (int draw = 0; draw < kBatchDraws; ++draw)
        outcomes[draw] = drawOutcomeOf(m_sampling.objective, m_outcomes[draw]);
    return true;
}

bool DrawEvaluator::runPlan(int batch, Progress& progress)
{
    // One for each batch, so that not even the rounding depends on what this thread did before.
    Plan plan = *m_plan;
    useFirstVms(plan, m_sampling.problem);
    PlanRunner runner(m_sampling.problem, std::move(plan), m_sampling.recovery);
    try {
        for (int draw = 0; draw < kBatchDraws; ++draw) {
            const Schedule& schedule = runner.drawn(m_sampling.draws.seed(batch, draw), progress);
            if (m_sampling.objective.onlyMakespan()) {
                m_outcomes[draw] = {.makespan = schedule.makespan()};
            } else {
                m_outcomes[draw] = outcomeWith({runner.problem(), schedule, progress}, m_sampling.objective.measured());
            }
        }
    } catch (const std::runtime_error&) {
        return false;
    }
    return true;
}

} // namespace cloudloom
