#include "engine/analysis/bounds.h"

namespace cloudloom {
namespace {

/// The best that a task could do on any of its VMs, each figure on its own.
struct Least {
    /// From start to finish.
    double seconds;
    /// MI for each of its cores.
    double length;
};

std::vector<Least> leastOfEach(const Problem& problem, const Eligibility& eligibility)
{
    std::vector<Least> least(problem.taskCount());
    for (int task = 0; task < problem.taskCount(); ++task) {
        const TaskDetails& details = problem.details(task);
        if (task > 0 && problem.task(task).entry == problem.task(task - 1).entry) {
            least[task] = least[task - 1];
        } else if (details.runtimes.empty() && (!problem.scenario().client || details.input + details.output == 0)) {
            least[task] = {problem.computeSeconds(task, eligibility.fastestVmOf(task)), problem.task(task).length};
        } else {
            // A task holds its cores while it sends and replies, so those seconds count as work.
            least[task] = {eligibility.leastOver(task, [&](int vm) { return problem.serviceSeconds(task, vm); }),
                           eligibility.leastOver(task, [&](int vm) {
                               const bool shared = problem.vm(vm).timeShared();
                               return (shared ? problem.computeSeconds(task, vm) : problem.serviceSeconds(task, vm)) *
                                      problem.vm(vm).mips;
                           })};
        }
    }
    return least;
}

double earliestBoot(const Problem& problem)
{
    double earliest = kInfinity;
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (problem.usable(vm))
            earliest = std::min(earliest, problem.vm(vm).spec->bootTime);
    }
    return earliest;
}

/// The critical path: each task on its best VM, with no queue and free transfers.
std::vector<double> earliestFinishes(const Problem& problem, const std::vector<Least>& least)
{
    const double boot = earliestBoot(problem);
    std::vector<double> finishes(problem.taskCount());
    for (const int task : problem.graph().topologicalOrder()) {
        double start = std::max(problem.task(task).arrival, boot);
        for (const Dependency& edge : problem.graph().incoming(task))
            start = std::max(start, finishes[edge.parent]);
        finishes[task] = start + least[task].seconds;
    }
    return finishes;
}

/// A number of equal cores, or of a task's equal shares of work.
struct Batch {
    double size;
    double count;

    bool operator>(const Batch& other) const { return std::tie(size, count) > std::tie(other.size, other.count); }
};

/// For every k, the k longest shares of work need at least their time on the k fastest cores, and all the work needs
/// its time on all cores. With preemption, and without edges or arrivals, this is the optimum.
double longestOnFastest(const Problem& problem, const std::vector<Least>& least)
{
    std::vector<Batch> cores;
    double coreCount = 0;
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (problem.usable(vm)) {
            cores.push_back({problem.vm(vm).mips, problem.vm(vm).capacity.cores});
            coreCount += cores.back().count;
        }
    }
    std::vector<Batch> shares;
    double allWork = 0;
    for (int task = 0; task < problem.taskCount(); ++task) {
        shares.push_back({least[task].length, static_cast<double>(problem.task(task).cores)});
        allWork += shares.back().size * shares.back().count;
    }
    std::sort(cores.begin(), cores.end(), std::greater());
    const auto needed = shares.begin() + static_cast<std::ptrdiff_t>(std::min<double>(coreCount, problem.taskCount()));
    std::nth_element(shares.begin(), needed, shares.end(), std::greater());
    std::sort(shares.begin(), needed, std::greater());

    // The ratio moves one way within a pair of batches, so only their ends need a look.
    double work = 0;
    double speed = 0;
    double bound = 0;
    auto core = cores.begin();
    for (auto share = shares.begin(); share != needed && core != cores.end();) {
        const double paired = std::min(share->count, core->count);
        work += paired * share->size;
        speed += paired * core->size;
        bound = std::max(bound, work / speed);
        share->count -= paired;
        core->count -= paired;
        share += share->count == 0;
        core += core->count == 0;
    }
    return std::max(bound, allWork / speed);
}

