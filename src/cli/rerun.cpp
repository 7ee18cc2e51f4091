#include "cli/consent.h"
#include "cli/results.h"
#include "engine/capacity/capacity_run.h"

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

int rerun(const Invocation& invocation)
{
    const Result stored = loadStoredRun(invocation);
    Result result = stored.capacity ? sizeAgain(*stored.capacity) : scheduleAgain(stored, invocation);
    result.id = stored.id;
    if (stored.answer() && result.answer() && !nearlyEqual(stored.answer()->value, result.answer()->value)) {
        printWarning(Text::tr("The stored run, made by version %1, has the value %2.")
                         .arg(stored.programVersion, stored.answer()->value));
    }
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
