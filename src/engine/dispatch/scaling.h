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

/// Leases and releases VMs around a caller that only starts tasks. In each instant:
///
///     scaler.hear(events, cloud);
///     while (const Events* news = scaler.nextNews())
///         scaler.cloud().apply(...);
class Scaler {
public:
    virtual ~Scaler() = default;

    virtual void hear(const Events& events, Cloud& cloud) = 0;
    /// Those events, and then any VMs that have come or gone since the last call. Null once the instant is over.
    virtual const Events* nextNews() = 0;
    virtual Cloud& cloud() = 0;
};

std::unique_ptr<Scaler> makeScaler(const ScalingPolicy& policy, Beliefs beliefs);

/// That loop around a dispatcher.
std::unique_ptr<Dispatcher> scaled(std::unique_ptr<Dispatcher> dispatcher, const ScalingPolicy& policy,
                                   Beliefs beliefs);

} // namespace cloudloom
