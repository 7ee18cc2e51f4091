#include "model/problem/platform.h"

namespace cloudloom {
namespace {

std::int64_t endpointPair(int from, int to)
{
    return std::int64_t{from} << 32 | to;
}

} // namespace

Platform::Platform(const Scenario& scenario, Diagnostics& diagnostics, std::span<const int> pool)
    : m_scenario(&scenario),
      m_datacenterNames(scenario.datacenters),
      m_vmNames(scenario.vms),
      m_typeNames(scenario.vmTypes)
{
    checkIds(diagnostics);
    expandHosts();
    expandVms(diagnostics, pool);
    resolveLinks(diagnostics);
    resolveClient(diagnostics);
}

void Platform::checkIds(Diagnostics& diagnostics) const
{
    NameIndex names;
    std::vector<ObjectRef> objects;
    for (int d = 0; d < std::ssize(m_scenario->datacenters); ++d) {
        const Datacenter& datacenter = m_scenario->datacenters[d];
        names.append(datacenter.id, 0);
        objects.push_back({ObjectKind::Datacenter, d});
        for (int h = 0; h < std::ssize(datacenter.hosts); ++h) {
            names.append(datacenter.hosts[h].id, datacenter.hosts[h].count);
            objects.push_back({ObjectKind::Host, h, d});
        }
    }
    for (int v = 0; v < std::ssize(m_scenario->vms); ++v) {
        names.append(m_scenario->vms[v].id, m_scenario->vms[v].count);
        objects.push_back({ObjectKind::Vm, v});
    }
    for (int t = 0; t < std::ssize(m_scenario->vmTypes); ++t) {
        names.append(m_scenario->vmTypes[t].id, limits::kVms);
        objects.push_back({ObjectKind::VmType, t});
    }
    names.seal();
    for (const int entry : names.repeated())
        diagnostics.error(objects[entry], "id", Text::tr("another datacenter, host, VM or type has the same id"));
}

void Platform::expandHosts()
{
    for (int d = 0; d < std::ssize(m_scenario->datacenters); ++d) {
        const int first = static_cast<int>(m_hosts.size());
        const std::vector<Host>& hosts = m_scenario->datacenters[d].hosts;
        for (int h = 0; h < std::ssize(hosts); ++h) {
            m_hostNames.append(hosts[h].id, hosts[h].count);
            for (int member = 0; member < memberCount(hosts[h]); ++member)
                m_hosts.push_back({&hosts[h], {ObjectKind::Host, h, d}, member});
        }
        m_datacenterHosts.push_back({first, static_cast<int>(m_hosts.size())});
    }
    m_hostNames.seal();
}

void Platform::expandVms(Diagnostics& diagnostics, std::span<const int> pool)
{
    for (int entry = 0; entry < std::ssize(m_scenario->vms); ++entry)
        addVms(m_scenario->vms[entry], {ObjectKind::Vm, entry}, memberCount(m_scenario->vms[entry]), diagnostics);
    m_namedVmCount = static_cast<int>(m_vms.size());
    for (int type = 0; type < std::ssize(m_scenario->vmTypes); ++type) {
        const VmType& spec = m_scenario->vmTypes[type];
        const int first = static_cast<int>(m_vms.size());
        addVms(spec, {ObjectKind::VmType, type}, pool.empty() ? static_cast<int>(spec.limit > 0) : pool[type],
               diagnostics);
        m_types.push_back({&spec, {first, static_cast<int>(m_vms.size())}});
        m_typeVmNames.append(spec.id, limits::kVms);
    }
    m_typeVmNames.seal();
}

void Platform::addVms(const Vm& vm, ObjectRef ref, int count, Diagnostics& diagnostics)
{
    IndexRange hosts{0, static_cast<int>(m_hosts.size())};
    int datacenter = datacenterOf(m_hosts.empty() ? kNone : 0);
    if (!vm.host.empty()) {
        if (const auto named = m_hostNames.find(vm.host)) {
            hosts = {named->first, named->first + named->size};
            datacenter = datacenterOf(hosts.first);
        } else if (const auto site = m_datacenterNames.find(vm.host)) {
            hosts = m_datacenterHosts[site->entry];
            datacenter = site->entry;
        } else {
            diagnostics.error(ref, "host", Text::tr("there is no host %1").arg(excerpt(vm.host)));
        }
    }
    const Resources capacity{static_cast<double>(vm.cores), vm.ram, vm.disk, vm.bandwidth};
    const int type = ref.kind == ObjectKind::VmType ? ref.index : kNone;
    const int entry = type == kNone ? ref.index : static_cast<int>(m_scenario->vms.size()) + type;
    for (int member = 0; member < count; ++member) {
        const int column = type == kNone ? static_cast<int>(m_vms.size()) : m_namedVmCount + type;
        m_vms.push_back({&vm, entry, member, type, column, vm.mips, capacity, hosts, datacenter});
    }
}

std::vector<int> Platform::pool() const
{
    std::vector<int> counts;
    counts.reserve(m_types.size());
    for (const TypeInfo& type : m_types)
        counts.push_back(type.vms.last - type.vms.first);
    return counts;
}

int Platform::findType(std::string_view id) const
{
    const auto type = m_typeNames.find(id);
    return type ? type->entry : kNone;
}

std::optional<IndexRange> Platform::findColumns(std::string_view id) const
{
    if (const auto vms = findVms(id))
        return IndexRange{vms->first, vms->first + vms->size};
    if (const int type = findType(id); type != kNone)
        return IndexRange{m_namedVmCount + type, m_namedVmCount + type + 1};
    return std::nullopt;
}

std::vector<Target> Platform::findTargets(std::string_view id) const
{
    std::vector<Target> targets;
    for (const auto& [kind, names] :
         {std::pair(Target::NamedVm, &m_vmNames), std::pair(Target::Type, &m_typeNames),
          std::pair(Target::Host, &m_hostNames), std::pair(Target::Datacenter, &m_datacenterNames)}) {
        const std::optional<NameMatch> match = names->find(id);
        for (int member = 0; match && member < match->size; ++member)
            targets.push_back({kind, match->first + member});
    }
    if (const auto vm = m_typeVmNames.find(id); vm && targets.empty())
        targets.push_back({Target::VmOfType, vm->entry, vm->first - vm->entry * limits::kVms});
    return targets;
}

Target Platform::targetOf(int vm) const
{
    return m_vms[vm].type == kNone ? Target{Target::NamedVm, vm}
                                   : Target{Target::VmOfType, m_vms[vm].type, m_vms[vm].member};
}

int Platform::datacenterEndpoint(int datacenter) const
{
    return groupEndpoint(static_cast<int>(m_scenario->vms.size() + m_types.size())) + datacenter;
}

std::optional<int> Platform::endpointOf(std::string_view id) const
{
    if (const auto vms = m_vmNames.find(id))
        return vms->size == 1 ? vms->first : groupEndpoint(vms->entry);
    if (const int type = findType(id); type != kNone)
        return groupEndpoint(static_cast<int>(m_scenario->vms.size()) + type);
    if (const auto datacenter = m_datacenterNames.find(id))
        return datacenterEndpoint(datacenter->entry);
    return std::nullopt;
}

void Platform::resolveLinks(Diagnostics& diagnostics)
{
    m_linked.resize(datacenterEndpoint(static_cast<int>(m_scenario->datacenters.size())));
    for (int index = 0; index < std::ssize(m_scenario->links); ++index) {
        const Link& link = m_scenario->links[index];
        const ObjectRef ref{ObjectKind::Link, index};
        const auto from = endpointOf(link.from);
        const auto to = endpointOf(link.to);
        if (!from || !to) {
            diagnostics.error(
                ref, from ? "to" : "from",
                Text::tr("there is no VM, type or datacenter %1").arg(excerpt(from ? link.to : link.from)));
        } else if ((*from >= datacenterEndpoint(0)) != (*to >= datacenterEndpoint(0))) {
            diagnostics.error(ref, "to", Text::tr("a link joins two VMs or two datacenters, not one of each"));
        } else if (*from == *to && *from < groupEndpoint(0)) {
            diagnostics.error(ref, "to", Text::tr("a link cannot join a VM to itself"));
        } else if (m_links.contains(endpointPair(*from, *to))) {
            diagnostics.error(ref, "to",
                              Text::tr("another link joins the same two, and links work in both directions"));
        } else {
            m_links[endpointPair(*to, *from)] = {link.bandwidth, link.latency, link.pricePerMB, index, true};
            m_links[endpointPair(*from, *to)] = {link.bandwidth, link.latency, link.pricePerMB, index, false};
            m_linked[*from] = true;
            m_linked[*to] = true;
        }
    }
}

bool Platform::findLink(int from, int to, Route& route) const
{
    if (!m_linked[from] || !m_linked[to])
        return false;
    const auto found = m_links.find(endpointPair(from, to));
    if (found != m_links.end())
        route = found->second;
    return found != m_links.end();
}

int Platform::linkEndOf(int vm) const
{
    if (m_linked[vm])
        return vm;
    const int group = groupEndpoint(m_vms[vm].entry);
    return m_linked[group] ? group : kNone;
}

Route Platform::route(int from, int to, int fromDatacenter, int toDatacenter) const
{
    if (from == to)
        return {};
    const NetworkSettings& defaults = m_scenario->network;
    Route route{defaults.bandwidth, defaults.latency, defaults.pricePerMB};
    if (!m_links.empty()) {
        // The lower VM is asked first in both directions, so that overlapping links stay symmetric.
        const auto [low, high] = std::minmax(from, to);
        const int lowGroup = groupEndpoint(m_vms[low].entry);
        const int highGroup = groupEndpoint(m_vms[high].entry);
        const bool direct = findLink(low, high, route) || findLink(low, highGroup, route) ||
                            findLink(lowGroup, high, route) || findLink(lowGroup, highGroup, route);
        if (!direct && fromDatacenter != kNone && toDatacenter != kNone) {
            findLink(datacenterEndpoint(from == low ? fromDatacenter : toDatacenter),
                     datacenterEndpoint(from == low ? toDatacenter : fromDatacenter), route);
        }
        if (route.link != kNone && from > to) {
            const Link& link = m_scenario->links[route.link];
            route.reversed = !route.reversed && link.from != link.to;
        }
    }
    route.bandwidth = std::min({route.bandwidth, m_vms[from].capacity.bandwidth, m_vms[to].capacity.bandwidth});
    return route;
}

void Platform::resolveClient(Diagnostics& diagnostics)
{
    if (!m_scenario->client || m_scenario->client->datacenter.empty())
        return;
    const std::string& id = m_scenario->client->datacenter;
    if (const auto site = m_datacenterNames.find(id))
        m_clientDatacenter = site->entry;
    else
        diagnostics.error({ObjectKind::Client}, "datacenter", Text::tr("there is no datacenter %1").arg(excerpt(id)));
}

bool Platform::awayFromClient(int datacenter) const
{
    return m_clientDatacenter != kNone && datacenter != kNone && datacenter != m_clientDatacenter;
}

Route Platform::between(int fromDatacenter, int toDatacenter) const
{
    const NetworkSettings& defaults = m_scenario->network;
    Route route{defaults.bandwidth, defaults.latency, defaults.pricePerMB};
    findLink(datacenterEndpoint(fromDatacenter), datacenterEndpoint(toDatacenter), route);
    return route;
}

Route Platform::fromClient(int vm, int datacenter) const
{
    Route route = awayFromClient(datacenter) ? between(m_clientDatacenter, datacenter) : Route();
    route.bandwidth = std::min({route.bandwidth, m_scenario->client->upload, m_vms[vm].capacity.bandwidth});
    return route;
}

Route Platform::toClient(int vm, int datacenter) const
{
    Route route = awayFromClient(datacenter) ? between(datacenter, m_clientDatacenter)
                                             : Route{.pricePerMB = m_scenario->network.pricePerMB};
    route.bandwidth = std::min({route.bandwidth, m_scenario->client->download, m_vms[vm].capacity.bandwidth});
    return route;
}

} // namespace cloudloom
