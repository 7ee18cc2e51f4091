#include "engine/analysis/result_charts.h"

#include "engine/analysis/host_history.h"
#include "engine/analysis/metrics.h"
#include "engine/analysis/task_power.h"
#include "model/base/registry.h"

#include <map>
#include <string>

namespace cloudloom {
namespace {

/// Adds up amounts that each hold for a span of time.
class StepSum {
public:
    void add(double from, double to, double amount)
    {
        if (to > from && amount != 0) {
            m_changes.push_back({from, amount, 1});
            m_changes.push_back({to, -amount, -1});
        }
    }

    /// The series gets a point at this time.
    void mark(double time) { m_changes.push_back({time, 0, 0}); }

    Series series(Text name, const Schedule& schedule)
    {
        const double makespan = schedule.makespan();
        std::ranges::stable_sort(m_changes, {}, &Change::time);
        Series series{name, {0}, {0}};
        int open = 0;
        for (const Change& change : m_changes) {
            if (change.time > makespan)
                break;
            if (change.time > series.times.back()) {
                series.times.push_back(change.time);
                series.values.push_back(series.values.back());
            }
            open += change.opens;
            // With nothing open, rounding must not leave a rest.
            series.values.back() = open == 0 ? 0 : series.values.back() + change.amount;
        }
        if (series.times.back() < makespan) {
            series.times.push_back(makespan);
            series.values.push_back(series.values.back());
        }
        return series;
    }

private:
    struct Change {
        double time;
        double amount;
        int opens;
    };
    std::vector<Change> m_changes;
};

/// Calls visit(vm, from, to, held) for each span in which the cores that a VM's tasks ask do not change.
void forEachLoad(const Problem& problem, const Schedule& schedule, auto visit)
{
    struct Change {
        int vm;
        double time;
        int held;
    };
    std::vector<Change> changes;
    forEachAttempt(schedule, [&](const Attempt& ran) {
        const int cores = problem.task(ran.task).cores;
        changes.push_back({ran.vm, ran.start, cores});
        changes.push_back({ran.vm, ran.finish, -cores});
    });
    std::ranges::sort(changes, {}, [](const Change& change) { return std::pair(change.vm, change.time); });
    double held = 0;
    double since = 0;
    for (const Change& change : changes) {
        if (held > 0 && change.time > since)
            visit(change.vm, since, change.time, held);
        held += change.held;
        since = change.time;
    }
}

std::vector<Series> finishedOverTime(const Problem&, const Schedule& schedule)
{
    StepSum finished;
    for (const Attempt& ran : schedule.tasks)
        finished.add(ran.finish, kInfinity, 1);
    return {finished.series(Text::tr("Tasks finished"), schedule)};
}

std::vector<Series> utilisationOverTime(const Problem& problem, const Schedule& schedule)
{
    StepSum used;
    forEachLoad(problem, schedule, [&](int vm, double from, double to, double held) {
        used.add(from, to, std::min(held, problem.vm(vm).capacity.cores));
    });
    StepSum offered;
    for (int vm = 0; vm < problem.platform().namedVmCount(); ++vm)
        offered.add(0, kInfinity, problem.vm(vm).capacity.cores);
    for (const VmPlacement& placed : schedule.placements) {
        if (problem.vm(placed.vm).type != kNone) {
            offered.add(placed.from, placed.until, problem.vm(placed.vm).capacity.cores);
            used.mark(placed.from);
            used.mark(placed.until);
        }
    }
    const Series cores = offered.series({}, schedule);
    Series series = used.series(Text::tr("Utilisation"), schedule);
    for (std::size_t at = 0; at < series.times.size(); ++at) {
        const double all =
            cores.values[std::ranges::upper_bound(cores.times, series.times[at]) - cores.times.begin() - 1];
        series.values[at] = all > 0 ? 100 * series.values[at] / all : 0;
    }
    return {series};
}

/// One series for each type and each entry of on-demand VMs that was leased.
std::vector<Series> leasedOverTime(const Problem& problem, const Schedule& schedule)
{
    std::map<int, std::pair<std::string, StepSum>> byEntry;
    for (const VmPlacement& placed : schedule.placements) {
        if (const VmInfo& vm = problem.vm(placed.vm); vm.onDemand())
            byEntry.try_emplace(vm.entry, vm.spec->id, StepSum())
                .first->second.second.add(placed.from, placed.until, 1);
    }
    std::vector<Series> all;
    all.reserve(byEntry.size());
    for (auto& [entry, leased] : byEntry)
        all.emplace_back(leased.second.series({}, schedule)).id = leased.first;
    return all;
}

std::vector<Series> queueOverTime(const Problem& problem, const Schedule& schedule)
{
    StepSum waiting;
    for (int task = 0; task < problem.taskCount(); ++task)
        waiting.add(readyTime(problem, schedule, task), schedule.tasks[task].start, 1);
    return {waiting.series(Text::tr("Tasks waiting"), schedule)};
}

/// The sum over the hosts of amount(host, span).
Series overHosts(Text name, const Problem& problem, const Schedule& schedule, auto amount)
{
    // The spans of all hosts end at few different times.
    std::map<double, double> changes;
    forEachHostHistory(problem, schedule, {}, [&](int host, std::span<const HostSpan> spans) {
        double before = 0;
        for (const HostSpan& span : spans) {
            if (const double now = amount(problem.platform().hosts()[host], span); now != before)
                changes[span.from] += now - std::exchange(before, now);
        }
    });
    changes.try_emplace(0);
    changes.try_emplace(schedule.makespan());
    Series series{name};
    for (const auto& [time, change] : changes) {
        series.times.push_back(time);
        series.values.push_back(std::max(change + (series.values.empty() ? 0 : series.values.back()), 0.0));
    }
    return series;
}

std::vector<Series> hostsOverTime(const Problem& problem, const Schedule& schedule)
{
    return {overHosts(Text::tr("Hosts on"), problem, schedule,
                      [](const HostInfo&, const HostSpan& span) { return span.on ? 1.0 : 0.0; }),
            overHosts(Text::tr("Overloaded"), problem, schedule,
                      [](const HostInfo&, const HostSpan& span) { return span.overloaded() ? 1.0 : 0.0; })};
}

std::vector<Series> migrationsOverTime(const Problem&, const Schedule& schedule)
{
    StepSum begun;
    for (const Migration& move : schedule.migrations)
        begun.add(move.start, kInfinity, 1);
    return {begun.series(Text::tr("Migrations"), schedule)};
}

std::vector<Series> powerOverTime(const Problem& problem, const Schedule& schedule)
{
    if (problem.hasServices()) {
        return {overHosts(Text::tr("Power"), problem, schedule, [&](const HostInfo& host, const HostSpan& span) {
            return span.watts(*host.spec) * problem.scenario().datacenters[host.ref.datacenter].pue;
        })};
    }
    TaskPower power(problem);
    power.book(schedule);
    const double makespan = schedule.makespan();
    StepSum watts;
    power.forEachSpan(schedule.hosts(problem.vmCount()), makespan, [&](int site, double from, double to, double drawn) {
        watts.add(from, to < makespan ? to : kInfinity, drawn * problem.scenario().datacenters[site].pue);
    });
    return {watts.series(Text::tr("Power"), schedule)};
}

std::vector<Series> phasesOverTime(const Problem&, const Schedule& schedule)
{
    std::array<StepSum, 3> tasks;
    forEachAttempt(schedule, [&](const Attempt& ran) {
        tasks[0].add(ran.computeStart, ran.computeEnd, 1);
        tasks[1].add(ran.start, ran.computeStart, 1);
        tasks[2].add(ran.computeEnd, ran.finish, 1);
    });
    return {tasks[0].series(Text::tr("Computing"), schedule),
            tasks[1].series(Text::tr("Receiving input (stage-in)"), schedule),
            tasks[2].series(Text::tr("Sending output (stage-out)"), schedule)};
}

Series perVm(Text name, const Problem& problem, auto valueOf)
{
    Series series{name};
    for (int vm = 0; vm < problem.vmCount(); ++vm)
        series.values.push_back(valueOf(vm));
    return series;
}

std::vector<Series> loadPerVm(const Problem& problem, const Schedule& schedule)
{
    const Ledger ledger(problem, schedule);
    return {perVm(Text::tr("Busy"), problem, [&](int vm) { return ledger.account(vm).busySeconds; })};
}

std::vector<Series> costPerVm(const Problem& problem, const Schedule& schedule)
{
    const Ledger ledger(problem, schedule);
    return {perVm(Text::tr("Lease", "the part of the cost that is rent"), problem,
                  [&](int vm) { return ledger.leaseCost(vm); }),
            perVm(Text::tr("Task costs"), problem, [&](int vm) { return ledger.account(vm).taskCharges; }),
            perVm(Text::tr("Sent data"), problem, [&](int vm) { return ledger.account(vm).dataCharges; })};
}

std::vector<Series> dataPerVm(const Problem& problem, const Schedule& schedule)
{
    std::vector<double> local(problem.vmCount());
    std::vector<double> fetched(problem.vmCount());
    std::set<std::pair<int, int>> fetchedReads;
    for (const Transfer& transfer : schedule.transfers) {
        if (transfer.kind == TransferKind::Edge || transfer.kind == TransferKind::Dataset)
            fetched[transfer.to] += transfer.size;
        if (transfer.kind == TransferKind::Dataset && transfer.to == schedule.tasks[transfer.task].vm)
            fetchedReads.emplace(transfer.task, transfer.source);
    }
    for (int task = 0; task < problem.taskCount(); ++task) {
        const int vm = schedule.tasks[task].vm;
        for (const Dependency& edge : problem.graph().incoming(task))
            local[vm] += schedule.tasks[edge.parent].vm == vm ? edge.size : 0;
        for (const int dataset : problem.needs(task).reads)
            local[vm] += fetchedReads.contains({task, dataset}) ? 0 : problem.datasets()[dataset].size;
    }
    return {{Text::tr("Local"), {}, local}, {Text::tr("Fetched"), {}, fetched}};
}

} // namespace

const std::vector<ResultChart>& resultCharts()
{
    static const std::vector<ResultChart> all{
        {"load", Text::tr("Load per VM"), ResultChart::PerVm, Text::tr("Busy (s)"), Text::tr("No task takes any time."),
         loadPerVm},
        {"cost", Text::tr("Cost per VM"), ResultChart::PerVm, Text::tr("Cost"),
         Text::tr("Nothing that was used has a price."), costPerVm},
        {"utilisation", Text::tr("Utilisation"), ResultChart::OverTime, Text::tr("Cores in use (%)"),
         Text::tr("No task takes any time."), utilisationOverTime},
        {"queue", Text::tr("Queue length"), ResultChart::OverTime, Text::tr("Tasks waiting"),
         Text::tr("No task had to wait."), queueOverTime},
        {"power", Text::tr("Power"), ResultChart::OverTime, Text::tr("Power (W)"),
         Text::tr("No host that was used has a power model."), powerOverTime, false, WorkScope::Both},
        {"phases", Text::tr("Task phases"), ResultChart::OverTime, Text::tr("Tasks"),
         Text::tr("No task takes any time."), phasesOverTime},
        {"data", Text::tr("Data locality"), ResultChart::PerVm, Text::tr("Data read (MB)"),
         Text::tr("No task reads a dataset or its parents' data."), dataPerVm},
        {"leased", Text::tr("VMs leased"), ResultChart::OverTime, Text::tr("VMs leased"),
         Text::tr("No VM was leased on demand."), leasedOverTime, true},
        {"finished",
         Text::tr("Tasks finished"),
         ResultChart::OverTime,
         Text::tr("Tasks finished"),
         {},
         finishedOverTime},
        {"hosts",
         Text::tr("Hosts on"),
         ResultChart::OverTime,
         Text::tr("Hosts"),
         {},
         hostsOverTime,
         false,
         WorkScope::Services},
        {"migrations", Text::tr("Migrations"), ResultChart::OverTime, Text::tr("Migrations so far"),
         Text::tr("No VM was moved."), migrationsOverTime, false, WorkScope::Services},
    };
    return all;
}

const ResultChart& findResultChart(std::string_view id)
{
    return findById(resultCharts(), id, Text::tr("Unknown chart %1. The charts are: %2."));
}

} // namespace cloudloom
