#include "engine/recovery/plan_runner.h"

#include "engine/recovery/recovering_follower.h"
#include "engine/simulation/simulator.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace cloudloom {

PlanRunner::PlanRunner(const Problem& problem, Plan plan, Recovery recovery)
    : m_problem(&problem), m_plan(std::move(plan)), m_recovery(recovery), m_onlyRetimes(onlyRetimes(problem, m_plan))
{
    // With hosts, a smaller pool would be placed in another way.
    if (!problem.uses(Feature::VmTypes) || problem.uses(Feature::Hosts))
        return;
    std::vector<TypeCount> pool;
    for (const TypeInfo& type : problem.platform().types())
        pool.push_back({type.spec->limit > 0 ? 1 : 0});
    for (const int vm : m_plan.vmOf) {
        if (const VmInfo& info = problem.vm(vm); info.type != kNone)
            pool[info.type].usable = std::max(pool[info.type].usable, info.member + 1);
    }
    for (TypeCount& count : pool)
        count.spare = problem.canFail() && count.usable > 0 ? 4 : 0;
    setPool(pool);
}

bool PlanRunner::onlyRetimes(const Problem& problem, const Plan& plan)
{
    return problem.usesOnly(Predictor::kExactFor) && plan.order && plan.successions.empty() && !problem.canFail() &&
           !problem.scenario().uncertainty.checkpoint.any();
}

void PlanRunner::setPool(const std::vector<TypeCount>& pool)
{
    const std::shared_ptr<const Problem> pooled = m_problem->withPool(pool);
    for (int& vm : m_plan.vmOf) {
        if (const VmInfo& info = m_problem->vm(vm); info.type != kNone)
            vm = pooled->platform().types()[info.type].vms.first + info.member;
    }
    m_pooled = pooled;
    m_problem = pooled.get();
}

Schedule PlanRunner::simulated(std::uint64_t seed, Progress& progress)
{
    if (!m_problem->canFail())
        return simulate(World(*m_problem, seed), m_plan, progress);
    for (;;) {
        try {
            RecoveringFollower follower(*m_problem, m_plan, m_recovery, progress);
            return simulate(World(*m_problem, seed), follower, progress);
        } catch (const PoolExhausted& exhausted) {
            setPool(poolWithMoreOf(exhausted.type, *m_problem));
        }
    }
}

const Schedule& PlanRunner::drawn(std::uint64_t seed, Progress& progress)
{
    progress.throwIfCancelled();
    if (m_onlyRetimes && !m_schedule.tasks.empty())
        retime(seed);
    else
        m_schedule = simulated(seed, progress);
    return m_schedule;
}

void PlanRunner::retime(std::uint64_t seed)
{
    const Problem& problem = *m_problem;
    const TaskGraph& graph = problem.graph();
    if (m_queues.empty()) {
        for (int vm = 0; vm < problem.vmCount(); ++vm)
            m_queues.emplace_back(problem, vm);
        for (const Dependency& edge : graph.edges()) {
            m_routes.push_back(problem.route(m_plan.vmOf[edge.parent], m_plan.vmOf[edge.child]));
            m_edgeSeconds.push_back(m_routes.back().seconds(edge.size));
        }
    }
    const World world(problem, seed);
    if (world.uncertainty().bandwidth.any()) {
        for (std::size_t at = 0; at < m_routes.size(); ++at) {
            if (const Dependency& edge = graph.edges()[at]; m_edgeSeconds[at] > 0)
                m_edgeSeconds[at] =
                    world.transferSeconds(m_routes[at], edge.size, TransferKind::Edge, edge.child, edge.parent);
        }
    }
    for (const Lease& lease : m_schedule.leases)
        m_queues[lease.vm].openAt(upFrom(problem, lease.vm));
    m_spans.assign(problem.vmCount(), {});

    const EdgeData mode = edgeData();
    const Dependency* firstEdge = graph.edges().data();
    for (const int task : *m_plan.order) {
        Attempt& ran = m_schedule.tasks[task];
        Timing timing = timingOfEdges(
            graph, task, problem.task(task).arrival, mode,
            [this](int parent) { return m_schedule.tasks[parent].finish; },
            [&](const Dependency& edge) { return m_edgeSeconds[&edge - firstEdge]; });
        timing.ready = std::max(timing.ready, m_plan.notBefore.empty() ? 0 : m_plan.notBefore[task]);
        double stageIn = timing.duration;
        double stageOut = 0;
        if (problem.scenario().client) {
            const TaskDetails& details = problem.details(task);
            stageIn +=
                world.transferSeconds(problem.fromClient(ran.vm), details.input, TransferKind::Input, task, task);
            stageOut =
                world.transferSeconds(problem.toClient(ran.vm), details.output, TransferKind::Output, task, task);
        }
        ran.computedSeconds = world.computeSeconds(task, ran.vm);
        timing.duration = stageIn + ran.computedSeconds + stageOut;
        ran.start = m_queues[ran.vm].append(task, timing);
        ran.computeStart = ran.start + stageIn;
        ran.finish = ran.start + timing.duration;
        ran.computeEnd = std::min(ran.computeStart + ran.computedSeconds, ran.finish);
        m_spans[ran.vm] = m_spans[ran.vm].with(ran.start, ran.finish);
    }

    for (Lease& lease : m_schedule.leases)
        lease = {lease.vm, m_spans[lease.vm].first, m_spans[lease.vm].last};
    for (VmPlacement& placed : m_schedule.placements) {
        if (const Span& span = m_spans[placed.vm]; problem.vm(placed.vm).onDemand())
            placed = {placed.vm, placed.host, std::max(span.first - upFrom(problem, placed.vm), 0.0), span.first,
                      span.last};
    }
}

} // namespace cloudloom
