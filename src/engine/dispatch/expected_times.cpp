#include "engine/dispatch/expected_times.h"

namespace cloudloom {

ExpectedTimes::ExpectedTimes(const Beliefs& beliefs)
    : m_beliefs(beliefs), m_vmOf(beliefs.anyEdges() ? beliefs.taskCount() : 0), m_readers(beliefs.datasets().size())
{
}

void ExpectedTimes::update(const Events& events, const Cloud& cloud)
{
    for (const AttemptEnd& ended : events.ended) {
        if (!ended.cancelled && !m_vmOf.empty())
            m_vmOf[ended.task] = ended.vm;
        // A cancelled copy may have taken its downloads with it.
        for (const int dataset : ended.cancelled ? m_beliefs.reads(ended.task) : std::span<const int>()) {
            if (!cloud.holdsDataset(ended.vm, dataset))
                m_due[{dataset, ended.vm}] = kInfinity;
        }
    }
}

void ExpectedTimes::noteStart(int task, int vm, const Cloud& cloud)
{
    if (m_beliefs.reads(task).empty())
        return;
    double time = cloud.now() + slowestPull(task, vm).first + m_beliefs.inputSeconds(task, vm);
    for (const int dataset : m_beliefs.reads(task)) {
        if (cloud.holdsDataset(vm, dataset))
            continue;
        time += fetchSeconds(dataset, vm, time, cloud);
        if (m_due.insert_or_assign({dataset, vm}, time).second)
            m_readers[dataset].push_back(vm);
    }
}

double ExpectedTimes::seconds(int task, int vm, const Cloud& cloud) const
{
    if (!m_beliefs.anyTransfers())
        return m_beliefs.estimatedSeconds(task, vm);
    double fetching = slowestPull(task, vm).first;
    for (const int dataset : m_beliefs.reads(task)) {
        if (!cloud.holdsDataset(vm, dataset))
            fetching += fetchSeconds(dataset, vm, cloud.now() + m_beliefs.inputSeconds(task, vm) + fetching, cloud);
    }
    return fetching + m_beliefs.expectedSeconds(task, vm);
}

std::pair<double, int> ExpectedTimes::slowestPull(int task, int vm) const
{
    std::pair<double, int> slowest{0, kNone};
    for (const Dependency& edge : m_beliefs.incoming(task)) {
        if (const double pull = m_beliefs.transferSeconds(edge.size, m_vmOf[edge.parent], vm); pull > slowest.first)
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
    Nearest& nearest = holders.size() > fewHolders ? m_nearest[{dataset, m_beliefs.networkClassOf(vm)}] : afresh;
    for (const int holder : holders.subspan(std::exchange(nearest.holdersSeen, holders.size())))
        nearest.seconds =
            std::min(nearest.seconds, m_beliefs.transferSeconds(m_beliefs.datasets()[dataset].size, holder, vm));
    const auto due = m_due.find({dataset, vm});
    return due == m_due.end() ? nearest.seconds : std::clamp(due->second - time, 0.0, nearest.seconds);
}

} // namespace cloudloom
