#include "engine/bounds/paths.h"

#include "engine/prediction/predictor.h"

namespace cloudloom {
namespace {

/// For each VM, a route that is no worse than any that joins it to another.
std::vector<Route> bestRoutes(const BestCase& bestCase)
{
    constexpr std::size_t mostVmsToPair = 500;
    std::vector<Route> routes(bestCase.problem().vmCount());
    for (const int vm : bestCase.vms()) {
        Route& best = routes[vm] = {bestCase.problem().vm(vm).capacity.bandwidth};
        const bool several = bestCase.atOnce(vm) > 1;
        if ((bestCase.vms().size() == 1 && !several) || bestCase.vms().size() > mostVmsToPair)
            continue;
        best = several ? bestCase.routeWithinType(vm) : Route{0, kInfinity};
        for (const int other : bestCase.vms()) {
            if (const Route route = bestCase.route(other, vm); other != vm)
                best = {std::max(best.bandwidth, route.bandwidth), std::min(best.latency, route.latency)};
        }
    }
    return routes;
}

/// When each task could start on each VM. Backwards, it runs from the end of the workflow against the edges.
///
/// A parent either runs elsewhere, and its data has to travel, or on the same VM, where it takes its turn with the
/// other parents that do. Pulling data is never faster than pushing it, so this holds for both.
class EarliestStarts {
public:
    EarliestStarts(const BestCase& bestCase, std::span<const Route> routes, const std::vector<bool>& used,
                   std::vector<int> order, bool backwards)
        : m_bestCase(bestCase),
          m_problem(bestCase.problem()),
          m_starts(order.size() * m_problem.vmCount(), kInfinity),
          m_fastest(order.size())
    {
        if (backwards)
            std::ranges::reverse(order);
        for (const int task : order) {
            bestCase.progress().report(0);
            for (const int vm : bestCase.eligibility().vmsOf(task)) {
                if (!used[vm])
                    continue;
                m_parents.clear();
                for (const Dependency& edge :
                     backwards ? m_problem.graph().outgoing(task) : m_problem.graph().incoming(task))
                    addParent(backwards ? edge.child : edge.parent, vm, routes[vm].seconds(edge.size));
                const double release = std::max(m_problem.task(task).arrival, upFrom(m_problem, vm));
                const double start = std::max(backwards ? 0 : release, allParentsDone(vm));
                m_starts[cell(task, vm)] = start;
                const double finish = start + m_problem.serviceSeconds(task, vm);
                m_fastest[task].add(vm, finish);
                // Another VM of the type is as fast.
                if (bestCase.atOnce(vm) > 1)
                    m_fastest[task].add(vm, finish);
            }
        }
    }

    double on(int task, int vm) const { return m_starts[cell(task, vm)]; }

private:
    struct Parent {
        int task;
        double fromElsewhere;
    };

    /// A task's two earliest finishes.
    struct Fastest {
        int vm = kNone;
        double first = kInfinity;
        double second = kInfinity;

        void add(int other, double finish)
        {
            *this = finish < first ? Fastest{other, finish, first} : Fastest{vm, first, std::min(second, finish)};
        }
    };

    std::size_t cell(int task, int vm) const { return static_cast<std::size_t>(task) * m_problem.vmCount() + vm; }

    void addParent(int parent, int vm, double transfer)
    {
        const Fastest& fastest = m_fastest[parent];
        m_parents.push_back({parent, (fastest.vm == vm ? fastest.second : fastest.first) + transfer});
    }

    /// The parents worth having on the VM are those whose data would come last.
    double allParentsDone(int vm)
    {
        std::ranges::sort(m_parents, std::greater(),
                          [](const Parent& p) { return std::pair(p.fromElsewhere, p.task); });
        double best = kInfinity;
        double here = 0;
        double firstStart = kInfinity;
        double load = 0;
        for (const Parent& parent : m_parents) {
            best = std::min(best, std::max(here, parent.fromElsewhere));
            const double start = on(parent.task, vm);
            firstStart = std::min(firstStart, start);
            load += m_bestCase.shareSeconds(parent.task, vm);
            here = std::max({here, start + m_problem.serviceSeconds(parent.task, vm), firstStart + load});
            if (here >= best)
                break;
        }
        return std::min(best, here);
    }

