#include "model/editing/ids.h"

namespace cloudloom {
namespace {

using Rewrite = std::function<std::string(const std::string&)>;

Names rewritten(const Names& ids, const Rewrite& rewrite)
{
    Names kept;
    for (const std::string& id : ids) {
        if (std::string next = rewrite(id); !next.empty())
            kept.push_back(std::move(next));
    }
    return kept;
}

template <class Value>
std::map<std::string, Value> rewritten(const std::map<std::string, Value>& values, const Rewrite& rewrite)
{
    std::map<std::string, Value> kept;
    for (const auto& [id, value] : values) {
        if (const std::string next = rewrite(id); !next.empty())
            kept.insert_or_assign(next, value);
    }
    return kept;
}

std::string rewritten(const std::string& id, const Rewrite& rewrite)
{
    return id.empty() ? id : rewrite(id);
}

void rewriteEnds(auto& connections, const Rewrite& rewrite)
{
    for (auto& connection : connections) {
        connection.from = rewritten(connection.from, rewrite);
        connection.to = rewritten(connection.to, rewrite);
    }
    std::erase_if(connections, [](const auto& connection) { return connection.from.empty() || connection.to.empty(); });
}

/// One that names nothing yet stays, for the user to fill in.
void rewriteTargets(auto& entries, const Rewrite& rewrite)
{
    std::erase_if(entries, [&](const auto& entry) { return !entry.on.empty() && rewrite(entry.on).empty(); });
    for (auto& entry : entries)
        entry.on = rewritten(entry.on, rewrite);
}

/// Details that stay the same stay shared.
void rewriteDetail(Scenario& scenario, auto member, const Rewrite& rewrite)
{
    for (Task& task : scenario.tasks) {
        const auto& old = (*task.details).*member;
        if (auto next = rewritten(old, rewrite); next != old)
            task.details.edit().*member = std::move(next);
    }
}

} // namespace

std::optional<IdSpace> idSpaceOf(ObjectKind kind)
{
    if (kind == ObjectKind::Datacenter || kind == ObjectKind::Host || isVmOrType(kind))
        return IdSpace::Platform;
    if (kind == ObjectKind::Dataset)
        return IdSpace::Datasets;
    if (kind == ObjectKind::Workflow)
        return IdSpace::Workflows;
    return kind == ObjectKind::Task ? std::optional(IdSpace::Tasks) : std::nullopt;
}

Positions& positionsOf(Layout& layout, IdSpace space)
{
    if (space == IdSpace::Platform)
        return layout.platform;
    return space == IdSpace::Datasets ? layout.datasets : layout.tasks;
}

Ids::Ids(const Scenario& scenario, IdSpace space)
{
    std::int64_t members = 0;
    const auto add = [&](const auto& list, ObjectKind kind, int datacenter = 0) {
        for (int index = 0; index < std::ssize(list); ++index) {
            m_entries.push_back({list[index].id, 0, {kind, index, datacenter}});
            // A draft past the limits has groups whose members could not be numbered.
            if constexpr (requires { list[index].count; }) {
                members += list[index].count;
                m_entries.back().count = members < std::numeric_limits<int>::max() / 2 ? list[index].count : 0;
            }
        }
    };
    if (space == IdSpace::Platform) {
        add(scenario.datacenters, ObjectKind::Datacenter);
        for (int datacenter = 0; datacenter < std::ssize(scenario.datacenters); ++datacenter)
            add(scenario.datacenters[datacenter].hosts, ObjectKind::Host, datacenter);
        add(scenario.vms, ObjectKind::Vm);
        add(scenario.vmTypes, ObjectKind::VmType);
    } else if (space == IdSpace::Workflows) {
        add(scenario.workflows, ObjectKind::Workflow);
    } else if (space == IdSpace::Datasets) {
        add(scenario.datasets, ObjectKind::Dataset);
    } else {
        m_entries.reserve(scenario.tasks.size());
        add(scenario.tasks, ObjectKind::Task);
    }
    m_index = NameIndex(m_entries);
}

const Ids::Entry* Ids::find(std::string_view id) const
{
    if (const auto match = m_index.find(id))
        return &m_entries[match->entry];
    const std::size_t dash = id.find_last_not_of("0123456789");
    if (dash == std::string_view::npos || dash + 1 == id.size() || id[dash] != '-' || id[dash + 1] == '0')
        return nullptr;
    const auto type = m_index.find(id.substr(0, dash));
    return type && m_entries[type->entry].object.kind == ObjectKind::VmType ? &m_entries[type->entry] : nullptr;
}

std::string Ids::fresh(const std::string& wanted)
{
    const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
    std::string id = wanted;
    int& number = m_lastNumber.try_emplace(stem, 1).first->second;
    while (id.empty() || find(id) || m_given.contains(id))
        id = stem + std::to_string(++number);
    m_given.insert(id);
    return id;
}

void rewriteReferences(Scenario& scenario, IdSpace space, const Rewrite& rewrite)
{
    if (space == IdSpace::Workflows) {
        for (Task& task : scenario.tasks) {
            if (const std::string next = rewritten(task.workflow.str(), rewrite); next != task.workflow.str())
                task.workflow = Label(next);
        }
        return;
    }
    Positions& positions = positionsOf(scenario.layout, space);
    positions = rewritten(positions, rewrite);
    if (space == IdSpace::Tasks) {
        rewriteEnds(scenario.edges, rewrite);
        return;
    }
    if (space == IdSpace::Datasets) {
        rewriteDetail(scenario, &TaskDetails::reads, rewrite);
        return;
    }
    for (Vm& vm : scenario.vms)
        vm.host = rewritten(vm.host, rewrite);
    for (VmType& type : scenario.vmTypes)
        type.host = rewritten(type.host, rewrite);
    if (scenario.client)
        scenario.client->datacenter = rewritten(scenario.client->datacenter, rewrite);
    rewriteEnds(scenario.links, rewrite);
    rewriteTargets(scenario.uncertainty.failures, rewrite);
    rewriteTargets(scenario.uncertainty.outages, rewrite);
    for (Dataset& dataset : scenario.datasets)
        dataset.replicas = rewritten(dataset.replicas, rewrite);
    rewriteDetail(scenario, &TaskDetails::vm, rewrite);
    rewriteDetail(scenario, &TaskDetails::runtimes, rewrite);
    rewriteDetail(scenario, &TaskDetails::costs, rewrite);
}

} // namespace cloudloom
