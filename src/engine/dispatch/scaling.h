#pragma once

#include "engine/dispatch/beliefs.h"
#include "engine/simulation/dispatcher.h"
#include "model/base/field.h"

#include <memory>

namespace cloudloom {

/// When a dispatcher leases on-demand VMs, and when it releases them.
struct ScalingPolicy {
    enum Rule {
        /// One for each waiting task that no idle or booting VM will take.
        Queue,
        /// As many as keep the share of the cores that are held at the target.
        Utilisation
    };

    Rule rule = Queue;
    double target = 0.7;
    /// After it has scaled, the utilisation rule waits for so long.
    double coolDown = 300;
};

/// Leases and releases VMs around a dispatcher that only starts tasks. That is called again, in the same instant, with
/// the VMs that have come or gone.
std::unique_ptr<Dispatcher> scaled(std::unique_ptr<Dispatcher> dispatcher, const ScalingPolicy& policy,
                                   Beliefs beliefs);

} // namespace cloudloom
