#include "model/problem/problem_builder.h"

namespace cloudloom {
namespace {

std::string unknownVm(const std::string& id)
{
    return Text::tr("there is no VM %1").arg(excerpt(id));
}

/// Why a demand fits none of the VMs.
std::string misfitReason(const Resources& demand, std::span<const VmInfo> vms)
{
    constexpr std::array shortOf{Text::tr("it needs %1 cores, and the most on offer is %2"),
                                 Text::tr("it needs %1 MB of RAM, and the most on offer is %2"),
                                 Text::tr("it needs %1 MB of disk, and the most on offer is %2"),
                                 Text::tr("it needs %1 MB/s of bandwidth, and the most on offer is %2")};
    for (std::size_t kind = 0; kind < kResourceKinds.size(); ++kind) {
        double most = 0;
        for (const VmInfo& vm : vms)
            most = std::max(most, vm.capacity.*kResourceKinds[kind]);
        if (!fitsWithin(demand.*kResourceKinds[kind], most))
            return shortOf[kind].arg(demand.*kResourceKinds[kind], most);
    }
    return Text::tr("no one VM has its cores, RAM, disk and bandwidth together");
}

} // namespace

ProblemBuilder::ProblemBuilder(CheckedScenario& checked, Diagnostics& diagnostics)
    : m_checked(checked),
      m_scenario(*checked.scenario),
      m_diagnostics(diagnostics),
      m_problem(std::make_shared<Problem>()),
      m_taskNames(m_scenario.tasks),
      m_datasetNames(m_scenario.datasets)
{
}

void ProblemBuilder::build(OnDemand onDemand)
{
    m_problem->m_scenario = m_checked.scenario;
    m_problem->m_onDemand = onDemand;
    m_checked.platform = m_problem->m_platform = std::make_shared<Platform>(m_scenario, m_diagnostics);
    m_checked.placement = m_problem->m_placement = m_placement = std::make_shared<Placement>(*m_checked.platform);
    m_placement->placeAlwaysOn(m_diagnostics);
    resolveDatasets();
    resolveTasks();
    resolveEdges();
    checkGraph();
    if (m_scenario.vms.empty())
        m_diagnostics.error({}, "vms", Text::tr("there are no VMs to run on"));
    if (m_scenario.tasks.empty())
        m_diagnostics.error({}, "tasks", Text::tr("there are no tasks to run"));
    if (m_diagnostics.errorCount() > 0)
        return;

    rejectMisfits();
    rejectDescendants();
    dropRejected();
    if (m_problem->m_tasks.empty()) {
        const Rejection& first = m_problem->m_rejections.front();
        m_diagnostics.error({ObjectKind::Task, first.entry}, "",
                            Text::tr("%1. Every task is rejected, so nothing can run").arg(first.reason));
        return;
    }
    for (const Rejection& rejection : m_problem->m_rejections)
        m_diagnostics.warning({ObjectKind::Task, rejection.entry}, "", Text::tr("rejected: %1").arg(rejection.reason));
    for (int vm = 0; vm < m_problem->vmCount(); ++vm)
        m_problem->m_datacenterOf.push_back(m_placement->datacenterFor(vm));
    findTraits();
    m_checked.problem = m_problem;
}

void ProblemBuilder::resolveDatasets()
{
    for (const int entry : m_datasetNames.repeated())
        m_diagnostics.error({ObjectKind::Dataset, entry}, "id", Text::tr("another dataset has the same id"));
    for (int entry = 0; entry < std::ssize(m_scenario.datasets); ++entry) {
        const Dataset& dataset = m_scenario.datasets[entry];
        std::vector<int> replicas;
        for (const std::string& id : dataset.replicas) {
            const auto vms = m_problem->platform().findVms(id);
            if (!vms)
                m_diagnostics.error({ObjectKind::Dataset, entry}, "replicas", unknownVm(id));
            for (int member = 0; vms && member < vms->size; ++member)
                replicas.push_back(vms->first + member);
        }
        std::ranges::sort(replicas);
        replicas.erase(std::unique(replicas.begin(), replicas.end()), replicas.end());
        m_problem->m_datasets.push_back({dataset.size, std::move(replicas)});
    }
}

void ProblemBuilder::resolveTasks()
{
    for (const int entry : m_taskNames.repeated())
        m_diagnostics.error({ObjectKind::Task, entry}, "id", Text::tr("another task has the same id"));
    m_problem->m_needs.push_back({&*SharedDetails()});
    m_problem->m_tasks.reserve(expandedCount(m_scenario.tasks));
    for (int entry = 0; entry < std::ssize(m_scenario.tasks); ++entry) {
        const Task& task = m_scenario.tasks[entry];
        int needs = 0;
        if (!task.details.untouched()) {
            needs = static_cast<int>(m_problem->m_needs.size());
            m_problem->m_needs.push_back(resolveNeeds(task, {ObjectKind::Task, entry}));
        }
        for (int member = 0; member < memberCount(task); ++member)
            m_problem->m_tasks.push_back({task.length, task.arrival, task.cores, entry, member, needs});
    }
}

TaskNeeds ProblemBuilder::resolveNeeds(const Task& task, ObjectRef ref)
{
    const Platform& platform = m_problem->platform();
    const TaskDetails& details = *task.details;
    TaskNeeds needs{.details = &details, .runtimes = {details.runtimes, platform}, .costs = {details.costs, platform}};
    if (!details.vm.empty()) {
        const auto vms = platform.findVms(details.vm);
        if (!vms)
            m_diagnostics.error(ref, "vm", unknownVm(details.vm));
        else if (vms->size > 1)
            m_diagnostics.error(ref, "vm",
                                Text::tr("%1 is a group: name one member, such as %2")
                                    .arg(excerpt(details.vm), excerpt(details.vm + "-1")));
        else
            needs.pinnedVm = vms->first;
    }
    for (const std::string& id : details.reads) {
        const auto dataset = m_datasetNames.find(id);
        if (!dataset)
            m_diagnostics.error(ref, "reads", Text::tr("there is no dataset %1").arg(excerpt(id)));
        else if (m_scenario.datasets[dataset->entry].replicas.empty())
            m_diagnostics.error(ref, "reads", Text::tr("the dataset %1 has no replicas").arg(excerpt(id)));
        else if (std::ranges::find(needs.reads, dataset->entry) == needs.reads.end())
            needs.reads.push_back(dataset->entry);
    }
    for (const auto& [field, values] : {std::pair("runtimes", &details.runtimes), std::pair("costs", &details.costs)}) {
        for (const auto& [id, value] : *values) {
            if (!platform.findVms(id))
                m_diagnostics.error(ref, field, unknownVm(id));
        }
    }
    if (task.length == 0 && details.vm.empty() && !needs.runtimes.empty() &&
        needs.runtimes.vmsCovered() < m_problem->vmCount())
        m_diagnostics.warning(ref, "runtimes", Text::tr("it has no length, so it takes no time on the VMs left out"));
    return needs;
}

void ProblemBuilder::resolveEdges()
{
    std::vector<Dependency> edges;
    for (int entry = 0; entry < std::ssize(m_scenario.edges); ++entry) {
        const Edge& edge = m_scenario.edges[entry];
        const auto from = m_taskNames.find(edge.from);
        const auto to = m_taskNames.find(edge.to);
        if (!from || !to) {
            m_diagnostics.error({ObjectKind::Edge, entry}, from ? "to" : "from",
                                Text::tr("there is no task %1").arg(excerpt(from ? edge.to : edge.from)));
            continue;
        }
        m_checked.edgeCount += std::int64_t{from->size} * to->size;
        if (m_checked.edgeCount > limits::kEdges) {
            m_diagnostics.error({ObjectKind::Edge, entry}, "",
                                Text::tr("%1 edges are past the limit of %2").arg(m_checked.edgeCount, limits::kEdges));
            return;
        }
        for (int parent = from->first; parent < from->first + from->size; ++parent) {
            for (int child = to->first; child < to->first + to->size; ++child)
                edges.push_back({parent, child, edge.size});
        }
    }
    m_problem->m_graph = TaskGraph(m_problem->taskCount(), std::move(edges));
}

/// The last of the scenario's edges that joins the two.
int ProblemBuilder::edgeEntry(int parent, int child) const
{
    const auto covers = [&](const std::string& id, int task) {
        const auto match = m_taskNames.find(id);
        return match && match->first <= task && task < match->first + match->size;
    };
    int entry = static_cast<int>(m_scenario.edges.size()) - 1;
    while (!covers(m_scenario.edges[entry].from, parent) || !covers(m_scenario.edges[entry].to, child))
        --entry;
    return entry;
}

void ProblemBuilder::checkGraph()
{
    const std::vector<Dependency>& edges = m_problem->graph().edges();
    const auto twin = std::ranges::adjacent_find(
        edges, [](const Dependency& a, const Dependency& b) { return a.parent == b.parent && a.child == b.child; });
    if (twin != edges.end()) {
        m_diagnostics.error({ObjectKind::Edge, edgeEntry(twin->parent, twin->child)}, "",
                            Text::tr("another edge joins the same tasks: keep one, with the sum of their sizes"));
    }
    const std::vector<int> cycle = m_problem->graph().findCycle();
    if (cycle.empty())
        return;
    constexpr std::size_t mostNamed = 12;
    Names names;
    for (std::size_t i = 0; i < std::min(cycle.size(), mostNamed); ++i)
        names.push_back(m_problem->taskId(cycle[i]));
    if (cycle.size() > mostNamed)
        names.emplace_back("…");
    names.push_back(names.front());
    m_diagnostics.error({ObjectKind::Edge, edgeEntry(cycle.back(), cycle.front())}, "",
                        Text::tr("it closes the cycle %1").arg(join(names, " → ")));
}

void ProblemBuilder::reject(int task, const auto& reason)
{
    constexpr std::size_t mostExplained = 200;
    m_rejected[task] = true;
    ++m_problem->m_rejectedCount;
    std::vector<Rejection>& rejections = m_problem->m_rejections;
    const int entry = m_problem->task(task).entry;
    if (!rejections.empty() && rejections.back().entry == entry)
        ++rejections.back().tasks;
    else if (rejections.size() < mostExplained)
        rejections.push_back({entry, 1, reason()});
}

void ProblemBuilder::rejectMisfits()
{
    for (const VmInfo& vm : m_problem->platform().vms())
        m_problem->m_usable.push_back(!vm.spec->onDemand);
    m_rejected.resize(m_problem->taskCount());
    // Tasks come in few shapes, and finding a VM for one may take a look at every VM.
    std::map<std::tuple<int, double, double, double, double>, std::optional<std::string>> verdicts;
    for (int task = 0; task < m_problem->taskCount(); ++task) {
        if (m_problem->needs(task).pinnedVm == kNone && m_problem->fits(task, 0))
            continue;
        const Resources demand = m_problem->demand(task);
        const auto [verdict, isNew] = verdicts.try_emplace(
            {m_problem->needs(task).pinnedVm, demand.cores, demand.ram, demand.disk, demand.bandwidth});
        if (isNew)
            verdict->second = makeRoomFor(task);
        if (const std::optional<std::string>& reason = verdict->second)
            reject(task, [&] { return *reason; });
    }
    if (m_problem->m_onDemand == OnDemand::ByAlgorithm)
        std::ranges::fill(m_problem->m_usable, 1);
}

/// Makes sure that some usable VM fits the task, keeping a host for an on-demand VM if it must. Else gives the reason.
std::optional<std::string> ProblemBuilder::makeRoomFor(int task)
{
    const int pinned = m_problem->needs(task).pinnedVm;
    const IndexRange range = pinned == kNone ? IndexRange{0, m_problem->vmCount()} : IndexRange{pinned, pinned + 1};
    const Resources demand = m_problem->demand(task);
    std::vector<int> off;
    for (int vm = range.first; vm < range.last; ++vm) {
        if (!fitsWithin(demand, m_problem->vm(vm).capacity))
            continue;
        if (m_problem->usable(vm))
            return std::nullopt;
        off.push_back(vm);
    }
    for (const int vm : off) {
        if (m_placement->place(vm)) {
            m_problem->m_usable[vm] = 1;
            return std::nullopt;
        }
    }
    if (!off.empty()) {
        return Text::tr("it needs the on-demand VM %1, which fits on no host: %2")
            .arg(excerpt(m_problem->vm(off.front()).id()), m_placement->shortage(off.front()).cause);
    }
    const std::string reason =
        misfitReason(demand, std::span(m_problem->platform().vms()).subspan(range.first, range.last - range.first));
    return pinned == kNone ? reason : Text::tr("on its VM %1, %2").arg(excerpt(m_problem->vm(pinned).id()), reason);
}

void ProblemBuilder::rejectDescendants()
{
    if (m_problem->m_rejectedCount == 0)
        return;
    for (const int task : m_problem->graph().topologicalOrder()) {
        for (const Dependency& edge : m_problem->graph().incoming(task)) {
            if (m_rejected[edge.parent] && !m_rejected[task])
                reject(task, [&] {
                    return Text::tr("its parent %1 is rejected").arg(excerpt(m_problem->taskId(edge.parent)));
                });
        }
    }
}

void ProblemBuilder::dropRejected()
{
    if (m_problem->m_rejectedCount == 0)
        return;
    std::vector<TaskInfo>& tasks = m_problem->m_tasks;
    std::vector<int> renumbered(tasks.size(), kNone);
    int kept = 0;
    for (int task = 0; task < std::ssize(tasks); ++task) {
        if (!m_rejected[task]) {
            tasks[kept] = tasks[task];
            renumbered[task] = kept++;
        }
    }
    tasks.resize(kept);
    std::vector<Dependency> edges;
    for (const Dependency& edge : m_problem->graph().edges()) {
        if (!m_rejected[edge.child])
            edges.push_back({renumbered[edge.parent], renumbered[edge.child], edge.size});
    }
    m_problem->m_graph = TaskGraph(kept, std::move(edges));
}

void ProblemBuilder::findTraits()
{
    Problem::Traits& traits = m_problem->m_traits;
    traits.transfers = std::ranges::any_of(m_problem->graph().edges(), [](const Dependency& e) { return e.size > 0; });
    for (int task = 0; task < m_problem->taskCount(); ++task) {
        const TaskNeeds& needs = m_problem->needs(task);
        traits.arrivals |= m_problem->task(task).arrival > 0;
        traits.datasets |= !needs.reads.empty();
        traits.runtimes |= !needs.runtimes.empty();
        traits.deadlines |= needs.details->deadline != kAbsent;
        traits.transfers |= traits.datasets || (m_scenario.client && needs.details->input + needs.details->output > 0);
        const Resources demand = m_problem->demand(task);
        for (const auto kind : kResourceKinds)
            traits.largestDemand.*kind = std::max(traits.largestDemand.*kind, demand.*kind);
    }
    traits.contention = m_scenario.network.contention == Contention::Shared && traits.transfers;
    for (int vm = 0; vm < m_problem->vmCount(); ++vm) {
        if (m_problem->usable(vm)) {
            const Vm& spec = *m_problem->vm(vm).spec;
            traits.timeSharing |= spec.sharing == Sharing::Time;
            traits.multiCoreVms |= spec.cores > 1;
            traits.bootTimes |= spec.bootTime > 0;
        }
    }
}

} // namespace cloudloom
