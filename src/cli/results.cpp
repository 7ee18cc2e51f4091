#include "cli/results.h"

#include "cli/capacity_output.h"
#include "cli/interruptible.h"
#include "engine/analysis/leases.h"
#include "engine/analysis/metrics.h"
#include "engine/comparison/standings.h"
#include "engine/run/notes.h"
#include "model/formats/field_json.h"
#include "model/store/store.h"
#include "model/system/os.h"

#include <cstdlib>
#include <future>
#include <iostream>

namespace cloudloom {
namespace {

void printServicesJson(const Problem& problem, const Schedule& schedule)
{
    const auto vm = [&](int index) { return jsonText(problem.vm(index).id()); };
    const auto host = [&](int index) { return jsonText(problem.platform().hosts()[index].id()); };
    std::cout << ",\n  \"placements\": [";
    for (const char* separator = "\n"; const VmPlacement& placed : schedule.placements)
        std::cout << std::exchange(separator, ",\n") << R"(    {"id": )" << vm(placed.vm) << R"(, "host": )"
                  << host(placed.host) << '}';
    std::cout << "\n  ],\n  \"moves\": [";
    for (const char* separator = "\n"; const Migration& move : schedule.migrations)
        std::cout << std::exchange(separator, ",\n") << R"(    {"vm": )" << vm(move.vm) << R"(, "from": )"
                  << host(move.from) << R"(, "to": )" << host(move.to) << R"(, "start": )" << exactText(move.start)
                  << R"(, "end": )" << exactText(move.end) << '}';
    std::cout << "\n  ]";
}

/// Task by task, since a tree of millions would take gigabytes.
void printJsonWithTasks(const Result& result)
{
    std::string head = outputText(resultJson(result), 2);
    head.resize(head.rfind('\n'));
    std::cout << head << ",\n  \"tasks\": [";
    const std::vector<int> attempts = result.answer() ? result.answer()->schedule->attemptCounts() : std::vector<int>();
    for (int task = 0; result.answer() && task < result.problem->taskCount(); ++task) {
        const Attempt& ran = result.answer()->schedule->tasks[task];
        std::cout << (task > 0 ? ",\n" : "\n") << R"(    {"id": )" << jsonText(result.problem->taskId(task))
                  << R"(, "vm": )" << jsonText(result.problem->vm(ran.vm).id()) << R"(, "start": )"
                  << exactText(ran.start) << R"(, "finish": )" << exactText(ran.finish) << R"(, "computeStart": )"
                  << exactText(ran.computeStart) << R"(, "computeEnd": )" << exactText(ran.computeEnd)
                  << R"(, "attempts": )" << attempts[task] << '}';
    }
    std::cout << "\n  ]";
    if (result.answer() && result.problem->hasServices())
        printServicesJson(*result.problem, *result.answer()->schedule);
    std::cout << "\n}\n";
}

std::string withUnit(double value, Unit unit)
{
    switch (unit) {
    case Unit::Seconds:
        return Text::tr("%1 s").arg(readable(value));
    case Unit::Joules:
        return Text::tr("%1 J").arg(readable(value));
    case Unit::Grams:
        return Text::tr("%1 g").arg(readable(value));
    case Unit::Megabytes:
        return Text::tr("%1 MB").arg(readable(value));
    default:
        return readable(value);
    }
}

std::string verdictOf(const Result& result)
{
    if (!result.feasible() || clearlyLess(result.answer()->value, result.lowerBound) ||
        (result.overloads() && result.answer()->value == result.lowerBound))
        return {};
    if (result.optimal)
        return Text::tr("optimal");
    const auto gap = gapToBound(result.answer()->value, result.lowerBound);
    return gap ? Text::tr("at most %1% above the best possible").arg(std::ceil(*gap * 1e4) / 100) : std::string();
}

std::string objectiveLine(const RunSettings& settings, double value)
{
    std::string line = settings.objective + " = " + readable(value);
    const std::optional<Objective> objective = knownObjective(settings);
    if (objective && objective->maximised())
        return Text::tr("%1 (larger is better)").arg(line);
    if (objective && std::ranges::any_of(objective->terms(), [](const auto& term) { return term.info->maximised; }))
        return Text::tr("%1 (that is, %2)").arg(line, objective->label());
    return line;
}

void printResultTable(const Result& result)
{
    std::vector<Names> rows{{Text::tr("Scenario"), result.scenarioName},
                            {Text::tr("Algorithm"), result.settings.algorithm},
                            {Text::tr("Status"), statusLabel(result.status)}};
    if (result.id > 0)
        rows.insert(rows.begin(), {Text::tr("Run"), std::to_string(result.id)});
    if (const Solution* answer = result.answer()) {
        rows.push_back({Text::tr("Objective"), objectiveLine(result.settings, answer->value)});
        if (result.settings.deadline != kAbsent || result.settings.budget != kAbsent) {
            rows.push_back({Text::tr("Feasible"),
                            result.feasible() ? Text::tr("Yes").str()
                                              : join(brokenConstraints(result.settings, answer->metrics), " ")});
        }
        if (std::isfinite(result.lowerBound))
            rows.push_back({Text::tr("Lower bound"), readable(result.lowerBound)});
        if (const std::string verdict = verdictOf(result); !verdict.empty())
            rows.push_back({Text::tr("Gap"), verdict});
        if (result.evaluations > 0)
            rows.push_back(
                {Text::tr("Evaluations"), Text::tr("%1, with seed %2").arg(result.evaluations, result.settings.seed)});
        if (!result.problem || !result.problem->hasServices())
            rows.push_back(
                {Text::tr("Tasks"), Text::tr("%1 finished, %2 rejected").arg(result.finished, result.rejected)});
        rows.emplace_back();
        for (const MetricInfo& info : metricInfos()) {
            if (const auto value = findMetric(answer->metrics, info.id);
                value && info.appliesTo(result.problem.get(), *value))
                rows.push_back({info.label, withUnit(*value, info.unit)});
        }
    }
    printTable(rows);
    if (result.solutions.size() > 1) {
        rows = {
            {},
            {Text::tr("Solution"), Text::tr("Value"), Text::tr("Makespan"), Text::tr("Cost"), Text::tr("VMs used")}};
        for (const Solution& solution : result.solutions) {
            rows.push_back({solution.label, readable(solution.value)});
            for (const char* metric : {"makespan", "cost", "vmsUsed"})
                rows.back().push_back(readable(findMetric(solution.metrics, metric).value_or(0)));
        }
        printTable(rows);
    }
}

void printReplications(const Result& result)
{
    const Replications& replications = *result.replications;
    std::vector<Names> rows{{},
                            {Text::tr("Over %1 replications").arg(replications.draws.size()), Text::tr("Mean"),
                             Text::tr("SD"), Text::tr("95% interval of the mean"), Text::tr("95th percentile")}};
    for (const MetricInfo& info : metricInfos()) {
        const auto spread = std::ranges::find(replications.spreads, info.id, &Spread::id);
        if (spread != replications.spreads.end() && info.appliesTo(result.problem.get(), spread->mean))
            rows.push_back({info.label, withUnit(spread->mean, info.unit), readable(spread->sd),
                            Text::tr("%1 to %2").arg(readable(spread->ciLow), readable(spread->ciHigh)),
                            readable(spread->p95)});
    }
    if (result.settings.deadline != kAbsent)
        rows.push_back(
            {Text::tr("Deadline met"), readable(deadlineKept(replications.draws, result.settings.deadline))});
    printTable(rows);
}

void printServiceTables(const Problem& problem, const Schedule& schedule)
{
    const std::vector<HostInfo>& hosts = problem.platform().hosts();
    std::vector<Names> rows{{}, {Text::tr("VM"), Text::tr("First host")}};
    for (const VmPlacement& placed : schedule.placements)
        rows.push_back({problem.vm(placed.vm).id(), hosts[placed.host].id()});
    printTable(rows);
    rows = {{},
            {Text::tr("Moved VM"), Text::tr("From"), Text::tr("To"), Text::tr("Start (s)"), Text::tr("Finish (s)")}};
    for (const Migration& move : schedule.migrations)
        rows.push_back({problem.vm(move.vm).id(), hosts[move.from].id(), hosts[move.to].id(), readable(move.start),
                        readable(move.end)});
    if (!schedule.migrations.empty())
        printTable(rows);
}

void printTaskTable(const Result& result)
{
    if (result.problem->hasServices()) {
        printServiceTables(*result.problem, *result.answer()->schedule);
        return;
    }
    std::vector<Names> rows{{}, {Text::tr("Task"), Text::tr("VM"), Text::tr("Start (s)"), Text::tr("Finish (s)")}};
    for (int task = 0; task < result.problem->taskCount(); ++task) {
        const Attempt& ran = result.answer()->schedule->tasks[task];
        rows.push_back(
            {result.problem->taskId(task), result.problem->vm(ran.vm).id(), readable(ran.start), readable(ran.finish)});
    }
    printTable(rows);
    rows = {{},
            {Text::tr("Leased VM"), Text::tr("Type", "of a VM"), Text::tr("From (s)"), Text::tr("To (s)"),
             Text::tr("Cost")}};
    for (const ListedLease& lease : listLeases(*result.problem, *result.answer()->schedule))
        rows.push_back({lease.id, lease.type, readable(lease.from), readable(lease.to), readable(lease.cost)});
    if (rows.size() > 2)
        printTable(rows);
}

void printOutcome(const Result& result, bool json, bool withTasks)
{
    for (const std::string& note : result.notes)
        printWarning(note);
    if (result.status == RunStatus::Failed)
        printError(result.error);
    if (json && withTasks && result.problem) {
        printJsonWithTasks(result);
    } else if (json) {
        OutputJson whole = resultJson(result);
        if (result.capacity)
            addCapacityJson(result, whole);
        printJson(whole);
    } else if (result.capacity) {
        printCapacityTables(result);
    } else {
        printResultTable(result);
        if (result.replications)
            printReplications(result);
        if (withTasks && result.answer())
            printTaskTable(result);
    }
}

/// Storing cannot be cut short, but it is one transaction, so the program may end in the midst of it.
std::int64_t storeUnlessInterrupted(Store& store, const Result& result, const Invocation& invocation,
                                    Progress& progress)
{
    const auto giveUp = [&] {
        printOutcome(result, invocation.json(), false);
        printError(Text::tr("Stopped while the run was being stored, so the database may not have it."));
        std::cout.flush();
        std::_Exit(1);
    };
    // Ctrl+C has been pressed already. Only a plan is worth the wait.
    const bool stopped = result.status == RunStatus::Stopped;
    if (stopped)
        progress.cancel();
    const Interruptible interruptible(progress,
                                      stopped && result.answer() ? tellOfSlowStop : std::function<void()>(giveUp));
    return store.add(result);
}

} // namespace

Option tasksOption()
{
    return {"--tasks", Option::Switch, "",
            Text::tr("List every task's VM and times, or the hosts and moves of services.")};
}

Option databaseOption()
{
    return {"--db", Option::Value, "FILE", Text::tr("The database of runs (the window's history).")};
}

std::vector<Option> storedRunOptions()
{
    return {{"ID", Option::Required, "", Text::tr("The number of the run.")}, databaseOption(), tasksOption()};
}

std::vector<Option> storingOptions()
{
    return {{"--db", Option::Value, "FILE", Text::tr("Store the run in this database.")},
            {"--history", Option::Switch, "", Text::tr("Store the run in the window's history.")}};
}

std::string databaseOf(const Invocation& invocation)
{
    return invocation.text("--db", Store::defaultPath());
}

Result loadStoredRun(const Invocation& invocation)
{
    return Store(databaseOf(invocation), Store::IfMissing::Refuse).load(invocation.whole("ID", 0, 0));
}

Result executeInTerminal(RunRequest request, const Invocation& invocation)
{
    request.threads = threadsOf(invocation);
    RunMonitor monitor;
    monitor.onPrint = printAside;
    const Interruptible interruptible(monitor.progress);
    std::future<Result> running = std::async(std::launch::async, [&] { return execute(request, monitor); });
    bool shown = false;
    while (running.wait_for(std::chrono::milliseconds(500)) != std::future_status::ready) {
        shown = os::errorsGoToTerminal();
        if (shown)
            os::rewriteTerminalLine(Text::tr("%1% done").arg(std::floor(monitor.progress.fraction() * 100)));
    }
    if (shown)
        os::rewriteTerminalLine("");
    return running.get();
}

void printResult(const Result& result, const Invocation& invocation)
{
    printOutcome(result, invocation.json(), invocation.has("--tasks"));
}

int storeAndPrint(const Invocation& invocation, const std::function<Result()>& run)
{
    // Opened first, so that a wrong path does not cost a long run.
    std::optional<Store> store;
    if (invocation.has("--db") || invocation.has("--history"))
        store.emplace(databaseOf(invocation)).requireWritable();

    Result result = run();
    Progress storing;
    try {
        result.id = store && (result.problem || result.capacity)
                        ? storeUnlessInterrupted(*store, result, invocation, storing)
                        : 0;
    } catch (const std::exception& error) {
        const std::optional<std::string> rescued = rescueRun(result);
        printResult(result, invocation);
        printError(Text::tr("The run was not stored. %1").arg(error.what()));
        printError(
            rescued
                ? Text::tr("It is kept in %1 instead, which \"cloudloom merge\" adds to any database.").arg(*rescued)
                : Text::tr("It could not be stored anywhere else, so the output above is the only copy."));
        return 1;
    }
    if (storing.cancelled() && result.status != RunStatus::Stopped) {
        printOutcome(result, invocation.json(), false);
        printError(Text::tr("Stopped after the run was stored."));
        return 1;
    }
    printResult(result, invocation);
    return exitStatusOf(result);
}

int exitStatusOf(const Result& result)
{
    return result.status == RunStatus::Finished ? 0 : 1;
}

} // namespace cloudloom
