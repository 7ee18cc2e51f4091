#include "engine/robust/batch_timetable.h"

#include "engine/prediction/predictor.h"

namespace cloudloom {
namespace {

/// By value, unlike std::max, which makes it one instruction.
double later(double first, double second)
{
    return first > second ? first : second;
}

} // namespace

bool BatchTimetable::suits(const Problem& problem, const Objective& objective)
{
    constexpr double mostCores = 64;
    const auto isTimed = [](const Objective::Term& term) {
        return term.info->id == "makespan" || term.info->id == "cost" || term.info->id == "mean-response";
    };
    return problem.usesOnly(kExactFor) && !problem.canFail() && !problem.scenario().uncertainty.checkpoint.any() &&
           !(problem.uses(Feature::MultiCoreVms) && problem.uses(Feature::Reservations)) &&
           std::ranges::all_of(objective.terms(), isTimed) &&
           std::ranges::all_of(problem.platform().vms(),
                               [&](const VmInfo& vm) { return vm.capacity.cores <= mostCores; });
}

BatchTimetable::BatchTimetable(const Problem& problem, const Objective& objective)
    : m_problem(problem),
      m_noisyTransfers(problem.scenario().uncertainty.bandwidth.any()),
      m_needsCost(objective.names("cost") || objective.budget() != kAbsent),
      m_needsResponse(objective.names("mean-response")),
      m_tasks(problem.taskCount()),
      m_edges(problem.graph().edges().size()),
      m_finishes(problem.taskCount()),
      m_moved(problem.taskCount()),
      m_leaseOfVm(problem.vmCount(), kNone),
      m_leaseOfTask(problem.taskCount())
{
}

bool BatchTimetable::setPlan(const Plan& plan)
{
    m_pulls = edgeDataUnder(plan, m_problem) == EdgeData::Pull;
    place(plan);
    if (!findLeases(plan))
        return false;
    int cores = 0;
    for (TimedLease& lease : m_leases) {
        lease.firstCore = cores;
        lease.cores = std::min(lease.cores, m_problem.vm(lease.vm).spec->cores);
        cores += lease.cores;
    }
    m_coresFree.resize(cores);
    m_firstStarts.resize(m_leases.size());
    m_lastStarts.resize(m_leases.size());
    return true;
}

BatchTimetable::TimedTransfer BatchTimetable::transferOver(const Route& route, double megabytes) const
{
    if (m_noisyTransfers && megabytes > 0)
        return {route.latency, megabytes / route.bandwidth, megabytes * route.pricePerMB};
    return {route.seconds(megabytes), 0, megabytes * route.pricePerMB};
}

/// One plan of a search differs little from the last, so this works out only what has moved.
void BatchTimetable::place(const Plan& plan)
{
    m_charges = 0;
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        PlacedTask& placed = m_tasks[task];
        const int vm = plan.vmOf[task];
        m_moved[task] = static_cast<char>(placed.vm != vm);
        if (placed.vm != vm) {
            placed = {vm, m_problem.computeSeconds(task, vm), m_problem.taskCost(task, vm)};
            if (m_problem.scenario().client) {
                placed.input = transferOver(m_problem.fromClient(vm), m_problem.details(task).input);
                placed.output = transferOver(m_problem.toClient(vm), m_problem.details(task).output);
            }
        }
        m_charges += placed.charges + placed.input.price + placed.output.price;
    }
    double prices = 0;
    for (std::size_t at = 0; at < m_edges.size(); ++at) {
        const Dependency& edge = m_problem.graph().edges()[at];
        if (m_moved[edge.parent] || m_moved[edge.child])
            m_edges[at] = transferOver(m_problem.route(plan.vmOf[edge.parent], plan.vmOf[edge.child]), edge.size);
        prices += m_edges[at].price;
    }
    m_charges += prices;
}

