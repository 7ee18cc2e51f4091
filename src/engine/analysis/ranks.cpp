#include "engine/analysis/ranks.h"

namespace cloudloom {

MeanCosts::MeanCosts(const Problem& problem, const Eligibility& eligibility, const Progress& stop)
    : m_problem(problem), m_service(problem.taskCount())
{
    for (int task = 0; task < problem.taskCount(); ++task) {
        if (task > 0 && problem.task(task).entry == problem.task(task - 1).entry) {
            m_service[task] = m_service[task - 1];
            continue;
        }
        stop.throwIfCancelled();
        for (const int vm : eligibility.vmsOf(task))
            m_service[task] += problem.serviceSeconds(task, vm);
        m_service[task] /= static_cast<double>(eligibility.vmsOf(task).size());
    }
    if (problem.graph().hasEdges())
        averageRoutes();
}

void MeanCosts::averageRoutes()
{
    std::vector<int> vms;
    for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
        if (m_problem.usable(vm))
            vms.push_back(vm);
    }
    // Beyond a thousand VMs, an evenly spaced sample stands for all.
    const std::size_t stride = (vms.size() + 999) / 1000;
    double pairs = 0;
    double latencies = 0;
    double limitedPairs = 0;
    double bandwidths = 0;
    for (std::size_t a = 0; a < vms.size(); a += stride) {
        for (std::size_t b = a + stride; b < vms.size(); b += stride) {
            const Route route = m_problem.route(vms[a], vms[b]);
            latencies += route.latency;
            ++pairs;
            // One unlimited pair would make every edge look free.
            if (route.bandwidth != kInfinity) {
                bandwidths += route.bandwidth;
                ++limitedPairs;
            }
        }
    }
    m_meanRoute = {limitedPairs > 0 ? bandwidths / limitedPairs : kInfinity, latencies / std::max(pairs, 1.0)};
}

std::vector<double> MeanCosts::upwardRanks(const Progress& stop) const
{
    std::vector<double> ranks(m_problem.taskCount());
    const std::vector<int> order = m_problem.graph().topologicalOrder(stop);
    for (auto task = order.rbegin(); task != order.rend(); ++task) {
        stop.throwIfCancelled(*task);
        for (const Dependency& edge : m_problem.graph().outgoing(*task))
            ranks[*task] = std::max(ranks[*task], transferSeconds(edge.size) + ranks[edge.child]);
        ranks[*task] += m_service[*task];
    }
    return ranks;
}

std::vector<double> MeanCosts::downwardRanks(const Progress& stop) const
{
    std::vector<double> ranks(m_problem.taskCount());
    for (const int task : m_problem.graph().topologicalOrder(stop)) {
        stop.throwIfCancelled(task);
        for (const Dependency& edge : m_problem.graph().incoming(task))
            ranks[task] =
                std::max(ranks[task], ranks[edge.parent] + m_service[edge.parent] + transferSeconds(edge.size));
    }
    return ranks;
}

double nominalSeconds(const Problem& problem, const Eligibility& eligibility, int task)
{
    if (problem.needs(task).runtimes.empty())
        return problem.task(task).length / problem.scenario().referenceMips;
    double sum = 0;
    for (const int vm : eligibility.vmsOf(task))
        sum += problem.computeSeconds(task, vm);
    return sum / static_cast<double>(eligibility.vmsOf(task).size());
}

std::vector<double> nominalSeconds(const Problem& problem, const Eligibility& eligibility, const Progress& stop)
{
    std::vector<double> seconds(problem.taskCount());
    for (int task = 0; task < problem.taskCount(); ++task) {
        stop.throwIfCancelled(task);
        seconds[task] = nominalSeconds(problem, eligibility, task);
    }
    return seconds;
}

} // namespace cloudloom
