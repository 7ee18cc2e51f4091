#include "engine/analysis/factors.h"

#include "engine/analysis/eligibility.h"
#include "engine/analysis/tariffs.h"
#include "model/base/errors.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace cloudloom {

double criticalPathSeconds(const Problem& problem)
{
    const Eligibility eligibility(problem);
    std::vector<double> finish(problem.taskCount());
    for (const int task : problem.graph().topologicalOrder()) {
        for (const Dependency& edge : problem.graph().incoming(task))
            finish[task] = std::max(finish[task], finish[edge.parent]);
        finish[task] += problem.needs(task).runtimes.empty()
                            ? problem.computeSeconds(task, eligibility.fastestVmOf(task))
                            : eligibility.leastOver(task, [&](int vm) { return problem.computeSeconds(task, vm); });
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
    for (int task = 0; task < problem.taskCount(); ++task) {
        if (problem.needs(task).runtimes.empty()) {
            plainLength += problem.task(task).length;
            continue;
        }
        for (std::size_t at = 0; at < vms.size(); ++at)
            seconds[at] += problem.computeSeconds(task, vms[at]);
    }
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
    for (int task = 0; task < problem.taskCount(); ++task) {
        input += problem.details(task).input;
        output += problem.details(task).output;
        for (std::size_t at = 0; at < vms.size() && !problem.needs(task).costs.empty(); ++at)
            costs[at] += problem.taskCost(task, vms[at]);
    }
    for (std::size_t at = 0; at < vms.size(); ++at) {
        if (problem.scenario().client) {
            const Route reply = problem.platform().toClient(vms[at]);
            seconds[at] += problem.platform().fromClient(vms[at]).seconds(input) + reply.seconds(output);
            costs[at] += output * reply.pricePerMB;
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
        throw InputError(Text::tr("A budget factor needs prices: one VM can run all the tasks for nothing."));
    settings.budget = factors.budget * *cheapest;
}

} // namespace cloudloom