bool BatchTimetable::findLeases(const Plan& plan)
{
    for (const TimedLease& lease : m_leases)
        m_leaseOfVm[lease.vm] = kNone;
    m_leases.clear();
    m_steps.clear();
    m_earlierTask.assign(m_tasks.size(), kNone);
    std::ranges::fill(m_leaseOfTask, kNone);
    for (const Succession& succession : plan.successions)
        m_earlierTask[succession.firstTask] = succession.earlierTask;

    for (const int task : *plan.order) {
        const int vm = plan.vmOf[task];
        int& lease = m_leaseOfVm[vm];
        const bool succeeds = m_earlierTask[task] != kNone;
        const bool begins = lease == kNone || succeeds;
        if (begins) {
            const int earlier = succeeds ? m_leaseOfTask[m_earlierTask[task]] : kNone;
            if (succeeds && (earlier == kNone || (lease != kNone && lease != earlier)))
                return false;
            if (succeeds)
                m_leases[earlier].followed = true;
            lease = static_cast<int>(m_leases.size());
            m_leases.push_back({vm, earlier});
        }
        if (m_leases[lease].followed)
            return false;
        ++m_leases[lease].cores;
        m_leaseOfTask[task] = lease;
        const double held = plan.notBefore.empty() ? 0 : plan.notBefore[task];
        m_steps.push_back({task, lease, std::max(m_problem.task(task).arrival, held), begins});
    }
    return true;
}

/// As timingOfEdges, and with the client's transfers.
void BatchTimetable::awaitData(int task, const DrawBatch* factors, DrawBatch& ready, DrawBatch& duration) const
{
    const Dependency* firstEdge = m_problem.graph().edges().data();
    const auto secondsOf = [&](const TimedTransfer& transfer, std::size_t index) {
        DrawBatch seconds;
        if (m_noisyTransfers) {
            const DrawBatch& factor = factors[m_tasks.size() + index];
            for (int draw = 0; draw < kBatchDraws; ++draw)
                seconds[draw] = transfer.fixed + transfer.scaled * factor[draw];
        } else {
            seconds.fill(transfer.fixed);
        }
        return seconds;
    };
    for (const Dependency& edge : m_problem.graph().incoming(task)) {
        const DrawBatch parent = m_finishes[edge.parent];
        const DrawBatch seconds = secondsOf(m_edges[&edge - firstEdge], &edge - firstEdge);
        for (int draw = 0; draw < kBatchDraws; ++draw) {
            ready[draw] = later(ready[draw], parent[draw] + (m_pulls ? 0 : seconds[draw]));
            duration[draw] = m_pulls ? later(duration[draw], seconds[draw]) : 0;
        }
    }
    if (m_problem.scenario().client) {
        const std::size_t index = m_edges.size() + 2 * static_cast<std::size_t>(task);
        const DrawBatch input = secondsOf(m_tasks[task].input, index);
        const DrawBatch output = secondsOf(m_tasks[task].output, index + 1);
        for (int draw = 0; draw < kBatchDraws; ++draw)
            duration[draw] += input[draw] + output[draw];
    }
}

void BatchTimetable::openLease(const TimedLease& lease)
{
    DrawBatch up = lease.earlier == kNone ? DrawBatch() : endOf(m_leases[lease.earlier]);
    for (double& time : up)
        time += upFrom(m_problem, lease.vm);
    std::fill_n(m_coresFree.begin() + lease.firstCore, lease.cores, up);
}

