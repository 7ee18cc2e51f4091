#pragma once

#include "engine/analysis/tariffs.h"
#include "engine/prediction/planned_replicas.h"
#include "engine/prediction/timeline.h"
#include "engine/prediction/timing.h"

#include <vector>

namespace cloudloom {

/// Whether a planner minds the time that data takes.
enum class DataTimes { Counted, Ignored };

/// From when a plan can use the VM.
inline double upFrom(const Problem& problem, int vm)
{
    return problem.vm(vm).spec->bootTime;
}

/// What the task adds to the bill if its VM is paid by the second, transfers aside.
inline double priceOf(const Problem& problem, int task, int vm, double seconds)
{
    return problem.taskCost(task, vm) + rentOf(*problem.vm(vm).spec, seconds);
}

/// The prediction kernel: when a task could start on a VM and for how long it would run, given the slots of the tasks
/// that were placed before it, its parents among them. Not for several threads.
class Predictor {
public:
    /// With these it gives the simulator's times. Beyond them it estimates: as if no transfer slowed another and every
    /// VM were space-shared.
    static constexpr Features kExactFor =
        kBasicFeatures.with({Feature::Edges, Feature::EdgeData, Feature::PulledData, Feature::Arrivals,
                             Feature::MultiCoreTasks, Feature::RuntimeTables, Feature::Client, Feature::ClientSite,
                             Feature::MultiCoreVms, Feature::BootTimes, Feature::VmTypes});

    explicit Predictor(const Problem& problem, DataTimes dataTimes = DataTimes::Counted);

    /// In place of the scenario's.
    void setEdgeData(EdgeData edgeData) { m_edgeData = edgeData; }

    /// Calls charge(sender, price) for the data of each edge that has to travel.
    Timing timingWithoutDatasets(int task, int vm, auto&& charge) const
    {
        Timing timing = timingOfEdges(task, [&](const Dependency& edge) {
            const int from = m_slots[edge.parent].vm;
            if (from == vm || edge.size == 0)
                return 0.0;
            const Route route = m_problem.route(from, vm);
            charge(from, edge.size * route.pricePerMB);
            return route.seconds(edge.size);
        });
        timing.duration += countsData() ? m_problem.serviceSeconds(task, vm) : m_problem.computeSeconds(task, vm);
        return timing;
    }

    /// With the datasets where they will be once the tasks placed so far have fetched them.
    Timing timingOn(int task, int vm) const;
    /// The earliest slot from `notBefore` on that the VM's timeline has room for.
    Slot slotOn(int task, int vm, const Timeline& timeline, double notBefore) const;
    /// All but the computing, on no VM that ran a parent: none is ready sooner or adds less.
    Timing leastTimingElsewhere(int task) const;

    /// A task without datasets may be placed again, for another plan.
    void place(int task, const Slot& slot)
    {
        m_slots[task] = slot;
        if (m_problem.uses(Feature::Datasets))
            addReplicas(task, slot);
    }

    const Slot& slotOf(int task) const { return m_slots[task]; }
    /// Counts the copies that the tasks placed so far will fetch.
    bool holdsDataset(int vm, int dataset) const { return m_replicas.heldFrom(dataset, vm) != kInfinity; }

private:
    bool countsData() const { return m_dataTimes == DataTimes::Counted; }

    Timing timingOfEdges(int task, auto&& secondsOf) const
    {
        return cloudloom::timingOfEdges(
            m_problem.graph(), task, m_problem.task(task).arrival, m_edgeData,
            [&](int parent) { return m_slots[parent].finish; },
            [&](const Dependency& edge) { return countsData() ? secondsOf(edge) : 0.0; });
    }

    double fetchSeconds(int task, int vm, double time) const;
    void addReplicas(int task, const Slot& slot);

    const Problem& m_problem;
    DataTimes m_dataTimes;
    EdgeData m_edgeData;
    /// The one with the most bandwidth.
    int m_widestVm = 0;
    std::vector<Slot> m_slots;
    PlannedReplicas m_replicas;
};

} // namespace cloudloom
