#pragma once

#include "engine/analysis/eligibility.h"
#include "engine/planning/vm_index.h"
#include "engine/prediction/predictor.h"
#include "engine/simulation/plan.h"

#include <optional>
#include <span>
#include <vector>

namespace cloudloom {

enum class Insertion {
    /// A task starts no earlier than the last one placed on its VM.
    AtEnd,
    /// It may take a gap between tasks placed before it.
    IntoGaps
};

/// The bookkeeping of list scheduling: places tasks one by one, parents first, in the slots that a Predictor gives.
class PlanBuilder {
public:
    PlanBuilder(const Problem& problem, Insertion insertion, DataTimes dataTimes = DataTimes::Counted);

    /// The earliest that the task could run on a VM that it fits.
    Slot slotOn(int task, int vm) const { return m_predictor.slotOn(task, vm, m_timelines[vm], m_notBefore[vm]); }
    /// The slot that finishes first among these VMs.
    Slot earliestFinish(int task, std::span<const int> vms) const;
    /// Among all that the task fits. Where those are many, it looks at few of them.
    Slot earliestFinish(int task, const Eligibility& eligibility) const;
    void place(int task, const Slot& slot);

    Timing timingOn(int task, int vm) const { return m_predictor.timingOn(task, vm); }
    /// From when the demand is first free. Under Insertion::AtEnd it then stays so.
    double freeFrom(int vm, const Resources& demand) const
    {
        return m_timelines[vm].earliestStart(m_notBefore[vm], 0, demand);
    }
    const Resources& heldAt(int vm, double time) const { return m_timelines[vm].heldAt(time); }

    const Slot& slotOf(int task) const { return m_predictor.slotOf(task); }
    /// Counts the copies that the tasks placed so far will fetch.
    bool holdsDataset(int vm, int dataset) const { return m_predictor.holdsDataset(vm, dataset); }

    /// Once every task is placed.
    Plan plan() const;

private:
    void updateIndex(int vm) const;

    const Problem& m_problem;
    Insertion m_insertion;
    Predictor m_predictor;
    std::vector<int> m_placed;
    std::vector<Timeline> m_timelines;
    std::vector<double> m_notBefore;
    /// Made when it is first of use.
    mutable std::optional<VmIndex> m_index;
};

} // namespace cloudloom
