#include "model/problem/problem_builder.h"

#include "model/base/memory.h"

namespace cloudloom {
namespace {

// What a run needs at the least. The graph holds each edge twice, and the schedule records each transfer.
constexpr double kBytesPerEdge = 2 * sizeof(Dependency);
constexpr double kBytesPerTransfer = 48;
constexpr double kBytesPerReplica = 56;

/// Why a demand fits none of the VMs.
std::string misfitReason(const Resources& demand, std::span<const VmInfo> vms)
{
    constexpr std::array shortOf{Text::tr("it needs %1 cores, and no VM has more than %2"),
                                 Text::tr("it needs %1 MB of RAM, and no VM has more than %2"),
                                 Text::tr("it needs %1 MB of disk, and no VM has more than %2"),
                                 Text::tr("it needs %1 MB/s of bandwidth, and no VM has more than %2")};
    for (std::size_t kind = 0; kind < kResourceKinds.size(); ++kind) {
        double most = 0;
        for (const VmInfo& vm : vms)
            most = std::max(most, vm.capacity.*kResourceKinds[kind]);
        if (!fitsWithin(demand.*kResourceKinds[kind], most))
            return shortOf[kind].arg(demand.*kResourceKinds[kind], most);
    }
    return Text::tr("no single VM has enough cores, RAM, disk and bandwidth for it");
}

} // namespace

ProblemBuilder::ProblemBuilder(CheckedScenario& checked, Diagnostics& diagnostics, const Progress& stop)
    : m_checked(checked),
      m_scenario(*checked.scenario),
      m_diagnostics(diagnostics),
      m_stop(stop),
      m_problem(std::make_shared<Problem>()),
      m_taskNames(m_scenario.tasks, stop),
      m_datasetNames(m_scenario.datasets)
{
}

void ProblemBuilder::build(OnDemand onDemand)
{
    m_problem->m_scenario = m_checked.scenario;
    m_problem->m_onDemand = onDemand;
    m_checked.platform = m_problem->m_platform = std::make_shared<Platform>(m_scenario, m_diagnostics);
    m_checked.placement = m_problem->m_placement = m_placement = std::make_shared<Placement>(*m_checked.platform);
    m_placement->placeAlwaysOn(m_diagnostics, m_stop);
    resolveDatasets();
    resolveWorkflows();
    resolveTasks();
    resolveEdges();
    checkGraph();
    checkTargets();
    if (m_problem->vmCount() == 0)
        m_diagnostics.error({}, "vms", Text::tr("there are no VMs to run on"));
    if (hasServices(m_scenario))
        checkServices();
    else if (m_scenario.tasks.empty())
        m_diagnostics.error({}, "tasks", Text::tr("there are no tasks to run"));
    if (m_diagnostics.errorCount() > 0)
        return;

    rejectMisfits();
    rejectDescendants();
    dropRejected();
    if (m_problem->m_tasks.empty() && !m_problem->hasServices()) {
        const Rejection& first = m_problem->m_rejections.front();
        m_diagnostics.error({ObjectKind::Task, first.entry}, "",
                            Text::tr("%1. Every task is rejected, so nothing can run").arg(first.reason));
        return;
    }
    for (const Rejection& rejection : m_problem->m_rejections)
        m_diagnostics.warning({ObjectKind::Task, rejection.entry}, "", Text::tr("rejected: %1").arg(rejection.reason));
    findTaskFeatures();
    settleVms();
    findPlatformFeatures();
    findPowerFeatures();
    m_checked.problem = m_problem;
}

std::string ProblemBuilder::unknownVm(const std::string& id) const
{
    return (m_problem->platform().findType(id) == kNone
                ? Text::tr("there is no VM %1")
                : Text::tr("%1 is a type, whose VMs exist only while they are leased: name a VM of the list"))
        .arg(excerpt(id));
}

void ProblemBuilder::resolveDatasets()
{
    for (const int entry : m_datasetNames.repeated())
        m_diagnostics.error({ObjectKind::Dataset, entry}, "id", Text::tr("another dataset has the same id"));
    std::vector<std::set<IndexRange>> holders(m_scenario.datasets.size());
    std::int64_t count = 0;
    for (int entry = 0; entry < std::ssize(holders); ++entry) {
        m_stop.throwIfCancelled(entry);
        for (const std::string& id : m_scenario.datasets[entry].replicas) {
            const auto vms = m_problem->platform().findVms(id);
            if (!vms)
                m_diagnostics.error({ObjectKind::Dataset, entry}, "replicas", unknownVm(id));
            else if (holders[entry].insert({vms->first, vms->first + vms->size}).second)
                count += vms->size;
        }
    }
    if (const auto lack = lackOfMemory(static_cast<double>(count) * kBytesPerReplica)) {
        m_diagnostics.error({}, "datasets", Text::tr("%1 replicas are too many: %2").arg(count, *lack));
        return;
    }
    for (int entry = 0; entry < std::ssize(holders); ++entry) {
        m_stop.throwIfCancelled();
        std::vector<int> replicas;
        for (const auto [first, last] : holders[entry]) {
            for (int vm = replicas.empty() ? first : std::max(first, replicas.back() + 1); vm < last; ++vm)
                replicas.push_back(vm);
        }
        m_problem->m_datasets.push_back({m_scenario.datasets[entry].size, std::move(replicas)});
    }
}

void ProblemBuilder::resolveWorkflows()
{
    const NameIndex names(m_scenario.workflows, m_stop);
    for (const int entry : names.repeated())
        m_diagnostics.error({ObjectKind::Workflow, entry}, "id", Text::tr("another workflow has the same id"));
    for (int entry = 0; entry < std::ssize(m_scenario.tasks); ++entry) {
        m_stop.throwIfCancelled(entry);
        const Label& id = m_scenario.tasks[entry].workflow;
        if (id.empty())
            continue;
        m_problem->m_workflowOf.resize(m_scenario.tasks.size(), kNone);
        if (const auto workflow = names.find(id.str()))
            m_problem->m_workflowOf[entry] = workflow->entry;
        else
            m_diagnostics.error({ObjectKind::Task, entry}, "workflow",
                                Text::tr("there is no workflow %1").arg(excerpt(id.str())));
    }
}

void ProblemBuilder::resolveTasks()
{
    for (const int entry : m_taskNames.repeated())
        m_diagnostics.error({ObjectKind::Task, entry}, "id", Text::tr("another task has the same id"));
    m_problem->m_needs.push_back({&*SharedDetails()});
    m_problem->m_tasks.reserve(expandedCount(m_scenario.tasks));
    for (int entry = 0; entry < std::ssize(m_scenario.tasks); ++entry) {
        m_stop.throwIfCancelled(entry);
        const Task& task = m_scenario.tasks[entry];
        int needs = 0;
        if (!task.details.untouched()) {
            needs = static_cast<int>(m_problem->m_needs.size());
            m_problem->m_needs.push_back(resolveNeeds(task, {ObjectKind::Task, entry}));
        }
        const int workflow = task.workflow.empty() ? kNone : m_problem->m_workflowOf[entry];
        const double arrival =
            workflow == kNone ? task.arrival : std::max(task.arrival, m_scenario.workflows[workflow].arrival);
        for (int member = 0; member < memberCount(task); ++member)
            m_problem->m_tasks.push_back({task.length, arrival, task.cores, entry, member, needs});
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
            if (!platform.findColumns(id))
                m_diagnostics.error(ref, field, unknownVm(id));
        }
    }
    if (task.length == 0 && details.vm.empty() && !needs.runtimes.empty() &&
        needs.runtimes.columnsCovered() < platform.columnCount())
        m_diagnostics.warning(ref, "runtimes", Text::tr("it has no length, so it takes no time on the VMs left out"));
    return needs;
}

