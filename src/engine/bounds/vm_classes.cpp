#include "engine/bounds/vm_classes.h"

#include "engine/bounds/costs.h"

namespace cloudloom {
namespace {

/// kNone for the VMs of the other classes.
std::vector<int> classOfEachVm(const Problem& problem, const ClassTables& tables, int count)
{
    std::vector<int> classOf(problem.vmCount(), kNone);
    for (int index = 0; index < count; ++index) {
        for (const int vm : tables.classes[index].vms)
            classOf[vm] = index;
    }
    return classOf;
}

} // namespace

std::vector<VmClass> vmClasses(const BestCase& bestCase)
{
    // Where tables give the times, equal terms do not make equal VMs.
    const bool tables = bestCase.problem().uses(Feature::RuntimeTables);
    std::map<std::tuple<int, double, Sharing, double, double, double, int>, std::size_t> known;
    std::vector<VmClass> classes;
    for (const int vm : bestCase.vms()) {
        const VmInfo& info = bestCase.problem().vm(vm);
        const Vm& spec = *info.spec;
        const auto [found, isNew] = known.try_emplace({spec.cores, spec.mips, spec.sharing, spec.pricePerHour,
                                                       spec.billingPeriod, spec.bootTime, tables ? info.entry : 0},
                                                      classes.size());
        if (isNew)
            classes.push_back({&spec});
        classes[found->second].vms.push_back(vm);
        classes[found->second].atOnce += bestCase.atOnce(vm);
    }
    return classes;
}

ClassTables tabulateClasses(const BestCase& bestCase)
{
    const Problem& problem = bestCase.problem();
    const std::vector<VmClass> classes = vmClasses(bestCase);
    std::vector<double> lessTime(classes.size());
    for (std::size_t index = 0; index < classes.size(); ++index) {
        bestCase.progress().report(0);
        for (int task = 0; task < problem.taskCount(); ++task)
            lessTime[index] -= problem.serviceSeconds(task, classes[index].vms.front());
    }
    ClassTables tables;
    for (const int index : sortedIndexes(lessTime))
        tables.classes.push_back(classes[index]);
    tables.figures.resize(problem.taskCount() * classes.size());
    const std::vector<int> classOf = classOfEachVm(problem, tables, tables.classCount());
    for (int task = 0; task < problem.taskCount(); ++task) {
        bestCase.progress().throwIfCancelled(task);
        for (const int vm : bestCase.eligibility().vmsOf(task)) {
            TaskOnClass& least = tables.figures[tables.cell(task, classOf[vm])];
            least = {std::min(least.seconds, problem.serviceSeconds(task, vm)),
                     std::min(least.share, bestCase.shareSeconds(task, vm)),
                     std::min(least.charge, ownCharge(problem, task, vm))};
        }
    }
    for (int index = 0; index < tables.classCount(); ++index) {
        double shortest = kInfinity;
        for (int task = 0; task < problem.taskCount(); ++task)
            shortest = std::min(shortest, tables.figures[tables.cell(task, index)].seconds);
        tables.classes[index].shortestTask = shortest == kInfinity ? 0 : shortest;
    }
    return tables;
}

std::vector<Margins> marginsOn(const BestCase& bestCase, const Paths& paths, const ClassTables& tables, int count)
{
    const Problem& problem = bestCase.problem();
    std::vector<Margins> margins(tables.figures.size());
    if (!problem.graph().hasEdges() || cellsToTrace(problem) > kMostBoundCells) {
        for (int task = 0; task < problem.taskCount(); ++task) {
            for (int index = 0; index < count; ++index)
                margins[tables.cell(task, index)] = {std::max(paths.heads[task], tables.classes[index].spec->bootTime),
                                                     paths.tails[task]};
        }
        return margins;
    }
    const std::vector<int> classOf = classOfEachVm(problem, tables, count);
    std::vector<bool> used(classOf.size());
    for (const int vm : bestCase.vms())
        used[vm] = classOf[vm] != kNone;
    forHeadsAndTails(bestCase, used, [&](int task, int vm, double head, double tail) {
        if (!used[vm])
            return;
        Margins& least = margins[tables.cell(task, classOf[vm])];
        least = {std::min(least.head, head), std::min(least.tail, tail)};
    });
    return margins;
}

} // namespace cloudloom
