#pragma once

#include "model/base/progress.h"
#include "model/problem/platform.h"

#include <set>
#include <tuple>

namespace cloudloom {

/// What the VMs on a host take of it.
struct HostLoad {
    double mips = 0;
    double ram = 0;
    double disk = 0;

    void add(const HostLoad& size, double sign)
    {
        mips += sign * size.mips;
        ram += sign * size.ram;
        disk += sign * size.disk;
    }
};

HostLoad fullSizeOf(const Vm& vm);
/// Whether a service may move to a host on which so much is held. CPU may be overcommitted.
bool canMoveTo(const Host& host, const HostLoad& held, const Vm& service);

struct Shortage {
    /// The key of the VM's field that asks too much.
    std::string field;
    std::string cause;
};

/// Which host each VM sits on.  The platform must outlive it.
class Placement {
public:
    explicit Placement(const Platform& platform);

    /// Places the VMs that are always on, those that name one host first, and reports each that fits nowhere.
    void placeAlwaysOn(Diagnostics& diagnostics, const Progress& stop);

    /// Places a VM in the first datacenter that has room, by that datacenter's policy.
    /// True if it has a host now, or needs none because the scenario has no datacenter.
    bool place(int vm);

    /// The same, but on this host or nowhere.
    bool placeOn(int vm, int host);
    /// A host that is down takes no VM.
    void setDown(int host, bool down);
    /// Gives the VM's room back, if it has any.
    void remove(int vm);

    /// The VM's datacenter or, if it has no host, the one that it would get now. Where none has room, its first.
    int datacenterFor(int vm);

    /// Why place() fails.
    Shortage shortage(int vm) const;

    /// kNone for a VM without one.
    const std::vector<int>& hostOf() const { return m_hostOf; }
    const HostLoad& load(int host) const { return m_loads[host]; }

private:
    using Shape = std::tuple<int, double, double, double, IndexRange>;

    int checksPassed(int vm, int host) const;
    bool fits(int vm, int host) const;
    double freeMips(int host) const;
    int firstWithRoom(int vm);
    int choose(int vm, int datacenter, IndexRange hosts) const;
    int firstFit(int vm, IndexRange hosts) const;
    int fitByRoom(int vm, int datacenter, IndexRange hosts, bool tightest) const;
    void occupy(int vm, int host);
    void addLoad(int vm, int host, double sign);

    const Platform* m_platform;
    std::vector<int> m_hostOf;
    std::vector<HostLoad> m_loads;
    std::vector<bool> m_down;
    /// For each datacenter: its hosts by free MIPS, and the host that it used last.
    std::vector<std::set<std::pair<double, int>>> m_byRoom;
    std::vector<int> m_lastUsed;
    /// Until a VM is removed, hosts only fill up, so a VM need not try those that were too full for its like.
    std::map<Shape, int> m_firstWithRoom;
};

} // namespace cloudloom
