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

/// The bookkeeping of list scheduling: places tasks one by one, parents first, and predicts their times.
/// It plans as if there were no contention and every VM were space-shared.
class PlanBuilder {
public:
    PlanBuilder(const Problem& problem, Insertion insertion);

    /// The earliest that the task could run on a VM that it fits.
    Slot slotOn(int task, int vm) const;
    /// The slot that finishes first among these VMs.
    Slot earliestFinish(int task, std::span<const int> vms) const;
    void place(int task, const Slot& slot);

    const Slot& slotOf(int task) const { return m_slots[task]; }
    /// Counts the copies that the tasks placed so far will fetch.
    bool holdsDataset(int vm, int dataset) const { return m_replicas[dataset].contains(vm); }

    /// Once every task is placed.
    Plan plan() const;

private:
    double fetchSeconds(int task, int vm, double time) const;

    const Problem& m_problem;
    Insertion m_insertion;
    bool m_pull;
    std::vector<Slot> m_slots;
    std::vector<int> m_placed;
    std::vector<Timeline> m_timelines;
    std::vector<double> m_notBefore;
    /// For each dataset, from when each VM holds it.
    std::vector<std::map<int, double>> m_replicas;
};

} // namespace cloudloom
