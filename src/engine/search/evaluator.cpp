#include "engine/search/evaluator.h"

#include "engine/simulation/simulator.h"

namespace cloudloom {

Evaluator::Method Evaluator::methodFor(const Problem& problem, bool onlyMakespan)
{
    if (onlyMakespan && problem.usesOnly(kSumsLengthsUnder))
        return Method::SumLengths;
    if (onlyMakespan && problem.usesOnly(kSumsTimesUnder))
        return Method::SumTimes;
    return problem.usesOnly(Predictor::kExactFor) ? Method::Predict : Method::Simulate;
}

Evaluator::Evaluator(const Problem& problem, bool onlyMakespan)
    : m_problem(problem),
      m_onlyMakespan(onlyMakespan),
      m_method(methodFor(problem, onlyMakespan)),
      m_loads(problem.vmCount()),
      m_ledger(problem)
{
    for (int task = 0; task < problem.taskCount() && m_method == Method::SumLengths; ++task)
        m_lengths.push_back(problem.task(task).length);
    if (m_method == Method::Predict) {
        m_predictor.emplace(problem);
        for (int vm = 0; vm < problem.vmCount(); ++vm)
            m_queues.emplace_back(problem, vm);
    }
}

Outcome Evaluator::evaluate(const Plan& plan, Progress& progress)
{
    if ((m_method == Method::SumLengths || m_method == Method::SumTimes) && !plan.waits())
        return {.makespan = longestLoad(plan)};
    if (m_method == Method::Predict && plan.order && !plan.waits())
        return predict(plan, progress);
    const Schedule schedule = simulate(m_problem, plan, progress);
    if (m_onlyMakespan)
        return {.makespan = schedule.makespan()};
    return Ledger(m_problem, schedule).outcome(schedule.hosts(m_problem.vmCount()));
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
    for (int vm = 0; vm < m_problem.vmCount(); ++vm)
        m_queues[vm].openAt(upFrom(m_problem, vm));
    Predictor& predictor = *m_predictor;
    predictor.setEdgeData(edgeDataUnder(plan, m_problem));
    double makespan = 0;
    for (const int task : *plan.order) {
        stop.throwIfCancelled(task);
        const int vm = plan.vmOf[task];
        const Timing timing = predictor.timingWithoutDatasets(
            task, vm, [&](int sender, double price) { m_ledger.addData(sender, price); });
        const double start = m_queues[vm].append(task, timing);
        const double finish = start + timing.duration;
        predictor.place(task, {vm, start, finish});
        makespan = std::max(makespan, finish);
        if (m_onlyMakespan)
            continue;
        m_ledger.addTask(task, vm, start, finish, m_problem.computeSeconds(task, vm));
        if (m_problem.scenario().client)
            m_ledger.addData(vm, m_problem.details(task).output * m_problem.toClient(vm).pricePerMB);
    }
    return m_onlyMakespan ? Outcome{.makespan = makespan} : m_ledger.outcome(m_problem.placement().hostOf());
}

} // namespace cloudloom
