#include "engine/bounds/loads.h"

#include <numeric>
#include <queue>

namespace cloudloom {
namespace {

/// A number of equal cores, or of a task's equal shares of work.
struct Batch {
    double size;
    double count;

    bool operator>(const Batch& other) const { return std::tie(size, count) > std::tie(other.size, other.count); }
};

/// The fastest first.
std::vector<Batch> coreBatches(const BestCase& bestCase)
{
    std::vector<Batch> cores;
    for (const int vm : bestCase.vms()) {
        const VmInfo& info = bestCase.problem().vm(vm);
        cores.push_back({info.mips, info.capacity.cores * bestCase.atOnce(vm)});
    }
    std::sort(cores.begin(), cores.end(), std::greater());
    return cores;
}

double totalSpeed(const BestCase& bestCase)
{
    double speed = 0;
    for (const Batch& cores : coreBatches(bestCase))
        speed += cores.size * cores.count;
    // VMs that are leased may be more than the hosts hold at once.
    const Problem& problem = bestCase.problem();
    double ofHosts = problem.leases() && problem.uses(Feature::Hosts) ? 0 : kInfinity;
    for (const HostInfo& host : problem.platform().hosts())
        ofHosts += host.totalMips();
    return std::min(speed, ofHosts);
}

/// Of so many tasks, the longest first.
std::vector<Batch> longestShares(const BestCase& bestCase, int most)
{
    const Problem& problem = bestCase.problem();
    std::vector<Batch> shares;
    const auto keepLongest = [&] {
        const auto end = shares.begin() + std::min<std::ptrdiff_t>(most, std::ssize(shares));
        std::nth_element(shares.begin(), end, shares.end(), std::greater());
        shares.erase(end, shares.end());
    };
    for (int task = 0; task < problem.taskCount(); ++task) {
        shares.push_back({bestCase.leastLength(task), static_cast<double>(problem.task(task).cores)});
        // Now and then, since a trace has millions.
        if (std::ssize(shares) == 2 * std::int64_t{most})
            keepLongest();
    }
    keepLongest();
    std::sort(shares.begin(), shares.end(), std::greater());
    return shares;
}

/// For every k, the k longest shares of work need at least their time on the k fastest cores. With preemption, and
/// without edges or arrivals, this or the time of all work on all cores is the optimum.
double longestOnFastest(std::vector<Batch> shares, std::vector<Batch> cores)
{
    // The ratio moves one way within a pair of batches, so only their ends need a look.
    double work = 0;
    double speed = 0;
    double bound = 0;
    auto core = cores.begin();
    for (auto share = shares.begin(); share != shares.end() && core != cores.end();) {
        const double paired = std::min(share->count, core->count);
        work += paired * share->size;
        speed += paired * core->size;
        bound = std::max(bound, work / speed);
        share->count -= paired;
        core->count -= paired;
        share += share->count == 0;
        core += core->count == 0;
    }
    return bound;
}

/// The first turn on every space-shared core, the second, and so on, by when they end if each takes 1 MI.
class Turns {
public:
    explicit Turns(const std::vector<Batch>& cores)
    {
        for (const Batch& batch : cores)
            m_next.emplace(1 / batch.size, 1, batch.size, batch.count);
    }

    /// Takes so many more, and returns the end of the last.
    double take(double count)
    {
        for (m_left -= count; m_left < 0;) {
            const auto [end, number, mips, cores] = m_next.top();
            m_next.pop();
            m_next.emplace((number + 1) / mips, number + 1, mips, cores);
            m_end = end;
            m_left += cores;
        }
        return m_end;
    }

private:
    using Turn = std::tuple<double, double, double, double>;

