#include "benchmarks/workloads.h"
#include "engine/run/runner.h"
#include "model/formats/import.h"

#include <QByteArrayList>
#include <QFile>
#include <ctime>

namespace cloudloom::bench {
namespace {

/// A workflow of the reference table under one of its deadlines.
struct LeasingCase {
    std::string workflow;
    double deadline;
    /// The least that any run of any method paid while it met the deadline.
    double bestCost = kInfinity;
};

/// The table has a row for each workflow, deadline and method.
std::vector<LeasingCase> readLeasingCases(const std::string& folder)
{
    QFile file(QString::fromStdString(folder + "leasing/reference.csv"));
    std::vector<LeasingCase> cases;
    if (!file.open(QIODevice::ReadOnly))
        return cases;
    const QByteArrayList header = file.readLine().trimmed().split(',');
    while (!file.atEnd()) {
        const QByteArrayList row = file.readLine().trimmed().split(',');
        const auto cell = [&](const char* column) { return row.value(header.indexOf(column)); };
        if (cell("cost_min").isEmpty())
            continue;
        const LeasingCase read{cell("workflow").toStdString(), cell("deadline_s").toDouble()};
        if (cases.empty() || cases.back().workflow != read.workflow || cases.back().deadline != read.deadline)
            cases.push_back(read);
        cases.back().bestCost = std::min(cases.back().bestCost, cell("cost_min").toDouble());
    }
    return cases;
}

/// On one core.
RunRequest requestFor(const std::string& folder, const LeasingCase& leasing, RunSettings settings)
{
    const ImportOptions options{
        .platform = std::make_shared<Scenario>(importFile(folder + "leasing/nine-types.cloudloom").scenario)};
    settings.objective = "cost";
    settings.deadline = leasing.deadline;
    const std::string path = folder + "dax/" + leasing.workflow + ".xml";
    return {std::make_shared<Scenario>(importFile(path, options).scenario), std::move(settings), 1};
}

/// The argument is the time limit in seconds. 0 stands for the default budget, whose result is the same on any machine.
void leasingAgainstReference(benchmark::State& state)
{
    const auto folder = publicData(state, "");
    const double timeLimit = state.range() > 0 ? static_cast<double>(state.range()) : kAbsent;
    while (state.KeepRunning()) {
        const std::vector<LeasingCase> cases = readLeasingCases(*folder);
        if (cases.empty()) {
            state.SkipWithError("CLOUDLOOM_TEST_DATA has no leasing/reference.csv");
            break;
        }
        const auto count = static_cast<double>(cases.size());
        double logRatios = 0;
        double worstRatio = 0;
        double gaps = 0;
        double misses = 0;
        double seconds = 0;
        for (const LeasingCase& leasing : cases) {
            const Result result = execute(requestFor(*folder, leasing, {.algorithm = "loom", .timeLimit = timeLimit}));
            const double cost = result.answer()->value;
            state.counters[QString("%1@%2").arg(leasing.workflow.c_str()).arg(qRound(leasing.deadline)).toStdString()] =
                cost / leasing.bestCost;
            logRatios += std::log(cost / leasing.bestCost);
            worstRatio = std::max(worstRatio, cost / leasing.bestCost);
            gaps += cost / result.lowerBound - 1;
            misses += limitExcess(result.answer()->schedule->makespan(), leasing.deadline) > 0;
            seconds += result.seconds.plan;
        }
        state.counters["geometricMeanRatio"] = std::exp(logRatios / count);
        state.counters["worstRatio"] = worstRatio;
        state.counters["meanGap%"] = 100 * gaps / count;
        state.counters["deadlinesMissed"] = misses;
        state.SetIterationTime(seconds);
    }
}
BENCHMARK(leasingAgainstReference)->Arg(0)->Arg(6)->Apply(onceByOwnClock);

/// The longest planning time over the table's cases of 1000 tasks. A whole run adds the bounds and the simulation.
void leasingPlanner(benchmark::State& state, const char* algorithm)
{
    const auto folder = publicData(state, "");
    while (state.KeepRunning()) {
        double longest = 0;
        double mostCpu = 0;
        for (const LeasingCase& leasing : readLeasingCases(*folder)) {
            if (!leasing.workflow.ends_with("_1000"))
                continue;
            const RunRequest request = requestFor(*folder, leasing, {.algorithm = algorithm});
            const std::clock_t before = std::clock();
            longest = std::max(longest, execute(request).seconds.plan);
            mostCpu = std::max(mostCpu, static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
        }
        if (longest == 0) {
            state.SkipWithError("CLOUDLOOM_TEST_DATA has no leasing/reference.csv");
            break;
        }
        state.counters["wholeRunCpuSeconds"] = mostCpu;
        state.SetIterationTime(longest);
    }
}
BENCHMARK_CAPTURE(leasingPlanner, icPcp, "ic-pcp")->Apply(onceByOwnClock);
BENCHMARK_CAPTURE(leasingPlanner, prolis, "prolis")->Apply(onceByOwnClock);

} // namespace
} // namespace cloudloom::bench
