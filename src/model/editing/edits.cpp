#include "model/editing/edits.h"

#include "model/base/errors.h"
#include "model/editing/ids.h"

namespace cloudloom {
namespace {

void renameObjects(Scenario& scenario, IdSpace space, const std::map<ObjectRef, std::string>& newIds)
{
    const Ids before(scenario, space);
    for (const auto& [object, id] : newIds) {
        if (id.empty())
            throw InputError(Text::tr("%1 needs an id.").arg(describe(scenario, object)));
        storeField(scenario, object, fieldIndex(object.kind, "id"), id);
    }
    const Ids after(scenario, space);
    for (const int entry : after.repeated()) {
        if (after.repeated().size() > before.repeated().size() &&
            std::ranges::find(before.repeated(), entry) == before.repeated().end())
            throw InputError(Text::tr("The id %1 is taken.").arg(excerpt(after.entries()[entry].id)));
    }
    rewriteReferences(scenario, space, [&](const std::string& id) {
        const Ids::Entry* entry = before.find(id);
        const auto renamed = entry ? newIds.find(entry->object) : newIds.end();
        return renamed == newIds.end() ? id : renamed->second + id.substr(entry->id.size());
    });
}

void eraseSelected(auto& list, const Selection& selection, ObjectKind kind, int datacenter = 0)
{
    std::vector<bool> doomed(list.size());
    for (const ObjectRef object : selection) {
        if (object.kind == kind && object.datacenter == datacenter)
            doomed[object.index] = true;
    }
    std::erase_if(list, [&](const auto& entry) { return doomed[&entry - list.data()]; });
}

/// Runs `change`, and drops the references that it broke. Those that were broken before stay, for the user to mend.
void forgettingTheGone(Scenario& scenario, IdSpace space, const std::function<void()>& change)
{
    const Ids before(scenario, space);
    change();
    const Ids after(scenario, space);
    rewriteReferences(scenario, space,
                      [&](const std::string& id) { return before.find(id) && !after.find(id) ? "" : id; });
}

void addPlatformContents(const Scenario& scenario, std::set<ObjectRef>& all)
{
    const Ids ids(scenario, IdSpace::Platform);
    for (const Ids::Entry& entry : ids.entries()) {
        const ObjectRef object = entry.object;
        const Ids::Entry* home = isVmOrType(object.kind) ? ids.find(vmOrType(scenario, object).host) : nullptr;
        if ((object.kind == ObjectKind::Host && all.contains({ObjectKind::Datacenter, object.datacenter})) ||
            (home && !isVmOrType(home->object.kind) && all.contains(home->object)))
            all.insert(object);
    }
}

void addWorkflowContents(const Scenario& scenario, std::set<ObjectRef>& all)
{
    const Ids ids(scenario, IdSpace::Workflows);
    for (int index = 0; index < std::ssize(scenario.tasks); ++index) {
        const Label& id = scenario.tasks[index].workflow;
        if (const Ids::Entry* workflow = id.empty() ? nullptr : ids.find(id.str());
            workflow && all.contains(workflow->object))
            all.insert({ObjectKind::Task, index});
    }
}

Host usualHost(const std::string& id)
{
    return {.id = id, .cores = 8, .mips = 4000, .ram = 32'000, .disk = 1'000'000, .idleWatts = 100, .busyWatts = 250};
}

std::string firstVmOrType(const Scenario& scenario)
{
    if (!scenario.vms.empty())
        return scenario.vms.front().id;
    return scenario.vmTypes.empty() ? std::string() : scenario.vmTypes.front().id;
}

VmType usualType(const std::string& id)
{
    return {{.id = id, .bandwidth = 125, .pricePerHour = 0.05, .billingPeriod = 60, .bootTime = 30}};
}

} // namespace

void setFields(Scenario& scenario, const std::vector<FieldChange>& changes)
{
    std::map<IdSpace, std::map<ObjectRef, std::string>> newIds;
    for (const auto& [object, field, value] : changes) {
        if (fieldInfos(object.kind)[field].key == "id")
            newIds[*idSpaceOf(object.kind)][object] = std::get<std::string>(value);
        else
            storeField(scenario, object, field, value);
    }
    for (const auto& [space, ids] : newIds)
        renameObjects(scenario, space, ids);
    const int workflowField = fieldIndex(ObjectKind::Task, "workflow");
    if (std::ranges::any_of(changes, [&](const FieldChange& change) {
            return change.object.kind == ObjectKind::Task && change.field == workflowField;
        }))
        declareWorkflows(scenario);
}

Selection withContents(const Scenario& scenario, Selection selection)
{
    const bool hosts = !selection.empty() && selection.front().kind <= ObjectKind::Host;
    const bool workflows = std::ranges::binary_search(selection, ObjectKind::Workflow, {}, &ObjectRef::kind);
    if (!hosts && !workflows)
        return selection;
    std::set<ObjectRef> all(selection.begin(), selection.end());
    if (hosts)
        addPlatformContents(scenario, all);
    if (workflows)
        addWorkflowContents(scenario, all);
    return {all.begin(), all.end()};
}

void removeObjects(Scenario& scenario, const Selection& selection)
{
    const Selection all = withContents(scenario, selection);
    const auto has = [&](ObjectKind kind) { return std::ranges::binary_search(all, kind, {}, &ObjectRef::kind); };
    eraseSelected(scenario.links, all, ObjectKind::Link);
    eraseSelected(scenario.edges, all, ObjectKind::Edge);
    eraseSelected(scenario.workflows, all, ObjectKind::Workflow);
    eraseSelected(scenario.uncertainty.failures, all, ObjectKind::Failure);
    eraseSelected(scenario.uncertainty.outages, all, ObjectKind::Outage);
    if (has(ObjectKind::Client)) {
        scenario.client.reset();
        scenario.layout.client.reset();
    }
    if (has(ObjectKind::Datacenter) || has(ObjectKind::Host) || has(ObjectKind::Vm) || has(ObjectKind::VmType)) {
        forgettingTheGone(scenario, IdSpace::Platform, [&] {
            for (int datacenter = 0; datacenter < std::ssize(scenario.datacenters); ++datacenter)
                eraseSelected(scenario.datacenters[datacenter].hosts, all, ObjectKind::Host, datacenter);
            eraseSelected(scenario.datacenters, all, ObjectKind::Datacenter);
            eraseSelected(scenario.vms, all, ObjectKind::Vm);
            eraseSelected(scenario.vmTypes, all, ObjectKind::VmType);
        });
    }
    if (has(ObjectKind::Dataset))
        forgettingTheGone(scenario, IdSpace::Datasets,
                          [&] { eraseSelected(scenario.datasets, all, ObjectKind::Dataset); });
    const auto eraseTasks = [&] { eraseSelected(scenario.tasks, all, ObjectKind::Task); };
    // Nothing refers to the jobs of most traces, and indexing a million of them takes longer than the rest.
    if (scenario.edges.empty() && scenario.layout.tasks.empty())
        eraseTasks();
    else if (has(ObjectKind::Task))
        forgettingTheGone(scenario, IdSpace::Tasks, eraseTasks);
}

Selection addObjects(Scenario& scenario, ObjectKind kind, int count, int datacenter)
{
    Ids ids(scenario, idSpaceOf(kind).value_or(IdSpace::Datasets));
    // Among services, a new VM is one too, and stays as long as they do.
    int steps = 0;
    for (const Vm& vm : scenario.vms)
        steps = std::max(steps, vm.load.size());
    const NumberList load(std::vector<double>(steps, 0.2));
    Selection added;
    for (int i = 0; i < count; ++i) {
        added.push_back({kind, objectCount(scenario, kind, datacenter), kind == ObjectKind::Host ? datacenter : 0});
        if (kind == ObjectKind::Datacenter)
            scenario.datacenters.push_back({.id = ids.fresh("dc1"), .hosts = {usualHost(ids.fresh("host1"))}});
        else if (kind == ObjectKind::Host)
            scenario.datacenters[datacenter].hosts.push_back(usualHost(ids.fresh("host1")));
        else if (kind == ObjectKind::Vm && steps > 0)
            scenario.vms.push_back({.id = ids.fresh("vm1"), .ram = 1000, .load = load});
        else if (kind == ObjectKind::Vm)
            scenario.vms.push_back({.id = ids.fresh("vm1"), .bandwidth = 125});
        else if (kind == ObjectKind::VmType)
            scenario.vmTypes.push_back(usualType(ids.fresh("type1")));
        else if (kind == ObjectKind::Workflow)
            scenario.workflows.push_back({.id = ids.fresh("w1")});
        else if (kind == ObjectKind::Dataset)
            scenario.datasets.push_back({.id = ids.fresh("data1"), .size = 500});
        else if (kind == ObjectKind::Task)
            scenario.tasks.push_back({.id = ids.fresh("t1"), .length = 10'000});
        else if (kind == ObjectKind::Failure)
            scenario.uncertainty.failures.push_back(
                {.on = firstVmOrType(scenario), .meanTimeBetween = 3600, .repair = 60});
        else if (kind == ObjectKind::Outage)
            scenario.uncertainty.outages.push_back({.on = firstVmOrType(scenario), .from = 10, .to = 70});
        else
            scenario.edges.emplace_back();
    }
    return added;
}

Selection moveHosts(Scenario& scenario, const Selection& hosts, int datacenter)
{
    std::vector<Host> moved;
    for (const ObjectRef host : hosts)
        moved.push_back(scenario.datacenters[host.datacenter].hosts[host.index]);
    for (int from = 0; from < std::ssize(scenario.datacenters); ++from)
        eraseSelected(scenario.datacenters[from].hosts, hosts, ObjectKind::Host, from);
    Selection now;
    for (const Host& host : moved) {
        now.push_back({ObjectKind::Host, objectCount(scenario, ObjectKind::Host, datacenter), datacenter});
        scenario.datacenters[datacenter].hosts.push_back(host);
    }
    return now;
}

void replacePlatform(Scenario& scenario, const Scenario& platform)
{
    Uncertainty kept;
    forgettingTheGone(scenario, IdSpace::Platform, [&] {
        adoptPlatform(scenario, platform);
        kept = scenario.uncertainty;
    });
    scenario.uncertainty = std::move(kept);
    scenario.layout.datasets.clear();
}

TaskGraph entryGraph(const Scenario& scenario)
{
    const Ids ids(scenario, IdSpace::Tasks);
    std::vector<Dependency> edges;
    for (const Edge& edge : scenario.edges) {
        const Ids::Entry* parent = ids.find(edge.from);
        const Ids::Entry* child = ids.find(edge.to);
        if (parent && child)
            edges.push_back({parent->object.index, child->object.index, edge.size});
    }
    return {static_cast<int>(scenario.tasks.size()), std::move(edges)};
}

std::optional<std::string> edgeObjection(const TaskGraph& entries, int parent, int child)
{
    if (parent == child)
        return Text::tr("A task cannot wait for itself");
    if (std::ranges::count(entries.outgoing(parent), child, &Dependency::child) > 0)
        return Text::tr("An edge joins these already");
    std::vector<bool> reached(entries.taskCount());
    for (std::vector<int> open{child}; !open.empty();) {
        const int task = open.back();
        open.pop_back();
        for (const Dependency& edge : entries.outgoing(task)) {
            if (!reached[edge.child])
                open.push_back(edge.child);
            reached[edge.child] = true;
        }
    }
    return reached[parent] ? std::optional<std::string>(Text::tr("This edge would close a cycle")) : std::nullopt;
}

std::optional<std::string> linkObjection(const Scenario& scenario, ObjectRef from, ObjectRef to)
{
    const bool datacenters = from.kind == ObjectKind::Datacenter && to.kind == ObjectKind::Datacenter;
    if (from == to || !(datacenters || (isVmOrType(from.kind) && isVmOrType(to.kind))))
        return Text::tr("A link joins two datacenters, or two VMs or VM types");
    const std::set ends{idOf(scenario, from), idOf(scenario, to)};
    if (std::ranges::any_of(scenario.links, [&](const Link& link) { return std::set{link.from, link.to} == ends; }))
        return Text::tr("A link joins these already");
    return std::nullopt;
}

} // namespace cloudloom