    std::priority_queue<Turn, std::vector<Turn>, std::greater<>> m_next;
    double m_end = 0;
    double m_left = 0;
};

/// Tasks cannot be split: k shares, each as long as the k-th longest, need k turns.
double longestInTurns(const std::vector<Batch>& shares, const std::vector<Batch>& cores)
{
    Turns turns(cores);
    double taken = 0;
    double bound = 0;
    for (auto share = shares.begin(); share != shares.end() && taken < 1e6; taken += share++->count)
        bound = std::max(bound, share->size * turns.take(share->count));
    return bound;
}

std::vector<int> byRisingHead(const Paths& paths)
{
    std::vector<int> tasks(paths.heads.size());
    std::iota(tasks.begin(), tasks.end(), 0);
    if (!std::ranges::is_sorted(paths.heads))
        std::ranges::stable_sort(tasks, {}, [&](int task) { return paths.heads[task]; });
    return tasks;
}

/// What each task takes of one machine that is as fast as all cores together.
std::vector<double> secondsAtTotalSpeed(const BestCase& bestCase)
{
    const double speed = totalSpeed(bestCase);
    std::vector<double> seconds(bestCase.problem().taskCount());
    for (int task = 0; task < std::ssize(seconds); ++task)
        seconds[task] = bestCase.leastLength(task) * bestCase.problem().task(task).cores / speed;
    return seconds;
}

/// The sum of the finishes if that one machine always serves the shortest remainder, which is the least there is.
double finishesWhenShortestFirst(const BestCase& bestCase, const Paths& paths)
{
    const std::vector<double> seconds = secondsAtTotalSpeed(bestCase);
    std::priority_queue<double, std::vector<double>, std::greater<>> remainders;
    double now = 0;
    double sum = 0;
    const auto serveUntil = [&](double time) {
        while (!remainders.empty() && now < time) {
            bestCase.progress().report(0);
            now += remainders.top();
            remainders.pop();
            if (now > time)
                remainders.push(now - time);
            else
                sum += now;
        }
        now = time;
    };
    for (const int task : byRisingHead(paths)) {
        serveUntil(paths.heads[task]);
        remainders.push(seconds[task]);
    }
    serveUntil(kInfinity);
    return sum;
}

constexpr int kMostTasksToSort = 100'000;

} // namespace

std::optional<Prices> priceVms(const BestCase& bestCase, const std::function<double(int, int)>& size)
{
    const Problem& problem = bestCase.problem();
    const std::size_t vms = problem.vmCount();
    // Tasks may be split here, so those whose rows are in proportion share one.
    std::vector<int> rowOfList(bestCase.eligibility().lists().size(), kNone);
    std::vector<int> rowOf(problem.taskCount(), kNone);
    int rows = 0;
    for (int task = 0; task < problem.taskCount(); ++task) {
        const bool scales = bestCase.plain(task) && problem.needs(task).costs.empty();
        int& row = scales ? rowOfList[bestCase.eligibility().listOf(task)] : rowOf[task];
        if (row == kNone)
            row = task > 0 && problem.task(task).entry == problem.task(task - 1).entry ? rowOf[task - 1] : rows++;
        rowOf[task] = row;
    }
    if (rows * vms > kMostBoundCells || problem.taskCount() * vms > 5 * kMostBoundCells)
        return std::nullopt;
    std::vector<double> sizes(rows * vms, kInfinity);
    for (int task = 0; task < problem.taskCount(); ++task) {
        bestCase.progress().report(0);
        for (const int vm : bestCase.eligibility().vmsOf(task)) {
            double& cell = sizes[rowOf[task] * vms + vm];
            cell = (cell == kInfinity ? 0 : cell) + size(task, vm);
        }
    }
    return dualPrices(sizes, problem.vmCount(), bestCase.progress());
}

double workBetweenHeadsAndTails(const BestCase& bestCase, const Paths& paths, const std::vector<double>& seconds)
{
    std::vector<double> leastTails{0};
    if (std::ranges::max(paths.tails) > 0) {
        leastTails = paths.tails;
        std::ranges::sort(leastTails);
        leastTails.erase(std::unique(leastTails.begin(), leastTails.end()), leastTails.end());
    }
    const std::vector<int> tasks = byRisingHead(paths);
    const std::size_t stride = 1 + leastTails.size() * tasks.size() / kMostBoundCells;
    double bound = 0;
    for (std::size_t i = 0; i < leastTails.size(); i += stride) {
        bestCase.progress().report(0);
        double work = 0;
        double tail = kInfinity;
        for (auto task = tasks.rbegin(); task != tasks.rend(); ++task) {
            if (paths.tails[*task] < leastTails[i])
                continue;
            work += seconds[*task];
            tail = std::min(tail, paths.tails[*task]);
            bound = std::max(bound, paths.heads[*task] + work + tail);
        }
    }
    return bound;
}

double makespanByLoad(const BestCase& bestCase, const Paths& paths)
{
    const Problem& problem = bestCase.problem();
    const std::vector<Batch> cores = coreBatches(bestCase);
    const std::vector<Batch> shares = longestShares(bestCase, kMostTasksToSort);
    double bound = std::ranges::min(paths.heads) +
                   std::max(longestOnFastest(shares, cores),
                            problem.uses(Feature::TimeSharing) ? 0 : longestInTurns(shares, cores));
    bound = std::max(bound, workBetweenHeadsAndTails(bestCase, paths, secondsAtTotalSpeed(bestCase)));

    // Where VMs differ in speed alone, their speeds are the best prices.
    const bool unrelated = problem.uses(Feature::RuntimeTables) || problem.scenario().client ||
                           bestCase.eligibility().lists().size() > 1 ||
                           bestCase.eligibility().vmsOf(0).size() < bestCase.vms().size();
    const auto share = [&](int task, int vm) { return bestCase.shareSeconds(task, vm) / bestCase.atOnce(vm); };
    if (const auto prices = unrelated && problem.vmCount() > 1 ? priceVms(bestCase, share) : std::nullopt) {
        const auto priced = [&](int task, int vm) { return prices->ofMachine[vm] * share(task, vm); };
        bound = std::max(bound, workBetweenHeadsAndTails(bestCase, paths, bestCase.leastOfEach(priced)));
    }
    return bound;
}

double leastMeanResponse(const BestCase& bestCase, const Paths& paths)
{
    const Problem& problem = bestCase.problem();
    double arrivals = 0;
    double unqueued = 0;
    for (int task = 0; task < problem.taskCount(); ++task) {
        arrivals += problem.task(task).arrival;
        unqueued += paths.finishes[task] - problem.task(task).arrival;
    }
    double finishes = finishesWhenShortestFirst(bestCase, paths);
    if (!problem.uses(Feature::TimeSharing)) {
        // A task with i - 1 after it on its core delays i finishes, so the longest tasks take the cheapest such places.
        Turns turns(coreBatches(bestCase));
        double inTurns = problem.taskCount() * std::ranges::min(paths.heads);
        for (const Batch& share : longestShares(bestCase, kMostTasksToSort))
            inTurns += share.size * turns.take(1);
        finishes = std::max(finishes, inTurns);
    }
    // The difference of two large sums keeps their rounding errors.
    return std::max(unqueued, finishes - arrivals * (1 + 1e-10)) / problem.taskCount();
}

} // namespace cloudloom
