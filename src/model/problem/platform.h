#pragma once

#include "model/problem/resources.h"
#include "model/scenario/diagnostic.h"
#include "model/scenario/name_index.h"

#include <span>
#include <unordered_map>

namespace cloudloom {

/// Stands for no task, VM, host or link.
constexpr int kNone = -1;

struct IndexRange {
    int first = 0;
    int last = 0; ///< One past the end.

    auto operator<=>(const IndexRange&) const = default;
};

struct HostInfo {
    const Host* spec;
    ObjectRef ref;
    int member;

    std::string id() const { return memberId(*spec, member); }
    double totalMips() const { return spec->cores * spec->mips; }
};

struct VmInfo {
    const Vm* spec;
    /// Among the scenario's VMs, and then its types.
    int entry;
    int member;
    /// Among the scenario's types, or kNone.
    int type;
    /// In the tasks' tables of run times and costs. A type's VMs share one, so the tables suit a pool of any size.
    int column;
    double mips;
    Resources capacity;
    /// The hosts that it may be placed on.
    IndexRange hosts;
    /// The one that it names, or that of the first of those hosts. Else kNone.
    int datacenter;

    std::string id() const
    {
        return type == kNone ? memberId(*spec, member) : spec->id + '-' + std::to_string(member + 1);
    }
    /// It is off until it is leased.
    bool onDemand() const { return type != kNone || spec->onDemand; }
    double totalMips() const { return capacity.cores * mips; }
    bool timeShared() const { return spec->sharing == Sharing::Time; }
};

struct TypeInfo {
    const VmType* spec;
    /// Those that the platform has of it. Each is leased once at most.
    IndexRange vms;
};

/// What goes down as one. It is the same in every pool.
struct Target {
    enum Kind { NamedVm, VmOfType, Type, Host, Datacenter };

    Kind kind;
    /// Of the VM, the type, the host or the datacenter.
    int index;
    /// Among the type's VMs.
    int member = 0;

    auto operator<=>(const Target&) const = default;
};

/// The way from one VM to another, or between a VM and the client.
struct Route {
    double bandwidth = kInfinity;
    double latency = 0;
    double pricePerMB = 0;
    /// The scenario's link that it crosses, and whether from its `to` to its `from`.
    int link = kNone;
    bool reversed = false;

    double seconds(double megabytes) const { return megabytes > 0 ? latency + megabytes / bandwidth : 0; }
};

/// A scenario's hosts, VMs and links, with groups expanded and ids resolved. It points into the scenario.
class Platform {
public:
    /// Reports repeated and unknown ids, and leaves out what they break. After the scenario's own VMs come, of each
    /// type, as many as `pool` says. Without that there is one of each type that may be leased at all.
    Platform(const Scenario& scenario, Diagnostics& diagnostics, std::span<const int> pool = {});

    const Scenario& scenario() const { return *m_scenario; }
    const std::vector<HostInfo>& hosts() const { return m_hosts; }
    const std::vector<VmInfo>& vms() const { return m_vms; }
    const std::vector<TypeInfo>& types() const { return m_types; }
    /// How many VMs it has of each type.
    std::vector<int> pool() const;
    /// The VMs that the scenario lists, which come first.
    int namedVmCount() const { return m_namedVmCount; }
    int columnCount() const { return m_namedVmCount + static_cast<int>(m_types.size()); }
    IndexRange hostsOf(int datacenter) const { return m_datacenterHosts[datacenter]; }

    /// The VM, or the group of VMs, with this id.
    std::optional<NameMatch> findVms(std::string_view id) const { return m_vmNames.find(id); }

    /// kNone if no type has this id.
    int findType(std::string_view id) const;
    /// Of the VM, the group or the type with this id.
    std::optional<IndexRange> findColumns(std::string_view id) const;

    /// One for each member of a group. Nothing if the id is unknown.
    std::vector<Target> findTargets(std::string_view id) const;
    Target targetOf(int vm) const;

    /// kNone for no host.
    int datacenterOf(int host) const { return host == kNone ? kNone : m_hosts[host].ref.datacenter; }
    /// With each VM in the given datacenter, or in none.
    Route route(int from, int to, int fromDatacenter, int toDatacenter) const;
    /// `hostOf` gives each VM's host, which decides the link between datacenters.
    Route route(int from, int to, std::span<const int> hostOf) const
    {
        return route(from, to, datacenterOf(hostOf[from]), datacenterOf(hostOf[to]));
    }
    /// The same number for VMs that the links between VMs and groups treat alike. kNone if none names the VM.
    int linkEndOf(int vm) const;
    /// kNone unless the client names one.
    int clientDatacenter() const { return m_clientDatacenter; }
    /// With the VM in the given datacenter, or in none. Needs a client.
    Route fromClient(int vm, int datacenter) const;
    Route toClient(int vm, int datacenter) const;

private:
    void expandHosts();
    void expandVms(Diagnostics& diagnostics, std::span<const int> pool);
    void addVms(const Vm& vm, ObjectRef ref, int count, Diagnostics& diagnostics);
    void checkIds(Diagnostics& diagnostics) const;
    void resolveLinks(Diagnostics& diagnostics);
    void resolveClient(Diagnostics& diagnostics);
    bool awayFromClient(int datacenter) const;
    Route between(int fromDatacenter, int toDatacenter) const;
    std::optional<int> endpointOf(std::string_view id) const;
    int groupEndpoint(int entry) const { return static_cast<int>(m_vms.size()) + entry; }
    int datacenterEndpoint(int datacenter) const;
    bool findLink(int from, int to, Route& route) const;

    const Scenario* m_scenario;
    std::vector<HostInfo> m_hosts;
    std::vector<VmInfo> m_vms;
    std::vector<TypeInfo> m_types;
    int m_namedVmCount = 0;
    int m_clientDatacenter = kNone;
    std::vector<IndexRange> m_datacenterHosts;
    NameIndex m_datacenterNames;
    NameIndex m_hostNames;
    NameIndex m_vmNames;
    NameIndex m_typeNames;
    /// As groups of as many VMs as there can be.
    NameIndex m_typeVmNames;
    // An endpoint is a VM, a group of VMs, a type or a datacenter, numbered in that order.
    std::vector<bool> m_linked;
    std::unordered_map<std::int64_t, Route> m_links;
};

} // namespace cloudloom
