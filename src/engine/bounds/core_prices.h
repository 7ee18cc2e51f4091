#pragma once

#include "model/base/progress.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace cloudloom {

/// A pool is limited in its cores, and in how many wide and how many very wide jobs it can run at once.
constexpr int kPoolLimits = 3;

/// One way to run a job, without a break.
struct PoolOption {
    int pool;
    double seconds;
    /// The share of each of the pool's limits that it takes. The zeros come last.
    std::array<double, kPoolLimits> demands;
    /// If it starts at its release, and for each second that it starts later.
    double cost;
    double costOfWaiting;
};

struct QueuedJob {
    double release;
    /// It costs at least this, whenever it runs.
    double leastCost;
    std::span<const PoolOption> options;
};

/// A lower bound on the total cost of jobs that share pools of cores. They come in the order of their releases.
///
/// Each limit has a price in each interval of time, and each job starts where its cost plus the price of what it takes
/// is least, as if it were alone. No schedule takes more than there is, so the sum of those figures, less the price of
/// all there is, is a bound at any prices. A subgradient ascent of about `steps` steps looks for the best. Throws
/// Cancelled.
double leastCostByPrices(std::span<const QueuedJob> jobs, int pools, std::int64_t steps, Progress& progress);

} // namespace cloudloom
