#include "engine/bounds/costs.h"

#include "engine/bounds/loads.h"
#include "engine/simulation/routes.h"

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
    return problem.taskCost(task, vm) + clientDataPrice(problem, task, vm);
}

double leastCharge(const BestCase& bestCase, int task, int vm)
{
    return ownCharge(bestCase.problem(), task, vm) + leaseShare(bestCase, task, vm);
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

} // namespace cloudloom
