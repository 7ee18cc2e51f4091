#include "engine/prediction/predictor.h"

#include <algorithm>

namespace cloudloom {
namespace {

constexpr auto kUncharged = [](int, double) {};

} // namespace

Predictor::Predictor(const Problem& problem, DataTimes dataTimes)
    : m_problem(problem),
      m_dataTimes(dataTimes),
      m_edgeData(problem.scenario().network.edgeData),
      m_slots(problem.taskCount()),
      m_replicas(problem)
{
    for (int vm = 1; vm < problem.vmCount(); ++vm) {
        if (problem.vm(vm).capacity.bandwidth > problem.vm(m_widestVm).capacity.bandwidth)
            m_widestVm = vm;
    }
}

Timing Predictor::timingOn(int task, int vm) const
{
    Timing timing = timingWithoutDatasets(task, vm, kUncharged);
    if (m_problem.uses(Feature::Datasets))
        timing.duration += fetchSeconds(task, vm, kInfinity);
    return timing;
}

Slot Predictor::slotOn(int task, int vm, const Timeline& timeline, double notBefore) const
{
    const Resources demand = m_problem.demand(task);
    auto [ready, duration] = timingWithoutDatasets(task, vm, kUncharged);
    double start = timeline.earliestStart(std::max(ready, notBefore), duration, demand);
    if (m_problem.needs(task).reads.empty())
        return {vm, start, start + duration};
    const double afterInput = start + duration - m_problem.computeSeconds(task, vm) - m_problem.outputSeconds(task, vm);
    if (const double fetching = fetchSeconds(task, vm, std::max(start, afterInput)); fetching > 0) {
        duration += fetching;
        start = timeline.earliestStart(start, duration, demand);
    }
    return {vm, start, start + duration};
}

Timing Predictor::leastTimingElsewhere(int task) const
{
    const NetworkSettings& network = m_problem.scenario().network;
    Timing timing = timingOfEdges(task, [&](const Dependency& edge) {
        // A link may be better than the network's defaults.
        Route best = m_problem.uses(Feature::Links) ? Route() : Route{network.bandwidth, network.latency};
        best.bandwidth = std::min(best.bandwidth, m_problem.vm(m_slots[edge.parent].vm).capacity.bandwidth);
        return best.seconds(edge.size);
    });
    if (countsData() && m_problem.scenario().client) {
        // No VM is better placed than one beside the client.
        const Platform& platform = m_problem.platform();
        timing.duration += platform.fromClient(m_widestVm, kNone).seconds(m_problem.details(task).input) +
                           platform.toClient(m_widestVm, kNone).seconds(m_problem.details(task).output);
    }
    return timing;
}

/// For the datasets in turn, from `time` on.
double Predictor::fetchSeconds(int task, int vm, double time) const
{
    if (!countsData())
        return 0;
    double seconds = 0;
    for (const int dataset : m_problem.needs(task).reads)
        seconds += m_replicas.fetchSeconds(dataset, vm, time + seconds);
    return seconds;
}

void Predictor::addReplicas(int task, const Slot& slot)
{
    const double fetched =
        slot.finish - m_problem.outputSeconds(task, slot.vm) - m_problem.computeSeconds(task, slot.vm);
    for (const int dataset : m_problem.needs(task).reads)
        m_replicas.add(dataset, slot.vm, fetched);
}

} // namespace cloudloom
