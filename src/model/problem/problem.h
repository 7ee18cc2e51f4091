#pragma once

#include "model/problem/features.h"
#include "model/problem/placement.h"
#include "model/problem/task_graph.h"
#include "model/problem/vm_table.h"

namespace cloudloom {

/// A task's details, with ids resolved.
struct TaskNeeds {
    const TaskDetails* details;
    int pinnedVm = kNone;
    std::vector<int> reads;
    VmTable runtimes;
    VmTable costs;
};

struct TaskInfo {
    double length;
    double arrival;
    int cores;
    int entry;
    int member;
    /// 0 for all the tasks without details.
    int needs;
};

struct DatasetInfo {
    double size;
    /// In rising order.
    std::vector<int> replicas;
};

/// A scenario's entry that cannot run, in whole or in part.
struct Rejection {
    int entry;
    int tasks;
    std::string reason;
};

/// Who starts the on-demand VMs.
enum class OnDemand {
    /// They stay off, except that those without which some task could not run start at time 0.
    OnlyIfNeeded,
    /// The algorithm does.
    ByAlgorithm
};

/// The checked, immutable form of a scenario. Tasks and VMs are numbered in file order, with groups expanded and
/// rejected tasks left out. Any number of threads may read it.
class Problem {
public:
    const Scenario& scenario() const { return *m_scenario; }
    const std::shared_ptr<const Scenario>& sharedScenario() const { return m_scenario; }
    const Platform& platform() const { return *m_platform; }
    /// The hosts of the VMs at time 0.
    const Placement& placement() const { return *m_placement; }
    const TaskGraph& graph() const { return m_graph; }
    const std::vector<DatasetInfo>& datasets() const { return m_datasets; }
    OnDemand onDemand() const { return m_onDemand; }

    int taskCount() const { return static_cast<int>(m_tasks.size()); }
    const TaskInfo& task(int task) const { return m_tasks[task]; }
    const Task& spec(int task) const { return m_scenario->tasks[m_tasks[task].entry]; }
    std::string taskId(int task) const { return memberId(spec(task), m_tasks[task].member); }
    const TaskNeeds& needs(int task) const { return m_needs[m_tasks[task].needs]; }
    const TaskDetails& details(int task) const { return *needs(task).details; }

    int vmCount() const { return static_cast<int>(m_platform->vms().size()); }
    const VmInfo& vm(int vm) const { return m_platform->vms()[vm]; }
    /// False for an on-demand VM that stays off.
    bool usable(int vm) const { return m_usable[vm] != 0; }

    int rejectedCount() const { return m_rejectedCount; }
    /// The first few hundred.
    const std::vector<Rejection>& rejections() const { return m_rejections; }

    Resources demand(int task) const
    {
        const TaskDetails& more = details(task);
        return {static_cast<double>(m_tasks[task].cores), more.ram, more.disk, more.bandwidth};
    }

    /// Whether the task may run there at all. Every task fits some VM.
    bool fits(int task, int vm) const
    {
        const int pinned = needs(task).pinnedVm;
        return pinned != kNone ? pinned == vm : usable(vm) && fitsWithin(demand(task), this->vm(vm).capacity);
    }

    /// With the VM's cores to itself.
    double computeSeconds(int task, int vm) const
    {
        if (m_tasks[task].needs != 0) {
            if (const double* seconds = needs(task).runtimes.find(vm))
                return *seconds;
        }
        return m_tasks[task].length / this->vm(vm).mips;
    }

    /// What a dispatcher may know of computeSeconds.
    double estimatedSeconds(int task, int vm) const;
    /// To receive the input from the client, and to send it the output, without contention.
    double inputSeconds(int task, int vm) const;
    double outputSeconds(int task, int vm) const;
    /// Input, compute and output: the part of a task's duration that depends on its VM alone.
    double serviceSeconds(int task, int vm) const;
    double taskCost(int task, int vm) const;

    /// Where the VM and its replicas are at time 0. For one that is off, where it would be placed then.
    int datacenterOf(int vm) const { return m_datacenterOf[vm]; }
    /// With the VMs where they are at time 0.
    Route route(int from, int to) const { return m_platform->route(from, to, datacenterOf(from), datacenterOf(to)); }

    double transferSeconds(double megabytes, int from, int to) const
    {
        return from == to || megabytes == 0 ? 0 : route(from, to).seconds(megabytes);
    }

    /// A transfer takes equally long to any VM of one class, from any other VM and from the client.
    int networkClassOf(int vm) const { return m_networkClassOf[vm]; }

    /// Whether the tasks or the usable VMs make use of it.
    bool uses(Feature feature) const { return m_features.has(feature); }
    bool usesOnly(Features handled) const { return m_features.within(handled); }
    /// A copy that claims one more feature, to try what stands in for a fast path.
    Problem claiming(Feature feature) const;
    /// Some task moves data: along an edge, from a dataset, or to or from the client.
    bool movesData() const { return m_movesData; }
    /// The most that one task demands of each resource.
    const Resources& largestDemand() const { return m_largestDemand; }

private:
    friend class ProblemBuilder;

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const Platform> m_platform;
    std::shared_ptr<const Placement> m_placement;
    std::vector<TaskInfo> m_tasks;
    std::vector<TaskNeeds> m_needs;
    std::vector<DatasetInfo> m_datasets;
    TaskGraph m_graph;
    std::vector<char> m_usable;
    std::vector<int> m_datacenterOf;
    std::vector<int> m_networkClassOf;
    std::vector<Rejection> m_rejections;
    int m_rejectedCount = 0;
    OnDemand m_onDemand = OnDemand::OnlyIfNeeded;
    Features m_features;
    bool m_movesData = false;
    Resources m_largestDemand;
};

} // namespace cloudloom
