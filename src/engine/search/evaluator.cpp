#include "engine/search/evaluator.h"

#include "engine/simulation/routes.h"
#include "engine/simulation/simulator.h"

namespace cloudloom {
namespace {

/// The metric needs no more of a schedule than where and when its tasks ran. Any other is measured on a simulation.
bool followsFromTimes(const Problem& problem, const MetricInfo& metric)
{
    constexpr std::array always{"vmsUsed",
                                "requestsPerVm",
                                "meanWait",
                                "maxWait",
                                "p95Wait",
                                "meanBoundedSlowdown",
                                "deadlineMisses",
                                "speedup",
                                "normalisedCost",
                                "meanWorkflowResponse",
                                "workflowDeadlineMisses"};
    constexpr std::array withoutTypes{"utilisation", "imbalance"};
    return std::ranges::count(always, metric.id) > 0 ||
           (std::ranges::count(withoutTypes, metric.id) > 0 && !problem.uses(Feature::VmTypes));
}

} // namespace

Evaluator::Method Evaluator::methodFor(const Problem& problem, bool onlyMakespan, const MetricList& measured)
{
    if (!std::ranges::all_of(measured, [&](const MetricInfo* metric) { return followsFromTimes(problem, *metric); }))
        return Method::Simulate;
    if (onlyMakespan && problem.usesOnly(kSumsLengthsUnder))
        return Method::SumLengths;
    if (onlyMakespan && problem.usesOnly(kSumsTimesUnder))
        return Method::SumTimes;
    return problem.usesOnly(Predictor::kExactFor) ? Method::Predict : Method::Simulate;
}

Evaluator::Evaluator(const Problem& problem, bool onlyMakespan, MetricList measured)
    : m_problem(problem),
      m_onlyMakespan(onlyMakespan),
      m_method(methodFor(problem, onlyMakespan, measured)),
      m_measured(std::move(measured)),
      m_loads(problem.vmCount()),
      m_ledger(problem)
{
    for (int task = 0; task < problem.taskCount() && m_method == Method::SumLengths; ++task)
        m_lengths.push_back(problem.task(task).length);
    if (!onlyMakespan && !TaskPower::sumsSuffice(problem))
        m_power.emplace(problem);
    if (m_method == Method::Predict) {
        m_predictor.emplace(problem);
        m_predicted.tasks.resize(m_measured.empty() ? 0 : problem.taskCount());
        for (int vm = 0; vm < problem.vmCount(); ++vm)
            m_queues.emplace_back(problem, vm);
    }
}

Outcome Evaluator::evaluate(const Plan& plan, Progress& progress)
{
    if ((m_method == Method::SumLengths || m_method == Method::SumTimes) && !plan.waits())
        return {.makespan = longestLoad(plan)};
    if (m_method == Method::Predict && plan.order && plan.successions.empty() && (m_power || !plan.waits()))
        return predict(plan, progress);
    const Schedule schedule = simulate(m_problem, plan, progress);
    if (m_onlyMakespan)
        return {.makespan = schedule.makespan()};
    if (!m_measured.empty())
        return outcomeWith({m_problem, schedule, progress}, m_measured);
    Ledger ledger(m_problem, schedule);
    if (m_power)
        m_power->book(schedule);
    return outcomeFrom(ledger, schedule.hosts(m_problem.vmCount()));
}

Outcome Evaluator::outcomeFrom(Ledger& ledger, std::span<const int> hostOf)
{
    Outcome outcome = ledger.outcome(hostOf);
    if (m_power)
        m_power->complete(outcome, hostOf);
    return outcome;
}

double Evaluator::longestLoad(const Plan& plan)
{
    std::ranges::fill(m_loads, 0.0);
    const int tasks = m_problem.taskCount();
    if (m_method == Method::SumTimes) {
        for (int task = 0; task < tasks; ++task)
            m_loads[plan.vmOf[task]] += m_problem.serviceSeconds(task, plan.vmOf[task]);
    } else {
        for (int task = 0; task < tasks; ++task)
            m_loads[plan.vmOf[task]] += m_lengths[task];
        for (int vm = 0; vm < m_problem.vmCount(); ++vm)
            m_loads[vm] /= m_problem.vm(vm).mips;
    }
    return std::ranges::max(m_loads);
}

Outcome Evaluator::predict(const Plan& plan, const Progress& stop)
{
    m_ledger.clear();
    if (m_power)
        m_power->clear();
    for (int vm = 0; vm < m_problem.vmCount(); ++vm)
        m_queues[vm].openAt(upFrom(m_problem, vm));
    Predictor& predictor = *m_predictor;
    predictor.setEdgeData(edgeDataUnder(plan, m_problem));
    double makespan = 0;
    for (const int task : *plan.order) {
        stop.throwIfCancelled(task);
        const int vm = plan.vmOf[task];
        Timing timing = predictor.timingWithoutDatasets(
            task, vm, [&](int sender, double price) { m_ledger.addData(sender, price); });
        if (!plan.notBefore.empty())
            timing.ready = std::max(timing.ready, plan.notBefore[task]);
        const double start = m_queues[vm].append(task, timing);
        const double finish = start + timing.duration;
        predictor.place(task, {vm, start, finish});
        makespan = std::max(makespan, finish);
        if (m_onlyMakespan)
            continue;
        const double computing = m_problem.computeSeconds(task, vm);
        m_ledger.addTask(task, vm, start, finish, computing);
        if (!m_measured.empty())
            m_predicted.tasks[task] = {task, vm, start, start, finish, finish};
        if (m_problem.scenario().client)
            m_ledger.addData(vm, clientDataPrice(m_problem, task, vm));
        if (m_power) {
            const double stageOut = m_problem.outputSeconds(task, vm);
            const double computeStart = start + std::max(timing.duration - stageOut - computing, 0.0);
            m_power->add({task, vm, start, computeStart, std::max(finish - stageOut, computeStart), finish});
        }
    }
    if (m_onlyMakespan)
        return {.makespan = makespan};
    Outcome outcome = outcomeFrom(m_ledger, m_problem.placement().hostOf());
    if (m_measured.empty())
        return outcome;
    return outcomeWith({m_problem, m_predicted, std::move(outcome)}, m_measured);
}

} // namespace cloudloom
