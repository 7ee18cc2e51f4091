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

/// How the VMs that are off at first are leased.
enum class OnDemand {
    /// From a boot before their first start to their last finish, as a plan has it. Each is kept room on a host for the
    /// whole run, and those that find none stay off.
    ByPlan,
    /// By a dispatcher's actions, while time runs.
    ByDispatcher
};

/// The VMs that a problem has of one type.
struct TypeCount {
    /// A plan may use these as it likes, so under OnDemand::ByPlan they are within the type's limit.
    int usable = 0;
    /// These come after them, for a planner that minds the limit itself, and in place of those that fail. Hosts keep no
    /// room for them.
    int spare = 0;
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
    /// False for a VM that stays off for lack of a host, and for a spare one.
    bool usable(int vm) const { return m_availability[vm] == Availability::Usable; }
    bool spare(int vm) const { return m_availability[vm] == Availability::Spare; }
    /// The same problem with other VMs of the types. checkScenario gives one of each.
    std::shared_ptr<const Problem> withPool(std::span<const TypeCount> pool, const Progress& stop = {}) const;

    /// Among the scenario's workflows, or kNone.
    int workflowOf(int task) const { return m_workflowOf.empty() ? kNone : m_workflowOf[m_tasks[task].entry]; }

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

    /// As fits, but a spare VM will do too.
    bool canRun(int task, int vm) const
    {
        return spare(vm) ? needs(task).pinnedVm == kNone && fitsWithin(demand(task), this->vm(vm).capacity)
                         : fits(task, vm);
    }

    /// With the VM's cores to itself.
    double computeSeconds(int task, int vm) const
    {
        if (m_tasks[task].needs != 0) {
            if (const double* seconds = needs(task).runtimes.find(this->vm(vm).column))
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

    /// Where the VM is at time 0. For one that is off, where it would be placed then.
    int datacenterOf(int vm) const { return m_datacenterOf[vm]; }
    /// Where the replicas that the scenario lists on the VM are. It is the same for every algorithm.
    int replicaDatacenterOf(int vm) const { return m_replicaDatacenterOf[vm]; }
    /// With the VMs where they are at time 0.
    Route route(int from, int to) const { return m_platform->route(from, to, datacenterOf(from), datacenterOf(to)); }

    Route fromClient(int vm) const { return m_platform->fromClient(vm, datacenterOf(vm)); }
    Route toClient(int vm) const { return m_platform->toClient(vm, datacenterOf(vm)); }
    double transferSeconds(double megabytes, int from, int to) const
    {
        return from == to || megabytes == 0 ? 0 : route(from, to).seconds(megabytes);
    }

    /// A transfer takes equally long to any VM of one class, from any other VM and from the client.
    int networkClassOf(int vm) const { return m_networkClassOf[vm]; }

    bool hasServices() const { return m_loadSteps > 0; }
    /// The length of the longest load, and so of a run of services.
    int loadSteps() const { return m_loadSteps; }
    /// The VM is gone after so many. One without a load stays to the end, and demands nothing.
    int stepsOf(int vm) const { return this->vm(vm).spec->load.empty() ? m_loadSteps : this->vm(vm).spec->load.size(); }
    double timeOfStep(int step) const { return step * m_scenario->loadStep; }
    /// In MIPS.
    double demandAt(int vm, int step) const
    {
        const VmInfo& info = this->vm(vm);
        return step < info.spec->load.size() ? info.spec->load[step] * info.totalMips() : 0;
    }

    /// Whether the tasks, the VMs or the types make use of it.
    bool uses(Feature feature) const { return m_features.has(feature); }
    bool usesOnly(Features handled) const { return m_features.within(handled); }
    /// It has on-demand VMs, or types.
    bool leases() const { return uses(Feature::OnDemandVms) || uses(Feature::VmTypes); }
    /// An attempt may be killed.
    bool canFail() const { return m_scenario->uncertainty.canFail(); }
    /// A copy that claims one more feature, to try what stands in for a fast path.
    Problem claiming(Feature feature) const;
    /// Some task moves data: along an edge, from a dataset, or to or from the client.
    bool movesData() const { return m_movesData; }
    /// The most that one task demands of each resource.
    const Resources& largestDemand() const { return m_largestDemand; }

private:
    friend class ProblemBuilder;

    enum class Availability : char { Off, Usable, Spare };

    /// Given the hosts of the VMs that are on or needed, settles those of the rest, and all that follows from them.
    void settleVms(Placement& placement, const Progress& stop);

    std::shared_ptr<const Scenario> m_scenario;
    std::shared_ptr<const Platform> m_platform;
    std::shared_ptr<const Placement> m_placement;
    std::vector<TaskInfo> m_tasks;
    std::vector<TaskNeeds> m_needs;
    std::vector<DatasetInfo> m_datasets;
    TaskGraph m_graph;
    /// By the scenario's entry. Empty without workflows.
    std::vector<int> m_workflowOf;
    std::vector<Availability> m_availability;
    /// The columns of the on-demand VMs without which some task could not run, in the order in which they got a host.
    std::vector<int> m_needed;
    std::vector<int> m_replicaDatacenterOf;
    std::vector<int> m_datacenterOf;
    std::vector<int> m_networkClassOf;
    std::vector<Rejection> m_rejections;
    int m_rejectedCount = 0;
    int m_loadSteps = 0;
    OnDemand m_onDemand = OnDemand::ByPlan;
    Features m_features;
    bool m_movesData = false;
    Resources m_largestDemand;
};

} // namespace cloudloom
