#include "engine/loom/lanes.h"

#include "engine/prediction/replay.h"

namespace cloudloom {
namespace {

int laneCount(const Problem& problem, int vm)
{
    return problem.usable(vm) ? std::min(problem.vm(vm).spec->cores, problem.taskCount()) : 0;
}

} // namespace

Lanes::Fit Lanes::fitOf(const Problem& problem)
{
    constexpr std::int64_t mostLanes = 1024;
    constexpr std::int64_t mostTasks = 200'000;
    constexpr std::int64_t mostCells = 8'000'000;
    std::int64_t lanes = 0;
    std::set<double> boots;
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        const VmInfo& info = problem.vm(vm);
        const int cores = laneCount(problem, vm);
        if (cores > 1 && (info.timeShared() || !fitsWithin(problem.largestDemand() * cores, info.capacity)))
            return Fit::None;
        lanes += cores;
        if (cores > 0)
            boots.insert(upFrom(problem, vm));
    }
    if (lanes > mostLanes || problem.taskCount() > mostTasks || lanes * problem.taskCount() > mostCells)
        return Fit::None;
    // On a time-shared VM, one task's transfers overlap another's computing.
    const bool overlaps = problem.uses(Feature::TimeSharing) && problem.uses(Feature::Client);
    if (problem.usesOnly(kLoadsUnder) && boots.size() == 1 && !overlaps)
        return Fit::Loads;
    const bool replayed =
        problem.usesOnly(kPathsUnder.with({Feature::Contention, Feature::Datasets})) && Replay::handles(problem);
    return problem.usesOnly(kPathsUnder) || replayed ? Fit::Paths : Fit::None;
}

Lanes::Lanes(const Problem& problem, const Eligibility& eligibility) : m_problem(problem), m_firstOf{0}
{
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        m_vmOf.insert(m_vmOf.end(), laneCount(problem, vm), vm);
        m_firstOf.push_back(m_count = static_cast<int>(m_vmOf.size()));
    }
    m_seconds.assign(static_cast<std::size_t>(problem.taskCount()) * m_count, kInfinity);
    for (int task = 0; task < problem.taskCount(); ++task) {
        const auto row = m_seconds.begin() + static_cast<std::ptrdiff_t>(task) * m_count;
        for (const int vm : eligibility.vmsOf(task))
            std::fill(row + m_firstOf[vm], row + m_firstOf[vm + 1], problem.serviceSeconds(task, vm));
    }
    if (!problem.graph().hasEdges() && !problem.uses(Feature::Datasets))
        return;
    for (const int from : m_vmOf) {
        for (const int to : m_vmOf) {
            const Route route = problem.route(from, to);
            m_ways.push_back({route.latency, 1 / route.bandwidth});
        }
    }
}

std::vector<double> Lanes::bootTimes() const
{
    std::vector<double> times;
    times.reserve(m_vmOf.size());
    for (const int vm : m_vmOf)
        times.push_back(upFrom(m_problem, vm));
    return times;
}

std::vector<double> Lanes::run(std::span<const int> order, std::span<int> laneOf, auto&& choose) const
{
    std::vector<double> freeFrom = bootTimes();
    std::vector<double> starts(order.size());
    std::vector<double> finishes(order.size());
    for (const int task : order) {
        const int lane = laneOf[task] = choose(task, freeFrom);
        const Timing timing = timingOfEdges(
            m_problem.graph(), task, m_problem.task(task).arrival, m_problem.scenario().network.edgeData,
            [&](int parent) { return finishes[parent]; },
            [&](const Dependency& edge) { return transferSeconds(edge.size, laneOf[edge.parent], lane); });
        starts[task] = timing.startIfFreeFrom(freeFrom[lane]);
        freeFrom[lane] = finishes[task] = starts[task] + timing.duration + seconds(task, lane);
    }
    return starts;
}

std::vector<int> Lanes::lanesFor(const Plan& plan) const
{
    std::vector<int> laneOf(plan.vmOf.size());
    run(*plan.order, laneOf, [&](int task, const std::vector<double>& freeFrom) {
        const auto [first, last] = lanesOf(plan.vmOf[task]);
        return static_cast<int>(std::min_element(freeFrom.begin() + first, freeFrom.begin() + last) - freeFrom.begin());
    });
    return laneOf;
}

Plan Lanes::planFor(std::span<const int> laneOf, std::vector<int> order) const
{
    std::vector<double> starts;
    if (m_problem.uses(Feature::MultiCoreVms)) {
        std::vector<int> scratch(laneOf.size());
        starts = run(order, scratch, [&](int task, const auto&) { return laneOf[task]; });
    }
    return planFor(laneOf, std::move(order), starts);
}

Plan Lanes::planFor(std::span<const int> laneOf, std::vector<int> order, std::span<const double> starts) const
{
    Plan plan;
    plan.vmOf.reserve(laneOf.size());
    for (const int lane : laneOf)
        plan.vmOf.push_back(m_vmOf[lane]);
    // The cores of a VM share one queue, in which none may overtake.
    if (m_problem.uses(Feature::MultiCoreVms))
        std::ranges::stable_sort(order, {}, [&](int task) { return starts[task]; });
    plan.order = makeOrder(std::move(order));
    return plan;
}

} // namespace cloudloom
