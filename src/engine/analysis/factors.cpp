#include "engine/analysis/factors.h"

#include "engine/analysis/eligibility.h"
#include "engine/analysis/tariffs.h"
#include "model/base/errors.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace cloudloom {

namespace {

/// Calls visit(task, count) for each run of tasks from one entry of the scenario, since those are alike.
void forEachGroup(const Problem& problem, auto visit)
{
    for (int first = 0, last = 0; first < problem.taskCount(); first = last) {
        while (last < problem.taskCount() && problem.task(last).entry == problem.task(first).entry)
            ++last;
        visit(first, last - first);
    }
}

} // namespace

double criticalPathSeconds(const Problem& problem)
{
    const Eligibility eligibility(problem);
    std::vector<double> finish;
    forEachGroup(problem, [&](int task, int count) {
        const auto secondsOn = [&](int vm) { return problem.computeSeconds(task, vm); };
        finish.insert(finish.end(), count,
                      problem.needs(task).runtimes.empty() ? secondsOn(eligibility.fastestVmOf(task))
                                                           : eligibility.leastOver(task, secondsOn));
    });
    for (const int task : problem.graph().topologicalOrder()) {
        double start = 0;
        for (const Dependency& edge : problem.graph().incoming(task))
            start = std::max(start, finish[edge.parent]);
        finish[task] += start;
    }
    return std::ranges::max(finish);
}

std::vector<int> distinctVms(const Problem& problem)
{
    std::vector<int> vms;
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (problem.vm(vm).type == kNone || problem.vm(vm).member == 0)
            vms.push_back(vm);
    }
    return vms;
}

std::vector<double> serialSeconds(const Problem& problem, const std::vector<int>& vms)
{
    double plainLength = 0;
    std::vector<double> seconds(vms.size());
    forEachGroup(problem, [&](int task, int count) {
        if (problem.needs(task).runtimes.empty()) {
            plainLength += count * problem.task(task).length;
            return;
        }
        for (std::size_t at = 0; at < vms.size(); ++at)
            seconds[at] += count * problem.computeSeconds(task, vms[at]);
    });
    for (std::size_t at = 0; at < vms.size(); ++at)
        seconds[at] += plainLength / problem.vm(vms[at]).mips;
    return seconds;
}

std::optional<double> cheapestSerialCost(const Problem& problem)
{
    std::vector<int> vms = distinctVms(problem);
    std::erase_if(vms, [&](int vm) { return !fitsWithin(problem.largestDemand(), problem.vm(vm).capacity); });
    if (vms.empty())
        return std::nullopt;
    std::vector<double> seconds = serialSeconds(problem, vms);
    std::vector<double> costs(vms.size());
    double input = 0;
    double output = 0;
    double transfers = 0;
    forEachGroup(problem, [&](int task, int count) {
        input += count * problem.details(task).input;
        output += count * problem.details(task).output;
        transfers += (problem.details(task).input > 0 ? count : 0) + (problem.details(task).output > 0 ? count : 0);
        for (std::size_t at = 0; at < vms.size() && !problem.needs(task).costs.empty(); ++at)
            costs[at] += count * problem.taskCost(task, vms[at]);
    });
    for (std::size_t at = 0; at < vms.size(); ++at) {
        if (problem.scenario().client) {
            const Route request = problem.fromClient(vms[at]);
            const Route reply = problem.toClient(vms[at]);
            seconds[at] += input / request.bandwidth + output / reply.bandwidth + transfers * reply.latency;
            costs[at] += input * request.pricePerMB + output * reply.pricePerMB;
        }
        const Vm& spec = *problem.vm(vms[at]).spec;
        costs[at] += rentOf(spec, billedSeconds(spec, seconds[at]));
    }
    return std::ranges::min(costs);
}

void applyFactors(RunSettings& settings, const Factors& factors, const Problem& problem)
{
    if (factors.deadline != kAbsent)
        settings.deadline = factors.deadline * criticalPathSeconds(problem);
    if (factors.budget == kAbsent)
        return;
    const std::optional<double> cheapest = cheapestSerialCost(problem);
    if (!cheapest)
        throw InputError(Text::tr("A budget factor needs a VM or a type that is large enough for every task."));
    if (*cheapest == 0)
        throw InputError(Text::tr("A budget factor needs prices, but here one VM can run all the tasks at no cost."));
    settings.budget = factors.budget * *cheapest;
}

} // namespace cloudloom