void BatchTimetable::runStep(const Step& step, const DrawBatch* factors)
{
    const TimedLease& lease = m_leases[step.lease];
    if (step.beginsLease)
        openLease(lease);
    DrawBatch* const cores = &m_coresFree[lease.firstCore];
    const double seconds = m_tasks[step.task].seconds;
    const double notBefore = step.notBefore;

    DrawBatch start;
    DrawBatch finish;
    for (int draw = 0; draw < kBatchDraws; ++draw)
        start[draw] = later(cores[0][draw], notBefore);
    // No task starts before the one ahead of it.
    if (lease.cores > 1 && !step.beginsLease) {
        for (int draw = 0; draw < kBatchDraws; ++draw)
            start[draw] = later(start[draw], m_lastStarts[step.lease][draw]);
    }
    if (m_pulls || m_noisyTransfers || m_problem.scenario().client) {
        DrawBatch ready = start;
        DrawBatch duration{};
        awaitData(step.task, factors, ready, duration);
        start = ready;
        for (int draw = 0; draw < kBatchDraws; ++draw)
            finish[draw] = start[draw] + (duration[draw] + seconds * factors[step.task][draw]);
    } else {
        const Dependency* firstEdge = m_problem.graph().edges().data();
        for (const Dependency& edge : m_problem.graph().incoming(step.task)) {
            const DrawBatch& parent = m_finishes[edge.parent];
            const double transfer = m_edges[&edge - firstEdge].fixed;
            for (int draw = 0; draw < kBatchDraws; ++draw)
                start[draw] = later(start[draw], parent[draw] + transfer);
        }
        for (int draw = 0; draw < kBatchDraws; ++draw)
            finish[draw] = start[draw] + seconds * factors[step.task][draw];
    }

    m_finishes[step.task] = finish;
    if (step.beginsLease)
        m_firstStarts[step.lease] = start;
    if (lease.cores > 1)
        m_lastStarts[step.lease] = start;
    // The task has taken the first core, which sinks to its place among the others.
    for (int core = 1; core < lease.cores; ++core) {
        const DrawBatch next = cores[core];
        for (int draw = 0; draw < kBatchDraws; ++draw) {
            cores[core - 1][draw] = next[draw] < finish[draw] ? next[draw] : finish[draw];
            finish[draw] = later(next[draw], finish[draw]);
        }
    }
    cores[lease.cores - 1] = finish;
}

void BatchTimetable::addRent(int lease, DrawBatch& cost) const
{
    const Vm& spec = *m_problem.vm(m_leases[lease].vm).spec;
    if (spec.pricePerHour == 0)
        return;
    const DrawBatch& end = endOf(m_leases[lease]);
    DrawBatch used;
    for (int draw = 0; draw < kBatchDraws; ++draw)
        used[draw] = end[draw] - m_firstStarts[lease][draw];
    // Most often, all draws pay for the same periods.
    const auto [shortest, longest] = std::ranges::minmax(used);
    const double least = rentOf(spec, billedSeconds(spec, shortest));
    const bool alike = least == rentOf(spec, billedSeconds(spec, longest));
    for (int draw = 0; draw < kBatchDraws; ++draw)
        cost[draw] += alike ? least : rentOf(spec, billedSeconds(spec, used[draw]));
}

void BatchTimetable::run(const DrawBatch* factors, std::array<Outcome, kBatchDraws>& outcomes)
{
    for (const Step& step : m_steps)
        runStep(step, factors);

    DrawBatch makespan{};
    DrawBatch cost{};
    DrawBatch response{};
    for (int lease = 0; lease < std::ssize(m_leases); ++lease) {
        const DrawBatch& end = endOf(m_leases[lease]);
        for (int draw = 0; draw < kBatchDraws; ++draw)
            makespan[draw] = later(makespan[draw], end[draw]);
        if (m_needsCost)
            addRent(lease, cost);
    }
    for (int task = 0; task < m_problem.taskCount() && m_needsResponse; ++task) {
        const double arrival = m_problem.task(task).arrival;
        for (int draw = 0; draw < kBatchDraws; ++draw)
            response[draw] += m_finishes[task][draw] - arrival;
    }
    for (int draw = 0; draw < kBatchDraws; ++draw)
        outcomes[draw] = {.makespan = makespan[draw],
                          .cost = m_charges + cost[draw],
                          .meanResponse = response[draw] / m_problem.taskCount()};
}

} // namespace cloudloom
