#include "engine/bounds/paths.h"

#include "engine/bounds/dataset_floors.h"
#include "engine/prediction/predictor.h"

namespace cloudloom {
namespace {

/// When each task could start on each VM. Backwards, it runs from the end of the workflow against the edges.
///
/// A parent either runs elsewhere, and its data has to travel, or on the same VM, where it takes its turn with the
/// other parents that do. Pulling data is never faster than pushing it, so this holds for both.
///
/// The time in which a task pulls its edges' data or waits for datasets counts as before its start here.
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
        const DatasetFloors datasets(bestCase);
        const bool pulled = !backwards && m_problem.uses(Feature::PulledData);
        for (const int task : order) {
            bestCase.progress().report(0);
            for (const int vm : bestCase.eligibility().vmsOf(task)) {
                if (!used[vm])
                    continue;
                m_parents.clear();
                for (const Dependency& edge :
                     backwards ? m_problem.graph().outgoing(task) : m_problem.graph().incoming(task))
                    addParent(backwards ? edge.child : edge.parent, vm, edge.size, routes[vm]);
                const double release = backwards ? 0 : std::max(m_problem.task(task).arrival, upFrom(m_problem, vm));
                double start = std::max(release, allParentsDone(vm));
                if (pulled)
                    start = std::max(start, allPulled(vm, release));
                if (m_problem.uses(Feature::Contention))
                    start = std::max(start, allThroughLink(vm, pulled));
                if (!backwards && !m_problem.needs(task).reads.empty())
                    start = std::max(start + datasets.ownSeconds(task, vm),
                                     datasets.allThere(task, vm) - m_problem.inputSeconds(task, vm));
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
        /// Its earliest finish on another VM.
        double elsewhere;
        double size;
        double transfer;

        double fromElsewhere() const { return elsewhere + transfer; }
    };

    /// The parents that run on the VM itself.
    struct LocalParents {
        double firstStart = kInfinity;
        double load = 0;
        double done = 0;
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

    void addParent(int parent, int vm, double size, const Route& route)
    {
        const Fastest& fastest = m_fastest[parent];
        m_parents.push_back({parent, fastest.vm == vm ? fastest.second : fastest.first, size, route.seconds(size)});
    }

    void addLocal(LocalParents& local, int parent, int vm) const
    {
        const double start = on(parent, vm);
        local.firstStart = std::min(local.firstStart, start);
        local.load += m_bestCase.shareSeconds(parent, vm);
        local.done =
            std::max({local.done, start + m_problem.serviceSeconds(parent, vm), local.firstStart + local.load});
    }

    void sortParentsByFalling(auto&& key)
    {
        std::ranges::sort(m_parents, std::greater(), [&](const Parent& p) { return std::pair(key(p), p.task); });
    }

    /// The parents worth having on the VM are those whose data would come last.
    double allParentsDone(int vm)
    {
        sortParentsByFalling([](const Parent& parent) { return parent.fromElsewhere(); });
        double best = kInfinity;
        LocalParents local;
        for (const Parent& parent : m_parents) {
            best = std::min(best, std::max(local.done, parent.fromElsewhere()));
            addLocal(local, parent.task, vm);
            if (local.done >= best)
                break;
        }
        return std::min(best, local.done);
    }

    double lastFinishAnywhere() const
    {
        double last = 0;
        for (const Parent& parent : m_parents)
            last = std::max(last, m_fastest[parent.task].first);
        return last;
    }

    /// Pulling begins once all parents have finished, and lasts at least as long as its longest transfer. Any parent
    /// with a longer one runs on the VM.
    double allPulled(int vm, double release)
    {
        sortParentsByFalling([](const Parent& parent) { return parent.transfer; });
        double best = kInfinity;
        LocalParents local{.done = std::max(release, lastFinishAnywhere())};
        for (const Parent& parent : m_parents) {
            best = std::min(best, std::max(local.done, parent.elsewhere) + parent.transfer);
            addLocal(local, parent.task, vm);
        }
        return std::min(best, local.done);
    }

    /// Under contention, each parent takes time either of the VM's cores or of its link. If parents could be split
    /// between the two, the cores would take those with the most data for their work, until both end together.
    double allThroughLink(int vm, bool pulled)
    {
        const double bandwidth = m_problem.vm(vm).capacity.bandwidth;
        if (m_parents.size() < 2 || bandwidth == kInfinity)
            return 0;
        const auto workOf = [&](const Parent& parent) { return m_bestCase.shareSeconds(parent.task, vm); };
        sortParentsByFalling([&](const Parent& parent) { return parent.size > 0 ? parent.size / workOf(parent) : 0; });
        LocalParents all;
        double firstSent = kInfinity;
        double sending = 0;
        for (const Parent& parent : m_parents) {
            addLocal(all, parent.task, vm);
            firstSent = std::min(firstSent, parent.elsewhere);
            sending += parent.size / bandwidth;
        }
        double link = std::max(firstSent, pulled ? lastFinishAnywhere() : 0) + sending;
        double cores = all.firstStart;
        const double undivided = std::min(link, all.done);
        for (auto parent = m_parents.begin(); parent != m_parents.end() && cores < undivided; ++parent) {
            const double work = workOf(*parent);
            const double relief = parent->size / bandwidth;
            if (cores + work >= link - relief)
                return std::min(undivided, link > cores ? cores + (link - cores) * work / (work + relief) : cores);
            cores += work;
            link -= relief;
        }
        return std::min(undivided, link);
    }

    const BestCase& m_bestCase;
    const Problem& m_problem;
    std::vector<double> m_starts;
    std::vector<Fastest> m_fastest;
    std::vector<Parent> m_parents;
};

void traceOnEachVm(const BestCase& bestCase, const std::vector<int>& order, Paths& paths)
{
    const std::vector<Route> routes = bestCase.bestRoutes();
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
    const std::vector<Route> routes = bestCase.bestRoutes();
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
    const bool vmsMatter =
        problem.graph().hasEdges() || problem.uses(Feature::BootTimes) || problem.uses(Feature::Datasets);
    if (vmsMatter && cellsToTrace(problem) <= kMostBoundCells)
        traceOnEachVm(bestCase, order, paths);
    else
        traceOnBestVms(bestCase, order, paths);
    return paths;
}

} // namespace cloudloom
