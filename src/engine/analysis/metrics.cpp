#include "engine/analysis/metrics.h"

#include "engine/analysis/factors.h"
#include "engine/analysis/slowdown.h"
#include "engine/analysis/task_power.h"
#include "engine/base/summary.h"

namespace cloudloom {
namespace {

double sumOver(int count, auto term)
{
    double sum = 0;
    for (int index = 0; index < count; ++index)
        sum += term(index);
    return sum;
}

double ratio(double dividend, double divisor)
{
    return divisor > 0 ? dividend / divisor : 0;
}

double waitOf(const Observation& o, int task)
{
    return std::max(o.schedule.tasks[task].start - readyTime(o.problem, o.schedule, task), 0.0);
}

double vmsUsed(const Observation& o)
{
    return sumOver(o.problem.vmCount(), [&](int vm) { return o.ledger.account(vm).used(); });
}

double utilisation(const Observation& o)
{
    const double held = sumOver(o.problem.vmCount(), [&](int vm) { return o.ledger.account(vm).held.cores; });
    double offered = o.outcome.makespan * sumOver(o.problem.platform().namedVmCount(),
                                                  [&](int vm) { return o.problem.vm(vm).capacity.cores; });
    for (std::size_t index = 0; index < o.schedule.leases.size(); ++index) {
        if (const VmInfo& vm = o.problem.vm(o.schedule.leases[index].vm); vm.type != kNone)
            offered += vm.capacity.cores * (o.ledger.bills()[index].to - o.ledger.bills()[index].from);
    }
    return ratio(held, offered);
}

double meanWait(const Observation& o)
{
    return sumOver(o.problem.taskCount(), [&](int task) { return waitOf(o, task); }) / o.problem.taskCount();
}

double maxWait(const Observation& o)
{
    double longest = 0;
    for (int task = 0; task < o.problem.taskCount(); ++task)
        longest = std::max(longest, waitOf(o, task));
    return longest;
}

double p95Wait(const Observation& o)
{
    std::vector<double> waits(o.problem.taskCount());
    for (int task = 0; task < o.problem.taskCount(); ++task)
        waits[task] = waitOf(o, task);
    return quantileOfUnsorted(waits, 0.95);
}

double meanBoundedSlowdown(const Observation& o)
{
    const auto slowdown = [&](int task) {
        return boundedSlowdown(waitOf(o, task), o.schedule.tasks[task].finish - o.schedule.tasks[task].start);
    };
    return sumOver(o.problem.taskCount(), slowdown) / o.problem.taskCount();
}

double deadlineMisses(const Observation& o)
{
    return sumOver(o.problem.taskCount(), [&](int task) {
        return clearlyLess(o.problem.details(task).deadline, o.schedule.tasks[task].finish);
    });
}

double transferred(const Observation& o)
{
    return sumOver(static_cast<int>(o.schedule.transfers.size()), [&](int i) { return o.schedule.transfers[i].size; });
}

double speedup(const Observation& o)
{
    return ratio(std::ranges::min(serialSeconds(o.problem, distinctVms(o.problem))), o.outcome.makespan);
}

double imbalance(const Observation& o)
{
    double least = kInfinity;
    double most = 0;
    double total = 0;
    double vms = 0;
    for (int vm = 0; vm < o.problem.vmCount(); ++vm) {
        if (o.problem.vm(vm).type != kNone && o.schedule.leasesOf(vm).empty())
            continue;
        const double busy = o.ledger.account(vm).busySeconds;
        least = std::min(least, busy);
        most = std::max(most, busy);
        total += busy;
        ++vms;
    }
    return ratio(most - least, total / vms);
}

double lostWork(const Observation& o)
{
    double seconds = 0;
    for (int number = o.problem.taskCount(); number < o.schedule.attemptCount(); ++number)
        seconds += o.schedule.attempt(number).computedSeconds - o.schedule.lossOf(number).savedSeconds;
    return seconds;
}

double normalisedCost(const Observation& o)
{
    return o.outcome.cost > 0 ? ratio(o.outcome.cost, cheapestSerialCost(o.problem).value_or(0)) : 0;
}

/// Calls visit(workflow, last finish) for each that has a task.
void forEachWorkflow(const Observation& o, auto visit)
{
    const std::vector<Workflow>& workflows = o.problem.scenario().workflows;
    std::vector<double> finishes(workflows.size(), -1);
    for (const Attempt& ran : o.schedule.tasks) {
        if (const int workflow = o.problem.workflowOf(ran.task); workflow != kNone)
            finishes[workflow] = std::max(finishes[workflow], ran.finish);
    }
    for (std::size_t index = 0; index < workflows.size(); ++index) {
        if (finishes[index] >= 0)
            visit(workflows[index], finishes[index]);
    }
}

double meanWorkflowResponse(const Observation& o)
{
    double sum = 0;
    double count = 0;
    forEachWorkflow(o, [&](const Workflow& workflow, double finish) {
        sum += finish - workflow.arrival;
        ++count;
    });
    return ratio(sum, count);
}

double workflowDeadlineMisses(const Observation& o)
{
    double misses = 0;
    forEachWorkflow(
        o, [&](const Workflow& workflow, double finish) { misses += clearlyLess(workflow.deadline, finish) ? 1 : 0; });
    return misses;
}

double deploymentEfficiency(const Observation& o)
{
    const auto placedAtOnce = [&](int task) {
        const Attempt& ran = o.schedule.tasks[task];
        const double ready = readyTime(o.problem, o.schedule, task);
        const VmPlacement vm = o.schedule.placementOf(ran.vm, ran.start);
        return !clearlyLess(ready, vm.from) && !clearlyLess(std::max(ready, vm.up), ran.start);
    };
    return sumOver(o.problem.taskCount(), placedAtOnce) / o.problem.taskCount();
}

double requestsPerVm(const Observation& o)
{
    return ratio(o.problem.taskCount(), vmsUsed(o));
}

double migrations(const Observation& o)
{
    return static_cast<double>(o.schedule.migrations.size());
}

double slaViolation(const Observation& o)
{
    return o.services.overloadShare * o.services.migrationLoss;
}

template <double ServiceFigures::* Figure>
double fromServices(const Observation& o)
{
    return o.services.*Figure;
}

bool hasPrices(const Problem& problem)
{
    return problem.uses(Feature::LeasePrices) || problem.uses(Feature::CostTables) || problem.uses(Feature::DataPrices);
}

bool hasWatts(const Problem& problem)
{
    return std::ranges::any_of(problem.platform().hosts(), [](const HostInfo& host) {
        return host.spec->idleWatts + host.spec->busyWatts + host.spec->sleepWatts > 0 || !host.spec->watts.empty();
    });
}

bool movesAnyData(const Problem& problem)
{
    return problem.movesData();
}

bool canLoseWork(const Problem& problem)
{
    return problem.scenario().uncertainty.canFail();
}

template <double Outcome::* Figure>
double fromOutcome(const Observation& o)
{
    return o.outcome.*Figure;
}

} // namespace

Observation::Observation(const Problem& problem, const Schedule& schedule, const Progress& progress)
    : problem(problem),
      schedule(schedule),
      ledger(problem, schedule, progress),
      outcome(outcomeOf(problem, schedule, ledger))
{
    if (!problem.hasServices())
        return;
    services = measureServices(problem, schedule, progress);
    outcome = {.makespan = schedule.makespan(),
               .cost = outcome.cost,
               .maxVmCost = outcome.maxVmCost,
               .energy = services.bill.joules,
               .carbon = services.bill.carbonGrams,
               .energyCost = services.bill.cost};
}

Observation::Observation(const Problem& problem, const Schedule& schedule, Outcome known)
    : problem(problem), schedule(schedule), ledger(problem, schedule), outcome(std::move(known))
{
}

const std::vector<MetricInfo>& metricInfos()
{
    static const std::vector<MetricInfo> all{
        {"makespan", Text::tr("Makespan"), Unit::Seconds, Text::tr("The time at which the last task finishes"),
         fromOutcome<&Outcome::makespan>, std::nullopt, nullptr, WorkScope::Both},
        {"cost", Text::tr("Cost"), Unit::Money, Text::tr("Leases + task costs + sent data, over all VMs"),
         fromOutcome<&Outcome::cost>, std::nullopt, hasPrices, WorkScope::Both},
        {"maxVmCost", Text::tr("Largest VM cost"), Unit::Money,
         Text::tr("The largest lease + task costs + sent data of one VM"), fromOutcome<&Outcome::maxVmCost>,
         std::nullopt, hasPrices},
        {"energy", Text::tr("Energy"), Unit::Joules,
         Text::tr("The power of all hosts over the whole run, times the PUE of their datacenter"),
         fromOutcome<&Outcome::energy>, std::nullopt, hasWatts, WorkScope::Both},
        {"vmsUsed", Text::tr("VMs used"), Unit::Count, Text::tr("VMs that ran a task"), vmsUsed},
        {"utilisation", Text::tr("Utilisation"), Unit::Share,
         Text::tr("Core-seconds in use ÷ (cores of all VMs × makespan). A VM of a type counts only while it is leased"),
         utilisation},
        {"resourceUse", Text::tr("Resource use"), Unit::Share,
         Text::tr("Demand × duration ÷ (capacity of the used VMs × makespan), averaged over the resources that some "
                  "task demands"),
         fromOutcome<&Outcome::resourceUse>},
        {"meanWait", Text::tr("Mean wait"), Unit::Seconds,
         Text::tr("Start − the time when the task had arrived and its parents had finished"), meanWait},
        {"maxWait", Text::tr("Longest wait"), Unit::Seconds, Text::tr("The longest wait of any task"), maxWait},
        {"p95Wait", Text::tr("95th percentile of the wait"), Unit::Seconds,
         Text::tr("About 1 task in 20 waits longer than this"), p95Wait},
        {"meanResponse", Text::tr("Mean response"), Unit::Seconds, Text::tr("Finish − arrival"),
         fromOutcome<&Outcome::meanResponse>},
        {"meanBoundedSlowdown", Text::tr("Mean bounded slowdown"), Unit::Factor,
         Text::tr("max(1, (wait + duration) ÷ max(duration, 10 s))"), meanBoundedSlowdown},
        {"deadlineMisses", Text::tr("Late tasks"), Unit::Count,
         Text::tr("Tasks that finish after a deadline of their own. The deadline of the whole run is not counted here"),
         deadlineMisses, Feature::TaskDeadlines},
        {"transferred", Text::tr("Data moved"), Unit::Megabytes, Text::tr("Between VMs, and to and from the client"),
         transferred, std::nullopt, movesAnyData},
        {"speedup", Text::tr("Speed-up"), Unit::Factor,
         Text::tr("The time for all tasks on the best single VM ÷ makespan"), speedup},
        {"imbalance", Text::tr("Imbalance"), Unit::Plain, Text::tr("(max − min) ÷ mean of the VMs' busy times"),
         imbalance},
        {"deploymentEfficiency", Text::tr("Deployment efficiency"), Unit::Share,
         Text::tr("Tasks that waited for nothing but their VM's boot ÷ all tasks"), deploymentEfficiency},
        {"requestsPerVm", Text::tr("Requests per VM"), Unit::Plain, Text::tr("Tasks ÷ VMs used"), requestsPerVm},
        {"normalisedCost", Text::tr("Normalised cost"), Unit::Factor,
         Text::tr("Cost ÷ the lowest cost of running all tasks on one VM"), normalisedCost, Feature::LeasePrices},
        {"meanWorkflowResponse", Text::tr("Mean workflow response"), Unit::Seconds,
         Text::tr("A workflow's last finish − its arrival"), meanWorkflowResponse, Feature::Workflows},
        {"workflowDeadlineMisses", Text::tr("Late workflows"), Unit::Count,
         Text::tr("Workflows that finish after their own deadline"), workflowDeadlineMisses, Feature::Workflows},
        {"lostWork", Text::tr("Lost work"), Unit::Seconds,
         Text::tr("The compute time of attempts that did not finish, minus the part that checkpoints saved"), lostWork,
         Feature::Uncertainty, canLoseWork},
        {"carbon", Text::tr("Carbon"), Unit::Grams,
         Text::tr("The energy, times the carbon intensity at the time and place where it was used"),
         fromOutcome<&Outcome::carbon>, Feature::Carbon, nullptr, WorkScope::Both},
        {"energyCost", Text::tr("Energy cost"), Unit::Money,
         Text::tr("The energy, times the price of power at the time and place where it was used. It is not part of the "
                  "cost"),
         fromOutcome<&Outcome::energyCost>, Feature::PowerPrices, nullptr, WorkScope::Both},
        {"migrations", Text::tr("Migrations"), Unit::Count, Text::tr("The moves of VMs from one host to another"),
         migrations, std::nullopt, nullptr, WorkScope::Services},
        {"overloadShare", Text::tr("Time overloaded"), Unit::Share,
         Text::tr("The time for which hosts are overloaded ÷ the time for which they are on"),
         fromServices<&ServiceFigures::overloadShare>, std::nullopt, nullptr, WorkScope::Services},
        {"migrationLoss", Text::tr("Loss by migration"), Unit::Share,
         Text::tr("A tenth of the demand of moving VMs ÷ all demand"), fromServices<&ServiceFigures::migrationLoss>,
         std::nullopt, nullptr, WorkScope::Services},
        {"slaViolation", Text::tr("SLA violation"), Unit::Share, Text::tr("Time overloaded × loss by migration"),
         slaViolation, std::nullopt, nullptr, WorkScope::Services},
        {"meanHostsOn", Text::tr("Mean hosts on"), Unit::Plain,
         Text::tr("The time for which hosts are on ÷ the length of the run"),
         fromServices<&ServiceFigures::meanHostsOn>, std::nullopt, nullptr, WorkScope::Services},
    };
    return all;
}

bool modelsUnit(const Problem& problem, Unit unit)
{
    // The cost of energy is no part of any other figure in money.
    return std::ranges::any_of(metricInfos(), [&](const MetricInfo& info) {
        return info.unit == unit && info.needs != Feature::PowerPrices && info.appliesTo(&problem);
    });
}

Metrics measure(const Observation& observation)
{
    Metrics metrics;
    for (const MetricInfo& info : metricInfos()) {
        if (covers(info.scope, observation.problem.hasServices()))
            metrics.push_back({info.id, info.measure(observation)});
    }
    return metrics;
}

Outcome outcomeWith(const Observation& observation, const MetricList& metrics)
{
    Outcome outcome = observation.outcome;
    outcome.measured.resize(metrics.empty() ? 0 : metricInfos().size());
    for (const MetricInfo* metric : metrics)
        outcome.measured[metric - metricInfos().data()] = metric->measure(observation);
    return outcome;
}

double measuredIn(const Outcome& outcome, const MetricInfo& metric)
{
    return outcome.measured.empty() ? 0 : outcome.measured[&metric - metricInfos().data()];
}

double readyTime(const Problem& problem, const Schedule& schedule, int task)
{
    double ready = problem.task(task).arrival;
    for (const Dependency& edge : problem.graph().incoming(task))
        ready = std::max(ready, schedule.tasks[edge.parent].finish);
    return ready;
}

} // namespace cloudloom
