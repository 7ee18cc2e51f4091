#include "model/problem/placement.h"

#include <utility>

namespace cloudloom {
namespace {

enum HostCheck { CoreCount, CoreSpeed, TotalMips, Ram, Disk, AllPassed };

} // namespace

HostLoad fullSizeOf(const Vm& vm)
{
    return {vm.cores * vm.mips, vm.ram == kAbsent ? 0 : vm.ram, vm.disk == kAbsent ? 0 : vm.disk};
}

bool canMoveTo(const Host& host, const HostLoad& held, const Vm& service)
{
    const HostLoad size = fullSizeOf(service);
    return service.cores <= host.cores && fitsWithin(service.mips, host.mips) &&
           fitsWithin(held.ram + size.ram, host.ram) && fitsWithin(held.disk + size.disk, host.disk);
}

Placement::Placement(const Platform& platform)
    : m_platform(&platform),
      m_hostOf(platform.vms().size(), kNone),
      m_loads(platform.hosts().size()),
      m_down(m_loads.size()),
      m_byRoom(platform.scenario().datacenters.size()),
      m_lastUsed(m_byRoom.size(), 0)
{
    for (int host = 0; host < std::ssize(m_loads); ++host)
        m_byRoom[platform.hosts()[host].ref.datacenter].emplace(freeMips(host), host);
}

void Placement::placeAlwaysOn(Diagnostics& diagnostics, const Progress& stop)
{
    const std::vector<VmInfo>& vms = m_platform->vms();
    std::vector<int> order;
    for (int vm = 0; vm < std::ssize(vms); ++vm) {
        if (!vms[vm].onDemand())
            order.push_back(vm);
    }
    // The fewer hosts a VM may use, the earlier it chooses.
    std::ranges::stable_sort(order, {}, [&](int vm) { return vms[vm].hosts.last - vms[vm].hosts.first; });
    constexpr int mostExplained = 200;
    int failedEntry = kNone;
    for (const int vm : order) {
        stop.throwIfCancelled();
        if (vms[vm].entry == failedEntry || place(vm) || diagnostics.errorCount() > mostExplained)
            continue;
        failedEntry = vms[vm].entry;
        const Shortage lack = shortage(vm);
        const std::string cause =
            vms[vm].spec->count > 0
                ? Text::tr("its member %1 fits on no host: %2").arg(excerpt(vms[vm].id()), lack.cause)
                : Text::tr("it fits on no host: %1").arg(lack.cause);
        diagnostics.error({ObjectKind::Vm, failedEntry}, lack.field, cause);
    }
}

bool Placement::place(int vm)
{
    if (m_byRoom.empty() || m_hostOf[vm] != kNone)
        return true;
    const VmInfo& info = m_platform->vms()[vm];
    const int first = firstWithRoom(vm);
    if (first == info.hosts.last)
        return false;
    const int datacenter = m_platform->hosts()[first].ref.datacenter;
    occupy(vm, choose(vm, datacenter, {first, std::min(info.hosts.last, m_platform->hostsOf(datacenter).last)}));
    return true;
}

int Placement::datacenterFor(int vm)
{
    if (m_hostOf[vm] != kNone)
        return m_platform->datacenterOf(m_hostOf[vm]);
    const VmInfo& info = m_platform->vms()[vm];
    const int first = firstWithRoom(vm);
    return first == info.hosts.last ? info.datacenter : m_platform->datacenterOf(first);
}

/// The end of the VM's hosts if none has room.
int Placement::firstWithRoom(int vm)
{
    const VmInfo& info = m_platform->vms()[vm];
    const Shape shape{info.spec->cores, info.mips, info.spec->ram, info.spec->disk, info.hosts};
    int& first = m_firstWithRoom.try_emplace(shape, info.hosts.first).first->second;
    while (first < info.hosts.last && !fits(vm, first))
        ++first;
    return first;
}

/// `hosts` starts with one that fits.
int Placement::choose(int vm, int datacenter, IndexRange hosts) const
{
    if (hosts.last - hosts.first == 1)
        return hosts.first;
    switch (m_platform->scenario().datacenters[datacenter].placement) {
    case PlacementPolicy::BestFit:
        return fitByRoom(vm, datacenter, hosts, true);
    case PlacementPolicy::WorstFit:
        return fitByRoom(vm, datacenter, hosts, false);
    case PlacementPolicy::NextFit:
        if (const int next = firstFit(vm, {std::max(hosts.first, m_lastUsed[datacenter]), hosts.last}); next != kNone)
            return next;
        break;
    case PlacementPolicy::FirstFit:
        break;
    }
    return hosts.first;
}

int Placement::firstFit(int vm, IndexRange hosts) const
{
    for (int host = hosts.first; host < hosts.last; ++host) {
        if (fits(vm, host))
            return host;
    }
    return kNone;
}

int Placement::fitByRoom(int vm, int datacenter, IndexRange hosts, bool tightest) const
{
    const auto& byRoom = m_byRoom[datacenter];
    const auto allowed = [&](const std::pair<double, int>& room) {
        return room.second >= hosts.first && room.second < hosts.last && fits(vm, room.second);
    };
    const double needed = fullSizeOf(*m_platform->vms()[vm].spec).mips * (1 - 1e-6);
    const double least = tightest ? std::min(needed, freeMips(hosts.first))
                                  : std::find_if(byRoom.rbegin(), byRoom.rend(), allowed)->first;
    return std::find_if(byRoom.lower_bound({least, 0}), byRoom.end(), allowed)->second;
}

bool Placement::placeOn(int vm, int host)
{
    if (!fits(vm, host))
        return false;
    occupy(vm, host);
    return true;
}

void Placement::setDown(int host, bool down)
{
    m_down[host] = down;
    m_firstWithRoom.clear();
}

void Placement::remove(int vm)
{
    if (m_hostOf[vm] == kNone)
        return;
    addLoad(vm, std::exchange(m_hostOf[vm], kNone), -1);
    m_firstWithRoom.clear();
}

void Placement::occupy(int vm, int host)
{
    addLoad(vm, host, 1);
    if (const IndexRange hosts = m_platform->vms()[vm].hosts; hosts.last - hosts.first > 1)
        m_lastUsed[m_platform->datacenterOf(host)] = host;
    m_hostOf[vm] = host;
}

void Placement::addLoad(int vm, int host, double sign)
{
    auto& byRoom = m_byRoom[m_platform->datacenterOf(host)];
    byRoom.erase({freeMips(host), host});
    m_loads[host].add(fullSizeOf(*m_platform->vms()[vm].spec), sign);
    byRoom.emplace(freeMips(host), host);
}

double Placement::freeMips(int host) const
{
    return m_platform->hosts()[host].totalMips() - m_loads[host].mips;
}

int Placement::checksPassed(int vm, int host) const
{
    const Vm& guest = *m_platform->vms()[vm].spec;
    const HostInfo& info = m_platform->hosts()[host];
    const HostLoad demand = fullSizeOf(guest);
    const HostLoad& load = m_loads[host];
    if (guest.cores > info.spec->cores)
        return CoreCount;
    if (!fitsWithin(guest.mips, info.spec->mips))
        return CoreSpeed;
    if (!fitsWithin(load.mips + demand.mips, info.totalMips()))
        return TotalMips;
    if (!fitsWithin(load.ram + demand.ram, info.spec->ram))
        return Ram;
    return fitsWithin(load.disk + demand.disk, info.spec->disk) ? AllPassed : Disk;
}

bool Placement::fits(int vm, int host) const
{
    return !m_down[host] && checksPassed(vm, host) == AllPassed;
}

Shortage Placement::shortage(int vm) const
{
    const VmInfo& info = m_platform->vms()[vm];
    if (info.hosts.first == info.hosts.last)
        return {"host", Text::tr("the datacenter has no hosts")};
    int closest = info.hosts.first;
    for (int host = closest + 1; host < info.hosts.last; ++host) {
        if (checksPassed(vm, host) > checksPassed(vm, closest))
            closest = host;
    }
    const Host& host = *m_platform->hosts()[closest].spec;
    const std::string id = excerpt(m_platform->hosts()[closest].id());
    const HostLoad demand = fullSizeOf(*info.spec);
    switch (checksPassed(vm, closest)) {
    case CoreCount:
        return {"cores", Text::tr("it needs %1 cores, and %2 has %3").arg(info.spec->cores, id, host.cores)};
    case CoreSpeed:
        return {"mips", Text::tr("it needs cores of %1 MIPS, and those of %2 have %3").arg(info.mips, id, host.mips)};
    case TotalMips:
        return {
            "mips",
            Text::tr("it needs %1 MIPS over its cores, and %2 has %3 left").arg(demand.mips, id, freeMips(closest))};
    case Ram:
        return {
            "ram",
            Text::tr("it needs %1 MB of RAM, and %2 has %3 left").arg(demand.ram, id, host.ram - m_loads[closest].ram)};
    default:
        return {"disk", Text::tr("it needs %1 MB of disk, and %2 has %3 left")
                            .arg(demand.disk, id, host.disk - m_loads[closest].disk)};
    }
}

} // namespace cloudloom
