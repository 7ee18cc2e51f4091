#include "engine/algorithms/algorithm.h"
#include "engine/analysis/ranks.h"
#include "engine/planning/clusters.h"
#include "engine/planning/list_scheduling.h"
#include "engine/planning/partition.h"
#include "engine/search/assignments.h"
#include "engine/search/search.h"

namespace cloudloom {
namespace {

/// Plans within each cluster in turn, and keeps the plan that is best by the objective.
Answer planInBestCluster(Context& context, const std::function<Plan(const Cluster&)>& planIn)
{
    const std::vector<Cluster> clusters = capableClusters(context.problem, context.eligibility);
    Evaluator evaluator(context.problem, context.objective);
    Candidate best;
    const Cluster* chosen = nullptr;
    for (const Cluster& cluster : clusters) {
        Candidate candidate{planIn(cluster)};
        if (clusters.size() > 1)
            candidate.score = context.objective.score(evaluator.evaluate(candidate.plan, context.progress));
        if (!chosen || candidate.score.beats(best.score)) {
            best = std::move(candidate);
            chosen = &cluster;
        }
    }
    Answer answer(std::move(best.plan));
    answer.notes = clusterNotes(*chosen);
    return answer;
}

/// Puts cores, RAM, disk and bandwidth on one scale: each as a share of the largest limited capacity of its kind.
class ResourceScale {
public:
    explicit ResourceScale(const Problem& problem)
    {
        for (const VmInfo& vm : problem.platform().vms()) {
            for (const auto kind : kResourceKinds) {
                if (vm.capacity.*kind != kInfinity)
                    m_largest.*kind = std::max(m_largest.*kind, vm.capacity.*kind);
            }
        }
    }

    double sizeOf(const Resources& amount) const
    {
        double size = 0;
        for (const auto kind : kResourceKinds)
            size += m_largest.*kind > 0 ? std::min(amount.*kind / m_largest.*kind, 1.0) : 0;
        return size;
    }

private:
    Resources m_largest;
};

Answer solveBestFit(Context& context)
{
    const Problem& problem = context.problem;
    const ResourceScale scale(problem);
    std::vector<double> sizes(problem.taskCount());
    for (int task = 0; task < problem.taskCount(); ++task)
        sizes[task] = scale.sizeOf(problem.demand(task));
    const std::vector<int> order = problem.graph().orderBy(sizes);
    return planInBestCluster(context, [&](const Cluster& cluster) {
        return planInOrder(
            {problem, Insertion::AtEnd}, order, context.progress, [&](const PlanBuilder& builder, int task) {
                Slot best;
                double leastRoom = kInfinity;
                for (const int vm : cluster.vmsOf(task)) {
                    const Slot slot = builder.slotOn(task, vm);
                    const double room =
                        scale.sizeOf(problem.vm(vm).capacity - builder.heldAt(vm, slot.start) - problem.demand(task));
                    if (nearlyEqual(slot.start, best.start) ? clearlyLess(room, leastRoom) : slot.start < best.start) {
                        best = slot;
                        leastRoom = room;
                    }
                }
                return best;
            });
    });
}

std::vector<int> assignByCut(const Context& context, const Cluster& cluster, const std::vector<double>& work)
{
    const Problem& problem = context.problem;
    std::vector<int> vms = cluster.vms();
    std::ranges::stable_sort(vms, std::greater(), [&](int vm) { return problem.vm(vm).totalMips(); });
    std::vector<double> powers(vms.size());
    std::ranges::transform(vms, powers.begin(), [&](int vm) { return problem.vm(vm).totalMips(); });

    std::vector<int> vmOf = partitionGraph(problem.graph(), work, powers, context.progress);
    std::map<int, double> loads;
    std::vector<int> misfits;
    for (int task = 0; task < problem.taskCount(); ++task) {
        vmOf[task] = vms[vmOf[task]];
        if (problem.fits(task, vmOf[task]))
            loads[vmOf[task]] += work[task];
        else
            misfits.push_back(task);
    }
    for (const int task : misfits) {
        vmOf[task] = vmWithLeast(cluster.vmsOf(task),
                                 [&](int vm) { return (loads[vm] + work[task]) / problem.vm(vm).totalMips(); });
        loads[vmOf[task]] += work[task];
    }
    return vmOf;
}

Answer solveGraphCut(Context& context)
{
    const Problem& problem = context.problem;
    std::vector<double> work(problem.taskCount());
    for (int task = 0; task < problem.taskCount(); ++task)
        work[task] = nominalSeconds(problem, context.eligibility, task) * problem.task(task).cores;
    const TaskOrder order = Assignments(problem, context.eligibility, context.progress).order();
    return planInBestCluster(context,
                             [&](const Cluster& cluster) { return Plan{assignByCut(context, cluster, work), order}; });
}

} // namespace

Algorithm bestFitAlgorithm()
{
    return {
        .id = "best-fit",
        .name = Text::tr("Best fit"),
        .family = Family::Placement,
        .kind = AlgorithmKind::Planner,
        .summary = Text::tr(
            "Packs the tasks into one cluster. It takes the largest demand first, and chooses the VM with the least "
            "room left over. It is good for tasks that reserve RAM, disk and bandwidth. It ignores their lengths."),
        .source = "A baseline of Zhu 2016, as we define it",
        .obstacle = lackOfCluster,
        .solve = solveBestFit};
}

Algorithm graphCutAlgorithm()
{
    return {.id = "graph-cut",
            .name = Text::tr("Graph cut"),
            .family = Family::Placement,
            .kind = AlgorithmKind::Planner,
            .summary = Text::tr(
                "Divides the task graph among the VMs of one cluster in proportion to their speed, so that little data "
                "moves between VMs. It is good for workflows in which transfers matter more than waiting."),
            .source = "A baseline of Zhu 2016, as we define it; METIS by Karypis and Kumar 1998",
            .obstacle = lackOfCluster,
            .solve = solveGraphCut};
}

} // namespace cloudloom
