#include "cli/input.h"
#include "cli/inspect.h"
#include "model/formats/scenario_file.h"

namespace cloudloom {
namespace {

int convert(const Invocation& invocation)
{
    Import imported = readInput(invocation);
    const CheckedScenario checked = checkInput(invocation.text("INPUT"), imported);
    writeFile(invocation.text("--output"), scenarioText(*checked.scenario));
    printSummary(invocation, imported, checked);
    return 0;
}

} // namespace

Command convertCommand()
{
    return {"convert", Text::tr("Write an input as a self-contained scenario."),
            inputOptions() +
                std::vector<Option>{{"-o,--output", Option::Required, "FILE", Text::tr("The file to write.")}},
            convert};
}

} // namespace cloudloom
