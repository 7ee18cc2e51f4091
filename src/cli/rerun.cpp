#include "cli/results.h"
#include "engine/capacity/capacity_run.h"
#include "engine/commands/consent.h"

namespace cloudloom {
namespace {

Result sizeAgain(const CapacityAnswer& stored)
{
    Progress unwatched;
    return planCapacity(stored.scenario,
                        stored.simulated.empty() ? CapacityMethod::Formula : CapacityMethod::FormulaAndSimulation,
                        unwatched);
}

Result scheduleAgain(const Result& stored, const Invocation& invocation)
{
    requireConsent(invocation, stored.settings.algorithm, stored.settings.arguments);
    RunRequest request = repeatOf(stored);
    request.commandAllowed = true;
    return executeInTerminal(request, invocation);
}

/// Empty if the new run has the figures of the stored one.
std::string differenceFrom(const Result& stored, const Result& fresh)
{
    Names changes;
    const auto compare = [&](const std::string& key, double before, std::optional<double> now) {
        if (!now || !nearlyEqual(before, *now))
            changes.push_back(key + " = " + readable(before));
    };
    const Solution* answer = fresh.answer();
    if (stored.answer()) {
        compare("value", stored.answer()->value, answer ? std::optional(answer->value) : std::nullopt);
        for (const Metric& metric : answer ? stored.answer()->metrics : Metrics())
            compare(metric.id, metric.value, findMetric(answer->metrics, metric.id));
    }
    if (changes.empty())
        return {};
    return Text::tr("The result differs from the stored run, which version %1 made. This is version %2. The stored run "
                    "has: %3.")
        .arg(stored.programVersion, fresh.programVersion, join(changes));
}

int rerun(const Invocation& invocation)
{
    const Result stored = loadStoredRun(invocation);
    Result result = stored.capacity ? sizeAgain(*stored.capacity) : scheduleAgain(stored, invocation);
    result.id = stored.id;
    if (const std::string note = differenceFrom(stored, result); !note.empty())
        result.notes.push_back(note);
    printResult(result, invocation);
    return exitStatusOf(result);
}

} // namespace

Command rerunCommand()
{
    return {"rerun", Text::tr("Compute a stored run again, from the database alone."),
            storedRunOptions() + std::vector{threadsOption(), allowCommandsOption()}, rerun};
}

} // namespace cloudloom
