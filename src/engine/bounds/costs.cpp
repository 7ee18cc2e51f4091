#include "engine/bounds/costs.h"

#include "engine/bounds/loads.h"

#include <numeric>

namespace cloudloom {
namespace {

double sumOf(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0);
}

/// To a whole number of units, but never for a rounding error.
double roundedUp(double value, double unit)
{
    return unit > 0 ? std::ceil(value * (1 - 1e-9) / unit) * unit : value;
}

double leaseShare(const Optimist& optimist, int task, int vm)
{
    return optimist.shareSeconds(task, vm) * pricePerSecond(*optimist.problem().vm(vm).spec);
}

/// The most that any one task must cost on its own, with the boot and the whole periods that it brings about.
double dearestTaskAlone(const Optimist& optimist, bool withOwnCharge)
{
    const Problem& problem = optimist.problem();
    const int tasks =
        static_cast<int>(std::min<std::int64_t>(problem.taskCount(), kMostBoundCells / problem.vmCount()));
    double dearest = 0;
    for (int task = 0; task < tasks; ++task) {
        dearest = std::max(dearest, optimist.eligibility().leastOver(task, [&](int vm) {
            return leastLease(*problem.vm(vm).spec, problem.serviceSeconds(task, vm)) +
                   (withOwnCharge ? ownCharge(problem, task, vm) : 0);
        }));
    }
    return dearest;
}

} // namespace

double leastLease(const Vm& vm, double busySeconds)
{
    return roundedUp(vm.bootTime + busySeconds, vm.billingPeriod) * pricePerSecond(vm);
}

double ownCharge(const Problem& problem, int task, int vm)
{
    const double replied = problem.scenario().client ? problem.details(task).output : 0;
    return problem.taskCost(task, vm) + replied * problem.scenario().network.pricePerMB;
}

double leastCharge(const Optimist& optimist, int task, int vm)
{
    return ownCharge(optimist.problem(), task, vm) + leaseShare(optimist, task, vm);
}

double busyJoules(const Problem& problem, int task, int vm, const HostInfo& host)
{
    return (host.spec->busyWatts - baseWatts(host)) * problem.computeSeconds(task, vm) * problem.task(task).cores *
           problem.vm(vm).mips / host.totalMips();
}

double leastCost(const Optimist& optimist)
{
    const Problem& problem = optimist.problem();
    const auto periodPrice = [](const Vm& vm) { return vm.billingPeriod * pricePerSecond(vm); };
    double boot = kInfinity;
    // If a period costs the same on every VM, the leases add up to a multiple of that.
    double unit = periodPrice(*problem.vm(optimist.vms().front()).spec);
    for (const int vm : optimist.vms()) {
        const Vm& spec = *problem.vm(vm).spec;
        boot = std::min(boot, spec.bootTime * pricePerSecond(spec));
        unit = periodPrice(spec) == unit ? unit : 0;
    }
    const double together = sumOf(optimist.leastOfEach([&](int t, int vm) { return leastCharge(optimist, t, vm); }));
    const double leases = sumOf(optimist.leastOfEach([&](int t, int vm) { return leaseShare(optimist, t, vm); }));
    const double charges = sumOf(optimist.leastOfEach([&](int t, int vm) { return ownCharge(problem, t, vm); }));
    return std::max(boot + together,
                    charges + std::max(roundedUp(boot + leases, unit), dearestTaskAlone(optimist, false)));
}

double leastMaxVmCost(const Optimist& optimist)
{
    const auto prices = priceVms(optimist, [&](int task, int vm) { return leastCharge(optimist, task, vm); });
    return std::max({prices ? prices->bound : 0, dearestTaskAlone(optimist, true),
                     leastCost(optimist) / static_cast<double>(optimist.vms().size())});
}

double leastEnergy(const Optimist& optimist, double makespan)
{
    const Problem& problem = optimist.problem();
    const std::vector<HostInfo>& hosts = problem.platform().hosts();
    if (hosts.empty())
        return 0;
    const std::vector<int>& hostOf = problem.placement().hostOf();
    if (std::ranges::any_of(optimist.vms(), [&](int vm) { return problem.vm(vm).spec->onDemand; })) {
        // Some host is on throughout, and the work is done on the most frugal one.
        const HostInfo frugal = std::ranges::min(hosts, {}, [](const HostInfo& host) {
            return (host.spec->busyWatts - host.spec->idleWatts) / host.totalMips();
        });
        return baseWatts(std::ranges::min(hosts, {}, baseWatts)) * makespan +
               sumOf(optimist.leastOfEach([&](int task, int vm) { return busyJoules(problem, task, vm, frugal); }));
    }
    std::vector<double> vmSpeeds(hosts.size());
    double leastWatts = kInfinity;
    for (const int vm : optimist.vms()) {
        vmSpeeds[hostOf[vm]] += problem.vm(vm).capacity.cores * problem.vm(vm).mips;
        leastWatts = std::min(leastWatts, baseWatts(hosts[hostOf[vm]]));
    }
    // A host is also on for as long as its VMs together need for their work.
    const auto withIdleShare = [&](int task, int vm) {
        const double work = optimist.shareSeconds(task, vm) * problem.vm(vm).capacity.cores * problem.vm(vm).mips;
        return busyJoules(problem, task, vm, hosts[hostOf[vm]]) +
               baseWatts(hosts[hostOf[vm]]) * work / vmSpeeds[hostOf[vm]];
    };
    return std::max(sumOf(optimist.leastOfEach(withIdleShare)),
                    leastWatts * makespan + sumOf(optimist.leastOfEach([&](int t, int vm) {
                        return busyJoules(problem, t, vm, hosts[hostOf[vm]]);
                    })));
}

} // namespace cloudloom
