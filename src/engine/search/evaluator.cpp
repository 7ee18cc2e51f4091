#include "engine/search/evaluator.h"

#include "engine/simulation/simulator.h"

namespace cloudloom {

Evaluator::Evaluator(const Problem& problem, bool onlyMakespan)
    : m_problem(problem),
      m_onlyMakespan(onlyMakespan),
      m_loads(problem.vmCount()),
      m_finishes(problem.taskCount()),
      m_machines(problem.vmCount()),
      m_ledger(problem)
{
    const Problem::Traits& traits = problem.traits();
    m_needsSimulator = traits.contention || traits.timeSharing || traits.datasets;
    m_loadsDecide = onlyMakespan && !m_needsSimulator && !problem.graph().hasEdges() && !traits.arrivals &&
                    !traits.multiCoreVms && !traits.bootTimes;
    if (m_loadsDecide && !traits.runtimes && !problem.scenario().client) {
        for (int task = 0; task < problem.taskCount(); ++task)
            m_lengths.push_back(problem.task(task).length);
    }
}

Outcome Evaluator::evaluate(const Plan& plan, Progress& progress)
{
    if (m_loadsDecide)
        return {.makespan = longestLoad(plan)};
    if (!m_needsSimulator && plan.order)
        return walk(plan);
    const Schedule schedule = simulate(m_problem, plan, progress);
    if (m_onlyMakespan)
        return {.makespan = std::ranges::max(schedule.tasks, {}, &Execution::finish).finish};
    return Ledger(m_problem, schedule).outcome(schedule.hostOf);
}

double Evaluator::longestLoad(const Plan& plan)
{
    std::ranges::fill(m_loads, 0.0);
    const int tasks = m_problem.taskCount();
    if (m_lengths.empty()) {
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

Outcome Evaluator::walk(const Plan& plan)
{
    m_ledger.clear();
    for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
        m_machines[vm].notBefore = m_problem.vm(vm).spec->bootTime;
        m_machines[vm].held = {};
        m_machines[vm].running.clear();
    }
    const bool pull = edgeDataUnder(plan, m_problem) == EdgeData::Pull;
    double makespan = 0;
    for (const int task : *plan.order) {
        const int vm = plan.vmOf[task];
        double ready = m_problem.task(task).arrival;
        double pulling = 0;
        for (const Dependency& edge : m_problem.graph().incoming(task)) {
            const int from = plan.vmOf[edge.parent];
            double transfer = 0;
            if (from != vm && edge.size > 0) {
                const Route route = m_problem.route(from, vm);
                transfer = route.seconds(edge.size);
                m_ledger.addData(from, edge.size * route.pricePerMB);
            }
            ready = std::max(ready, m_finishes[edge.parent] + (pull ? 0 : transfer));
            pulling = std::max(pulling, pull ? transfer : 0);
        }
        const double duration = pulling + m_problem.serviceSeconds(task, vm);
        const double start = takeRoom(task, vm, ready, duration);
        m_finishes[task] = start + duration;
        makespan = std::max(makespan, m_finishes[task]);
        if (m_onlyMakespan)
            continue;
        m_ledger.addTask(task, vm, start, m_finishes[task], m_problem.computeSeconds(task, vm));
        if (m_problem.scenario().client)
            m_ledger.addData(vm, m_problem.details(task).output * m_problem.platform().toClient(vm).pricePerMB);
    }
    return m_onlyMakespan ? Outcome{.makespan = makespan} : m_ledger.outcome(m_problem.placement().hostOf());
}

/// Returns the task's start.
double Evaluator::takeRoom(int task, int vm, double ready, double duration)
{
    Machine& machine = m_machines[vm];
    const Resources& capacity = m_problem.vm(vm).capacity;
    double start = std::max(ready, machine.notBefore);
    if (capacity.cores == 1) {
        machine.notBefore = start + duration;
        return start;
    }
    const Resources demand = m_problem.demand(task);
    std::vector<Running>& running = machine.running;
    while (!fitsWithin(machine.held + demand, capacity)) {
        std::pop_heap(running.begin(), running.end(), std::greater());
        start = std::max(start, running.back().finish);
        machine.held = released(machine.held, m_problem.demand(running.back().task));
        running.pop_back();
    }
    machine.held = machine.held + demand;
    running.push_back({start + duration, task});
    std::push_heap(running.begin(), running.end(), std::greater());
    machine.notBefore = start;
    return start;
}

} // namespace cloudloom
