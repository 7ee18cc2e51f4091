#include "engine/analysis/eligibility.h"

#include "model/base/memory.h"

namespace cloudloom {

Eligibility::Eligibility(const Problem& problem, const Progress& stop) : m_listOf(problem.taskCount())
{
    // A demand is rounded up to the next capacity on offer, since all between fit the same VMs.
    std::array<std::set<double>, kResourceKinds.size()> offers;
    for (const VmInfo& vm : problem.platform().vms()) {
        for (std::size_t kind = 0; kind < offers.size(); ++kind)
            offers[kind].insert(vm.capacity.*kResourceKinds[kind] * (1 + kTolerance));
    }
    std::map<std::pair<int, std::array<double, kResourceKinds.size()>>, int> listOfShape;
    std::vector<int> firstOfShape;
    double cells = 0;
    for (int task = 0; task < problem.taskCount(); ++task) {
        stop.throwIfCancelled(task);
        if (task > 0 && problem.task(task).needs == problem.task(task - 1).needs &&
            problem.task(task).cores == problem.task(task - 1).cores) {
            m_listOf[task] = m_listOf[task - 1];
            continue;
        }
        const int pinned = problem.needs(task).pinnedVm;
        std::array<double, kResourceKinds.size()> rounded{};
        for (std::size_t kind = 0; kind < offers.size() && pinned == kNone; ++kind)
            rounded[kind] = *offers[kind].lower_bound(problem.demand(task).*kResourceKinds[kind]);
        const auto [shape, isNew] = listOfShape.try_emplace({pinned, rounded}, static_cast<int>(firstOfShape.size()));
        m_listOf[task] = shape->second;
        if (isNew) {
            firstOfShape.push_back(task);
            cells += pinned == kNone ? problem.vmCount() : 1;
        }
    }
    if (const auto lack = lackOfMemory(cells * sizeof(int)))
        throw InputError(Text::tr("%1 kinds of task on %2 VMs are too many: %3.")
                             .arg(firstOfShape.size(), problem.vmCount(), *lack));
    for (const int task : firstOfShape) {
        stop.throwIfCancelled();
        addList(problem, task);
    }
}

void Eligibility::addList(const Problem& problem, int task)
{
    const int pinned = problem.needs(task).pinnedVm;
    std::vector<int>& vms = m_lists.emplace_back();
    for (int vm = std::max(pinned, 0); vm < (pinned == kNone ? problem.vmCount() : pinned + 1); ++vm) {
        if (problem.fits(task, vm))
            vms.push_back(vm);
    }
    vms.shrink_to_fit();
    m_fastest.push_back(std::ranges::max(vms, {}, [&](int vm) { return problem.vm(vm).mips; }));
}

} // namespace cloudloom
