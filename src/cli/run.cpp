#include "cli/inspect.h"
#include "cli/results.h"
#include "engine/commands/input_options.h"
#include "engine/run/notes.h"
#include "model/base/stopwatch.h"

namespace cloudloom {
namespace {

int runOnce(const Invocation& invocation)
{
    RunRequest request{.settings = settingsOf(invocation), .commandAllowed = true};
    const Stopwatch reading;
    Import imported = readInput(invocation);
    request.scenario = std::make_shared<Scenario>(std::move(imported.scenario));
    request.readSeconds = reading.seconds();
    return storeAndPrint(invocation, [&] {
        Result result = naming(invocation.text("INPUT"), [&] {
            fitToScenario(request, invocation);
            return executeInTerminal(request, invocation);
        });
        addInputNotes(result, imported.warnings);
        return result;
    });
}

} // namespace

Command runCommand()
{
    return {"run", Text::tr("Schedule an input with one algorithm."),
            inputOptions() + runOptions() + std::vector{tasksOption()} + storingOptions(), runOnce};
}

} // namespace cloudloom
