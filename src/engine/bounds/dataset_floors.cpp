#include "engine/bounds/dataset_floors.h"

#include "engine/prediction/predictor.h"

namespace cloudloom {

DatasetFloors::DatasetFloors(const BestCase& bestCase)
    : m_problem(bestCase.problem()), m_readers(m_problem.datasets().size()), m_firstArrival(m_readers.size(), kInfinity)
{
    if (!m_problem.uses(Feature::Datasets))
        return;
    m_routes = bestCase.bestRoutes();
    // The replicas of a VM that is off may be in any datacenter.
    for (int vm = 0; vm < m_problem.vmCount() && m_problem.leases(); ++vm)
        m_routes[vm] = {m_problem.vm(vm).capacity.bandwidth};
    for (int task = 0; task < m_problem.taskCount(); ++task) {
        for (const int dataset : m_problem.needs(task).reads) {
            ++m_readers[dataset];
            m_firstArrival[dataset] = std::min(m_firstArrival[dataset], m_problem.task(task).arrival);
        }
    }
}

double DatasetFloors::seconds(int dataset, int vm) const
{
    const DatasetInfo& info = m_problem.datasets()[dataset];
    return std::ranges::binary_search(info.replicas, vm) ? 0 : m_routes[vm].seconds(info.size);
}

double DatasetFloors::ownSeconds(int task, int vm) const
{
    double sum = 0;
    for (const int dataset : m_problem.needs(task).reads)
        sum += m_readers[dataset] == 1 ? seconds(dataset, vm) : 0;
    return sum;
}

double DatasetFloors::allThere(int task, int vm) const
{
    const VmInfo& info = m_problem.vm(vm);
    double latest = 0;
    double inTurn = 0;
    for (const int dataset : m_problem.needs(task).reads) {
        const double download = seconds(dataset, vm);
        latest = std::max(latest, std::max(m_firstArrival[dataset], upFrom(m_problem, vm)) + download);
        // One core waits for one download at a time, and under contention they share the VM's downlink.
        if (info.capacity.cores == 1 && !info.timeShared())
            inTurn += download;
        else if (download > 0 && m_problem.uses(Feature::Contention))
            inTurn += m_problem.datasets()[dataset].size / info.capacity.bandwidth;
    }
    return std::max(latest, upFrom(m_problem, vm) + inTurn);
}

} // namespace cloudloom
