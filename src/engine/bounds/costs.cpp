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
    return unit > 0 ? std::ceil(value * (1 - kRoundingSlack) / unit) * unit : value;
}

double leaseShare(const BestCase& bestCase, int task, int vm)
{
    return rentOf(*bestCase.problem().vm(vm).spec, bestCase.shareSeconds(task, vm));
}

/// The most that any one task must cost on its own, with the boot and the whole periods that it brings about.
double dearestTaskAlone(const BestCase& bestCase, bool withOwnCharge)
{
    const Problem& problem = bestCase.problem();
    const int tasks =
        static_cast<int>(std::min<std::int64_t>(problem.taskCount(), kMostBoundCells / problem.vmCount()));
    double dearest = 0;
    for (int task = 0; task < tasks; ++task) {
        dearest = std::max(dearest, bestCase.eligibility().leastOver(task, [&](int vm) {
            return leastLease(*problem.vm(vm).spec, problem.serviceSeconds(task, vm)) +
                   (withOwnCharge ? ownCharge(problem, task, vm) : 0);
        }));
    }
    return dearest;
}

} // namespace

double leastLease(const Vm& vm, double busySeconds)
{
    return rentOf(vm, billedSeconds(vm, busySeconds, kRoundingSlack));
}

double ownCharge(const Problem& problem, int task, int vm)
{
    const double replied = problem.scenario().client ? problem.details(task).output : 0;
    return problem.taskCost(task, vm) + replied * problem.scenario().network.pricePerMB;
}

double leastCharge(const BestCase& bestCase, int task, int vm)
{
    return ownCharge(bestCase.problem(), task, vm) + leaseShare(bestCase, task, vm);
}

double busyJoules(const Problem& problem, int task, int vm, const HostInfo& host)
{
    return std::max(workJoules(host, problem.vm(vm).mips, problem.computeSeconds(task, vm) * problem.task(task).cores),
                    0.0);
}

double leastCost(const BestCase& bestCase)
{
    const Problem& problem = bestCase.problem();
    const auto periodPrice = [](const Vm& vm) { return rentOf(vm, vm.billingPeriod); };
    double boot = kInfinity;
    // If a period costs the same on every VM, the leases add up to a multiple of that.
    double unit = periodPrice(*problem.vm(bestCase.vms().front()).spec);
    for (const int vm : bestCase.vms()) {
        const Vm& spec = *problem.vm(vm).spec;
        boot = std::min(boot, rentOf(spec, spec.bootTime));
        unit = periodPrice(spec) == unit ? unit : 0;
    }
    const double together = sumOf(bestCase.leastOfEach([&](int t, int vm) { return leastCharge(bestCase, t, vm); }));
    const double leases = sumOf(bestCase.leastOfEach([&](int t, int vm) { return leaseShare(bestCase, t, vm); }));
    const double charges = sumOf(bestCase.leastOfEach([&](int t, int vm) { return ownCharge(problem, t, vm); }));
    return std::max(boot + together,
                    charges + std::max(roundedUp(boot + leases, unit), dearestTaskAlone(bestCase, false)));
}

double leastMaxVmCost(const BestCase& bestCase)
{
    // A limit holds only at once, so each task may have a type's VM to itself.
    const Problem& problem = bestCase.problem();
    const auto inAll = [&](int vm) { return problem.vm(vm).type == kNone ? 1.0 : problem.taskCount(); };
    double vms = 0;
    for (const int vm : bestCase.vms())
        vms += inAll(vm);
    const auto prices =
        priceVms(bestCase, [&](int task, int vm) { return leastCharge(bestCase, task, vm) / inAll(vm); });
    return std::max({prices ? prices->bound : 0, dearestTaskAlone(bestCase, true), leastCost(bestCase) / vms});
}

double leastEnergy(const BestCase& bestCase, double makespan)
{
    const Problem& problem = bestCase.problem();
    const std::vector<HostInfo>& hosts = problem.platform().hosts();
    if (hosts.empty())
        return 0;
    const std::vector<int>& hostOf = problem.placement().hostOf();
    if (std::ranges::any_of(bestCase.vms(), [&](int vm) { return problem.vm(vm).onDemand(); })) {
        // Some host is on throughout, and the work is done on the most frugal one.
        const HostInfo frugal = std::ranges::min(hosts, {}, [](const HostInfo& host) {
            return (host.spec->busyWatts - host.spec->idleWatts) / host.totalMips();
        });
        return baseWatts(std::ranges::min(hosts, {}, baseWatts)) * makespan +
               sumOf(bestCase.leastOfEach([&](int task, int vm) { return busyJoules(problem, task, vm, frugal); }));
    }
    std::vector<double> vmSpeeds(hosts.size());
    double leastWatts = kInfinity;
    for (const int vm : bestCase.vms()) {
        vmSpeeds[hostOf[vm]] += problem.vm(vm).totalMips();
        leastWatts = std::min(leastWatts, baseWatts(hosts[hostOf[vm]]));
    }
    // A host is also on for as long as its VMs together need for their work.
    const auto withIdleShare = [&](int task, int vm) {
        const double work = bestCase.shareSeconds(task, vm) * problem.vm(vm).capacity.cores * problem.vm(vm).mips;
        return busyJoules(problem, task, vm, hosts[hostOf[vm]]) +
               baseWatts(hosts[hostOf[vm]]) * work / vmSpeeds[hostOf[vm]];
    };
    return std::max(sumOf(bestCase.leastOfEach(withIdleShare)),
                    leastWatts * makespan + sumOf(bestCase.leastOfEach([&](int t, int vm) {
                        return busyJoules(problem, t, vm, hosts[hostOf[vm]]);
                    })));
}

} // namespace cloudloom