void ProblemBuilder::resolveEdges()
{
    std::vector<GroupEdge> groups;
    double bytes = 0;
    for (int entry = 0; entry < std::ssize(m_scenario.edges); ++entry) {
        m_stop.throwIfCancelled(entry);
        const Edge& edge = m_scenario.edges[entry];
        const auto from = m_taskNames.find(edge.from);
        const auto to = m_taskNames.find(edge.to);
        if (!from || !to) {
            m_diagnostics.error({ObjectKind::Edge, entry}, from ? "to" : "from",
                                Text::tr("there is no task %1").arg(excerpt(from ? edge.to : edge.from)));
            continue;
        }
        const std::int64_t count = std::int64_t{from->size} * to->size;
        m_checked.edgeCount += count;
        if (m_checked.edgeCount > limits::kEdges) {
            m_diagnostics.error({ObjectKind::Edge, entry}, "",
                                Text::tr("%1 edges are past the limit of %2").arg(m_checked.edgeCount, limits::kEdges));
            return;
        }
        groups.push_back({{from->first, from->first + from->size}, {to->first, to->first + to->size}, edge.size});
        const bool travels = edge.size > 0 && (m_problem->vmCount() > 1 || !m_scenario.vmTypes.empty());
        bytes += static_cast<double>(count) * (kBytesPerEdge + (travels ? kBytesPerTransfer : 0));
    }
    if (const auto lack = lackOfMemory(bytes))
        m_diagnostics.error({}, "edges", Text::tr("%1 edges are too many: %2").arg(m_checked.edgeCount, *lack));
    else
        expandEdges(groups);
}

