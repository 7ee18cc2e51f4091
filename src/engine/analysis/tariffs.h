#pragma once

#include "model/problem/platform.h"

#include <algorithm>
#include <cmath>

// What time on a VM costs. Only the validator works this out by arithmetic of its own.

namespace cloudloom {

/// For so many billed seconds.
inline double rentOf(const Vm& vm, double seconds)
{
    constexpr double secondsPerHour = 3600;
    return seconds * vm.pricePerHour / secondsPerHour;
}

/// For a lease of this length, boot included: in whole periods. One that passes a period's end by no more than the
/// share `slack` of its length ends with that period.
inline double inWholePeriods(const Vm& vm, double length, double slack = kTolerance)
{
    return vm.billingPeriod > 0 ? std::ceil(length * (1 - slack) / vm.billingPeriod) * vm.billingPeriod : length;
}

/// The end of the billing period that `time` lies in, for a lease that began at `since`.
inline double paidUntil(const Vm& vm, double since, double time)
{
    if (vm.billingPeriod == 0)
        return time;
    return since + std::max(inWholePeriods(vm, time - since - kTolerance * time, 0), vm.billingPeriod);
}

/// For a VM that is in use for so long, after its boot.
inline double billedSeconds(const Vm& vm, double usedSeconds, double slack = kTolerance)
{
    return inWholePeriods(vm, vm.bootTime + usedSeconds, slack);
}

} // namespace cloudloom
