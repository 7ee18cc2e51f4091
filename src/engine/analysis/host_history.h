#pragma once

#include "engine/analysis/power.h"
#include "model/problem/problem.h"
#include "model/result/schedule.h"

#include <functional>

namespace cloudloom {

// What a schedule of services says of each host. The metrics and the charts both read it from here.

/// The step in which a time of the run lies.
int loadStepAt(const Problem& problem, double time);

/// A service's time on one host. From `arriving` to `from` it is on its way there, and its demand is still on the
/// host before. It leaves at `until`, when its next move ends.
struct Stay {
    int vm;
    int host;
    double arriving;
    double from;
    double until;
};

/// By rising VM, and then by time.
std::vector<Stay> staysOf(const Problem& problem, const Schedule& schedule);

/// A time in which nothing changes on a host.
struct HostSpan {
    double from;
    double to;
    /// Its VMs' demand over its cores x MIPS.
    double utilisation;
    bool on;

    bool overloaded() const { return !fitsWithin(utilisation, 1); }
    /// Without the PUE.
    double watts(const Host& host) const { return on ? wattsAt(host, utilisation) : host.sleepWatts; }
};

/// Calls visit(host, spans) for each host in turn, with spans that cover the run without gaps. Throws Cancelled.
void forEachHostHistory(const Problem& problem, const Schedule& schedule, const Progress& progress,
                        const std::function<void(int, std::span<const HostSpan>)>& visit);

struct ServiceFigures {
    PowerBill bill;
    double overloadShare = 0;
    double migrationLoss = 0;
    double meanHostsOn = 0;
};

/// Throws Cancelled.
ServiceFigures measureServices(const Problem& problem, const Schedule& schedule, const Progress& progress);

} // namespace cloudloom
