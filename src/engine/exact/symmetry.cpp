#include "engine/exact/symmetry.h"

namespace cloudloom {
namespace {

bool areTwinVms(const Problem& problem, int a, int b)
{
    const auto terms = [&](int vm) {
        const Vm& spec = *problem.vm(vm).spec;
        return std::tuple(spec.mips, problem.vm(vm).capacity, spec.sharing, spec.pricePerHour, spec.billingPeriod,
                          spec.bootTime, problem.vm(vm).type, spec.onDemand);
    };
    const auto way = [&](int from, int to) {
        const Route route = problem.route(from, to);
        return std::tuple(route.bandwidth, route.latency, route.pricePerMB);
    };
    bool same = terms(a) == terms(b) &&
                (!problem.uses(Feature::ClientSite) || problem.datacenterOf(a) == problem.datacenterOf(b));
    for (int task = 0; same && task < problem.taskCount(); ++task)
        same = problem.fits(task, a) == problem.fits(task, b) &&
               problem.taskCost(task, a) == problem.taskCost(task, b) &&
               problem.computeSeconds(task, a) == problem.computeSeconds(task, b);
    for (int vm = 0; same && vm < problem.vmCount(); ++vm)
        same = vm == a || vm == b || way(a, vm) == way(b, vm);
    return same;
}

} // namespace

std::vector<int> twinVms(const Problem& problem, bool hostsMatter)
{
    const std::vector<int>& hostOf = problem.placement().hostOf();
    std::vector<int> twins(problem.vmCount(), kNone);
    for (int vm = 0; vm < problem.vmCount() && problem.usesOnly(kTwinsUnder); ++vm) {
        for (int earlier = vm - 1; earlier >= 0 && twins[vm] == kNone; --earlier) {
            if ((!hostsMatter || hostOf[earlier] == hostOf[vm]) && areTwinVms(problem, earlier, vm))
                twins[vm] = earlier;
        }
    }
    return twins;
}

bool areTwinTasks(const Problem& problem, int task, int other)
{
    const auto terms = [&](int t) {
        return std::tuple(problem.task(t).length, problem.task(t).arrival, problem.task(t).cores);
    };
    const auto from = [](const Dependency& edge) { return std::pair(edge.parent, edge.size); };
    const auto to = [](const Dependency& edge) { return std::pair(edge.child, edge.size); };
    const TaskGraph& graph = problem.graph();
    return problem.usesOnly(kTwinsUnder) && terms(task) == terms(other) &&
           problem.details(task) == problem.details(other) &&
           std::ranges::equal(graph.incoming(task), graph.incoming(other), {}, from, from) &&
           std::ranges::equal(graph.outgoing(task), graph.outgoing(other), {}, to, to);
}

std::vector<BranchingTask> branchingOrder(const BestCase& bestCase,
                                          const std::function<double(const Dependency&)>& transferSeconds)
{
    const Problem& problem = bestCase.problem();
    std::vector<double> lightness(problem.taskCount());
    for (int task = 0; task < problem.taskCount(); ++task)
        lightness[task] = -bestCase.leastSeconds(task) * problem.task(task).cores;
    for (const Dependency& edge : problem.graph().edges()) {
        lightness[edge.parent] -= transferSeconds(edge) / 4;
        lightness[edge.child] -= transferSeconds(edge) / 4;
    }
    std::vector<BranchingTask> order;
    for (const int task : sortedIndexes(lightness)) {
        int twin = kNone;
        for (const BranchingTask& earlier : order)
            twin = areTwinTasks(problem, earlier.task, task) ? earlier.task : twin;
        order.push_back({task, twin});
    }
    return order;
}

} // namespace cloudloom
