#include "engine/dispatch/expected_times.h"

namespace cloudloom {

double expectedSeconds(const Problem& problem, int task, int vm)
{
    return problem.inputSeconds(task, vm) + problem.estimatedSeconds(task, vm) + problem.outputSeconds(task, vm);
}

ExpectedTimes::ExpectedTimes(const Problem& problem)
    : m_problem(problem),
      m_classOf(problem.vmCount()),
      m_vmOf(problem.graph().hasEdges() ? problem.taskCount() : 0),
      m_readers(problem.datasets().size())
{
    const bool links = !problem.scenario().links.empty();
    std::map<std::tuple<double, int, int>, int> classes;
    for (int vm = 0; vm < problem.vmCount() && problem.traits().transfers; ++vm) {
        const std::tuple key(problem.vm(vm).capacity.bandwidth, problem.platform().linkEndOf(vm),
                             links ? problem.datacenterOf(vm) : kNone);
        m_classOf[vm] = classes.try_emplace(key, static_cast<int>(classes.size())).first->second;
    }
}

void ExpectedTimes::update(const Events& events, const Cloud& cloud)
{
    for (const Release& release : events.released) {
        if (!release.cancelled && !m_vmOf.empty())
            m_vmOf[release.task] = release.vm;
        // A cancelled copy may have taken its downloads with it.
        for (const int dataset : release.cancelled ? m_problem.needs(release.task).reads : std::span<const int>()) {
            if (!cloud.holdsDataset(release.vm, dataset))
                m_due[{dataset, release.vm}] = kInfinity;
        }
    }
}

void ExpectedTimes::noteStart(int task, int vm, const Cloud& cloud)
{
    if (m_problem.needs(task).reads.empty())
        return;
    double time = cloud.now() + slowestPull(task, vm).first + m_problem.inputSeconds(task, vm);
    for (const int dataset : m_problem.needs(task).reads) {
        if (cloud.holdsDataset(vm, dataset))
            continue;
        time += fetchSeconds(dataset, vm, time, cloud);
        if (m_due.insert_or_assign({dataset, vm}, time).second)
            m_readers[dataset].push_back(vm);
    }
}

double ExpectedTimes::seconds(int task, int vm, const Cloud& cloud) const
{
    if (!m_problem.traits().transfers)
        return m_problem.estimatedSeconds(task, vm);
    double fetching = slowestPull(task, vm).first;
    for (const int dataset : m_problem.needs(task).reads) {
        if (!cloud.holdsDataset(vm, dataset))
            fetching += fetchSeconds(dataset, vm, cloud.now() + m_problem.inputSeconds(task, vm) + fetching, cloud);
    }
    return fetching + expectedSeconds(m_problem, task, vm);
}

std::pair<double, int> ExpectedTimes::slowestPull(int task, int vm) const
{
    std::pair<double, int> slowest{0, kNone};
    for (const Dependency& edge : m_problem.graph().incoming(task)) {
        if (const double pull = m_problem.transferSeconds(edge.size, m_vmOf[edge.parent], vm); pull > slowest.first)
            slowest = {pull, m_vmOf[edge.parent]};
    }
    return slowest;
}

/// From `time` on, for a VM that does not hold the dataset.
double ExpectedTimes::fetchSeconds(int dataset, int vm, double time, const Cloud& cloud) const
{
    constexpr std::size_t fewHolders = 8;
    const std::span<const int> holders = cloud.holdersOf(dataset);
    Nearest afresh;
    Nearest& nearest = holders.size() > fewHolders ? m_nearest[{dataset, m_classOf[vm]}] : afresh;
    for (const int holder : holders.subspan(std::exchange(nearest.holdersSeen, holders.size())))
        nearest.seconds =
            std::min(nearest.seconds, m_problem.transferSeconds(m_problem.datasets()[dataset].size, holder, vm));
    const auto due = m_due.find({dataset, vm});
    return due == m_due.end() ? nearest.seconds : std::clamp(due->second - time, 0.0, nearest.seconds);
}

} // namespace cloudloom