    const BestCase& m_bestCase;
    const Problem& m_problem;
    std::vector<double> m_starts;
    std::vector<Fastest> m_fastest;
    std::vector<Parent> m_parents;
};

void traceOnEachVm(const BestCase& bestCase, const std::vector<int>& order, Paths& paths)
{
    const std::vector<Route> routes = bestRoutes(bestCase);
    const std::vector<bool> all(bestCase.problem().vmCount(), true);
    const EarliestStarts heads(bestCase, routes, all, order, false);
    const EarliestStarts tails(bestCase, routes, all, order, true);
    for (const int task : order) {
        const auto least = [&](auto value) { return bestCase.eligibility().leastOver(task, value); };
        const auto finish = [&](int vm) { return heads.on(task, vm) + bestCase.problem().serviceSeconds(task, vm); };
        paths.heads[task] = least([&](int vm) { return heads.on(task, vm); });
        paths.tails[task] = least([&](int vm) { return tails.on(task, vm); });
        paths.finishes[task] = least(finish);
        paths.makespan = std::max(paths.makespan, least([&](int vm) { return finish(vm) + tails.on(task, vm); }));
    }
}

/// Each task on its best VM, with free transfers.
void traceOnBestVms(const BestCase& bestCase, const std::vector<int>& order, Paths& paths)
{
    const TaskGraph& graph = bestCase.problem().graph();
    for (const int task : order) {
        bestCase.progress().throwIfCancelled(task);
        const Timing timing = timingOfEdges(
            graph, task, bestCase.problem().task(task).arrival, EdgeData::Push,
            [&](int parent) { return paths.finishes[parent]; }, [](const Dependency&) { return 0.0; });
        paths.heads[task] = timing.startIfFreeFrom(bestCase.earliestBoot());
        paths.finishes[task] = paths.heads[task] + bestCase.leastSeconds(task);
        paths.makespan = std::max(paths.makespan, paths.finishes[task]);
    }
    for (auto task = order.rbegin(); task != order.rend(); ++task) {
        bestCase.progress().throwIfCancelled(*task);
        for (const Dependency& edge : graph.outgoing(*task))
            paths.tails[*task] =
                std::max(paths.tails[*task], bestCase.leastSeconds(edge.child) + paths.tails[edge.child]);
    }
}

} // namespace

std::int64_t cellsToTrace(const Problem& problem)
{
    return (problem.taskCount() + std::ssize(problem.graph().edges())) * problem.vmCount();
}

void forHeadsAndTails(const BestCase& bestCase, const std::vector<bool>& used,
                      const std::function<void(int, int, double, double)>& visit)
{
    const std::vector<int> order = bestCase.problem().graph().topologicalOrder(bestCase.progress());
    const std::vector<Route> routes = bestRoutes(bestCase);
    const EarliestStarts heads(bestCase, routes, used, order, false);
    const EarliestStarts tails(bestCase, routes, used, order, true);
    for (const int task : order) {
        for (const int vm : bestCase.eligibility().vmsOf(task))
            visit(task, vm, heads.on(task, vm), tails.on(task, vm));
    }
}

Paths longestPaths(const BestCase& bestCase)
{
    const Problem& problem = bestCase.problem();
    const std::vector<int> order = problem.graph().topologicalOrder(bestCase.progress());
    Paths paths;
    paths.heads = paths.tails = paths.finishes = std::vector<double>(order.size());
    const bool vmsMatter = problem.graph().hasEdges() || problem.uses(Feature::BootTimes);
    if (vmsMatter && cellsToTrace(problem) <= kMostBoundCells)
        traceOnEachVm(bestCase, order, paths);
    else
        traceOnBestVms(bestCase, order, paths);
    return paths;
}

} // namespace cloudloom
