#include "cli/inspect.h"
#include "engine/commands/input_options.h"

namespace cloudloom {
namespace {

int convert(const Invocation& invocation)
{
    writeOutput(invocation, invocation.text("INPUT"), readInput(invocation));
    return 0;
}

} // namespace

Command convertCommand()
{
    return {"convert", Text::tr("Write an input as a self-contained scenario, or export its tasks."),
            inputOptions() + std::vector{outputOption(Option::Required)}, convert};
}

} // namespace cloudloom
