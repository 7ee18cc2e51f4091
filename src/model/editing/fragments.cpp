#include "model/editing/edits.h"
#include "model/editing/ids.h"

#include <array>
#include <iterator>

namespace cloudloom {
namespace {

constexpr std::array kDrawnSpaces{IdSpace::Platform, IdSpace::Datasets, IdSpace::Tasks};

void copyWithin(const auto& connections, const Ids& ids, auto& copies)
{
    std::ranges::copy_if(connections, std::back_inserter(copies),
                         [&](const auto& connection) { return ids.find(connection.from) && ids.find(connection.to); });
}

/// Those that are selected themselves, and those that are on an object of the fragment.
void copyTargeting(const auto& entries, ObjectKind kind, const Selection& selection, const Ids& platform, auto& copies)
{
    for (int index = 0; index < std::ssize(entries); ++index) {
        const std::string& on = entries[index].on;
        if ((!on.empty() && platform.find(on)) || std::ranges::binary_search(selection, ObjectRef{kind, index}))
            copies.push_back(entries[index]);
    }
}

void giveFreshIds(const Scenario& scenario, Scenario& fragment, IdSpace space)
{
    const Ids own(fragment, space);
    if (own.entries().empty())
        return;
    Ids taken(scenario, space);
    std::vector<FieldChange> changes;
    for (const Ids::Entry& entry : own.entries()) {
        if (!entry.id.empty())
            changes.push_back({entry.object, fieldIndex(entry.object.kind, "id"), taken.fresh(entry.id)});
    }
    setFields(fragment, changes);
}

/// The selected workflows, and those that have tasks only in the fragment.
void copyWorkflows(const Scenario& scenario, const Selection& selection, Scenario& fragment)
{
    if (scenario.workflows.empty())
        return;
    const auto tasksByWorkflow = [](const Scenario& source) {
        std::map<std::string_view, int> counts;
        for (const Task& task : source.tasks)
            ++counts[task.workflow.str()];
        return counts;
    };
    auto all = tasksByWorkflow(scenario);
    auto copied = tasksByWorkflow(fragment);
    for (int index = 0; index < std::ssize(scenario.workflows); ++index) {
        const std::string& id = scenario.workflows[index].id;
        if ((copied[id] > 0 && copied[id] == all[id]) ||
            std::ranges::binary_search(selection, ObjectRef{ObjectKind::Workflow, index}))
            fragment.workflows.push_back(scenario.workflows[index]);
    }
}

void appendCopies(auto& list, const auto& copies, ObjectKind kind, Selection& added, int datacenter = 0)
{
    for (const auto& copy : copies) {
        added.push_back({kind, static_cast<int>(list.size()), datacenter});
        list.push_back(copy);
    }
}

} // namespace

Scenario fragmentOf(const Scenario& scenario, const Selection& selection)
{
    Scenario fragment{.layout = scenario.layout};
    Datacenter loose;
    for (const ObjectRef object : withContents(scenario, selection)) {
        if (object.kind == ObjectKind::Datacenter)
            fragment.datacenters.push_back(scenario.datacenters[object.index]);
        if (object.kind == ObjectKind::Host &&
            !std::ranges::binary_search(selection, ObjectRef{ObjectKind::Datacenter, object.datacenter}))
            loose.hosts.push_back(scenario.datacenters[object.datacenter].hosts[object.index]);
        if (object.kind == ObjectKind::Vm)
            fragment.vms.push_back(scenario.vms[object.index]);
        if (object.kind == ObjectKind::VmType)
            fragment.vmTypes.push_back(scenario.vmTypes[object.index]);
        if (object.kind == ObjectKind::Client)
            fragment.client = scenario.client;
        if (object.kind == ObjectKind::Dataset)
            fragment.datasets.push_back(scenario.datasets[object.index]);
        if (object.kind == ObjectKind::Task)
            fragment.tasks.push_back(scenario.tasks[object.index]);
    }
    copyWorkflows(scenario, selection, fragment);
    if (!loose.hosts.empty())
        fragment.datacenters.push_back(std::move(loose));
    if (!fragment.client)
        fragment.layout.client.reset();
    for (const IdSpace space : kDrawnSpaces) {
        const Ids ids(fragment, space);
        std::erase_if(positionsOf(fragment.layout, space), [&](const auto& entry) { return !ids.find(entry.first); });
        if (space == IdSpace::Platform) {
            copyWithin(scenario.links, ids, fragment.links);
            copyTargeting(scenario.uncertainty.failures, ObjectKind::Failure, selection, ids,
                          fragment.uncertainty.failures);
            copyTargeting(scenario.uncertainty.outages, ObjectKind::Outage, selection, ids,
                          fragment.uncertainty.outages);
        }
        if (space == IdSpace::Tasks)
            copyWithin(scenario.edges, ids, fragment.edges);
    }
    return fragment;
}

Selection pasteFragment(Scenario& scenario, Scenario fragment, Position shift, int datacenter)
{
    const auto shifted = [&](Position at) { return Position{at.x + shift.x, at.y + shift.y}; };
    for (const IdSpace space : kDrawnSpaces) {
        giveFreshIds(scenario, fragment, space);
        for (const auto& [id, at] : positionsOf(fragment.layout, space))
            positionsOf(scenario.layout, space)[id] = shifted(at);
    }
    giveFreshIds(scenario, fragment, IdSpace::Workflows);
    Selection added;
    for (const Datacenter& copy : fragment.datacenters) {
        if (copy.id.empty() && exists(scenario, {ObjectKind::Datacenter, datacenter})) {
            appendCopies(scenario.datacenters[datacenter].hosts, copy.hosts, ObjectKind::Host, added, datacenter);
            continue;
        }
        appendCopies(scenario.datacenters, std::array{copy}, ObjectKind::Datacenter, added);
    }
    appendCopies(scenario.vms, fragment.vms, ObjectKind::Vm, added);
    appendCopies(scenario.vmTypes, fragment.vmTypes, ObjectKind::VmType, added);
    Ids platform(scenario, IdSpace::Platform);
    for (const ObjectRef object : added) {
        if (object.kind == ObjectKind::Datacenter && scenario.datacenters[object.index].id.empty())
            scenario.datacenters[object.index].id = platform.fresh("dc1");
        if (isVmOrType(object.kind) && !platform.find(vmOrType(scenario, object).host))
            vmOrType(scenario, object).host.clear();
    }
    if (fragment.client && !scenario.client) {
        scenario.client = fragment.client;
        if (!platform.find(scenario.client->datacenter))
            scenario.client->datacenter.clear();
        if (fragment.layout.client)
            scenario.layout.client = shifted(*fragment.layout.client);
        added.push_back({ObjectKind::Client});
    }
    appendCopies(scenario.datasets, fragment.datasets, ObjectKind::Dataset, added);
    appendCopies(scenario.tasks, fragment.tasks, ObjectKind::Task, added);
    appendCopies(scenario.workflows, fragment.workflows, ObjectKind::Workflow, added);
    if (!fragment.tasks.empty())
        declareWorkflows(scenario);
    scenario.links.insert(scenario.links.end(), fragment.links.begin(), fragment.links.end());
    scenario.edges.insert(scenario.edges.end(), fragment.edges.begin(), fragment.edges.end());
    // Like links, they are not selected with the objects that they are on.
    Selection alone;
    appendCopies(scenario.uncertainty.failures, fragment.uncertainty.failures, ObjectKind::Failure, alone);
    appendCopies(scenario.uncertainty.outages, fragment.uncertainty.outages, ObjectKind::Outage, alone);
    if (added.empty())
        return alone;
    std::ranges::sort(added);
    return added;
}

} // namespace cloudloom
