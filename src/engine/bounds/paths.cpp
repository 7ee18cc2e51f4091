#include "engine/bounds/paths.h"

namespace cloudloom {
namespace {

/// For each VM, a route that is no worse than any that joins it to another.
std::vector<Route> bestRoutes(const Optimist& optimist)
{
    constexpr std::size_t mostVmsToPair = 500;
    std::vector<Route> routes(optimist.problem().vmCount());
    for (const int vm : optimist.vms()) {
        Route& best = routes[vm] = {optimist.problem().vm(vm).capacity.bandwidth};
        if (optimist.vms().size() == 1 || optimist.vms().size() > mostVmsToPair)
            continue;
        best = {0, kInfinity};
        for (const int other : optimist.vms()) {
            if (const Route route = optimist.route(other, vm); other != vm)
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
    EarliestStarts(const Optimist& optimist, std::span<const Route> routes, std::vector<int> order, bool backwards)
        : m_optimist(optimist),
          m_problem(optimist.problem()),
          m_starts(order.size() * m_problem.vmCount(), kInfinity),
          m_fastest(order.size())
    {
        if (backwards)
            std::ranges::reverse(order);
        for (const int task : order) {
            optimist.progress().report(0);
            for (const int vm : optimist.eligibility().vmsOf(task)) {
                m_parents.clear();
                for (const Dependency& edge :
                     backwards ? m_problem.graph().outgoing(task) : m_problem.graph().incoming(task))
                    addParent(backwards ? edge.child : edge.parent, vm, routes[vm].seconds(edge.size));
                const double release = std::max(m_problem.task(task).arrival, m_problem.vm(vm).spec->bootTime);
                const double start = std::max(backwards ? 0 : release, allParentsDone(vm));
                m_starts[cell(task, vm)] = start;
                m_fastest[task].add(vm, start + m_problem.serviceSeconds(task, vm));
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
            load += m_optimist.shareSeconds(parent.task, vm);
            here = std::max({here, start + m_problem.serviceSeconds(parent.task, vm), firstStart + load});
            if (here >= best)
                break;
        }
        return std::min(best, here);
    }

    const Optimist& m_optimist;
    const Problem& m_problem;
    std::vector<double> m_starts;
    std::vector<Fastest> m_fastest;
    std::vector<Parent> m_parents;
};

void traceOnEachVm(const Optimist& optimist, const std::vector<int>& order, Paths& paths)
{
    const std::vector<Route> routes = bestRoutes(optimist);
    const EarliestStarts heads(optimist, routes, order, false);
    const EarliestStarts tails(optimist, routes, order, true);
    for (const int task : order) {
        const auto least = [&](auto value) { return optimist.eligibility().leastOver(task, value); };
        const auto finish = [&](int vm) { return heads.on(task, vm) + optimist.problem().serviceSeconds(task, vm); };
        paths.heads[task] = least([&](int vm) { return heads.on(task, vm); });
        paths.tails[task] = least([&](int vm) { return tails.on(task, vm); });
        paths.finishes[task] = least(finish);
        paths.makespan = std::max(paths.makespan, least([&](int vm) { return finish(vm) + tails.on(task, vm); }));
    }
}

/// Each task on its best VM, with free transfers.
void traceOnBestVms(const Optimist& optimist, const std::vector<int>& order, Paths& paths)
{
    const TaskGraph& graph = optimist.problem().graph();
    for (const int task : order) {
        double& head = paths.heads[task] = std::max(optimist.problem().task(task).arrival, optimist.earliestBoot());
        for (const Dependency& edge : graph.incoming(task))
            head = std::max(head, paths.finishes[edge.parent]);
        paths.finishes[task] = head + optimist.leastSeconds(task);
        paths.makespan = std::max(paths.makespan, paths.finishes[task]);
    }
    for (auto task = order.rbegin(); task != order.rend(); ++task) {
        for (const Dependency& edge : graph.outgoing(*task))
            paths.tails[*task] =
                std::max(paths.tails[*task], optimist.leastSeconds(edge.child) + paths.tails[edge.child]);
    }
}

} // namespace

Paths longestPaths(const Optimist& optimist)
{
    const Problem& problem = optimist.problem();
    const std::vector<int> order = problem.graph().topologicalOrder();
    Paths paths;
    paths.heads = paths.tails = paths.finishes = std::vector<double>(order.size());
    const bool vmsMatter = problem.graph().hasEdges() || problem.traits().bootTimes;
    if (vmsMatter && (std::ssize(order) + std::ssize(problem.graph().edges())) * problem.vmCount() <= kMostBoundCells)
        traceOnEachVm(optimist, order, paths);
    else
        traceOnBestVms(optimist, order, paths);
    return paths;
}

} // namespace cloudloom
