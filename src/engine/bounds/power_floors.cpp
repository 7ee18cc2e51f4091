#include "engine/bounds/power_floors.h"

#include "engine/analysis/power.h"

#include <numeric>

namespace cloudloom {
namespace {

PowerFloor floorOf(const HostInfo& host, double mips, double pue)
{
    const Host& spec = *host.spec;
    // The power is straight between its points, so only those and the highest load can touch a line under it.
    const double top = mips / host.totalMips();
    std::vector<double> loads{top};
    for (int point = 1; point < top * piecesOf(spec); ++point)
        loads.push_back(static_cast<double>(point) / piecesOf(spec));
    double awake = wattsAt(spec, 0);
    for (const double load : loads)
        awake = std::min(awake, wattsAt(spec, load));
    const double always = mips > 0 ? std::min(spec.sleepWatts, awake) : spec.sleepWatts;
    if (mips == 0)
        return {.datacenter = host.ref.datacenter, .always = always * pue};
    double slope = kInfinity;
    for (const double load : loads)
        slope = std::min(slope, (wattsAt(spec, load) - awake) / load);
    // On a straight line, a small load would lose the slope's last digits.
    if (piecesOf(spec) == 1)
        slope = std::max(wattsAt(spec, 1) - wattsAt(spec, 0), 0.0);
    const double throughout = spec.sleepAfter == kAbsent ? awake : always;
    return {.datacenter = host.ref.datacenter,
            .mips = mips,
            .always = always * pue,
            .used = (throughout - always) * pue,
            .awake = (awake - throughout) * pue,
            .perMips = slope * pue / host.totalMips()};
}

} // namespace

PowerFloors::PowerFloors(const BestCase& bestCase) : m_bestCase(bestCase)
{
    const Problem& problem = bestCase.problem();
    const std::vector<HostInfo>& hosts = problem.platform().hosts();
    std::map<IndexRange, double> mipsOfRange;
    for (const int vm : bestCase.vms()) {
        const VmInfo& info = problem.vm(vm);
        mipsOfRange[rangeOf(vm)] +=
            info.totalMips() * (info.type == kNone ? 1 : problem.platform().types()[info.type].spec->limit);
    }
    std::vector<double> mipsOfHost(hosts.size());
    for (const auto& [range, mips] : mipsOfRange) {
        for (int host = range.first; host < range.last; ++host)
            mipsOfHost[host] = std::min(mipsOfHost[host] + mips, hosts[host].totalMips());
    }
    const std::vector<int> classes = hostClassesOf(problem.platform());
    std::map<std::pair<int, double>, int> known;
    for (std::size_t host = 0; host < hosts.size(); ++host) {
        const auto [found, isNew] = known.try_emplace({classes[host], mipsOfHost[host]}, std::ssize(m_floors));
        if (isNew)
            m_floors.push_back(
                floorOf(hosts[host], mipsOfHost[host], problem.scenario().datacenters[hosts[host].ref.datacenter].pue));
        ++m_floors[found->second].hosts;
        m_floorOfHost.push_back(found->second);
    }
    for (const auto& [range, mips] : mipsOfRange) {
        const std::set<int> floors(m_floorOfHost.begin() + range.first, m_floorOfHost.begin() + range.last);
        m_floorsOfRange[range].assign(floors.begin(), floors.end());
    }
}

IndexRange PowerFloors::rangeOf(int vm) const
{
    const VmInfo& info = m_bestCase.problem().vm(vm);
    const int host = m_bestCase.problem().placement().hostOf()[vm];
    return info.onDemand() || host == kNone ? info.hosts : IndexRange{host, host + 1};
}

double PowerFloors::joulesOf(int task, int vm, const PowerFloor& floor, bool sharesUsed) const
{
    const Problem& problem = m_bestCase.problem();
    const double computed = problem.computeSeconds(task, vm) * problem.task(task).cores * problem.vm(vm).mips;
    const double held = m_bestCase.shareSeconds(task, vm) * problem.vm(vm).totalMips();
    return floor.perMips * computed + (floor.awake + (sharesUsed ? floor.used : 0)) * held / floor.mips;
}

double leastEnergy(const BestCase& bestCase, double makespan)
{
    if (!bestCase.problem().uses(Feature::Hosts))
        return 0;
    const PowerFloors floors(bestCase);
    double always = 0;
    double leastUsed = kInfinity;
    for (const PowerFloor& floor : floors.all()) {
        always += floor.hosts * floor.always;
        leastUsed = floor.mips > 0 ? std::min(leastUsed, floor.used) : leastUsed;
    }
    const auto ofTasks = [&](bool sharesUsed) {
        const std::vector<double> each = bestCase.leastOfEach([&](int task, int vm) {
            double least = kInfinity;
            for (const int floor : floors.ofVm(vm))
                least = std::min(least, floors.joulesOf(task, vm, floors.all()[floor], sharesUsed));
            return least;
        });
        return std::accumulate(each.begin(), each.end(), 0.0);
    };
    return always * makespan + std::max(ofTasks(true), leastUsed * makespan + ofTasks(false));
}

} // namespace cloudloom
