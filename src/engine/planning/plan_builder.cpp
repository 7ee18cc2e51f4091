#include "engine/planning/plan_builder.h"

namespace cloudloom {

PlanBuilder::PlanBuilder(const Problem& problem, Insertion insertion, Sight sight)
    : m_problem(problem),
      m_insertion(insertion),
      m_sight(sight),
      m_pull(problem.scenario().network.edgeData == EdgeData::Pull),
      m_slots(problem.taskCount())
{
    for (const VmInfo& vm : problem.platform().vms()) {
        m_timelines.emplace_back(vm.capacity);
        m_notBefore.push_back(vm.spec->bootTime);
    }
    for (const DatasetInfo& dataset : problem.datasets()) {
        std::map<int, double>& holders = m_replicas.emplace_back();
        for (const int vm : dataset.replicas)
            holders[vm] = 0;
    }
}

Visit PlanBuilder::visitWithoutDatasets(int task, int vm) const
{
    const bool blind = m_sight == Sight::ComputeOnly;
    double ready = m_problem.task(task).arrival;
    double pulling = 0;
    for (const Dependency& edge : m_problem.graph().incoming(task)) {
        const Slot& parent = m_slots[edge.parent];
        const double transfer = blind ? 0 : m_problem.transferSeconds(edge.size, parent.vm, vm);
        ready = std::max(ready, parent.finish + (m_pull ? 0 : transfer));
        pulling = std::max(pulling, m_pull ? transfer : 0);
    }
    return {ready, blind ? m_problem.computeSeconds(task, vm) : pulling + m_problem.serviceSeconds(task, vm)};
}

Visit PlanBuilder::visitOf(int task, int vm) const
{
    Visit visit = visitWithoutDatasets(task, vm);
    visit.duration += fetchSeconds(task, vm, kInfinity);
    return visit;
}

Slot PlanBuilder::slotOn(int task, int vm) const
{
    const Timeline& timeline = m_timelines[vm];
    const Resources demand = m_problem.demand(task);
    auto [ready, duration] = visitWithoutDatasets(task, vm);
    double start = timeline.earliestStart(std::max(ready, m_notBefore[vm]), duration, demand);
    if (m_problem.needs(task).reads.empty())
        return {vm, start, start + duration};
    const double afterInput = start + duration - m_problem.computeSeconds(task, vm) - m_problem.outputSeconds(task, vm);
    if (const double fetching = fetchSeconds(task, vm, std::max(start, afterInput)); fetching > 0) {
        duration += fetching;
        start = timeline.earliestStart(start, duration, demand);
    }
    return {vm, start, start + duration};
}

/// For the datasets in turn, from `time` on.
double PlanBuilder::fetchSeconds(int task, int vm, double time) const
{
    if (m_sight == Sight::ComputeOnly)
        return 0;
    double seconds = 0;
    for (const int dataset : m_problem.needs(task).reads) {
        double shortest = kInfinity;
        for (const auto& [holder, since] : m_replicas[dataset]) {
            if (!clearlyLess(time + seconds, since))
                shortest =
                    std::min(shortest, m_problem.transferSeconds(m_problem.datasets()[dataset].size, holder, vm));
            else if (holder == vm)
                shortest = std::min(shortest, since - (time + seconds)); // It joins another task's download.
        }
        seconds += shortest;
    }
    return seconds;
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

void PlanBuilder::place(int task, const Slot& slot)
{
    m_slots[task] = slot;
    m_placed.push_back(task);
    m_timelines[slot.vm].reserve(slot.start, slot.finish, m_problem.demand(task));
    if (m_insertion == Insertion::AtEnd)
        m_notBefore[slot.vm] = m_problem.vm(slot.vm).capacity.cores == 1 ? slot.finish : slot.start;
    for (const int dataset : m_problem.needs(task).reads) {
        const double fetched =
            slot.finish - m_problem.outputSeconds(task, slot.vm) - m_problem.computeSeconds(task, slot.vm);
        double& since = m_replicas[dataset].try_emplace(slot.vm, fetched).first->second;
        since = std::min(since, fetched);
    }
}

Plan PlanBuilder::plan() const
{
    std::vector<int> order = m_placed;
    if (m_insertion == Insertion::IntoGaps)
        std::ranges::stable_sort(order, {}, [&](int task) {
            return std::pair(m_slots[task].start, m_slots[task].finish > m_slots[task].start);
        });
    Plan plan{.order = makeOrder(std::move(order))};
    for (const Slot& slot : m_slots)
        plan.vmOf.push_back(slot.vm);
    return plan;
}

} // namespace cloudloom