/// The tasks that cannot start before some time still have all their work to do after it.
double workAfterRelease(const Problem& problem, const std::vector<Least>& least, const std::vector<double>& finishes)
{
    double cores = 0;
    double speed = 0;
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        cores += problem.usable(vm) ? problem.vm(vm).capacity.cores : 0;
        speed += problem.usable(vm) ? problem.vm(vm).capacity.cores * problem.vm(vm).mips : 0;
    }
    std::vector<std::pair<double, int>> releases;
    releases.reserve(least.size());
    for (int task = 0; task < problem.taskCount(); ++task)
        releases.emplace_back(problem.graph().incoming(task).empty() ? problem.task(task).arrival
                                                                     : finishes[task] - least[task].seconds,
                              task);
    if (!std::ranges::is_sorted(releases))
        std::ranges::stable_sort(releases);
    double work = 0;
    double coreSeconds = 0;
    double bound = 0;
    for (auto release = releases.rbegin(); release != releases.rend(); ++release) {
        const Least& task = least[release->second];
        work += task.length * problem.task(release->second).cores;
        if (!problem.traits().timeSharing)
            coreSeconds += task.seconds * problem.task(release->second).cores;
        bound = std::max(bound, release->first + std::max(work / speed, coreSeconds / cores));
    }
    return bound;
}

/// Each task pays at least its own cost and the lease of the cores that it computes on.
void boundCosts(const Problem& problem, const Eligibility& eligibility, Outcome& best)
{
    const bool leases = std::ranges::any_of(problem.scenario().vms, [](const Vm& vm) { return vm.pricePerHour > 0; });
    for (int task = 0; task < problem.taskCount(); ++task) {
        if (!leases && problem.needs(task).costs.empty())
            continue;
        const double cost = eligibility.leastOver(task, [&](int vm) {
            const Vm& spec = *problem.vm(vm).spec;
            return problem.taskCost(task, vm) +
                   problem.computeSeconds(task, vm) * problem.task(task).cores / spec.cores * spec.pricePerHour / 3600;
        });
        best.cost += cost;
        best.maxVmCost = std::max(best.maxVmCost, cost);
    }
    best.maxVmCost = std::max(best.maxVmCost, best.cost / problem.vmCount());
}

/// Some host is on throughout, and the work is done on the most frugal one.
double boundEnergy(const Problem& problem, double makespan)
{
    double baseWatts = kInfinity;
    double joulesPerMi = kInfinity;
    for (const HostInfo& host : problem.platform().hosts()) {
        baseWatts = std::min({baseWatts, host.spec->idleWatts, host.spec->busyWatts});
        joulesPerMi =
            std::min(joulesPerMi, std::max(host.spec->busyWatts - host.spec->idleWatts, 0.0) / host.totalMips());
    }
    double work = 0;
    for (int task = 0; task < problem.taskCount(); ++task)
        work += problem.needs(task).runtimes.empty() ? problem.task(task).length * problem.task(task).cores : 0;
    return problem.platform().hosts().empty() ? 0 : baseWatts * makespan + joulesPerMi * work;
}

} // namespace

Outcome bestConceivable(const Problem& problem, const Eligibility& eligibility)
{
    const std::vector<Least> least = leastOfEach(problem, eligibility);
    const std::vector<double> finishes = earliestFinishes(problem, least);
    Outcome best{.resourceUse = 1};
    best.makespan = std::max({std::ranges::max(finishes), earliestBoot(problem) + longestOnFastest(problem, least),
                              workAfterRelease(problem, least, finishes)});
    for (int task = 0; task < problem.taskCount(); ++task)
        best.meanResponse += finishes[task] - problem.task(task).arrival;
    best.meanResponse /= problem.taskCount();
    boundCosts(problem, eligibility, best);
    best.energy = boundEnergy(problem, best.makespan);
    return best;
}

} // namespace cloudloom