void ProblemBuilder::expandEdges(std::span<const GroupEdge> groups)
{
    std::vector<Dependency> edges;
    edges.reserve(m_checked.edgeCount);
    for (const auto& [parents, children, size] : groups) {
        for (int parent = parents.first; parent < parents.last; ++parent) {
            for (int child = children.first; child < children.last; ++child) {
                m_stop.throwIfCancelled(edges.size());
                edges.push_back({parent, child, size});
            }
        }
    }
    m_problem->m_graph = TaskGraph(m_problem->taskCount(), std::move(edges), m_stop);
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
        m_stop.throwIfCancelled(--entry);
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
    const std::vector<int> cycle = m_problem->graph().findCycle(m_stop);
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

void ProblemBuilder::checkTargets()
{
    std::int64_t members = 0;
    const auto check = [&](const auto& entries, ObjectKind kind) {
        for (int index = 0; index < std::ssize(entries) && members <= limits::kMishaps; ++index) {
            const std::vector<Target> targets = m_problem->platform().findTargets(entries[index].on);
            members += std::ssize(targets);
            if (targets.empty())
                m_diagnostics.error(
                    {kind, index}, "on",
                    Text::tr("there is no VM, type, host or datacenter %1").arg(excerpt(entries[index].on)));
        }
    };
    check(m_scenario.uncertainty.failures, ObjectKind::Failure);
    check(m_scenario.uncertainty.outages, ObjectKind::Outage);
    if (members > limits::kMishaps)
        m_diagnostics.error(
            {ObjectKind::Uncertainty}, "",
            Text::tr("its failures and outages have more than %1 members in all").arg(limits::kMishaps));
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
        m_problem->m_availability.push_back(vm.onDemand() ? Problem::Availability::Off : Problem::Availability::Usable);
    m_rejected.resize(m_problem->taskCount());
    // Tasks come in few shapes, and finding a VM for one may take a look at every VM.
    std::map<std::tuple<int, double, double, double, double>, std::optional<std::string>> verdicts;
    for (int task = 0; task < m_problem->taskCount(); ++task) {
        m_stop.throwIfCancelled(task);
        if (m_problem->needs(task).pinnedVm == kNone && m_problem->fits(task, 0))
            continue;
        const Resources demand = m_problem->demand(task);
        const auto [verdict, isNew] = verdicts.try_emplace(
            {m_problem->needs(task).pinnedVm, demand.cores, demand.ram, demand.disk, demand.bandwidth});
        if (isNew) {
            m_stop.throwIfCancelled();
            verdict->second = makeRoomFor(task);
        }
        if (const std::optional<std::string>& reason = verdict->second)
            reject(task, [&] { return *reason; });
    }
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
            m_problem->m_availability[vm] = Problem::Availability::Usable;
            m_problem->m_needed.push_back(m_problem->vm(vm).column);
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
    for (const int task : m_problem->graph().topologicalOrder(m_stop)) {
        m_stop.throwIfCancelled(task);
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
    edges.reserve(m_problem->graph().edges().size());
    for (std::size_t seen = 0; const Dependency& edge : m_problem->graph().edges()) {
        m_stop.throwIfCancelled(seen++);
        if (!m_rejected[edge.child])
            edges.push_back({renumbered[edge.parent], renumbered[edge.child], edge.size});
    }
    // The old graph makes room first.
    m_problem->m_graph = {};
    m_problem->m_graph = TaskGraph(kept, std::move(edges), m_stop);
}

void ProblemBuilder::findTaskFeatures()
{
    Features& features = m_problem->m_features;
    const std::vector<Dependency>& edges = m_problem->graph().edges();
    const bool edgeData = std::ranges::any_of(edges, [](const Dependency& edge) { return edge.size > 0; });
    features.add(Feature::Edges, !edges.empty());
    features.add(Feature::EdgeData, edgeData);
    features.add(Feature::PulledData, edgeData && m_scenario.network.edgeData == EdgeData::Pull);
    bool clientData = false;
    Resources& largest = m_problem->m_largestDemand;
    for (int task = 0; task < m_problem->taskCount(); ++task) {
        m_stop.throwIfCancelled(task);
        const TaskNeeds& needs = m_problem->needs(task);
        features.add(Feature::Arrivals, m_problem->task(task).arrival > 0);
        features.add(Feature::TaskDeadlines, needs.details->deadline != kAbsent);
        features.add(Feature::Workflows, m_problem->workflowOf(task) != kNone);
        features.add(Feature::Uncertainty, needs.details->overrun != 1);
        features.add(Feature::Estimates, m_problem->spec(task).estimate != kAbsent);
        features.add(Feature::Pins, needs.pinnedVm != kNone);
        features.add(Feature::RuntimeTables, !needs.runtimes.empty());
        features.add(Feature::CostTables, !needs.costs.empty());
        features.add(Feature::Datasets, !needs.reads.empty());
        clientData |= m_scenario.client && needs.details->input + needs.details->output > 0;
        const Resources demand = m_problem->demand(task);
        for (const auto kind : kResourceKinds)
            largest.*kind = std::max(largest.*kind, demand.*kind);
    }
    features.add(Feature::MultiCoreTasks, largest.cores > 1);
    features.add(Feature::Reservations, largest.ram + largest.disk + largest.bandwidth > 0);
    m_problem->m_movesData = edgeData || clientData || features.has(Feature::Datasets);
    features.add(Feature::Contention, m_problem->m_movesData && m_scenario.network.contention == Contention::Shared);
}

void ProblemBuilder::findPlatformFeatures()
{
    Features& features = m_problem->m_features;
    const Uncertainty& uncertainty = m_scenario.uncertainty;
    features.add(Feature::Uncertainty, uncertainty.isRandom() || uncertainty.canFail() || uncertainty.checkpoint.any());
    features.add(Feature::Client, m_scenario.client.has_value());
    features.add(Feature::ClientSite,
                 m_problem->platform().clientDatacenter() != kNone && m_scenario.datacenters.size() > 1);

    features.add(Feature::Hosts, !m_problem->platform().hosts().empty());
    features.add(Feature::Links, !m_scenario.links.empty());
    features.add(Feature::DataPrices, m_scenario.network.pricePerMB > 0);
    for (const Link& link : m_scenario.links)
        features.add(Feature::DataPrices, link.pricePerMB > 0);
    for (int vm = 0; vm < m_problem->vmCount(); ++vm) {
        const Vm& spec = *m_problem->vm(vm).spec;
        features.add(Feature::OnDemandVms, spec.onDemand);
        features.add(Feature::VmTypes, m_problem->vm(vm).type != kNone);
        features.add(Feature::LeasePrices, spec.pricePerHour > 0);
        features.add(Feature::BillingPeriods, spec.billingPeriod > 0);
        features.add(Feature::TimeSharing, spec.sharing == Sharing::Time);
        features.add(Feature::MultiCoreVms, spec.cores > 1);
        features.add(Feature::BootTimes, spec.bootTime > 0);
    }
}

void ProblemBuilder::settleVms()
{
    for (int vm = 0; vm < m_problem->platform().namedVmCount(); ++vm) {
        m_stop.throwIfCancelled();
        m_problem->m_replicaDatacenterOf.push_back(m_placement->datacenterFor(vm));
    }
    std::ranges::fill(m_problem->m_availability, Problem::Availability::Usable);
    // An editor shows the checked placement, in which a VM that is off takes no room.
    const auto reserved = std::make_shared<Placement>(*m_placement);
    m_problem->m_placement = reserved;
    m_problem->settleVms(*reserved, m_stop);
}

} // namespace cloudloom
