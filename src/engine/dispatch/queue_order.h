#pragma once

#include "model/base/numbers.h"

#include <algorithm>

namespace cloudloom {

enum class QueueOrder { Arrival, Shortest, SmallestArea, Wfp };

/// What backfilling and the orders go by: of one waiting job, or the least of each among many.
struct JobSize {
    double cores = kInfinity;
    /// That it is expected to take on its fastest VM.
    double seconds = kInfinity;
    double area = kInfinity;
    /// When it became runnable.
    double since = kInfinity;
    /// Its rank under WFP after a second's wait.
    double wfpRate = kInfinity;

    bool operator==(const JobSize&) const = default;

    static JobSize of(double cores, double seconds, double since)
    {
        const double counted = std::max(seconds, 1e-9);
        return {cores, seconds, cores * seconds, since, -cores / (counted * counted * counted)};
    }

    static JobSize leastOf(const JobSize& a, const JobSize& b)
    {
        return {std::min(a.cores, b.cores), std::min(a.seconds, b.seconds), std::min(a.area, b.area),
                std::min(a.since, b.since), std::min(a.wfpRate, b.wfpRate)};
    }

    /// Smaller goes first, and of equals the earlier arrival. That of many is at most that of any of them.
    /// WFP is (wait / run time)^3 x cores, largest first (Tang, Lan, Desai and Buettner 2009).
    double rank(QueueOrder order, double now) const
    {
        if (order == QueueOrder::Wfp)
            return (now - since) * (now - since) * (now - since) * wfpRate;
        return order == QueueOrder::Shortest ? seconds : (order == QueueOrder::SmallestArea ? area : since);
    }
};

} // namespace cloudloom
