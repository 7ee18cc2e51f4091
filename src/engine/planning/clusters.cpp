#include "engine/planning/clusters.h"

#include <iterator>

namespace cloudloom {

std::vector<int> Cluster::vmsOf(int task) const
{
    if (const int pinned = m_problem->needs(task).pinnedVm; pinned != kNone)
        return {pinned};
    std::vector<int> fitting;
    std::ranges::copy_if(m_vms, std::back_inserter(fitting), [&](int vm) { return m_problem->fits(task, vm); });
    return fitting;
}

int Cluster::vmFrom(int task, int position) const
{
    if (const int pinned = m_problem->needs(task).pinnedVm; pinned != kNone)
        return pinned;
    while (!m_problem->fits(task, m_vms[position % m_vms.size()]))
        ++position;
    return m_vms[position % m_vms.size()];
}

std::vector<Cluster> capableClusters(const Problem& problem, const Eligibility& eligibility)
{
    std::map<std::string_view, std::size_t> indexOf;
    std::vector<std::vector<int>> members;
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (!problem.usable(vm))
            continue;
        const auto [entry, isNew] = indexOf.try_emplace(problem.vm(vm).spec->cluster, members.size());
        (isNew ? members.emplace_back() : members[entry->second]).push_back(vm);
    }
    std::map<int, int> taskOfList;
    for (int task = 0; task < problem.taskCount(); ++task) {
        if (problem.needs(task).pinnedVm == kNone)
            taskOfList.try_emplace(eligibility.listOf(task), task);
    }
    std::vector<Cluster> clusters;
    for (std::vector<int>& vms : members) {
        const Cluster cluster(problem, std::move(vms));
        if (std::ranges::none_of(taskOfList, [&](const auto& sample) { return cluster.vmsOf(sample.second).empty(); }))
            clusters.push_back(cluster);
    }
    return clusters;
}

std::optional<std::string> lackOfCluster(const Problem& problem)
{
    const std::vector<VmInfo>& vms = problem.platform().vms();
    const bool one =
        std::ranges::all_of(vms, [&](const VmInfo& vm) { return vm.spec->cluster == vms.front().spec->cluster; });
    if (one || !capableClusters(problem, Eligibility(problem)).empty())
        return std::nullopt;
    return Text::tr("its plan uses one cluster, and every cluster is too small for some task").str();
}

Names clusterNotes(const Cluster& cluster)
{
    return cluster.label().empty() ? Names()
                                   : Names{Text::tr("The plan uses the cluster %1.").arg(excerpt(cluster.label()))};
}

} // namespace cloudloom
