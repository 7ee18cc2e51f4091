#include "engine/planning/plan_builder.h"

namespace cloudloom {

PlanBuilder::PlanBuilder(const Problem& problem, Insertion insertion, DataTimes dataTimes)
    : m_problem(problem), m_insertion(insertion), m_predictor(problem, dataTimes)
{
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        m_timelines.emplace_back(problem.vm(vm).capacity);
        m_notBefore.push_back(upFrom(problem, vm));
    }
}

Slot PlanBuilder::earliestFinish(int task, std::span<const int> vms) const
{
    Slot best;
    for (const int vm : vms) {
        if (const Slot slot = slotOn(task, vm); clearlyLess(slot.finish, best.finish))
            best = slot;
    }
    return best;
}

Slot PlanBuilder::earliestFinish(int task, const Eligibility& eligibility) const
{
    const std::span<const int> vms = eligibility.vmsOf(task);
    if (!VmIndex::pays(m_problem, task, vms.size()))
        return earliestFinish(task, vms);
    if (!m_index) {
        m_index.emplace(m_problem);
        for (int vm = 0; vm < m_problem.vmCount(); ++vm)
            updateIndex(vm);
    }
    // The index takes it that all data has to travel.
    std::vector<int> parentsVms;
    for (const Dependency& edge : m_problem.graph().incoming(task)) {
        if (const int vm = slotOf(edge.parent).vm; edge.size > 0 && m_problem.fits(task, vm))
            parentsVms.push_back(vm);
    }
    std::ranges::sort(parentsVms);
    parentsVms.erase(std::unique(parentsVms.begin(), parentsVms.end()), parentsVms.end());
    return m_index->earliestFinish(task, m_predictor.leastTimingElsewhere(task), earliestFinish(task, parentsVms),
                                   [&](int vm) { return slotOn(task, vm); });
}

void PlanBuilder::updateIndex(int vm) const
{
    const double from = std::max(m_notBefore[vm], m_index->freeFrom(vm));
    m_index->setFreeFrom(vm, m_timelines[vm].earliestStart(from, 0, {.cores = 1}));
}

void PlanBuilder::place(int task, const Slot& slot)
{
    m_predictor.place(task, slot);
    m_placed.push_back(task);
    m_timelines[slot.vm].reserve(slot.start, slot.finish, m_problem.demand(task));
    if (m_insertion == Insertion::AtEnd)
        m_notBefore[slot.vm] = m_problem.vm(slot.vm).capacity.cores == 1 ? slot.finish : slot.start;
    if (m_index)
        updateIndex(slot.vm);
}

Plan PlanBuilder::plan() const
{
    std::vector<int> order = m_placed;
    if (m_insertion == Insertion::IntoGaps)
        std::ranges::stable_sort(order, {}, [&](int task) {
            return std::pair(slotOf(task).start, slotOf(task).finish > slotOf(task).start);
        });
    Plan plan{.order = makeOrder(std::move(order))};
    for (int task = 0; task < m_problem.taskCount(); ++task)
        plan.vmOf.push_back(slotOf(task).vm);
    return plan;
}

} // namespace cloudloom
