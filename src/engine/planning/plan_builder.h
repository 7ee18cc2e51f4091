#pragma once

#include "engine/planning/timeline.h"
#include "engine/simulation/plan.h"

namespace cloudloom {

struct Slot {
    int vm = kNone;
    double start = kInfinity;
    double finish = kInfinity;
};

enum class Insertion {
    /// A task starts no earlier than the last one placed on its VM.
    AtEnd,
    /// It may take a gap between tasks placed before it.
    IntoGaps
};

/// What a planner takes into account.
enum class Sight { Everything, ComputeOnly };

/// What a task on a VM takes, however busy the VM is.
struct Visit {
    /// When it has arrived, its parents have finished and any pushed data is there.
    double ready;
    double duration;
};

/// The bookkeeping of list scheduling: places tasks one by one, parents first, and predicts their times.
/// It plans as if there were no contention and every VM were space-shared.
class PlanBuilder {
public:
    PlanBuilder(const Problem& problem, Insertion insertion, Sight sight = Sight::Everything);

    /// The earliest that the task could run on a VM that it fits.
    Slot slotOn(int task, int vm) const;
    /// The slot that finishes first among these VMs.
    Slot earliestFinish(int task, std::span<const int> vms) const;
    void place(int task, const Slot& slot);

    /// With the datasets where they will be once the tasks placed so far have fetched them.
    Visit visitOf(int task, int vm) const;
    /// Under Insertion::AtEnd, from when the demand is free for good.
    double freeFrom(int vm, const Resources& demand) const
    {
        return m_timelines[vm].earliestStart(m_notBefore[vm], 0, demand);
    }
    const Resources& heldAt(int vm, double time) const { return m_timelines[vm].heldAt(time); }

    const Slot& slotOf(int task) const { return m_slots[task]; }
    /// Counts the copies that the tasks placed so far will fetch.
    bool holdsDataset(int vm, int dataset) const { return m_replicas[dataset].contains(vm); }

    /// Once every task is placed.
    Plan plan() const;

private:
    Visit visitWithoutDatasets(int task, int vm) const;
    double fetchSeconds(int task, int vm, double time) const;

    const Problem& m_problem;
    Insertion m_insertion;
    Sight m_sight;
    bool m_pull;
    std::vector<Slot> m_slots;
    std::vector<int> m_placed;
    std::vector<Timeline> m_timelines;
    std::vector<double> m_notBefore;
    /// For each dataset, from when each VM holds it.
    std::vector<std::map<int, double>> m_replicas;
};

} // namespace cloudloom
