#include "engine/bounds/queue_bounds.h"

#include "engine/bounds/core_prices.h"
#include "engine/bounds/loads.h"

#include <numeric>

namespace cloudloom {
namespace {

/// VMs of about the same speed, whose cores are counted together.
struct CorePool {
    /// A task of c cores counts as floor(c / width) in a limit, and a VM has room for floor(its cores / width).
    std::array<int, kPoolLimits> widths{1};
    std::array<double, kPoolLimits> room{};
};

struct CorePools {
    std::vector<CorePool> pools;
    /// By VM.
    std::vector<int> poolOf;
};

CorePools poolsBySpeed(const BestCase& bestCase, int most)
{
    const Problem& problem = bestCase.problem();
    // Run times from a table may differ between VMs of one speed.
    const auto keyOf = [&](int vm) {
        return std::pair(problem.vm(vm).mips, problem.uses(Feature::RuntimeTables) ? vm : 0);
    };
    std::vector<std::pair<double, int>> keys;
    keys.reserve(bestCase.vms().size());
    for (const int vm : bestCase.vms())
        keys.push_back(keyOf(vm));
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    const std::int64_t count = std::min<std::int64_t>(most, std::ssize(keys));
    CorePools all{std::vector<CorePool>(count), std::vector<int>(problem.vmCount(), kNone)};
    for (const int vm : bestCase.vms()) {
        all.poolOf[vm] =
            static_cast<int>((std::ranges::lower_bound(keys, keyOf(vm)) - keys.begin()) * count / std::ssize(keys));
        // The narrowest of which only two, and only one, fit the pool's largest VM.
        std::array<int, kPoolLimits>& widths = all.pools[all.poolOf[vm]].widths;
        const int cores = static_cast<int>(problem.vm(vm).capacity.cores);
        widths = {1, std::max(widths[1], cores / 3 + 1), std::max(widths[2], cores / 2 + 1)};
    }
    for (const int vm : bestCase.vms()) {
        CorePool& pool = all.pools[all.poolOf[vm]];
        for (int limit = 0; limit < kPoolLimits; ++limit)
            pool.room[limit] += bestCase.atOnce(vm) * std::floor(problem.vm(vm).capacity.cores / pool.widths[limit]);
    }
    return all;
}

std::array<double, kPoolLimits> demandsOn(const CorePool& pool, int cores)
{
    std::array<double, kPoolLimits> demands{};
    for (int limit = 0; limit < kPoolLimits && (limit == 0 || pool.widths[limit] > pool.widths[limit - 1]); ++limit) {
        const int count = cores / pool.widths[limit];
        demands[limit] = count / pool.room[limit];
    }
    return demands;
}

/// For each task, the least and the most seconds on the pool's VMs. The least is infinite if it fits none.
std::vector<std::pair<double, double>> secondsInPool(const BestCase& bestCase, const CorePools& all, int pool,
                                                     bool withMost)
{
    const auto least = [&](double sign) {
        return bestCase.leastOfEach([&](int task, int vm) {
            return all.poolOf[vm] == pool ? sign * bestCase.problem().serviceSeconds(task, vm) : kInfinity;
        });
    };
    const std::vector<double> shortest = least(1);
    const std::vector<double> longest = withMost ? least(-1) : shortest;
    std::vector<std::pair<double, double>> seconds(shortest.size());
    for (std::size_t task = 0; task < seconds.size(); ++task)
        seconds[task] = {shortest[task], std::abs(longest[task])};
    return seconds;
}

} // namespace

double leastMeanByQueueing(const BestCase& bestCase, const Paths& paths, QueueFigure figure)
{
    const Problem& problem = bestCase.problem();
    const int tasks = problem.taskCount();
    constexpr int mostOptions = 1'000'000;
    constexpr int mostPools = 8;
    const bool slowdown = figure == QueueFigure::BoundedSlowdown;
    if (problem.uses(Feature::TimeSharing) || (figure != QueueFigure::Response && problem.graph().hasEdges()) ||
        (slowdown && problem.movesData()) || tasks > mostOptions)
        return 0;
    const CorePools all = poolsBySpeed(bestCase, std::min(mostPools, mostOptions / tasks));
    const int pools = static_cast<int>(all.pools.size());
    std::vector<std::vector<std::pair<double, double>>> seconds;
    seconds.reserve(pools);
    for (int pool = 0; pool < pools; ++pool)
        seconds.push_back(secondsInPool(bestCase, all, pool, slowdown));

    // A head may count the fetching of data, which is no part of the wait.
    const auto releaseOf = [&](int task) {
        return figure == QueueFigure::Response ? paths.heads[task]
                                               : std::max(problem.task(task).arrival, bestCase.earliestBoot());
    };
    std::vector<int> order(tasks);
    std::iota(order.begin(), order.end(), 0);
    if (!std::ranges::is_sorted(order, {}, releaseOf))
        std::ranges::stable_sort(order, {}, releaseOf);
    // Events that tie happen in one instant, so a task may start and end early by a few times the tolerance.
    double horizon = releaseOf(order.back());
    for (int task = 0; task < tasks; ++task)
        horizon += bestCase.leastSeconds(task);
    const double drift = 16 * kTolerance * horizon;

    std::vector<PoolOption> options;
    options.reserve(static_cast<std::size_t>(tasks) * pools);
    std::vector<QueuedJob> jobs;
    jobs.reserve(tasks);
    for (const int task : order) {
        const std::size_t first = options.size();
        const double release = releaseOf(task) - drift;
        const double wait = release - problem.task(task).arrival;
        for (int pool = 0; pool < pools; ++pool) {
            if (seconds[pool][task].first == kInfinity)
                continue;
            const double least = std::max(seconds[pool][task].first - drift, 0.0);
            PoolOption option{pool, least, demandsOn(all.pools[pool], problem.task(task).cores), wait, 1};
            if (figure == QueueFigure::Response) {
                option.cost += least;
            } else if (slowdown) {
                option.costOfWaiting = 1 / std::max(seconds[pool][task].second + drift, 10.0);
                option.cost = std::min(least / 10.0, 1.0) + wait * option.costOfWaiting;
            }
            options.push_back(option);
        }
        const double unqueued = figure == QueueFigure::Response ? paths.finishes[task] - problem.task(task).arrival : 0;
        jobs.push_back({release, slowdown ? 1 : unqueued, std::span(options).subspan(first)});
    }
    // A step takes about 8 ns.
    const std::int64_t steps = std::min(std::int64_t{3000} * tasks, 45'000'000 + std::int64_t{100} * tasks);
    return leastCostByPrices(jobs, pools, steps, bestCase.progress()) / tasks;
}

} // namespace cloudloom
