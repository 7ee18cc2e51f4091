#pragma once

#include "engine/algorithms/algorithm.h"
#include "engine/analysis/objective.h"
#include "engine/watch/monitor.h"

#include <memory>

namespace cloudloom {

/// What lives through the draws.
struct Replicated {
    const Algorithm& algorithm;
    const RunSettings& settings;
    const Objective& objective;
    /// With the run's pool.
    std::shared_ptr<const Problem> problem;
    /// Null for a dispatcher, which is made anew for each draw.
    const Plan* plan;
};

/// Measures the draws after the first, whose solution is given, and tells the monitor of them. The number of threads
/// changes nothing. If the run is stopped, it has those that were done by then.
Replications replicate(const Replicated& what, const Solution& first, int threads, RunMonitor& monitor);

/// Wraps a dispatcher in its scaling policy, if it has one and there are VMs to lease.
std::unique_ptr<Dispatcher> withScaling(std::unique_ptr<Dispatcher> dispatcher, const Algorithm& algorithm,
                                        const Context& context);

} // namespace cloudloom
